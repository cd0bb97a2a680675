"""The open questions that a card raises at some tables: with a player out, or against some card.

A question that decides whom the card reaches at every table is told with that reach instead.
"""

from __future__ import annotations

from collections.abc import Iterator

from cardsdb.model import Ability, Card, verbs
from cardsdb.reach.reading import card_reach
from cardsdb.reach.wording import WORDS


def question_lines(card: Card, lang: str) -> list[tuple[str, str]]:
    """Sentences, each with the id of its open question."""
    return [(WORDS.say(lang, f"open.{one}"), one) for one in dict.fromkeys(_of_card(card))]


def _of_card(card: Card) -> Iterator[str]:
    for reach in card_reach(card):
        if reach.rule == "2v2.opponent-chosen":
            yield "out-opponent"
        if reach.role == "passes" or "left-opponent" in reach.parties:
            yield "left-when-out"
    if card.rests_on_reviews:
        yield from ["fast-off-turn"] * ("fast" in card.keywords) + ["extra-turn"] * bool(
            card.octonite
        )
    for ability in card.abilities:
        yield from _of_ability(ability)


def _of_ability(ability: Ability) -> Iterator[str]:
    if ability.in_discard and ability.when is None:
        yield "out-discard"
    if ability.when == "cannot_act" and ability.when_player != "you":
        yield "skipped-turn"
    for verb in ability.verbs():
        match verb:
            case verbs.MustBeHunted():
                yield "must-hunt"
            case verbs.SwapHands():
                yield "blocked-swap"
            case verbs.Prevent("taking_cards"):
                yield from ("barred-refill", "blocked-swap")
            case verbs.Put(into="deck"):
                yield "short-hand"
            case verbs.Prevent("destroy_effects"):
                yield "defeated-together"
            case verbs.Cannot(against=None, unless=None) if "block" in verb.deeds:
                yield "hunt-nonblocker"
            case verbs.Give() if verb.ability:
                yield from _of_ability(verb.ability)
