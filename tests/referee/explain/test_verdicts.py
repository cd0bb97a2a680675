"""The verdict says the result of what was asked about, on any table that a game can reach."""

import re

import pytest
import yaml

import referee
from referee.engine.table import Answer
from referee.explain.outline.paragraphs import walk
from referee.explain.views.story import MOST_LINES, tell
from referee.notation.writer import table_data
from referee.ruling.judge import rule_on
from referee.ruling.limits import GLANCE
from referee.ruling.record import next_moves
from scripts.benchmark.real_tables import actions_of, hidden
from tests.referee.explain.told_tables import ruled

HISS_HOLINESS = {
    "north": {"creatures": ["Gorillion"], "discard": ["Spider Owl", "Killer Bee", "Brain Fly"]},
    "east": {"creatures": ["Bee Bear"], "discard": ["Tiger Squirrel", "Turbo Bug", "Shark Dog"]},
    "west": ["Luchataur"],
    "moves": ["north plays Hiss Holiness"],
}
SMALL = "Spider Owl, Brain Fly, Shark Dog, Turbo Bug, Shield Bugs, Snail Thrower, Deathweaver"
SMALL += ", Bugserker, Goblin Werewolf, Plated Scorpion, Chameleon Sniper, Axolotl Healer"
SMALL += ", Ferret Bomber, Compost Dragon, Tiger Squirrel, Hungry Hungry Hamster"
RATOMANCER = {"north": {"discard": SMALL.split(", ")}, "moves": ["north plays Ratomancer"]}


def story(move, **table):
    in_play = re.findall("(?:uses|attacks with) (.*)", move)
    return tell(ruled({"north": in_play, **table, "moves": [move]}), "en")


def test_a_creature_that_is_made_to_attack_is_the_news():
    told = story("north uses Rocket Lovers", south=["Luchataur"], east=["Gorillion"])
    assert told.verdict.startswith("South")
    assert "attack" in told.verdict.split(". ")[0]
    assert "cannot block" not in told.verdict


def test_the_left_opponent_is_always_named_first_to_block():
    told = story("north attacks with Bazoocarrot", east=["Gorillion"], west=["Spider Owl"])
    for text in (told.verdict, *(step.text for step in walk(told.steps))):
        assert not re.search(r"West may block[^.]*; if not, East", text)


def test_a_price_is_told_with_what_it_buys():
    assert "defeats a creature" in story("north plays Tornado Dragon", east=["Gorillion"]).verdict
    told = story("north plays Dr. Orange U. Tan", east=["Gorillion"], west=["Spider Owl"])
    assert re.search("may lose 1 life.*returns all enemy creatures", told.verdict)
    applied, other = told.questions[0].readings
    assert "Spider Owl goes to West's hand" in applied.result
    assert "Spider Owl goes to East's hand" in other.result


def test_cards_that_one_player_looks_at_are_not_turned_up():
    verdict = story("north plays Undead Trio").verdict
    assert re.search("North looks at .* North picks .* for South", verdict)


def test_a_win_on_an_assumed_value_says_so():
    verdict = story("north attacks with Battle Beetle").verdict
    assert re.search("wins the game.* This assumes: ", verdict)


def test_a_card_that_seems_to_matter_is_explained():
    told = story("north plays Axolotl Healer", south=["Deathweaver"])
    assert re.search("gains 2 life.*South's Deathweaver does not stop this", told.verdict)


@pytest.mark.parametrize("table", [HISS_HOLINESS, RATOMANCER])
def test_a_wide_choice_is_ruled_on_and_the_move_to_add_works(table):
    text = " ".join(str(referee.rule(table)).split())
    (move,) = re.findall(r'The rest depends on what is chosen.*?"(.*?)"', text)
    assert referee.rule({**table, "moves": [*table["moves"], move]}).allowed


def test_json_too_wide_to_list_keeps_its_error_and_adds_the_story():
    data = referee.rule(RATOMANCER).to_json()
    assert (data["status"], "outcomes" in data) == ("error", False)
    assert "North may play" in data["story"]["verdict"]


def test_a_move_after_a_wide_open_choice_is_still_followed():
    moves = ["north plays Undead Trio", "east plays Gorillion"]
    ruling = referee.rule({"unused": SMALL.split(", "), "moves": moves})
    assert ruling.allowed
    assert "State it before move 2" in " ".join(str(ruling).split())


