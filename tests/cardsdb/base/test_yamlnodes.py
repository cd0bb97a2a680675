import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsdb.base.nodes import ListNode, Scalar, node_from_data
from cardsdb.base.problems import BadInputError
from cardsdb.base.yamlnodes import parse_yaml


@pytest.fixture(params=["libyaml", "python"])
def either_parser(request, monkeypatch):
    if request.param == "python":
        monkeypatch.delattr(yaml, "CSafeLoader", raising=False)


def plain(node):
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, ListNode):
        return [plain(item) for item in node.items]
    return {key.text: plain(value) for key, value in node.pairs}


def test_scalars_stay_text_and_know_their_place(either_parser):
    (_, name), (_, inner) = parse_yaml("name: No\nseat:\n\tlife: '3'\n").pairs
    assert name == Scalar("No", False, 1, 7)
    assert inner.pairs[0][1] == Scalar("3", True, 3, 8)


@pytest.mark.parametrize(
    "text",
    [
        "a:\n\t- b: 1\n\t\tc: 2\n",
        "a:\n-\tb:\t1\n\tc: 2\n",
        "a:\n      - b: 1\n\tc: 2\n",
        "a:\n\xa0\xa0-\xa0b:\xa01\n    c: 2",
        "```yaml\na: [{b: 1, c: 2}]\n```\n",
        "---\na: [{b: !!str 1, c: 2}]\n---\n",
        '{\n\t"a":[{"b":1,"c":2}]\n}',
    ],
)
def test_spacing_changes_nothing(either_parser, text):
    assert plain(parse_yaml(text)) == {"a": [{"b": "1", "c": "2"}]}


def test_aliases_and_json_escapes_are_read():
    assert plain(parse_yaml("a: &x [1]\nb: *x")) == {"a": ["1"], "b": ["1"]}
    assert plain(parse_yaml(json.dumps(["😀"]))) == ["😀"]


def test_python_data_tells_empty_from_the_word_null():
    assert [item.is_null for item in node_from_data([None, "null", 0]).items] == [
        True,
        False,
        False,
    ]


DOUBLING = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))
SINKING = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(50))
REFUSALS = {
    "empty": ("# nothing\n", None),
    "on lines 1 and 3": ("a: 1\nb: 2\na: 3", 3),
    "second document": ("a: 1\n---\nb: 2", 3),
    "tags": ("a: !thing b", 1),
    "Merge keys": ("a: &x {b: 1}\nc: {<<: *x}", 2),
    "no finished": ("a: &x [*x]", 1),
    "plain text": ("[a]: 1", 1),
    "U+001B": ('a: 1\nb: "\\e[31m"', 2),
    "U+0007": ("a: 1\nb: \a", 2),
    'closing "]"': ("a: [b\nc: d\ne: f", 1),
    "never closed": ("a: 'b\nc: d", 1),
    "backslash": ('a: "\\q"', 1),
    "colon is not expected": ("a: b\n  c: d", 2),
    "needs a colon": ("a: b\nc\nd: e", 2),
    "line up": ("a:\n    b: 1\n  c: 2", 3),
    "single quotes": ("a: [bold]Ann", 1),
    "nested deeper": ("[" * 100_000, 1),
    "40 levels": (SINKING, 39),
    "100000 values": (DOUBLING, 16),
    "characters": (f"a: &x {'y' * 30_000}\nb: [{'*x, ' * 100}]", 2),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause_and_line(either_parser, cause):
    text, line = REFUSALS[cause]
    with pytest.raises(BadInputError) as caught:
        parse_yaml(text, "mine.yaml")
    (problem,) = caught.value.problems
    assert cause in problem.message.text("en")
    assert problem.message.text("ru") != problem.message.text("en")
    assert (problem.file, problem.line) == ("mine.yaml", line)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text("ab1 \t\n:-,[]{}&*!|>'\"#%?\\<.я\x85"))
def test_any_text_gives_a_tree_or_a_worded_error(text):
    try:
        assert parse_yaml(text).line >= 1
    except BadInputError as error:
        assert all(problem.message.text("ru") for problem in error.problems)


@pytest.mark.parametrize(
    ("text", "line", "key"),
    [
        ('a: 1\nb: "\\U99999999"', 2, "escape"),
        ('a: "\\U00110000"', 1, "escape"),
        (f"%YAML 1.{'9' * 5000}\n---\na: 1", 1, "syntax"),
    ],
    ids=["past an integer", "past Unicode", "version"],
)
def test_a_number_out_of_range_without_libyaml(monkeypatch, text, line, key):
    monkeypatch.delattr("yaml.CSafeLoader", raising=False)
    with pytest.raises(BadInputError) as raised:
        parse_yaml(text)
    assert [(one.line, one.message.key) for one in raised.value.problems] == [(line, key)]


def test_json_may_have_comments_and_yaml_keeps_its_slashes():
    root = parse_yaml('// mine\n{"a": "x // y", /* a: b */\n "c": ["d"] // last\n}')
    assert plain(root) == {"a": "x // y", "c": ["d"]}
    assert root.pairs[1][0].line == 3
    assert plain(parse_yaml("{a: x // y}")) == {"a": "x // y"}


def test_an_accent_saved_apart_is_joined_to_its_letter():
    assert plain(parse_yaml("name: Zoe\u0308")) == {"name": "Zoë"}
