"""The words that tables and moves may be written in. Both languages are always understood."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Generic, TypeVar

from cardsdb.names import name_key
from referee.engine.table import Answer

_Meaning = TypeVar("_Meaning")


def word_key(text: str) -> str:
    """Like `name_key`, but a word of signs alone, such as `?`, still differs from others."""
    return name_key(text) or text.strip()


class Words(Generic[_Meaning]):
    """Meanings, each with its spellings between commas."""

    def __init__(self, spellings: Mapping[_Meaning, str]) -> None:
        self._spellings = spellings

    def __or__(self, other: Words[_Meaning]) -> Words[_Meaning]:
        return Words({**self._spellings, **other._spellings})

    def __contains__(self, text: str) -> bool:
        return word_key(text) in self._by_key

    def get(self, text: str) -> _Meaning | None:
        return self._by_key.get(word_key(text))

    @property
    def meanings(self) -> list[_Meaning]:
        return list(self._spellings)

    @cached_property
    def spellings(self) -> dict[str, _Meaning]:
        return {
            word: meaning
            for meaning, words in self._spellings.items()
            for word in words.split(", ")
        }

    @cached_property
    def _by_key(self) -> dict[str, _Meaning]:
        return {word_key(word): meaning for word, meaning in self.spellings.items()}


def _synonyms(spellings: str) -> Words[bool]:
    return Words({True: spellings})


SEATS = Words(
    {
        "north": "north, n, север, севера, северу, с",
        "east": "east, e, восток, востока, востоку, в",
        "south": "south, s, юг, юга, югу, ю",
        "west": "west, w, запад, запада, западу, з",
    }
)
RELATIVE_SEATS = Words(
    {
        "me": "me, i, my, myself, я, меня, мне, мой, моего, мою, моя, моё, моим, моей",
        "left": "left, my left, left opponent, my left opponent, left player, левый, левого, "
        "слева, левый противник, левого противника, противник слева, противника слева, "
        "игрок слева, игрока слева",
        "partner": "partner, my partner, teammate, my teammate, партнёр, партнёра, мой партнёр, "
        "моего партнёра, напарник, напарника, мой напарник, моего напарника",
        "right": "right, my right, right opponent, my right opponent, right player, правый, "
        "правого, справа, правый противник, правого противника, противник справа, "
        "противника справа, игрок справа, игрока справа",
        "opponent": "opponent, my opponent, the opponent, противник, противника, соперник",
    }
)
TEAMS = Words(
    {
        "north-south": "north-south, south-north, north and south, ns, север-юг, юг-север, "
        "север и юг, сю",
        "east-west": "east-west, west-east, east and west, ew, восток-запад, запад-восток, "
        "восток и запад, вз",
    }
)
RELATIVE_TEAMS = Words({0: "us, we, my team, our team, мы", 1: "them, they, opponents, они"})
CHANCE_WORDS = _synonyms("chance, случай, жребий")
MODES = Words(
    {
        "2v2": "2v2, 2vs2, 2x2, 2 on 2, 2 на 2, 2х2",
        "1v1": "1v1, 1vs1, 1x1, 1 on 1, 1 на 1, 1х1",
    }
)

TABLE_KEYS = Words(
    {
        "format": "format, формат",
        "mode": "mode, режим",
        "life": "life, lives, здоровье, жизни",
        "turn": "turn, ход",
        "out": "out, выбыли, выбыл, выбывшие",
        "winner": "winner, победитель",
        "readings": "readings, трактовки, толкования, прочтения",
        "unused": "unused, запас",
        "starting_mindbugs": "starting_mindbugs, начальные мозгохваты",
        "moves": "moves, ходы",
        "$schema": "$schema",
    }
)
SEAT_KEYS = Words(
    {
        "name": "name, имя",
        "creatures": "creatures, существа",
        "hand": "hand, рука",
        "deck": "deck, колода",
        "discard": "discard, discard pile, сброс, стопка сброса",
        "mindbugs": "mindbugs, мозгохваты, мозгохватов",
    }
)
CREATURE_KEYS = Words(
    {
        "card": "card, карта",
        "exhausted": "exhausted, истощён, истощена, истощено",
        "boost": "boost, усиление",
        "side": "side, сторона",
        "aside": "aside, отложено",
    }
)
YES_OR_NO = Words({True: "true, yes, y, on, 1, да", False: "false, no, n, off, 0, нет"})
NOTHING = _synonyms("nothing, none, nobody, no one, empty, -, —, ничего, никого, никто, нет, пусто")

UNKNOWN_CARD = _synonyms(
    "unknown, unknown card, unknown cards, card, cards, ?, неизвестная, неизвестную, неизвестных, "
    "неизвестные, неизвестно, неизвестная карта, неизвестную карту, неизвестной картой, "
    "неизвестной карты, неизвестные карты, неизвестных карт, карта, карту, карты, карт"
)
ARTICLES = _synonyms("the, a, an, card, карту")
OWN = _synonyms("own, my own, his, her, their, свой, своего, свою, своё, своим, своей")
EXHAUSTED = Words(
    {
        True: "exhausted, истощён, истощена, истощено, истощены, истощённый, истощённая, "
        "истощённое, истощённого, истощённую",
        False: "fresh, not exhausted, не истощён, не истощена, не истощено, не истощены, "
        "свежий, свежая",
    }
)
KEYWORDS = Words(
    {
        "frenzy": "frenzy, keyword frenzy, яростный, свойство яростный",
        "hunter": "hunter, keyword hunter, охотник, свойство охотник",
        "poisonous": "poisonous, keyword poisonous, ядовитый, свойство ядовитый",
        "sneaky": "sneaky, keyword sneaky, скрытный, свойство скрытный",
        "tough": "tough, keyword tough, живучий, свойство живучий",
    }
)
ALTERNATIVES = Words(
    {
        "play": "to play it, разыграть, сыграть",
        "keep": "to keep it, оставить, оставить себе",
        "boost": "to boost it, усилить",
        "defeat": "to defeat it, уничтожить",
        "return": "to return it, вернуть",
        "take": "to take it, to take control, забрать, взять, взять под контроль",
    }
)

# A verb that is the whole of the move.
BARE_VERBS = Words(
    {
        Answer.MINDBUG: "mindbugs, mindbug, mindbugged, uses a mindbug, use a mindbug, "
        "used a mindbug, uses mindbug, use mindbug, use my mindbug, plays a mindbug, "
        "play a mindbug, использует мозгохват, использует мозгохвата, использую мозгохват, "
        "использую мозгохвата, использовал мозгохват, использовала мозгохват, "
        "использовал мозгохвата, использовала мозгохвата, применяет мозгохвата, "
        "применяю мозгохвата, мозгохват, "
        "применяет мозгохват, применяю мозгохват, мозгохватит, мозгохвачу, перехватывает, "
        "перехватываю, перехватил, перехватила",
        Answer.ACCEPT: "accepts, accept, accepted, agrees, agree, соглашается, соглашаюсь, "
        "согласен, согласна, принимает, принимаю",
        Answer.PASS: "passes, pass, passed, declines, decline, declined, does not block, "
        "do not block, doesn't block, don't block, did not block, didn't block, "
        "does not mindbug, do not mindbug, doesn't mindbug, don't mindbug, does not hunt, "
        "do not hunt, doesn't hunt, don't hunt, does not use a mindbug, do not use a mindbug, "
        "doesn't use a mindbug, don't use a mindbug, chooses not to block, пасует, пасую, пас, "
        "отказывается, отказываюсь, пропускает, пропускаю, не блокирует, не блокирую, "
        "не охотится, не охочусь, не использует мозгохват, не использую мозгохват, "
        "не использует мозгохвата, не использую мозгохвата, "
        "не перехватывает, не перехватываю",
    }
)
# A verb with an object. CARDS stands for every kind of choice.
VERBS = Words(
    {
        Answer.PLAY: "plays, play, played, разыгрывает, разыгрываю, разыграл, разыграла, играет, "
        "играю, сыграл, сыграла",
        Answer.ATTACK: "attacks with, attack with, attacked with, attacks, attack, "
        "attacks again with, attack again with, атакует, атакую, атаковал, атаковала, "
        "снова атакует, снова атакую",
        Answer.USE: "uses, use, used, activates, activate, использует, использую, использовал, "
        "использовала, использует действие, использую действие",
        Answer.HUNT: "hunts, hunt, hunted, охотится на, охочусь на, охотился на, охотилась на",
        Answer.BLOCK: "blocks with, block with, blocked with, blocks, block, блокирует, блокирую, "
        "блочит, блочу, блокировал, блокировала, заблокировал, заблокировала",
        Answer.RESOLVE: "resolves, resolve, resolved, применяет эффект, применяю эффект, "
        "разрешает, разрешаю, разрешает эффект, разрешаю эффект",
        Answer.CARDS: "chooses, choose, chose, picks, pick, picked, rolls, discards, discard, "
        "discarded, gives, give, gave, defeats, defeat, defeated, takes, take, took, "
        "steals, steal, stole, kills, kill, killed, destroys, destroy, крадёт, краду, "
        "убивает, убиваю, takes control of, take control of, "
        "выбирает, выбираю, выбрал, выбрала, сбрасывает, "
        "сбрасываю, отдаёт, отдаю, уничтожает, уничтожаю, забирает, забираю, берёт, беру, "
        "берёт под контроль, беру под контроль",
    }
)
THEN = _synonyms("then, потом, затем")
LINKS = _synonyms("and, but, и, а, но")
OPENERS = _synonyms("can, may, if, если")
NOBODY_ANSWERS = Words(
    {
        Answer.BLOCK: "nobody blocks, no one blocks, no block, no blocks, nobody blocked, "
        "никто не блокирует, никто не заблокировал, без блока",
        Answer.MINDBUG: "nobody mindbugs, no one mindbugs, nobody uses a mindbug, no mindbug, "
        "no mindbugs, никто не перехватывает, никто не использует мозгохвата",
    }
)
AGAIN = _synonyms("again, снова, опять, ещё раз")
TWICE = _synonyms("twice, дважды")
IT = _synonyms("it, его, её")
