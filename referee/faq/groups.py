"""The pairs that share a heading, and what is said of them. All of it is read from their data.

A ban's heading is the ban itself, as the card's text gives it, so only cards with the very same
ban share one. Any other heading is the rule of its cause, and names no card.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardsdb.base.catalogue import Catalogue
from cardsdb.model import Ability, Card, Step, verbs
from cardsdb.names import name_words
from cardsdb.seating import rule_for
from cardsdb.text import ability_text
from referee.faq import roles
from referee.faq.causes import Cause, Pair
from referee.faq.table_edits import SOUTH

WORDS = Catalogue("referee", "faq-interactions")
_MOST_IN_A_TITLE = 3
_MOST_NAMED = 14
_RULES = {
    "stops-play": ("base.mindbug",),
    "stops-life-loss": ("2v2.life",),
    "stops-attack": ("base.attack", "base.ongoing"),
    "repeats-attack": ("keyword.frenzy",),
    "sets-off-play": ("base.mindbug",),
    "copies-play": ("base.effects",),
    "sets-off-defeated": ("base.defeat", "base.order"),
    "sets-off-life-loss": ("base.life", "2v2.life"),
    "sets-off-discard": ("base.effects",),
}


class Group(NamedTuple):
    id: str
    cause: Cause
    ban: Ability | None
    pairs: list[Pair]

    @property
    def changers(self) -> list[Card]:
        return list(dict.fromkeys(pair.changer.card for pair in self.pairs))

    @property
    def subjects(self) -> list[Card]:
        return list(dict.fromkeys(pair.subject.card for pair in self.pairs))

    def title(self, lang: str) -> str:
        if self.ban is None:
            return WORDS.say(lang, f"{self.cause.id}.title")
        text = ability_text(self.ban, lang).removesuffix(".")
        cards = _named(self.changers, _MOST_IN_A_TITLE)
        return WORDS.say(lang, "ban", cards=cards, text=text[:1].lower() + text[1:])

    def rule(self, lang: str) -> str:
        return WORDS.say(lang, f"{self.cause.id}.rule")

    def rules(self) -> tuple[str, ...]:
        """For a ban on players, first the one that says whom it covers."""
        verb = self.pairs[0].changer.verb
        whom = [rule_for(verb.player, ongoing=True)] if isinstance(verb, verbs.Prevent) else []
        return tuple(dict.fromkeys([*whom, *_RULES.get(self.cause.id, ())])) or ("base.ongoing",)

    def remarks(self, library: Iterable[Card], lang: str) -> Iterator[str]:
        """What differs for a partner, then the surprises."""
        reaching = _named(pair.changer.card for pair in self.pairs if SOUTH in pair.changer.seats)
        key = "partner" if reaching else "no-partner"
        yield WORDS.say(lang, f"{self.cause.id}.{key}", cards=reaching)
        if surprising := _named(self._surprises(library)):
            yield WORDS.say(lang, f"{self.cause.id}.surprise", cards=surprising)

    def _surprises(self, library: Iterable[Card]) -> Iterable[Card]:
        match self.cause.id:
            case "stops-play" | "stops-defeated":
                subjects = (pair.subject for pair in self.pairs if not pair.subject.is_granted)
                return (one.card for one in subjects if all(map(_is_a_cost, one.ability.steps)))
            case "changes-power" | "changes-keywords":
                timed = ((pair.changer.card, pair.changer.ability.condition) for pair in self.pairs)
                return (card for card, when in timed if when and when.test.endswith("your_turn"))
            case "sets-off-play":
                stoppers = roles.plays(with_effects=False), roles.bans("play_effects")
                return (card for card in library if any(any(of(card)) for of in stoppers))
            case "sets-off-defeated":
                own = (pair.subject.card for pair in self.pairs if not pair.subject.is_granted)
                return (card for card in own if "tough" in card.keywords)
        return ()


def groups_of(pairs: Iterable[Pair], cards: Sequence[Card]) -> list[Group]:
    """`cards` are all those of the FAQ: an id does not depend on which pairs are asked for."""
    groups: dict[tuple[str, Ability | None], Group] = {}
    last, group = None, None
    for pair in pairs:
        if group is None or pair.changer is not last:
            last, cause = pair.changer, pair.cause
            ban = _ban(pair.changer) if cause.kind == "ban" else None
            if (cause.id, ban) not in groups:
                groups[cause.id, ban] = Group(_id(cause, ban, cards), cause, ban, [])
            group = groups[cause.id, ban]
        group.pairs.append(pair)
    return list(groups.values())


def _id(cause: Cause, ban: Ability | None, cards: Sequence[Card]) -> str:
    """Any ban but a cause's first is named after the first card that has it."""
    if ban is None:
        return cause.id
    first: dict[Ability, Card] = {}
    for role in (role for card in cards for role in cause.changers(card)):
        first.setdefault(_ban(role), role.card)
    if ban == next(iter(first)):
        return cause.id
    nth = [one for one, card in first.items() if card is first[ban]].index(ban)
    return "-".join([cause.id, *name_words(first[ban].name), *[str(nth + 1)] * bool(nth)])


def _ban(role: roles.Role) -> Ability:
    """The ability without its other steps."""
    ability = role.ability
    steps = [step for step in ability.steps if any(one.verb is role.verb for one in step.walk())]
    return replace(ability, steps=tuple(map(_of_both, steps))) if steps else ability


def _of_both(step: Step) -> Step:
    """In a ban, "the opponent" and "opponents" are the same words."""
    if isinstance(step.verb, verbs.Prevent) and step.verb.player == "opponent":
        return replace(step, verb=replace(step.verb, player="opponents"))
    return step


def _is_a_cost(step: Step) -> bool:
    match step.verb:
        case _ if step.may or step.then or step.otherwise:
            return False
        case verbs.LoseLife(_, "you") | verbs.EndGame("lose"):
            return True
        case verbs.TakeControl(target, "opponent"):
            return target.whose in ("this", "allied")
        case verbs.Defeat(target) | verbs.Discard(target):
            return target.whose in ("you", "allied") and not (target.also or target.up_to)
    return False


def _named(cards: Iterable[Card], most: int = _MOST_NAMED) -> list[object]:
    """A list that is cut short says so."""
    names: list[object] = list(dict.fromkeys(cards))
    if len(names) > most:
        names[most - 1 :] = [WORDS.message("other-cards", n=len(names) - most + 1)]
    return names
