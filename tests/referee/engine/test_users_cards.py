"""Shapes of card that no printed one has."""

import copy
import gc

from cardsdb.library import library_with
from referee.engine.events import EffectStopped
from referee.notation.reader import table_from_data
from referee.ruling import judge
from referee.ruling.likeness import table_key


def ruled(ability, table):
    card = {"name": "Imp", "power": 3, "abilities": [ability]}
    library = library_with([{"id": "mine", "set": "Mine", "cards": [card]}])
    return judge.rule_on(table_from_data(table, library))


def test_either_opponent_can_discard_after_enemies_have_gone_back_to_their_hands():
    steps = [
        {"put": {"creatures": "enemy", "into": "hand", "for": "opponent"}},
        {"discard": {"cards": "hand", "of": "opponent", "count": 1}},
    ]
    ruling = ruled({"kind": "play", "do": steps}, {"moves": ["north plays Imp"]})
    discards = {tuple(len(area.discard) for area in one.position.areas) for one in ruling.outcomes}
    assert discards == {(0, 1, 0, 0), (0, 0, 0, 1)}


def test_a_ban_on_any_player_does_not_cite_the_rule_on_any_creature():
    ban = {"kind": "ongoing", "do": [{"prevent": {"player": "any", "from": "play_effects"}}]}
    ruling = ruled(ban, {"south": ["Imp"], "moves": ["north plays Axolotl Healer"]})
    steps = ruling.outcomes[0].steps
    assert [step.rule for step in steps if isinstance(step, EffectStopped)] == ["base.ongoing"]


def test_a_deep_copy_of_a_table_rules_the_same():
    ban = {"kind": "ongoing", "do": [{"cannot": {"creatures": "this", "do": ["block"]}}]}
    ruling = ruled(ban, {"east": ["Imp"], "moves": ["north plays Ferret Bomber"]})
    again = judge.rule_on(copy.deepcopy(ruling.table))
    ends = [[table_key(one.position) for one in each.outcomes] for each in (ruling, again)]
    assert len(ends[0]) == 2
    assert ends[0] == ends[1]


def test_a_ruling_leaves_garbage_collection_on(monkeypatch):
    was_on, run = [], judge.run
    monkeypatch.setattr(judge, "run", lambda game: was_on.append(gc.isenabled()) or run(game))
    ruled({"kind": "play", "do": [{"gain_life": {"amount": 1}}]}, {})
    assert was_on == [True]
