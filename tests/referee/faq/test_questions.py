import pytest

from cardsdb.base.language import LANGUAGES
from cardsdb.base.problems import BadInputError
from cardsdb.library import builtin_library
from referee.faq.questions import Look, builtin_questions, read_questions

LIBRARY = builtin_library()
GOOD = """\
format: 1
questions:
  - question: How strong is it?
    table:
      north: [Lone Yeti]
    look: {at: power, card: Lone Yeti}
"""


def read(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "q.yaml"
    path.write_text(text, encoding=encoding)
    return read_questions([str(path)], LIBRARY, builtin_questions(LIBRARY))


def faults(tmp_path, text):
    with pytest.raises(BadInputError) as raised:
        read(tmp_path, text)
    problems = raised.value.problems
    assert all("q.yaml" in one.text(lang) for one in problems for lang in LANGUAGES)
    return [(problem.line, problem.message.text("en")) for problem in problems]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_question_gets_defaults_and_its_words_may_be_in_any_case(tmp_path, encoding):
    (question,) = read(tmp_path, GOOD.replace("at: power", "At: POWER"), encoding)
    assert (question.id, question.topic) == ("own-1", "other")
    assert question.look == Look("power", LIBRARY.get("Lone Yeti"))
    assert question.text("ru") == "How strong is it?"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format: 1", "format: 2", 1, "Write `format: 1`"),
        ("at: power", "at: powr", 6, "Did you mean `power`?"),
        (", card: Lone Yeti", "", 6, "`look` lacks `card`"),
        ("card: Lone Yeti", "card: Gorillion", 6, "Gorillion is not named"),
        ("card: Lone Yeti", "card: Lone Yetti", 6, "Lone Yeti"),
        ("    look", "    Question: Again?\n    look", 6, "on lines 3 and 6"),
        ("table:", "tabel:", 4, "Did you mean `table`?"),
        ("[Lone Yeti]", "[Lone Yetti]", 5, "Lone Yeti"),
        ("How strong is it?", "[a, b]", 3, "must be text"),
        ("How strong is it?", "{de: Wie stark}", 3, "has no key `de`"),
        ("How strong is it?", "x" * 301, 3, "Shorten it to 300"),
        ("    look", "    id: two words\n    look", 6, "only Latin letters"),
        ("    look", "    id: passing\n    look", 3, 'has the id "passing"'),
        ("    look", "    rules: [2v2.nope]\n    look", 6, "No rule is called 2v2.nope"),
        ("    look: {at: power, card: Lone Yeti}", "", 3, "has no moves"),
        ("{at: power, card: Lone Yeti}", "power", 6, "like this: `look: {at: power}`"),
        (GOOD, "- a list", 1, "like this: `{questions: ["),
        (GOOD, "questions: []", 1, "`questions` is empty"),
        (GOOD, "questions: [Why]", 1, "like this: `- {question: "),
    ],
)
def test_one_mistake_gives_one_error_at_its_line(tmp_path, old, new, line, cause):
    ((found_line, text),) = faults(tmp_path, GOOD.replace(old, new))
    assert found_line == line
    assert cause in text


def test_a_key_with_an_empty_value_counts_as_left_out(tmp_path):
    text = "questions:\n- question: {en: ' ', ru: Да}\n  look:\n  note:\n  table: {moves: %s}"
    (question,) = read(tmp_path, text % "[north plays Gorillion]")
    assert (question.wording, question.look) == ({"ru": "Да"}, Look())


def test_spare_spaces_do_not_count_towards_a_questions_length(tmp_path):
    (question,) = read(tmp_path, GOOD.replace("How strong", "How" + " " * 300 + "strong"))
    assert question.text("en") == "How strong is it?"


def test_a_seat_must_be_at_the_table(tmp_path):
    text = "questions: [{question: Life, table: {mode: 1v1}, look: {at: life, seat: east}}]"
    assert faults(tmp_path, text) == [(1, 'This table has no seat "east".')]


def test_the_mistakes_of_all_questions_come_together(tmp_path):
    question = GOOD.partition("questions:\n")[2]
    text = GOOD.replace("at: power", "at: x") + question.replace("[Lone Yeti]", "[Nobody Knows]")
    assert [line for line, _ in faults(tmp_path, text)] == [6, 9]


def test_a_repeated_key_is_reported_with_the_other_faults(tmp_path):
    twice, other = faults(tmp_path, "format: 1\n" + GOOD.replace("[Lone Yeti]", "[Lone Yetti]"))
    assert "lines 1 and 2" in twice[1]
    assert other[0] == 6
