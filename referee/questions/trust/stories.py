"""Stories that are too long to be sure of.

Over several turns a teller leaves out whole moves, and "it" may be any of several cards. So only
these are followed: one action with all that answers it, and what came just before.
"""

from __future__ import annotations

import re

from referee.questions.words.clause_grammar import STATES
from referee.questions.words.clauses import Clause
from referee.questions.words.sentence import Sentence

_KINDS = {
    "play": ("play",),
    "attack": ("attack", "hit", "go"),
    "use": ("use", "spend"),
    "pass": ("pass",),
    "reply": ("block", "hunt", "mindbug", "fight", "stop"),
    "pick": ("choose", "take", "control", "revive", "defeat", "discard", "boost", "copy", "beat"),
    "fate": ("die", "survive", "save", "exhaust", "evolve", "trigger", "out", "lose"),
}
_KIND_OF = {verb: kind for kind, verbs in _KINDS.items() for verb in verbs}
_ASIDES = (*STATES, "keep", "happen", "mean", "count")
_AFTERMATH = "(pick |fate ){0,2}"
_PLAY = f"play (pass )*(reply |use )?{_AFTERMATH}"
_ATTACK = f"attack (pick )?(pass )*(reply )?{_AFTERMATH}"
_STORY = re.compile(
    "|".join(
        (
            f"(pick |fate |reply )?({_PLAY}|{_ATTACK}|use {_AFTERMATH})",
            f"play (pass )*(reply |pick )(play (reply )?|{_ATTACK})",  # the turn goes on
            "play play (reply )?",
            f"(fate )?attack (reply )?{_ATTACK}",  # Frenzy
            f"(pass )*(reply ){{0,2}}{_AFTERMATH}",  # nobody said what it answers
            "(pick |fate )(reply |pass )|reply attack ",
        )
    )
)


def is_hard_to_follow(sentence: Sentence) -> bool:
    events = [one for one in sentence.facts if one.verb not in _ASIDES]
    if sentence.question is None:  # then the moves are shown, and nothing is claimed of them
        return False
    story = "".join(f"{_kind(one)} " for one in events)
    return (len(events) > 1 and not _STORY.fullmatch(story)) or any(map(_leans_back, events))


def _kind(event: Clause) -> str:
    is_declined = event.negated or bool(event.subject and event.subject.who == "nobody")
    return "pass" if is_declined else _KIND_OF.get(event.verb, "other")


def _leans_back(event: Clause) -> bool:
    """ "The other one dies"."""
    return event.verb in ("die", "defeat") and event.has(
        lambda one: "other" in one.marks and not one.marks.isdisjoint(("the", "owned"))
    )
