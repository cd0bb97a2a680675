from typing import get_args

import pytest

from cardsdb.base.language import LANGUAGES
from referee.explain.sentences.refusals import instead_text, refusal_text
from referee.ruling.model import ObjectionKind
from tests.referee.explain.told import REFUSED, all_rulings, assert_well_formed, ruled


@pytest.mark.parametrize(("table", "reason"), REFUSED.items(), ids=REFUSED.values())
def test_a_refusal_names_its_cause(table, reason):
    ruling = ruled(table)
    assert ruling.illegal.move == len(ruling.table.moves)
    assert refusal_text(ruling.illegal, ruling.table, "en") == reason


def test_a_refusal_in_russian():
    ruling = ruled("""{north: [Elephantopus], east: [Brain Fly],
        moves: [north attacks with Elephantopus, east blocks with Brain Fly]}""")
    assert refusal_text(ruling.illegal, ruling.table, "ru") == (
        "У Мозгита (Восток) сила 4, а Сломиног Севера не даёт обоим противникам блокировать "
        "существами с силой 4 или меньше."
    )


def test_every_kind_of_objection_is_reached():
    reached = {ruling.illegal.objection.kind for ruling in all_rulings() if ruling.illegal}
    assert reached == set(get_args(ObjectionKind))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_refusal_is_told(lang):
    for ruling in all_rulings():
        if ruling.illegal:
            assert_well_formed(refusal_text(ruling.illegal, ruling.table, lang))
            if ruling.illegal.instead:
                assert_well_formed(instead_text(ruling.illegal, ruling.table, lang))


@pytest.mark.parametrize(
    ("table", "instead"),
    [
        (
            """{north: [Bee Bear], east: [Brain Fly, Gorillion],
                moves: [north attacks with Bee Bear, east blocks with Brain Fly]}""",
            'Allowed instead: "east blocks with Gorillion" or "east passes".',
        ),
        (
            "{moves: [north passes]}",
            'The only move here is "north plays …" with a card from hand.',
        ),
        ("{life: 1, moves: [north plays Killer Bee, east plays Gorillion]}", None),
    ],
)
def test_what_could_be_done_instead(table, instead):
    ruling = ruled(table)
    assert instead_text(ruling.illegal, ruling.table, "en") == instead
