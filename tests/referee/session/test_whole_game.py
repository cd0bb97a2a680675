"""Following a real game: the deal, corrections, and cards that nobody has named."""

from collections import Counter
from random import Random

import pytest

from referee.engine.events import Discards
from referee.notation.move_wording import move_text
from referee.notation.writer import table_data
from referee.ruling.model import Choice
from referee.ruling.progress import progress
from referee.simulation.dealing import Setup, box_of, deal
from referee.simulation.recording import record
from tests.referee.notation.tables import LIBRARY
from tests.referee.session.typed import outcomes, session

NEW = "new game Anna, Boris, Clara, Denis"
BOMBED = [NEW, "play Ferret Bomber", "nobody mindbugs", "boris"]
LAST_LIFE = ["life 3:1", "north attacks with Gorillion"]


@pytest.fixture
def saved(tmp_path):
    """Types the lines, and gives the table that the saved game leads to."""

    def position(*lines):
        file = tmp_path / "game.yaml"
        file.unlink(missing_ok=True)
        *_, shown, _ = session(*lines, "show", f"save {file}")
        assert session("show", arguments=[file]) == [shown] or "Which?" in shown
        (only,) = outcomes(file)
        return only

    return position


@pytest.mark.parametrize(
    ("line", "seats", "mindbugs", "unused"),
    [
        ("new game", ["north", "east", "south", "west"], 1, 8),
        ("new game 1v1", ["north", "south"], 2, 28),
        ("новая игра Аня и Боря", ["north", "south"], 2, 28),
    ],
)
def test_a_new_game_is_dealt_from_one_box(saved, line, seats, mindbugs, unused):
    table = saved(line)
    for seat in seats:
        assert (len(table[seat]["hand"]), len(table[seat]["deck"])) == (5, 5)
        assert table[seat]["mindbugs"] == table["starting_mindbugs"] == mindbugs
    assert len(table["unused"]) == unused


def test_two_boxes_give_two_mindbugs_to_refresh(saved):
    assert saved(NEW, "mindbugs 2")["starting_mindbugs"] == 2


def test_a_new_game_assumes_no_creature_and_no_second_mindbug():
    assert "Not allowed" in session(NEW, "anna attacks with Gorillion")[-1]
    stolen = ["play Gorillion", "I mindbug", "play Bee Bear", "boris mindbugs"]
    assert "Not allowed: Boris mindbugs" in session(NEW, *stolen)[-1]


def test_whoever_moves_first_starts():
    assert "Denis may use a Mindbug" in session(NEW, "Clara plays Gorillion")[-1]


def test_a_new_game_is_not_saved_over_the_last(tmp_path):
    assert "Say where" in session(NEW, f"save {tmp_path}/a.yaml", NEW, "save")[-1]


def test_options_are_told_by_name_in_both_languages():
    assert "1. Anna chooses Boris 2. Anna chooses Denis" in session(*BOMBED[:3])[-1]
    lines = ["новая игра Анна Борис Вера Гена", *BOMBED[1:3]]
    assert (
        "1. Анна выбирает Бориса 2. Анна выбирает Гену"
        in session(*lines, arguments=["--lang", "ru"])[-1]
    )


@pytest.mark.parametrize(
    "answer",
    [
        ["gorillion, killer bee"],
        ["Boris discards Gorillion and Killer Bee"],
        ["discard gorillion", "killer bee"],
        ["discard boris=Gorillion, Killer Bee"],
        ["", "discard boris=Gorillion", "discard boris=Killer Bee"],
        ["skip", "play Bee Bear", "discard boris=Gorillion, Killer Bee", "nobody mindbugs"],
    ],
)
def test_discarded_cards_are_named_at_once_or_later(saved, answer):
    assert "Boris discards 2 cards. Which?" in session(*BOMBED)[-1]
    boris = saved(*BOMBED, *answer)["east"]
    assert sorted(boris["discard"]) == ["Gorillion", "Killer Bee"]
    assert len(boris["hand"]) == 5


