"""Each event as one plain sentence.

Its catalogue entry is the name of its type, with `.variant` where the wording differs, and with
`.1v1` where it would otherwise speak of partners or teams.
"""

from collections.abc import Container
from dataclasses import replace
from typing import assert_never

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import capitalised
from cardsdb.model import verbs
from cardsdb.model.selectors import THIS
from cardsdb.text import ability_text, keyword_name
from referee.engine import events as e
from referee.engine.events import Event, Seen, Source
from referee.engine.table import CHANCE, Table
from referee.explain.sentences import passed_over, restrictions, traits
from referee.explain.sentences.narrator import Narrator
from referee.explain.sentences.nouns import (
    Phrase,
    card_list,
    creature,
    keyword_names,
    owned,
    people,
    person,
    pile,
    source_of,
    team_of,
)
from referee.ruling.model import Needs

WORDS = Catalogue("referee", "events")

Values = dict[str, object]


def sentence(event: Event, table: Table, lang: str) -> str:
    return f"{capitalised(clause(event, table, lang))}."


def clause(event: Event, table: Table, lang: str, *, brief: bool = False) -> str:
    """The sentence without its full stop, and with no capital that it would not have anyway.

    A brief one leans on the sentences before it, which have named the card.
    """
    if isinstance(wording := _wording(event, table, lang), str):
        return wording
    variant, values = wording
    key = closest_key(WORDS.entries("en"), event.name(), variant, table.mode)
    assert key is not None, event
    if brief and f"brief.{key}" in WORDS.entries(lang):
        key = f"brief.{key}"
    return WORDS.say(lang, key, **_subjects(event, table, lang) | values)


def fate(event: Event, table: Table, lang: str) -> str | None:
    """What the event says of its one creature, in a few words and without naming it."""
    if isinstance(event, passed_over.Miss):
        return passed_over.passed_over_fate(event, table, lang)
    if isinstance(event, e.CreatureCannot):
        return restrictions.restriction_fate(event, table, lang)
    if isinstance(wording := _wording(event, table, lang), str):
        return None
    variant, values = wording
    key = closest_key(WORDS.entries("en"), f"fate.{event.name()}", variant, table.mode)
    return key and WORDS.say(lang, key, **_subjects(event, table, lang) | values)


def needs_text(needs: Needs, table: Table, lang: str) -> str:
    place = pile(needs.zone, [needs.seat], table)
    if needs.source is None:
        return WORDS.say(lang, "needs.played", player=person(table, needs.seat))
    return WORDS.say(lang, "needs", place=place, card=needs.source.card)


def closest_key(known: Container[str], stem: str, variant: str | None, mode: str) -> str | None:
    keys = (f"{stem}.{variant}.{mode}", f"{stem}.{variant}", f"{stem}.{mode}", stem)
    return next((key for key in keys if key in known), None)


