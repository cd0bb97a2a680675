from typing import get_args

import pytest
import yaml

import referee
from cardsdb.base.bundled import bundled_yaml
from cardsdb.library import builtin_library
from referee.engine.events import Event
from referee.ruling.card_readings import WORDS

READINGS = bundled_yaml("referee/rulebook/card_readings.yaml")
# For each reading, a table whose ruling rests on it.
TABLES = yaml.safe_load("""
alien-brain:
  north: {creatures: [Gorillion], hand: 4, deck: 1}
  east: [Alien Brain]
  moves: [north attacks with Gorillion, east blocks with Alien Brain]
alpacoodle: {east: [Gorillion], moves: [north plays Alpacoodle]}
big-box-mimic:
  north: [{card: Big Box Mimic, boost: [Bee Bear]}]
  east: [Spider Owl]
  moves: [north attacks with Big Box Mimic, east blocks with Spider Owl]
blessed-killer-bee: {north: {discard: [Blessed Killer Bee]}, moves: [north plays Killer Bee]}
boost-when-out:
  east: {creatures: [{card: Cave Lizard, boost: [Bee Bear]}], hand: 0}
  moves: [north plays Gorillion]
buddy-barrel: {east: [Alien Brain], south: {hand: [Gorillion]}, moves: [north plays Buddy Barrel]}
captain-hippo: {north: [Luchataur], east: [Captain Hippo], moves: [north attacks with Luchataur]}
chuck: {east: [Gorillion], moves: [north plays Chuck, chance picks 6, chance picks 1]}
deathweaver: {east: [Deathweaver], moves: [north plays Killer Bee, west mindbugs]}
dr-orange: {south: [Alien Brain], east: [Gorillion], moves: [north plays Dr. Orange U. Tan]}
forced-attack: {north: [Rocket Lovers], south: [Luchataur], moves: [north uses Rocket Lovers]}
ghost-hand: {north: [Ghost Hand], east: [{card: Gorillion, boost: [Bee Bear]}]}
giraffodile: {north: {deck: 1, discard: [Gorillion]}, moves: [north plays Giraffodile]}
hamster:
  east: {creatures: [Alien Brain], hand: [Gorillion]}
  moves: [north plays Hungry Hungry Hamster, north chooses east]
hyenix: {east: {discard: [Hyenix]}, moves: [north plays Killer Bee]}
if-you-do: {north: [Slugapult, Rhino Turtle], moves: [north attacks with Slugapult]}
jazz-dog:
  north: [Jazz Dog, Killer Bee]
  east: [Gorillion]
  moves: [north attacks with Killer Bee, north hunts Gorillion]
kitten-crewmate:
  north: [Kitten Crewmate]
  east: [Kitten Crewmate, Waddling Recruit, Ratomancer, Wildsprout]
  moves: [north attacks with Kitten Crewmate]
koibra: {out: [west], moves: [north plays Koibra]}
manticore: {north: [Majestic Manticore], moves: [north attacks with Majestic Manticore]}
mindbug-bug: {north: [Mindbug Bug], moves: [north plays Axolotl Healer, east mindbugs]}
picked-first: {east: [Rhino Turtle], moves: [north plays Tornado Dragon]}
refresh: {north: [Lurker Island], south: {mindbugs: 2}, moves: [north attacks with Lurker Island]}
romindesco: {north: {hand: [Romindesco, Gorillion]}, moves: [north plays Romindesco]}
the-experiment: {moves: [north plays The Experiment]}
unused-pile: {moves: [north plays Future Eric]}
utility-bug: {north: [Gorillion], south: [Release the Puffers], moves: [north plays Utility Bug]}
""")


def readings_in(table, lang="en"):
    start = WORDS.say(lang, "notice", text="")
    notices = referee.rule(table, lang=lang).to_json()["notices"]
    return [text.removeprefix(start) for text in notices if text.startswith(start)]


@pytest.mark.parametrize("key", READINGS)
def test_a_ruling_that_rests_on_a_reading_states_it(key):
    cards = [builtin_library().get(name) for name in READINGS[key]["cards"]] or [None]
    for lang in ("en", "ru"):
        texts = {WORDS.say(lang, key, card=card) for card in cards}
        assert texts.intersection(readings_in(TABLES[key], lang))


def test_the_text_view_states_it_too():
    assert "Our reading, not official: Chuck rolls again" in str(referee.rule(TABLES["chuck"]))


@pytest.mark.parametrize(
    "table",
    [
        {"east": ["Gorillion"], "moves": ["north plays Chuck", "chance picks 1"]},
        {"moves": ["north plays Koibra"]},
        {"north": ["Captain Hippo"], "moves": ["north plays Gorillion"]},
    ],
)
def test_the_card_alone_brings_no_reading(table):
    assert readings_in(table) == []


def test_the_readings_name_real_cards_and_events():
    kinds = {"in_play", "out", *(event.name() for event in get_args(Event))}
    for reading in READINGS.values():
        terms = [term.partition(" ") for terms in reading["when"] for term in terms]
        names = {*reading["cards"], *(about for _, _, about in terms)} - {"", "any"}
        assert {kind for kind, _, _ in terms} <= kinds
        assert {builtin_library().get(name).name for name in names} == names
