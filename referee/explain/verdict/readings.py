"""Where two readings of an open question part, shown on one line of play under each."""

from cardsdb.base.language import capitalised
from referee.engine import events as e
from referee.engine.table import Answer
from referee.explain.outline.certain import Aside
from referee.explain.sentences.wording import Wording
from referee.explain.verdict.points import in_a_row, say
from referee.ruling.judge import Ruling
from referee.ruling.likeness import likeness, nearest_pair
from referee.ruling.model import Outcome, events_in

_MOST_TOLD = 2
_Telling = e.Result | e.Wins | e.Eliminated | e.Draws | e.Hunts | e.Blocks | e.Attacks | e.Resolves


def difference(ours: Ruling, theirs: Ruling, by: Wording) -> tuple[str, str]:
    one, other = nearest_pair(ours.found, theirs.found)
    return _told(one, other, by), _told(other, one, by)


def _told(outcome: Outcome, other: Outcome, by: Wording) -> str:
    theirs = set(likeness(other.steps))
    own = [one for one in events_in(outcome.steps) if likeness([one])[0] not in theirs]
    told: list[e.Event] = [one for one in own if isinstance(one, _Telling)]
    told = (told or [one for one in own if not isinstance(one, Aside)] or own)[:_MOST_TOLD]
    text = in_a_row(by.sentence(one, brief=isinstance(one, e.Resolves)) for one in told)
    text = text or say(by, "not-so")
    moves = [move for move in outcome.choices if move.kind is not Answer.PASS]
    key = "after.more" if len(moves) > _MOST_TOLD else "after"
    return say(by, key, moves=by.quoted(*moves[:2]), text=text) if moves else capitalised(text)
