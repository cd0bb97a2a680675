"""Players, creatures, cards and piles as values for templates."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardsdb.base.catalogue import Catalogue, Message
from cardsdb.base.language import CASES, Noun
from cardsdb.model import UNKNOWN, Card
from cardsdb.text import keyword_name
from referee.engine.events import Seen, Source
from referee.engine.table import CHANCE, Ref, Table
from referee.notation.seats import Player, Team, player, team
from referee.rulebook.teams import team_index

WORDS = Catalogue("referee", "nouns")


class Person(NamedTuple):
    """A player whose case is plain even if their name does not decline."""

    player: Player

    def noun(self, lang: str) -> Noun:
        return _person_noun(self.player, lang)


class Phrase(NamedTuple):
    """Words around a card's name. The whole declines as the name does, and has its gender."""

    key: str
    card: "Card | Phrase"
    owner: Person | None = None
    number: int | None = None

    def noun(self, lang: str) -> Noun:
        return _phrase_noun(self, lang)


@lru_cache(maxsize=64)
def _person_noun(who: Player, lang: str) -> Noun:
    noun = who.noun(lang)
    forms = noun.forms or WORDS.noun(lang, "undeclined", name=noun).forms
    return noun._replace(forms=forms)


@lru_cache(maxsize=1024)
def _phrase_noun(phrase: Phrase, lang: str) -> Noun:
    head = WORDS.noun(lang, "unknown") if phrase.card is UNKNOWN else phrase.card.noun(lang)
    values = {"owner": phrase.owner, "number": phrase.number}
    is_yours = phrase.key == "owned" and phrase.owner and phrase.owner.player.is_asker
    key = "own" if is_yours else phrase.key
    own = WORDS.noun(lang, f"{'your' if is_yours else 'own'}.{head.gender}")
    forms = {}
    for case in CASES:
        card = head.in_case(case)
        # Where a name's accusative is its nominative, so is that of the word before it.
        alike = case == "acc" and card == head.nom and head.gender != "f"
        pronoun = own.nom if alike else own.in_case(case)
        forms[case] = WORDS.noun(lang, key, card=card, own=pronoun, **values).in_case(case)
    return Noun(forms["nom"], forms, head.gender)


def person(table: Table, seat: int) -> Person:
    return Person(player(table, seat))


def people(table: Table, seats: Sequence[int]) -> list[Person]:
    return [person(table, seat) for seat in seats]


def team_of(table: Table, seat: int) -> Team | Person:
    """Whoever holds this seat's life: in 1v1, the player."""
    return person(table, seat) if table.mode == "1v1" else team(table, team_index(seat))


def owned(card: Card, seat: int, table: Table) -> Phrase:
    return Phrase("owned", card, person(table, seat))


def creature(seen: Seen, table: Table, *, power: bool = False, owner: bool = True) -> Phrase:
    """As in "East's Spider Owl", or with its power, "East's Spider Owl (3)"."""
    name = owned(seen.card, seen.seat, table) if owner else Phrase("plain", seen.card)
    return Phrase("with_power", name, number=seen.power) if power else name


def marked(name: Phrase, ref: Ref) -> Phrase:
    """With whatever the move says to tell it from another copy."""
    if ref.exhausted is not None:
        name = Phrase("exhausted" if ref.exhausted else "fresh", name)
    return Phrase("nth", name, number=ref.nth) if ref.nth else name


def remarked(name: Phrase, remark: str, lang: str) -> Noun:
    """With the remark in brackets, which it shares with any that the name ends in."""
    noun = name.noun(lang)
    forms = {case: f"{noun.in_case(case)} ({remark})".replace(") (", "; ") for case in CASES}
    return Noun(forms["nom"], forms, noun.gender) if remark else noun


def same_card(one: Seen | Source | None, other: Seen | Source | None) -> bool:
    """The same player's card of the same name: wording does not tell two such copies apart."""
    return bool(one and other and one.seat == other.seat and one.card == other.card)


def keyword_names(keywords: Collection[str], lang: str) -> list[str]:
    return [keyword_name(keyword, lang) for keyword in sorted(keywords)]


def source_of(source: Source, table: Table) -> Phrase:
    """The card that has an ability, and where it is."""
    key = "in_discard" if source.ability.in_discard else "owned"
    return Phrase(key, source.card, person(table, source.seat))


def copies(name: Card | Phrase, count: int) -> Card | Phrase:
    return name if count == 1 else Phrase("copies", name, number=count)


def card_list(cards: Sequence[Card]) -> list[Card | Phrase | Message]:
    """Each name once. The cards that nobody has named are counted."""
    counts = Counter(cards)
    unnamed = counts.pop(UNKNOWN, 0)
    named: list[Card | Phrase | Message] = [copies(*entry) for entry in counts.items()]
    if not unnamed:
        return named
    key = ("more_cards" if named else "cards") + (".one" if unnamed == 1 else "")
    return [*named, WORDS.message(key, n=unnamed)]


def pile(zone: str, seats: Sequence[int], table: Table, *, own: bool = False) -> Message:
    """As in "East's hand", "the hands of East and West", or with `own`, "their hand"."""
    if f"zone.{zone}" not in WORDS.entries("en") or not seats or CHANCE in seats:
        key = f"place.{zone}"
        return WORDS.message(key if key in WORDS.entries("en") else "place.other")
    if len(seats) == 1:
        key = "own_pile" if own else "pile"
        return WORDS.message(key, zone=WORDS.message(f"zone.{zone}"), who=people(table, seats))
    zones = WORDS.message(f"zone.{zone}.plural")
    return WORDS.message("piles", zone=zones, who=people(table, seats))
