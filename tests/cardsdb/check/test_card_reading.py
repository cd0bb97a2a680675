import copy

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsdb.base.bundled import bundled_folder
from cardsdb.base.language import LANGUAGES
from cardsdb.base.nodes import node_from_data
from cardsdb.base.yamlnodes import parse_yaml
from cardsdb.check.files import CardFile, check_files
from cardsdb.check.reading import Reading
from cardsdb.library import SETS, parse_set

CLEAN = """
cards:
  - name: Imp
    power: 3
    keywords: [tough, sneaky]
    abilities:
      - kind: destroy
        do:
          - take_control: {creatures: enemy, other: true, with: [hunter], up_to: 2}
          - give: {creatures: it, bonus: -1}
          - repeat: {}
"""
TYPED = """
Name: Imp
POWER: "3"
Copies:
Keywords: Tough, SNEAKY
Abilities:
  Kind: Defeated
  Do:
    - Take Control: {Creatures: Enemy, other: yes, with: Hunter, up-to: "2"}
    - give: {creatures: IT, bonus: −1.0}
    - repeat:
"""


def test_a_file_as_people_type_it_reads_like_a_clean_one():
    assert CardFile("mine.yaml", parse_yaml(TYPED)).data == yaml.safe_load(CLEAN)


@pytest.mark.parametrize(
    "path", sorted(bundled_folder(SETS).glob("*.yaml")), ids=lambda path: path.stem
)
def test_the_check_sees_our_sets_as_the_library_does(path):
    text = path.read_text(encoding="utf-8")
    assert Reading(parse_yaml(text), "cards").data == yaml.load(text, yaml.CSafeLoader)


RICH = yaml.safe_load("""
set: Mine
id: mine
copies: 1
cards:
  - name: Imp
    aliases: [Impy]
    ru: {name: Бес, cases: [Беса, Бесу, Беса, Бесом, Бесе]}
    power: 3
    copies: 1
    keywords: [tough]
    evolves_to: Elf
    abilities:
      - kind: ongoing
        when: {event: loses_life}
        if: {life: you, exactly: 1}
        do:
          - either: {one: [evolve: {}], two: [give: {creatures: any, ability: {kind: play}}]}
            then: [defeat: {creatures: any, power: {max: 3}, count: {cards: hand}}]
            else: [prevent: {from: blocking, against: {creatures: any, with: [hunter]}}]
  - {name: Elf, ru: Эльф, power: 4}
""")
JUNK = [None, "", "x", "!", 0, -1, "9" * 200, True, [], {}, [[]], [{}], ["x"], {"x": 1}, [None]]


def places(data):
    for key in data.keys() if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_damaged_data_gets_findings_or_loads(choices):
    data = copy.deepcopy(RICH)
    for _ in range(choices.draw(st.integers(1, 3))):
        spots = list(places(data))
        holder, key = spots[choices.draw(st.integers(0, len(spots) - 1))]
        holder[key] = copy.deepcopy(choices.draw(st.sampled_from(JUNK)))
    file = CardFile("mine.yaml", node_from_data(data))
    findings = check_files([file])
    for finding in findings:
        assert all(finding.message.text(lang) and finding.remedy.text(lang) for lang in LANGUAGES)
    assert findings or parse_set(file.set).cards
