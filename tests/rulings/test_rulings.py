import pytest

from cardsdb.library import builtin_library
from referee.notation.move_wording import move_text
from referee.notation.reader import table_from_data
from referee.rulebook import ids
from referee.rulebook.book import rules
from referee.ruling.judge import rule_on
from referee.ruling.model import with_causes
from tests.rulings.cases import CASES
from tests.rulings.positions import Position, after_plain_moves


@pytest.mark.parametrize("case", CASES, ids=str)
def test_ruling(case):
    check_ruling(rule_on(table_from_data(case.table, builtin_library())), case.expected)


def check_ruling(ruling, expected):
    check_refusal(ruling, expected.get("illegal"))
    if "outcomes" in expected:
        check_outcomes(ruling, [expected.get("always", {}) | one for one in expected["outcomes"]])
    if "board" in expected:
        check_board(ruling, expected["board"])
    if "actions" in expected:
        actions = [move_text(move, ruling.table) for move in ruling.actions]
        assert sorted(actions) == sorted(expected["actions"])
    assert sum(bool(outcome.needs) for outcome in ruling.outcomes) == expected.get("stopped", 0)
    assert sorted(ruling.depends_on) == sorted(expected.get("depends_on", []))
    check_citations(ruling, expected.get("cites", []))


def check_refusal(ruling, expected):
    refusal = ruling.illegal and {"move": ruling.illegal.move, "rule": ruling.illegal.rule}
    if expected is None:
        assert refusal is None, ruling.illegal.objection
    else:
        assert refusal is not None, "the moves were allowed"
        assert refusal == refusal | expected


def check_outcomes(ruling, all_changes):
    plain = after_plain_moves(ruling.table)

    def unusual(positions):
        """Only what differs from `plain`, so that a failure is short enough to read."""
        facts = [position.facts() for position in positions]
        return sorted((sorted(one - plain.facts()), sorted(plain.facts() - one)) for one in facts)

    ruled = unusual(Position(one.position) for one in ruling.outcomes if not one.needs)
    assert ruled == unusual(map(plain.changed, all_changes))


def check_board(ruling, expected):
    unseen = dict(expected)
    for seat, area in zip(ruling.table.seat_ids, ruling.board, strict=True):
        for creature, _ in area:
            card = creature.card
            stated = unseen.pop(f"{seat}'s {card.name}", None) or unseen.pop(card.name, None)
            power, *keywords = stated or [card.power, *card.keywords]
            assert (creature.power, creature.keywords) == (power, set(keywords)), (seat, card)
    assert not unseen


def check_citations(ruling, expected):
    steps = [step for outcome in ruling.outcomes for step in outcome.steps]
    steps += [reason for area in ruling.board for _, because in area for reason in because]
    cited = {ids.cited(event.rule, ruling.table.mode) for event in with_causes(steps)}
    cited |= {ruling.illegal.rule} if ruling.illegal else set()
    assert set(expected) <= cited <= {rule.id for rule in rules()}
    if ruling.table.mode == "1v1":
        assert not [rule for rule in cited if rule.startswith("2v2.")]
