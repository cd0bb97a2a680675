"""A card's reach as sentences, each with the rule that it follows from."""

from __future__ import annotations

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import Noun
from cardsdb.model import PILES, Card, verbs
from cardsdb.model.selectors import THIS
from cardsdb.reach.reading import Reach, card_reach
from cardsdb.text import kind_name

WORDS = Catalogue("cardsdb", "reach")


def reach_lines(card: Card, lang: str) -> list[tuple[str, str]]:
    """Sentences, each with the id of its rule. Empty for a card that we cannot rule on."""
    if not card.supported:
        return []
    lines = [(reach_text(reach, lang), reach.rule) for reach in card_reach(card)]
    if "harvest" in card.by_kind:
        lines.append((WORDS.say(lang, "harvest"), "battlefruit.harvest"))
    if "fast" in card.keywords:
        lines.append((WORDS.say(lang, "fast"), "keyword.fast"))
    if _never_attacks(card):
        return list(dict.fromkeys(lines)) or [(WORDS.say(lang, "nobody"), "base.ongoing")]
    if "hunter" in card.keywords:
        lines.append((WORDS.say(lang, "hunter"), "keyword.hunter"))
    return list(dict.fromkeys(lines)) or [(WORDS.say(lang, "nobody.attacks"), "2v2.block-order")]


def _never_attacks(card: Card) -> bool:
    always = (one for one in card.ongoing_in_play if not (one.when or one.condition))
    return any(
        isinstance(verb, verbs.Cannot)
        and verb == verbs.Cannot(THIS, verb.deeds)
        and "attack" in verb.deeds
        for ability in always
        for verb in ability.verbs()
    )


def reach_text(reach: Reach, lang: str) -> str:
    kinds = "/".join(kind_name(kind, lang) for kind in reach.ability.kinds)
    label = WORDS.say(lang, "granted", kinds=kinds) if reach.granted else kinds
    keys = [
        _partner_key(reach),
        reach.picker and reach.parties != ("you",) and f"picker.{reach.picker}",
        reach.question and f"question.{reach.question}",
    ]
    remarks = [WORDS.say(lang, key) for key in keys if key]
    return " ".join([f"{label}: {_clause(reach, lang)}.", *remarks])


def _clause(reach: Reach, lang: str) -> str:
    if reach.thing in ("turn", "game"):
        return WORDS.say(lang, f"{reach.thing}.granted" if reach.granted else reach.thing)
    if reach.thing == "life":
        teams = reach.parties[0] if len(reach.parties) == 1 else "any"
        team = WORDS.say(lang, "team.holder" if reach.of_holder else f"team.{teams}")
        return WORDS.say(lang, f"life.{reach.role}", team=team)
    parties = _named_parties(reach)
    whom = [_whom(reach, party, lang) for party in parties]
    if reach.thing == "player":
        return WORDS.say(lang, f"player.{reach.role}", whom=whom)
    owners = {("you",): "own", ("you", "partner"): "team"}.get(parties, "of")
    things = WORDS.say(lang, f"{owners}.{reach.thing}", whom=whom)
    return WORDS.say(lang, reach.role, things=things)


def _named_parties(reach: Reach) -> tuple[str, ...]:
    """The parties, or one word that tells them better."""
    if reach.of_holder:
        return ("holder",)
    if reach.same_opponent:
        return ("same-opponent",)
    if reach.parties == ("partner", "both-opponents"):
        return ("others",)
    return ("any",) if len(reach.parties) > 2 else reach.parties


def _whom(reach: Reach, party: str, lang: str) -> Noun:
    variants = {
        "granted": reach.granted,
        "event": reach.role == "watches",
        "pile": reach.thing in PILES,
    }
    variant = next((name for name, fits in variants.items() if fits), "")
    key = f"whom.{party}.{variant}"
    return WORDS.noun(lang, key if key in WORDS.entries(lang) else f"whom.{party}")


def _partner_key(reach: Reach) -> str | None:
    """What it means for the partner, where the clause leaves room to wonder."""
    if reach.granted or reach.thing != "creatures":
        return None
    if "partner" not in reach.parties:
        return "partner.spared"
    if "both-opponents" not in reach.parties:
        return None
    if reach.verb not in (verbs.Defeat, verbs.TakeControl):
        return "partner.included"
    key = "partner.defeat" if reach.verb is verbs.Defeat else "partner.take_control"
    return f"{key}.must" if reach.compulsory else key
