"""The ids of the rules in rules.yaml, as a type, so that mypy finds a misspelt one."""

from typing import Literal

RuleId = Literal[
    "2v2.setup", "2v2.life", "2v2.win", "2v2.elimination", "2v2.turn-order", "2v2.mindbug-order",
    "2v2.block-order", "2v2.allied", "2v2.enemy", "2v2.opponent-chosen", "2v2.opponent-ongoing",
    "2v2.any-creature", "base.action", "base.draw", "base.mindbug", "base.effects", "base.order",
    "base.attack", "base.fight", "base.defeat", "base.control", "base.ongoing", "base.life",
    "base.win-effect", "keyword.frenzy", "keyword.hunter", "keyword.poisonous", "keyword.sneaky",
    "keyword.tough", "beyond.action", "beyond.evolve", "beyond.boost", "beyond.in-discard",
    "team.teammate", "keyword.fast", "battlefruit.harvest",
]  # fmt: skip

_IN_1V1: dict[RuleId, RuleId] = {
    "2v2.setup": "base.mindbug",
    "2v2.life": "base.life",
    "2v2.win": "base.action",
    "2v2.elimination": "base.action",
    "2v2.turn-order": "base.action",
    "2v2.mindbug-order": "base.mindbug",
    "2v2.block-order": "base.attack",
    "2v2.allied": "base.effects",
    "2v2.enemy": "base.effects",
    "2v2.opponent-chosen": "base.effects",
    "2v2.opponent-ongoing": "base.ongoing",
    "2v2.any-creature": "base.effects",
}


def cited(rule: RuleId, mode: str) -> RuleId:
    """With two seats nothing rests on the 2v2 sheet, so a ruling cites the base game instead."""
    return _IN_1V1.get(rule, rule) if mode == "1v1" else rule
