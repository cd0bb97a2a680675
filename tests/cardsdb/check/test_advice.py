import pytest

from cardsdb.base.language import LANGUAGES
from cardsdb.base.yamlnodes import parse_yaml
from cardsdb.check.files import CardFile, check_files
from cardsdb.check.schema import definition, linked_schema
from cardsdb.model.parse import STEP_MODIFIERS

VERBS = [key for key in definition("step")["properties"] if key not in STEP_MODIFIERS]


def found(text):
    return check_files([CardFile("mine.yaml", parse_yaml(text), text)])


def with_step(step):
    return f"- name: Imp\n  power: 3\n  abilities:\n  - kind: action\n    do:\n    - {step}\n"


@pytest.mark.parametrize(
    ("step", "remedy"),
    [
        ("gain_life: 2", "`gain_life: {amount: 2}`"),
        ("defeat: enemy", "`defeat: {creatures: enemy, count: 1}`"),
        ("defeat: this", "`defeat: {creatures: this}`"),
        ("defeat", "`defeat: {creatures: enemy, count: 1}`"),
        ("discard: 2", "`discard: {cards: hand, of: opponent, count: 2}`"),
        ("destroy: {creatures: enemy}", "`defeat`?"),
        ("Kill: {creatures: enemy}", "`defeat`?"),
        ("defeat: {creatures: partner}", "`teammate`?"),
        ("swap_hands: {player: partner}", "`teammate`?"),
    ],
)
def test_the_remedy_shows_what_to_write(step, remedy):
    (finding,) = found(with_step(step))
    assert all(remedy in finding.remedy.text(lang) for lang in LANGUAGES)


@pytest.mark.parametrize("verb", [verb for verb in VERBS if verb != "evolve"])
def test_the_form_that_a_remedy_shows_is_clean(verb):
    (finding,) = found(with_step(f"{verb}: something"))
    assert found(with_step(finding.remedy.text("en").split("`")[1])) == []


@pytest.mark.parametrize("schema", ["cards", "questions"])
def test_every_mapping_has_an_example(schema):
    parts = linked_schema(schema)["$defs"].values()
    assert all("examples" in part for part in parts if part.get("type") == "object")


def test_keys_that_slipped_out_of_their_verb_are_one_finding():
    (finding,) = found(with_step("defeat:\n      creatures: enemy\n      count: 1"))
    assert (finding.code, finding.line) == ("misplaced-key", 7)
    assert finding.remedy.text("en").startswith("Indent them further than `defeat`")
    assert "им отступ" in finding.remedy.text("ru")


@pytest.mark.parametrize("text", ["[]", "- Imp", "- {name: Imp}", "- {name: Imp, powr: 3}"])
def test_a_bare_list_is_not_told_of_a_cards_key(text):
    (finding,) = found(text)
    assert not any("`cards`" in finding.message.text(lang) for lang in LANGUAGES)


def test_text_is_rendered():
    (finding,) = found("- {name: Imp, power: 3, text: Gain 1 life.}")
    assert "rendered from its `abilities`" in finding.message.text("en")