@pytest.mark.parametrize("seed", range(2))
def test_a_real_games_actions_are_told_briefly_and_can_be_continued(seed):
    for number, known in enumerate(actions_of(seed)):
        table = hidden(known) if number % 2 else known
        steps = list(walk(tell(rule_on(table, GLANCE), "en").steps))
        data = table_data(table)
        assert str(referee.rule(data)).count("\n") < MOST_LINES
        assert not any(re.search("does not pick|some of the choices", one.text) for one in steps)
        if steps[-1].text.startswith("The rest depends"):
            added = re.findall('"(.*?)"', steps[-1].text)
            assert referee.rule({**data, "moves": [*data["moves"], *added]}).allowed


FULL = {"east": ["Gorillion", "Spider Owl"], "south": ["Tiger Squirrel"], "west": ["Rhino Turtle"]}


@pytest.mark.parametrize(
    ("move", "result"),
    [
        ("attacks with Chameleon Sniper", "Gorillion and West's Rhino Turtle cannot block, for"),
        ("attacks with Goblin Werewolf", "Goblin Werewolf has power 8"),
        ("attacks with Shield Bugs", "Tough Shield Bugs is at worst exhausted"),
        ("attacks with Duckdra", "North may defeat East's Spider Owl"),
        ("attacks with Turf the Surfer", "as North chooses, cannot block"),
        ("attacks with The Pack", "but The Pack is not exhausted"),
        ("plays Tiger Wasp", "at random"),
        ("plays Buddy Barrel", "to North's hand, picked by South"),
        ("plays Lord Watermelon", "North plays a card from their hand"),
        ("plays Deathweaver", '"Your opponents cannot use Play effects" now applies'),
        ("uses Figuru", "North plays a random card from that opponent's hand"),
        ("uses Waddling Recruit", "evolves Waddling Recruit into Veteran Penguin"),
    ],
)
def test_a_verdict_gives_the_result(move, result):
    assert result in story(f"north {move}", **FULL).verdict


def test_a_card_is_not_said_to_be_picked_by_the_giver_of_another():
    assert "picked by West" not in story("north attacks with Chameleon Charmer").verdict


@pytest.mark.parametrize(
    ("table", "move", "said", "unsaid"),
    [
        ("north: [Steamforger, Sawn, Brain Fly]", "attacks with Steamforger", "wins", "neither"),
        ("north: [Mindbug Bug], east: {mindbugs: 1}", "plays Gorillion", "loses 1 life", "wins"),
        ("life: 1, north: [Mindbug Bug], east: {mindbugs: 1}", "plays Gorillion", "wins", "get"),
        ("east: {creatures: [Deathweaver], mindbugs: 1}", "plays Killer Bee", "stops it", "loses"),
        ("east: [Knightmare]", "attacks with Turbo Bug", "Knightmare stops", "sets"),
        ("east: [Knightmare (exhausted)]", "attacks with Gorillion", "North–South wins", "loses 1"),
        ("east: [Alien Brain]", "plays Hungry Hungry Hamster", "But East's Alien Brain", "wins"),
        ("south: [Release the Puffers]", "plays Killer Bee", "discards a card", "number"),
        ("east: [Gorillion]", "plays Goat Dragon", "nothing comes of it", "boosts"),
        ("east: [Sawn]", "attacks with Gorillion", "Sawn turns the fight", "Sawn is defeated"),
        ("west: [Brain Fly]", "attacks with Sharkdognadodragon", "hunt only", "may hunt"),
        ("south: [Elephantopus], east: [Brain Fly]", "attacks with Gorillion", "of Eleph", "may"),
    ],
)
def test_a_verdict_reckons_with_the_other_cards(table, move, said, unsaid):
    verdict = story(f"north {move}", **yaml.safe_load(f"{{{table}}}")).verdict
    assert said in verdict
    assert unsaid not in verdict


def test_the_move_to_add_may_be_a_pass():
    moves = ["north attacks with Pepperwing", "north chooses east"]
    (fork,) = ruled({"north": ["Pepperwing"], "east": ["Sawn", "Bee Bear"], "moves": moves}).ends
    *_, declined = map(fork.child, fork.ways())
    assert [move.kind for move in next_moves(declined.history())] == [Answer.PASS]


def test_an_opponent_with_too_few_cards_is_not_said_to_discard_them_all():
    told = story("north plays Ferret Bomber", east={"hand": ["Gorillion"]})
    assert "East has only 1 card" in told.verdict
    assert "West has only" not in told.verdict
