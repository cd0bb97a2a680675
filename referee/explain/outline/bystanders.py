"""Cards on the table that look as if they bear on what happens, and do not."""

from collections.abc import Iterator, Sequence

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
    game = Game(table)
    gone = [one.creature for one in events if isinstance(one, _Gone)]
    fighters = [one.creature for one in events if isinstance(one, e.Attacks | e.Blocks)]
    acted = {source[:3] for one in events if (source := e.source_in(one))}
    found: dict[str, str] = {}
    for deed in dict.fromkeys(deed for event in events for deed in _deeds(event)):
        for bar in game.bars.get(deed, ()):
            source, verb = bar.effect.source, bar.verb
            own_affair = isinstance(verb, verbs.Targeted) and verb.target.whose == "this"
            busy = any(same_card(one, source) for one in (*gone, *fighters))
            if own_affair or busy or source[:3] in acted:
                continue
            narrator = Narrator(source, table, by.lang)
            rule = narrator.standing(verb)
            if condition := source.ability.condition:
                rule = narrator.say("while", condition=narrator.condition(condition), clause=rule)
            word = verb.target.whose if isinstance(verb, verbs.Targeted) else verb.player
            text = by.say("bystander", source=source_of(source, table), rule=rule)
            targeted = isinstance(verb, verbs.Targeted)
            found[text] = by.cited(rule_for(word, ongoing=True, creatures=targeted))
    for creature in game.creatures() if not gone else ():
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
            yield "attack"
        case e.Blocks():
            yield from ("block", "blocking")
        case e.Defeated():
            yield "be_defeated"
