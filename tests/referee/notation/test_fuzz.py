"""Whatever is typed, the readers give a value that survives writing, or a worded error."""

from hypothesis import given, settings
from hypothesis import strategies as st

from cardsdb.base.problems import BadInputError
from referee.notation import vocabulary
from referee.notation.move_wording import move_text
from referee.notation.reader import table_from_data
from referee.notation.writer import table_yaml
from tests.referee.notation.tables import LIBRARY, parse_move, read, without_lines

seeded = settings(derandomize=True, max_examples=250, deadline=None, database=None)
TABLE = read("east: {name: Анна}")


def spellings(*lists):
    return st.sampled_from([word for words in lists for word in words.spellings])


seats = spellings(vocabulary.SEATS, vocabulary.RELATIVE_SEATS, vocabulary.CHANCE_WORDS)
verbs = spellings(vocabulary.VERBS, vocabulary.BARE_VERBS)
cards = st.sampled_from(["Gorillion", "Sluggernaut", "Thunder Queen", "Мозгита", "unknown", "rex"])
signs = st.sampled_from(
    [*"(),;.0", "2x", "(exhausted)", "(2nd)", "()", "and", "west's", "у", "to", "hunter", "1v1"]
)
phrases = st.lists(cards | signs | seats | st.text(max_size=3), max_size=4).map(" ".join)
moves = st.builds("{} {} {}".format, seats, verbs, cards | phrases) | phrases
keys = spellings(vocabulary.TABLE_KEYS, vocabulary.SEAT_KEYS, vocabulary.CREATURE_KEYS) | seats
values = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 700) | cards | seats | phrases | moves,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=6,
)


def assert_worded(error):
    assert error.problems
    for problem in error.problems:
        assert problem.message.text("en").isprintable()
        assert problem.message.text("ru").isprintable()


@seeded
@given(moves, st.booleans(), st.sampled_from(["en", "ru"]))
def test_any_move(text, partial, lang):
    try:
        move = parse_move(text, TABLE, LIBRARY, partial_names=partial)
    except BadInputError as error:
        assert_worded(error)
    else:
        assert parse_move(move_text(move, TABLE, lang), TABLE, LIBRARY) == move


@seeded
@given(st.dictionaries(spellings(vocabulary.TABLE_KEYS) | seats, values, max_size=3))
def test_any_table(data):
    try:
        table = table_from_data(data, LIBRARY)
    except BadInputError as error:
        assert_worded(error)
    else:
        assert without_lines(read(table_yaml(table))) == table
