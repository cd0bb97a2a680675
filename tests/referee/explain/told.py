"""Rulings to put into words: those of tests/rulings, and one table for each kind of refusal."""

import re
from functools import cache

import yaml

from cardsdb.library import builtin_library
from referee.notation.reader import table_from_data
from referee.ruling.judge import rule_on
from tests.rulings.cases import CASES, DESIGN_LIBRARY, DESIGNS

# A table, then why its last move is not allowed.
REFUSED = {
    """{north: [Elephantopus], east: [Spider Owl],
        moves: [north attacks with Elephantopus, east blocks with Spider Owl]}""": (
        "East's Spider Owl has power 3, and North's Elephantopus stops both opponents from "
        "blocking with power 4 or less."
    ),
    """{mode: 1v1, north: [Elephantopus], south: {name: Ann, creatures: [Spider Owl]},
        moves: [north attacks with Elephantopus, south blocks with Spider Owl]}""": (
        "Ann's Spider Owl has power 3, and North's Elephantopus stops Ann from blocking with "
        "power 4 or less."
    ),
    """{north: [Bee Bear], west: [Brain Fly],
        moves: [north attacks with Bee Bear, west blocks with Brain Fly]}""": (
        "West's Brain Fly has power 4, and North's Bee Bear cannot be blocked by creatures with "
        "power 6 or less."
    ),
    """{north: [Spider Owl], east: [Gorillion],
        moves: [north attacks with Spider Owl, east blocks with Gorillion]}""": (
        "East's Gorillion is not Sneaky, and only Sneaky creatures can block North's Spider Owl."
    ),
    """{north: [Gorillion], south: [Bee Bear],
        moves: [north attacks with Gorillion, south blocks with Bee Bear]}""": (
        "South is North's partner, and only opponents can block."
    ),
    "{north: [Gorillion], moves: [north attacks with Gorillion, north blocks with Gorillion]}": (
        "North cannot block their own attack."
    ),
    """{south: [Gorillion], east: [Bee Bear],
        moves: [north plays Tiger Squirrel, north chooses Gorillion]}""": (
        "South's Gorillion cannot be chosen: North's partner is no enemy."
    ),
    """{east: [Killer Bee, Gorillion],
        moves: [north plays Brain Fly, north chooses Killer Bee]}""": (
        "East's Killer Bee cannot be chosen: it has power 5, and Brain Fly reaches only power 6 "
        "or more."
    ),
    """{north: [Snail Hydra], east: [Gorillion],
        moves: [north attacks with Snail Hydra, north chooses east, north chooses Gorillion]}""": (
        "North has no such choice: Snail Hydra gives it only if North controls fewer creatures "
        "than East, but North controls 1 creature and East controls 1 creature."
    ),
    "{east: [Deathweaver, Gorillion], moves: [north plays Brain Fly, north chooses Gorillion]}": (
        "North has no such choice, because the Play effect of North's Brain Fly does not "
        "trigger: East's Deathweaver stops it."
    ),
    "{moves: [north plays Gorillion, east mindbugs, south mindbugs]}": (
        "East has taken Gorillion with a Mindbug already, and a card can be Mindbugged only once."
    ),
    "{moves: [north plays Gorillion, south mindbugs, east plays Bee Bear]}": (
        "It is still North's turn: North lost the card to a Mindbug, and must take another action."
    ),
    "{north: [Gorillion], moves: [north attacks with Gorillion, east mindbugs]}": (
        "There is nothing for East to Mindbug: a Mindbug takes only a card that is being played "
        "from hand."
    ),
    "{out: [east], moves: [north plays Gorillion, east mindbugs]}": "East is out of the game.",
    "{north: {hand: 0}, moves: [north plays Gorillion]}": (
        "North had nothing to play or act with when their turn came, and so is out of the game."
    ),
    "{moves: [north plays Gorillion, south mindbugs, east mindbugs]}": (
        "East decides before South: South could take Gorillion only because East had let it go, "
        "and that cannot be taken back."
    ),
    """{north: [Gorillion], east: [Bee Bear], west: [Brain Fly], moves: [north attacks with
        Gorillion, west blocks with Brain Fly, east blocks with Bee Bear]}""": (
        "East decides before West: West's Brain Fly could block only because East had declined "
        "to, and an attack has only one blocker."
    ),
    """{north: [Tusked Extorter], moves: [north attacks with Tusked Extorter,
        east chooses Gorillion, west chooses Bee Bear]}""": (
        "Tusked Extorter's effect is for one opponent only, and this time that is East, not West."
    ),
    "{east: [Spider Owl], moves: [north plays Kangasaurus Rex, north chooses Spider Owl]}": (
        "Kangasaurus Rex's effect lets nobody pick: it applies to all that it names."
    ),
    "{east: [Sawn], moves: [north plays Earwig Assassin, north passes, north chooses Sawn]}": (
        "Nothing at this point gives North that choice."
    ),
    "{north: [Gorillion], moves: [north uses Gorillion]}": "Gorillion has no Action to use.",
    "{north: [Luchataur], moves: [north attacks with Luchataur (exhausted)]}": (
        "North has no exhausted Luchataur in play."
    ),
    "{north: [Gorillion], moves: [north attacks with Gorillion, north attacks with Gorillion]}": (
        "North's Gorillion has attacked already, and does not have Frenzy to attack again."
    ),
    """{north: [Luchataur], east: [Gorillion], moves: [north attacks with Luchataur,
        east blocks with Gorillion, north attacks with Luchataur]}""": (
        "Luchataur cannot attack again: it has left North's play area."
    ),
    """{north: [Luchataur],
        moves: [north attacks with Luchataur, north passes, north attacks with Luchataur]}""": (
        "North has let the second attack with Luchataur go, and the turn is over."
    ),
    "{east: [Bee Bear], moves: [north plays Gorillion, east blocks with Bee Bear]}": (
        "There is no attack for East to block."
    ),
    """{north: [Killer Bee], east: [Bee Bear],
        moves: [north attacks with Killer Bee, east passes, north hunts Bee Bear]}""": (
        "North's chance to hunt has gone: Hunter picks once, before any block."
    ),
    """{north: {discard: [Bee Bear]},
        moves: [north plays Compost Dragon, north chooses Gorillion]}""": (
        "There is no Gorillion in North's discard pile."
    ),
    """{east: {hand: [Gorillion, Bee Bear, Luchataur]}, moves: [north plays Ferret Bomber,
        north chooses east, "east chooses Gorillion, Gorillion"]}""": (
        "Gorillion is named more often than it can be chosen."
    ),
    """{north: [Explosive Toad], east: [Harpy Mother], moves: [north attacks with Explosive Toad,
        east blocks with Harpy Mother, north resolves Gorillion]}""": (
        "Gorillion has no effect waiting."
    ),
    """{east: {hand: [Gorillion]}, moves: [north plays Hungry Hungry Hamster,
        north chooses east, north chooses to boost]}""": (
        '"north chooses to boost" is not one of the options here.'
    ),
    """{east: [Gorillion, Gorillion], west: [Bee Bear, Bee Bear],
        moves: [north plays Pyro Salamancer, "north chooses Gorillion, Bee Bear"]}""": (
        'These cannot be chosen together, since Pyro Salamancer says "defeat exactly 2 creatures '
        'of equal power".'
    ),
}


def ruled(table):
    data = yaml.safe_load(table) if isinstance(table, str) else table
    return rule_on(table_from_data(data, builtin_library()))


@cache
def all_rulings():
    designs = [rule_on(table_from_data(case.table, DESIGN_LIBRARY)) for case in DESIGNS]
    return [*map(ruled, (*(case.table for case in CASES), *REFUSED)), *designs]


def assert_well_formed(text):
    assert not re.search(r"None|[{}<>]|  | [,.:]|[,.:][,.]|\(\)", text), text
    assert text.endswith("."), text
    assert not text[0].islower(), text
