"""The verdict on a table with no moves."""

from cardsdb.base.language import capitalised
from referee.engine.events import CreatureCannot, PlayerCannot
from referee.explain.outline.board import is_changed
from referee.explain.sentences import traits
from referee.explain.sentences.nouns import keyword_names, team_of
from referee.explain.sentences.wording import Wording
from referee.explain.verdict.points import say
from referee.rulebook.teams import partner_of
from referee.ruling.judge import Ruling
from referee.ruling.model import OnBoard

_MOST_NOTED = 2


def table_verdict(ruling: Ruling, by: Wording) -> str:
    table = ruling.start
    if table.winner is not None:
        return capitalised(say(by, "wins", team=team_of(table, table.winner)))
    gone = sorted(table.out - ruling.table.out)
    notes = [say(by, "eliminated", who=by.player(seat)) for seat in gone]
    noted = [one for one in ruling.on_board if one.because]
    noted.sort(key=lambda one: not is_changed(one))
    notes = list(dict.fromkeys([*notes, *(_note(one, by) for one in noted)]))
    if len(notes) > _MOST_NOTED:
        notes = [notes[0], say(by, "more-notes")]
    if not noted and len(notes) < _MOST_NOTED and table.turn is not None:
        notes.append(say(by, "due", who=by.player(table.turn)))
    return " ".join(map(capitalised, notes))


def _note(one: OnBoard, by: Wording) -> str:
    creature = one.creature
    bars = [event for event in one.because if isinstance(event, CreatureCannot | PlayerCannot)]
    if bars and not is_changed(one):
        return by.sentence(bars[0])
    gained = keyword_names(creature.keywords - creature.card.keywords, by.lang)
    key = "has.keywords" if gained else "has" if is_changed(one) else "has.printed"
    name = by.owned(creature.seat, creature.card)
    text = say(by, key, creature=name, power=creature.power, keywords=gained)
    gifts = (event for event in one.because if isinstance(event, traits.Gift))
    partner = by.in_teams and by.table.areas[partner_of(creature.seat)].creatures
    if partner and any(map(traits.counts_allies, gifts)):
        return say(by, "has.alone", text=text)
    return f"{text}."
