"""What an answer takes for granted, though the asker may not have."""

from __future__ import annotations

from collections.abc import Iterator

from referee.engine.table import Answer
from referee.questions.staging.scene import Scene, pieces_in
from referee.questions.terms import Said
from referee.questions.trials import Finding, Side
from referee.rulebook.teams import team_index


def provisos(said: Said, finding: Finding) -> Iterator[str]:
    """As keys of locale/*/asking.yaml."""
    lead = finding.sides[0]
    staged = lead.trial.staged
    scene, query, _ = staged
    if staged.awaits_a_defender:
        yield "caveat.defender"
    passes = sum(one.kind is Answer.PASS for one in scene.deeds)
    is_offered = scene.last(Answer.PLAY) and not scene.last(Answer.MINDBUG)
    if is_offered and 0 < passes < len(scene.seats) - 1 and not query.deed.startswith("mindbug"):
        yield "caveat.mindbug"
    refusal = lead.trial.ruling.illegal
    if refusal and refusal.objection.kind == "not_in_play":
        refused = scene.deeds[refusal.move - 1]
        if any((one.seat, one.zone) == (refused.seat, "creatures") for one in refused.pieces):
            yield "caveat.gone"
    if (query.deed, lead.value) == ("attack", True) and _hits_a_bystander(scene, lead):
        yield "caveat.picked"
    if (query.deed, lead.value) == ("defeat", True) and scene.last(Answer.BLOCK, Answer.HUNT):
        doers = {one.card for one in pieces_in(query.subject) if not one.traits}
        if any(one.card in doers for one in lead.defeats):
            yield "caveat.both"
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


def _hits_a_bystander(scene: Scene, lead: Side) -> bool:
    """An effect defeats a creature that we put there, though its player might pick the attacker."""
    bystanders = {one.card for one in scene.pieces if one.traits and one not in scene.moved}
    return any(one.by and one.card in bystanders for one in lead.defeats)