def _wording(event: Event, table: Table, lang: str) -> tuple[str | None, Values] | str:
    """Its variant and the values that are its own; or the whole clause, from another module."""
    match event:
        case e.Bonus() | e.GainsKeywords() | e.GainsAbility():
            return traits.gift(event, table, lang)
        case e.Spared() | e.OutOfReach() | e.AlreadyYours():
            return passed_over.passed_over(event, table, lang)
        case e.CreatureCannot():
            return restrictions.creature_cannot(event, table, lang)
        case e.PlayerCannot():
            return restrictions.player_cannot(event, table, lang)
        case (
            e.UsesAction() | e.NoMindbug() | e.DeclinesMindbug() | e.Enters() | e.ActsAgain()
            | e.TurnPasses() | e.Skipped() | e.CannotAct() | e.AttackerGone() | e.DeclinesHunt()
            | e.DeclinesBlock() | e.NoBlocker() | e.Blocks() | e.Unblocked() | e.FightReversed()
            | e.StopsAttacking() | e.EitherOpponent() | e.NoTeammate() | e.NoReceiver()
            | e.PicksNothing() | e.Repeats() | e.Exhausted() | e.DefeatReplaced() | e.MustAttack()
            | e.BoostDiscarded() | e.Floored() | e.MustHunt() | e.ActionDoesNothing()
            | e.FighterGone() | e.NotFastNow()
        ):  # fmt: skip
            return None, {}
        case e.Plays(card=card) | e.ChangesSides(card=card) | e.Copies(card=card):
            return None, {"cards": card_list([card])}
        case e.Draws(cards=cards) | e.EffectSkipped(cards=cards):
            return None, {"cards": card_list(cards)}
        case e.Mindbugs(card=card, giver=giver, left=left):
            values: Values = {"cards": [card], "other": person(table, giver), "n": left}
            return None if left else "last", values
        case e.Eliminated(creatures=cards):
            return "with_more" if cards else None, {"cards": card_list(cards)}
        case e.AssumedPlayable(source=source) | e.NotAllied(source=source):
            return None, {"source": source_of(source, table)}
        case e.Wins(how=how):
            return how, {"rivals": team_of(table, (event.seat + 1) % len(table.areas))}
        case e.Attacks():
            return "again" if event.again else None, {}
        case e.Hunts():
            return "with_more" if event.because else None, _foe(event.prey, table)
        case e.NotSneaky():
            return None, _foe(event.attacker, table)
        case e.Fight(lead=lead):
            loser = "both" if lead == 0 else "blocker" if lead > 0 else "attacker"
            return loser, _foe(event.blocker, table)
        case e.Poisons():
            return "beaten" if event.beaten else None, _foe(event.foe, table)
        case e.Resolves():
            return "lent" if event.source.lent_by else None, _quoted(event.source, table, lang)
        case e.GoesFirst():
            return None, {"player": person(table, event.seat)}
        case e.EffectStopped(stopped=stopped):
            return stopped.kind, {"stopped": owned(stopped.card, stopped.seat, table)}
        case e.ChoosesOpponent():
            only = len(event.among) == 1
            return "only" if only else None, {"other": person(table, event.opponent)}
        case e.ChoosesPlayer(player=other) | e.SwapsHands(other=other):
            return None, {"other": person(table, other)}
        case e.NamesKeyword(keyword=keyword) | e.Turned(side=keyword):
            return None, {"keyword": keyword_name(keyword, lang)}
        case e.ChoosesAlternative() | e.Impossible():
            return None, {"deed": Narrator(event.source, table, lang).deed(event.step)}
        case e.Decides():
            deed = Narrator(event.source, table, lang).deed(event.step)
            values = {"player": person(table, event.seat), "deed": deed}
            return "accepts" if event.accepts else "declines", values
        case e.Checks():
            return "met" if event.met else "unmet", condition_values(event, table, lang)
        case e.Dormant():
            counts = event.condition.left.measure
            return None if counts else "turn", condition_values(event, table, lang)
        case e.Reach():
            place = pile(event.selector.zone, event.seats, table)
            return _reach_variant(event), {"players": people(table, event.seats), "place": place}
        case e.NoTarget(verb=verb, owner=owner):
            if isinstance(verb, verbs.Evolve):
                return "evolve", {}
            place = pile(verb.target.zone, [] if owner is None else [owner], table)
            return _no_target_variant(verb, owner), {"place": place}
        case e.Rolls():
            return "success" if event.success else "failure", {"n": event.face}
        case e.Defeated():
            first = event.creature.card.first_stage
            return _defeat_variant(event), {"first": [first], "boost": card_list(event.boost)}
        case e.TakesControl():
            return None, {"player": person(table, event.taker)}
        case e.MovesCreature(into=into) | e.MovesCards(into=into):
            boost = isinstance(event, e.MovesCards) and event.zone == "boost" and into != "deck"
            return "boost" if boost else into, {"destination": pile(into, [event.receiver], table)}
        case e.Boosts():
            place = pile("discard", [event.owner], table)
            return None, {"cards": card_list([event.card]), "place": place}
        case e.Evolves():
            return None, {"cards": [event.into]}
        case e.PlayedByEffect():
            place = pile(event.zone, [event.seat], table, own=event.seat == event.player)
            return event.zone, {"player": person(table, event.player), "place": place}
        case e.Discards():
            return event.zone, {}
        case e.Reveals():
            place = pile(event.zone, [event.seat], table, own=True)
            return event.zone, {"place": place, "other": person(table, event.by)}
        case e.EntersWithTokens(source=source):
            return None, _quoted(source, table, lang) | {"n": event.creature.octonite}
        case e.LosesToken():
            return None if event.creature.octonite else "last", {"n": event.creature.octonite}
        case e.NamesNumber(number=number) | e.GainsTokens(amount=number):
            return None, {"n": number}
        case e.SetsLife(life=number) | e.Boosted(amount=number):
            return None, {"n": number}
        case e.LifeChanges(before=before, after=after):
            change = "loss" if after < before else "gain" if after > before else "none"
            return change, {"n": abs(after - before) or after, "before": before, "after": after}
        case e.MindbugChanged():
            return event.change, {"n": event.left}
        case e.MindbugUnchanged():
            return event.change, {}
        case e.Lasts():
            return _lasting(event, table, lang)
    assert_never(event)


