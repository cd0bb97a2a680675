"""What an answer takes for granted, though the asker may not have."""

from __future__ import annotations

from collections.abc import Iterator

from referee.engine.table import Answer
from referee.questions.terms import Said
from referee.questions.trials import Finding
from referee.rulebook.teams import team_index


def provisos(said: Said, finding: Finding) -> Iterator[str]:
    """As keys of locale/*/asking.yaml."""
    staged = finding.sides[0].trial.staged
    scene, query, _ = staged
    if staged.awaits_a_defender:
        yield "caveat.defender"
    passes = sum(one.kind is Answer.PASS for one in scene.deeds)
    is_offered = scene.last(Answer.PLAY) and not scene.last(Answer.MINDBUG)
    if is_offered and 0 < passes < len(scene.seats) - 1 and not query.deed.startswith("mindbug"):
        yield "caveat.mindbug"
    is_hunt_told = said.has("verb.hunt", "verb.choose", "verb.cause")
    if (
        (query.mode, query.deed) == ("must", "block")
        and scene.last(Answer.HUNT)
        and not is_hunt_told
    ):
        yield "caveat.hunt"
    attacks = [one.pieces[0].card for one in scene.deeds if one.kind is Answer.ATTACK]
    if query.deed == "lose" and len(attacks) == 1 and "frenzy" in attacks[0].keywords:
        yield "caveat.frenzy"
    teams = {team_index(one.holder or 0) for one in scene.pieces if not one.traits}
    is_unfought = len(teams) > 1 and not scene.last(Answer.BLOCK, Answer.HUNT)
    if query.deed == "defeat" and finding.values == {False} and is_unfought:
        yield "caveat.fight"
