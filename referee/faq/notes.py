"""What a player has to know about a card in 2v2, beyond its text. It is read from its reach."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from cardsdb.base.catalogue import Catalogue
from cardsdb.model import Ability, Card, verbs
from cardsdb.reach import card_reach
from cardsdb.reach.reading import Reach
from cardsdb.text import kind_name
from referee.rulebook.book import question
from referee.rulebook.readings import reading_in

WORDS = Catalogue("referee", "faq-notes")
_PARTIES: dict[tuple[str, ...], str] = {
    ("you",): "own",
    ("partner",): "partner",
    ("left-opponent",): "left",
    ("chosen-opponent",): "chosen",
    ("both-opponents",): "opponents",
}


class Note(NamedTuple):
    text: str
    rules: tuple[str, ...]


def team_notes(card: Card, lang: str, readings: Mapping[str, str] = {}) -> list[Note]:
    """Empty for a card that plays as in 1v1. Keywords are left to their rules."""
    by_label: dict[str, list[Note]] = {}
    for ability, reaches in groupby(card_reach(card), _printed_ability):
        label = "/".join(kind_name(kind, lang) for kind in ability.kinds) if ability else ""
        if notes := list(_notes(list(reaches), lang, readings)):
            by_label.setdefault(label, []).extend(notes)
    differ = len({tuple(notes) for label, notes in by_label.items() if label}) > 1
    found: dict[str, Note] = {}
    for label, notes in by_label.items():
        for note in [_joined(label, notes)] if label and differ else notes:
            found.setdefault(note.text, note)
    harvest = Note(WORDS.say(lang, "harvest"), ("battlefruit.harvest",))
    return [*found.values(), *[harvest] * ("harvest" in card.by_kind)]


def _joined(label: str, notes: Sequence[Note]) -> Note:
    text = " ".join(dict.fromkeys(note.text for note in notes))
    return Note(f"{label}: {text}", tuple(rule for note in notes for rule in note.rules))


def _printed_ability(reach: Reach) -> Ability | None:
    return None if reach.granted else reach.ability


def _notes(reaches: Sequence[Reach], lang: str, readings: Mapping[str, str]) -> Iterator[Note]:
    for key, reach in _keys(reaches):
        if key in WORDS.entries("en"):
            yield Note(WORDS.say(lang, key), (reach.rule,))
        if reach.question:
            name = reading_in(readings, reach.question)
            text = question(reach.question).readings[name].text(lang)
            if reach.thing == "turn" and _waits_for_other_turns(reach.ability):
                text = WORDS.say(lang, f"not-your-turn.{name}")
            yield Note(WORDS.say(lang, "open", reading=text.removesuffix(".")), (reach.rule,))


def _waits_for_other_turns(ability: Ability) -> bool:
    conditions = (ability.condition, *(step.condition for step in ability.walk()))
    tests = {one.test for one in conditions if one}
    return "not_your_turn" in tests and "your_turn" not in tests


def _keys(reaches: Sequence[Reach]) -> Iterator[tuple[str, Reach]]:
    """A key with no wording stands for what goes without saying, such as "your own hand"."""
    counted = {(one.thing, _party(one)) for one in reaches if one.role == "counts"}
    targets = [one for one in reaches if (one.role, one.thing) == ("affects", "creatures")]
    chosen = False
    for reach in reaches:
        party, role, thing = _party(reach), reach.role, reach.thing
        if reach.granted:
            yield "granted", reach._replace(rule="team.teammate", question=None)
        elif thing in ("turn", "game"):
            yield thing, reach
        elif thing == "life":
            is_alone = sum(one.thing == "life" for one in reaches) == 1
            yield _listed(*([f"life.{role}.{party}", f"life.{role}"] * is_alone), "life"), reach
        elif party == "chosen" and chosen:
            yield "", reach
        elif role == "counts" and {(thing, "own"), (thing, "chosen")} <= counted:
            chosen |= party == "chosen"
            yield _listed(f"compares.{thing}", "compares") if party == "chosen" else "", reach
        else:
            chosen |= party == "chosen"
            key = f"{party}.{role}.{thing}"
            # "Never your partner's" is true only where the ability has no other target.
            exact = f"{key}.{_deed(reach)}" if reach not in targets or len(targets) == 1 else ""
            found = _listed(exact, key, f"{party}.{thing}", f"{party}.{role}", party)
            # "It holds for…" would speak for the ability's other steps too.
            is_a_part = len({_party(one) for one in reaches if one.role == "affects"}) > 1
            yield _listed(f"part.{found}" * is_a_part, found), reach


def _party(reach: Reach) -> str:
    return _PARTIES.get(reach.parties, "anyone")


def _deed(reach: Reach) -> str:
    if reach.role == "watches":
        return reach.ability.when or ""
    if reach.verb is None:
        steps = reach.ability.steps
        verb = steps[0].verb if len(steps) == 1 else None
        if isinstance(verb, verbs.Give) and verb.copied_from:
            return "copied"
        return verb.deed if isinstance(verb, verbs.Prevent) else ""
    if reach.verb in (verbs.Defeat, verbs.TakeControl) and reach.picker:
        if reach.compulsory and reach.verb is verbs.Defeat and _can_pick_itself(reach.ability):
            return "defeat.any"
        return f"{reach.verb.name()}.{'must' if reach.compulsory else 'may'}"
    return f"{reach.verb.name()}.{reach.picker or 'all'}"


def _can_pick_itself(ability: Ability) -> bool:
    """Then the partner's creature is never the only one that fits."""
    targets = (verb.target for verb in ability.verbs() if isinstance(verb, verbs.Defeat))
    in_play = "destroy" not in ability.kinds and not ability.in_discard
    return in_play and all(
        one.whose == "any" and not (one.other or one.filtered) for one in targets
    )


def _listed(*keys: str) -> str:
    return next((key for key in keys if key in WORDS.entries("en")), "")