def test_a_card_named_as_it_is_discarded_has_its_effect(saved):
    assert saved(*BOMBED, "peacasus, gorillion")["life"]["east-west"] == 4
    assert "Only 2" in session(*BOMBED, "peacasus, hyenix, gorillion")[-1]


@pytest.mark.parametrize("answer", ["killer bee", "discard boris=Killer Bee"])
def test_a_card_discarded_earlier_is_named_when_it_is_needed(saved, answer):
    lines = [*BOMBED, "", "play Compost Dragon", "nobody mindbugs"]
    assert "nobody has named" in session(*lines)[-1]
    assert "cannot go on" in session(*lines, "clara plays Gorillion")[-1]
    table = saved(*lines, answer)
    assert table["east"]["creatures"] == ["Compost Dragon", "Killer Bee"]
    assert table["east"]["discard"] == ["unknown"]
    assert table["life"]["north-south"] == 2


def test_a_needed_card_is_named_after_it_has_changed_hands(saved):
    table = saved(NEW, "play Buddy Barrel", "nobody mindbugs", "yes", "gorillion")
    assert table["north"]["creatures"] == ["Buddy Barrel", "Gorillion"]


def test_a_hidden_hand_may_hold_no_card_that_fits(saved):
    table = saved(NEW, "play Bookwyrm", "nobody mindbugs", "nothing")
    assert (table["north"]["creatures"], table["turn"]) == (["Bookwyrm"], "east")


def test_life_is_corrected_in_the_present_and_the_opening_stays(saved, tmp_path):
    table = saved("north attacks with Gorillion", "life east=1", "east plays Bee Bear")
    assert table["life"] == {"north-south": 3, "east-west": 1}
    opening, correction = (tmp_path / "game.yaml").read_text().split("corrections:\n")
    assert "life" not in opening
    assert correction == "  - life: {east-west: 1}\n    moves:\n      - east plays Bee Bear\n"


def test_a_game_that_ended_on_a_miscount_goes_on(saved):
    assert "The game is over" in session(*LAST_LIFE)[-1]
    table = saved(*LAST_LIFE, "life east=1")
    assert (table["life"]["east-west"], table["turn"], table["winner"]) == (1, "east", None)


def test_life_is_corrected_between_two_attacks_of_a_frenzy(saved):
    table = saved("north attacks with Luchataur", "life east=3", "yes")
    assert table["life"]["east-west"] == 2


def test_a_player_who_went_out_on_a_miscount_comes_back(saved):
    lines = ["hand east=0", "north plays Gorillion"]
    assert saved(*lines)["out"] == ["east"]
    table = saved(*lines, "hand east=2")
    assert (table["out"], table["turn"], len(table["east"]["hand"])) == ([], "east", 2)


def test_a_forgotten_creature_may_still_block_but_undoes_no_finished_attack(saved):
    attack = "north attacks with Gorillion"
    assert (
        "2. east blocks with Bee Bear" in session("east: Spider Owl", attack, "east + Bee Bear")[-1]
    )
    assert saved(attack, "east + Bee Bear")["life"]["east-west"] == 2


def test_a_change_that_the_action_under_way_rules_out_is_refused():
    lines = ["east: Spider Owl", "north attacks with Gorillion"]
    *_, shown, refusal, again = session(*lines, "show", "north: Bee Bear", "show")
    assert "stays as it was" in refusal
    assert again == shown


def test_naming_one_card_of_a_hand_keeps_its_size(saved):
    boris = saved(NEW, "hand boris=Gorillion")["east"]
    assert (Counter(boris["hand"]), len(boris["deck"])) == ({"Gorillion": 1, "unknown": 4}, 5)


def test_a_mindbug_is_still_assumed_after_a_correction(saved):
    table = saved("north plays Gorillion", "life 2", "east plays Bee Bear", "south mindbugs")
    assert table["south"]["creatures"] == ["Bee Bear"]


