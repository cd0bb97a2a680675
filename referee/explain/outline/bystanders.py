"""Cards on the table that look as if they bear on what happens, and do not."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from cardsdb.model import verbs
from cardsdb.model.facts import Restricted
from cardsdb.seating import rule_for
from referee.engine import events as e
from referee.engine.events import Event
from referee.engine.reasons import all_about
from referee.engine.state import Game
from referee.engine.table import Table
from referee.explain.sentences.narrator import Narrator
from referee.explain.sentences.nouns import same_card, source_of
from referee.explain.sentences.wording import Wording

_Gone = e.Defeated | e.MovesCreature | e.TakesControl


def bystanders(table: Table, events: Sequence[Event], by: Wording) -> dict[str, str]:
    """A sentence for each, with its rule. The events are certain, and began at this table."""
    game, turn = Game(table), table.turn or 0
    gone = [one.creature for one in events if isinstance(one, _Gone)]
    fighters = [one.creature for one in events if isinstance(one, e.Attacks | e.Blocks)]
    acted = {source[:3] for one in events if (source := e.source_in(one))}
    found: dict[str, str] = {}
    for deed in dict.fromkeys(deed for event in events for deed in _deeds(event)):
        for bar in game.bars.get(deed, ()):
            source, verb = bar.effect.source, bar.verb
            own_affair = isinstance(verb, verbs.Targeted) and verb.target.whose == "this"
            busy = any(same_card(one, source) for one in (*gone, *fighters))
            narrows_hunt = deed == "hunt" and own_affair and busy
            if (own_affair or busy or source[:3] in acted) and not narrows_hunt:
                continue
            narrator = Narrator(source, table, by.lang)
            rule = narrator.standing(verb)
            if condition := source.ability.condition:
                rule = narrator.say("while", condition=narrator.condition(condition), clause=rule)
            word = verb.target.whose if isinstance(verb, verbs.Targeted) else verb.player
            key = "bystander.allied" if word == "allied" and source.seat != turn else "bystander"
            text = by.say(key, source=source_of(source, table), rule=rule, who=by.player(turn))
            text = f"{rule}." if narrows_hunt else text
            targeted = isinstance(verb, verbs.Targeted)
            found[text] = by.cited(rule_for(word, ongoing=True, creatures=targeted))
    before_fight = takewhile(lambda one: not isinstance(one, e.Fight), events)
    for creature in () if any(isinstance(one, _Gone) for one in before_fight) else game.creatures():
        if any(one.number == creature.number and one.card == creature.card for one in fighters):
            for reason in all_about(game, creature):
                if isinstance(reason, e.NotAllied | e.Dormant):
                    found[by.sentence(reason)] = by.cited(reason.rule)
    return found


def _deeds(event: Event) -> Iterator[Restricted]:
    """What a card would have to forbid to stop this."""
    match event:
        case e.Plays():
            yield "playing"
        case e.Resolves() if event.source.kind == "play":
            yield "play_effects"
        case e.Resolves() if event.source.kind == "destroy":
            yield "destroy_effects"
        case e.Mindbugs():
            yield "using_mindbugs"
        case e.LifeChanges() if event.after < event.before:
            yield "losing_life"
        case e.MovesCards(into="hand") | e.MovesCreature(into="hand") | e.SwapsHands():
            yield "taking_cards"
        case e.Attacks():
            yield from ("attack", "hunt")
        case e.Blocks():
            yield from ("block", "blocking")
        case e.Defeated():
            yield "be_defeated"