def _subjects(event: Event, table: Table, lang: str) -> Values:
    """The values that every event about a player, a creature, an effect or some cards has."""
    if isinstance(event, e.OfCreature):
        seen = event.creature
        state = [WORDS.say(lang, "state.exhausted", card=seen.card)] if seen.exhausted else []
        return {
            **dict.fromkeys(("player", "owner"), person(table, seen.seat)),
            "creature": creature(seen, table),
            "fighter": creature(seen, table, power=True),
            "card": seen.card,
            "power": seen.power,
            "traits": ", ".join([str(seen.power), *keyword_names(seen.keywords, lang), *state]),
        }
    if isinstance(event, e.OfEffect):
        return {
            "player": person(table, event.source.seat),
            "source": source_of(event.source, table),
            "by": Phrase("plain", event.source.card),
            "kind": WORDS.message(f"kind.{event.source.kind}"),
        }
    values: Values = {}
    if isinstance(event, e.OfPlayer) and event.seat != CHANCE:
        values |= {"player": person(table, event.seat), "team": team_of(table, event.seat)}
    if isinstance(event, e.OfCards):
        values |= {"cards": card_list(event.cards), "place": pile(event.zone, [event.seat], table)}
    return values


def _foe(seen: Seen, table: Table) -> Values:
    return {"foe": creature(seen, table), "foe_fighter": creature(seen, table, power=True)}


def _quoted(source: Source, table: Table, lang: str) -> Values:
    text = ability_text(source.ability, lang, label=False).removesuffix(".")
    return {
        "source": owned(source.card, source.seat, table),
        "lender": source.lent_by,
        "label": WORDS.message(f"label.{source.kind}"),
        "text": text,
        "deed": text[:1].lower() + text[1:],
    }


def condition_values(event: e.Checks | e.Dormant, table: Table, lang: str) -> Values:
    met, opponent = (event.met, event.opponent) if isinstance(event, e.Checks) else (False, None)
    narrator = Narrator(event.source, table, lang, opponent)
    return {
        "condition": narrator.condition(event.condition),
        "facts": narrator.facts(event.condition, event.amounts, met=met),
    }


def _defeat_variant(event: e.Defeated) -> str | None:
    seen = event.creature
    if event.boost:
        return "boosted"
    if seen.card.first_stage != seen.card:
        return "evolved"
    return "tough" if seen.exhausted and "tough" in seen.keywords else None


def _reach_variant(event: e.Reach) -> str:
    zone, whose = event.selector.zone, event.selector.whose
    if not event.seats:
        return "nobody"
    if zone == "creatures":
        return "enemy.one" if whose == "enemy" and len(event.seats) == 1 else whose
    return "boost" if zone == "boost" else "piles" if whose in ("any", "opponents") else "pile"


def _no_target_variant(verb: verbs.Targeted, owner: int | None) -> str | None:
    target = verb.target
    if isinstance(verb, verbs.SwapControl):
        return "swap"
    if target.zone == "boost":
        return None
    if target.whose == "this":
        return "gone"
    if isinstance(verb, verbs.CopyPlayEffect):
        return "copy"
    if target.zone == "creatures":
        return "creatures"
    if owner is None:
        return None
    return "unfit" if target.filtered or isinstance(verb, verbs.Play) else "empty"


def _lasting(event: e.Lasts, table: Table, lang: str) -> str:
    """The verb, retold about the one creature or player that it has landed on."""
    verb, subject = event.verb, event.subject
    if subject is None:
        return Narrator(event.source, table, lang).standing(verb)
    if isinstance(verb, verbs.Prevent):
        assert isinstance(subject, int)
        narrator = Narrator(event.source, table, lang, subject)
        return narrator.standing(replace(verb, player="opponent"))
    assert isinstance(subject, Seen)
    if isinstance(verb, verbs.Give) and verb.bonus is not None:
        verb = replace(verb, bonus=event.bonus, per=None)
    narrator = Narrator(event.source, table, lang).about(creature(subject, table))
    return narrator.standing(replace(verb, target=THIS))