def test_players_are_renamed_for_the_whole_game(saved):
    lines = [*BOMBED, "", "life 2", "name east=Bob"]
    assert saved(*lines)["east"]["name"] == "Bob"
    assert "Anna" in session(*lines, "name east=Anna")[-1]
    assert saved(*lines, "name east=Anna")["east"]["name"] == "Bob"


def test_undo_goes_back_through_the_corrections_of_a_saved_game(tmp_path):
    file = tmp_path / "game.yaml"
    session("north attacks with Gorillion", "life east=1", f"save {file}")
    first, second = session("undo", "undo", arguments=[file])
    assert "East–West: 2 life" in first
    assert "East–West: 3 life" in second


def in_sight(table):
    data = table_data(table) if not isinstance(table, dict) else table
    seats = (data[seat] for seat in ("north", "east", "south", "west"))
    open_cards = [(sorted(s["creatures"]), sorted(s["discard"]), len(s["hand"])) for s in seats]
    return data["life"], data["winner"], open_cards


def test_a_game_with_hidden_hands_is_followed_to_its_end(saved):
    """The players type only what all can see of a game that self-play has dealt and played."""
    random = Random(0)
    box = box_of(card for card in LIBRARY if card.set_id == "first-contact")
    game = progress(record(deal(Setup("2v2", box, 1), random), random))
    assert any(isinstance(step, Discards) for step in game.steps)
    lines = ["new game"]
    for step in game.steps:
        if isinstance(step, Discards):
            lines.append(", ".join(card.name for card in step.cards))
        elif isinstance(step, Choice) and step.how != "only" and not from_a_hand(step):
            lines.append(move_text(step.move, game.table))
    assert in_sight(saved(*lines)) == in_sight(game.position)


def from_a_hand(choice):
    return any(getattr(option, "zone", None) == "hand" for option in choice.decision.options)


@pytest.mark.parametrize(("lines", "life"), [([], 2), (["harvested none"], 3)])
def test_a_harvest_is_corrected_like_any_other_part(saved, lines, life):
    opening = ["east: Spider Owl", "south: Fearberry", "east plays Bee Bear", "harvested Fearberry"]
    attack = ["south attacks with Fearberry", "east blocks with owl"]
    assert saved(*opening, *lines, *attack)["life"]["east-west"] == life


def test_a_player_who_is_out_stays_out_until_brought_back(saved):
    lines = ["north plays Gorillion", "out south", "out west"]
    assert saved(*lines)["out"] == ["south", "west"]
    assert "out none" in session(*lines, "hand west=2")[-1]
    assert saved(*lines, "out none", "hand west=2")["west"]["hand"] == ["unknown"] * 2


def test_a_mistyped_life_does_not_lose_the_turn(saved):
    assert saved("north plays Gorillion", "life east=0", "life east=2")["turn"] == "east"


def test_a_part_of_a_name_or_a_slip_means_the_card_of_the_boxes_on_the_table():
    lines = ["new game", "east: axolotl, gorilion", "east + dragon"]
    assert "Axolotl Healer" in session(*lines)[1]
    assert "Gorillion" in session(*lines)[1]
    assert "Compost Dragon" in session(*lines)[2]
    assert "Dragon Inn" in session(*lines, arguments=["--sets", "beyond-evolution"])[2]


def test_a_correction_says_which_known_cards_it_takes_out_of_a_pile():
    bombed = ["new game", "north plays ferret bomber", "nobody mindbugs", "1", "gorilion, axolotl"]
    assert "No longer there: Axolotl Healer." in session(*bombed, "discard east=Gorillion")[-1]


def test_a_player_is_renamed_by_name():
    *_, shown = session("new game Anna, Boris, Clara, Denis", "name Boris=Bob, Anna=Ann", "show")
    assert "Bob" in shown
    assert "Boris" not in shown
    assert "Anna" not in shown


def test_nobody_declines_what_nobody_is_asked():
    assert "Nobody is being asked" in session("new game", "nobody blocks")[-1]
