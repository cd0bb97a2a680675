import pytest

from cardsdb.library import Library, parse_set
from referee.explain.outline.paragraphs import walk
from referee.explain.views.story import tell
from referee.notation.reader import table_from_data
from referee.ruling.judge import rule_on
from tests.referee.explain.told_tables import EXAMPLES, ruled

VERDICTS = {
    "block-order": "East may block with Gorillion (Giraffodile is defeated); if not, West may with "
    "Killer Bee (Killer Bee is defeated). If nobody blocks, East–West loses 1 life. "
    "South, the partner, cannot block.",
    "brain-fly": "North must take control of East's Bee Bear or South's Gorillion. "
    "Even a partner's creature may be taken.",
    "elephantopus": "East's Spider Owl and West's Brain Fly cannot block, because of Elephantopus. "
    "West may block with Killer Bee (Killer Bee is defeated). "
    "If nobody blocks, East–West loses 1 life.",
    "elimination": "Tiger Squirrel defeats East's Gorillion. "
    "East cannot act, and is out of the game.",
    "harpy-mother": "North's Harpy Mother is defeated. "
    "North may take control of South's Spider Owl, West's Killer Bee or both. "
    "Even a partner's creature may be taken.",
    "kangasaurus-rex": "Kangasaurus Rex defeats East's Spider Owl and West's Brain Fly. "
    "East's Plated Scorpion is Tough, and only exhausted. "
    "West's Gorillion and South's Tiger Squirrel are safe.",
    "lone-yeti": "North's Lone Yeti has power 10, with Frenzy: "
    "the partner's creatures do not count.",
    "mindbug-order": "East may Mindbug Gorillion first, then South, then West. "
    "The first to do so gets the card, and North must act again.",
    "snail-hydra": "North compares with East, but may pick anyone's creature: "
    "Snail Hydra defeats West's Spider Owl. East may block with Gorillion "
    "(Snail Hydra is defeated) or Killer Bee (Killer Bee is defeated). "
    "If nobody blocks, East–West loses 1 life.",
    "tusked-extorter": "North picks one opponent, East or West: that opponent discards a card. "
    "Nobody can block, so East–West loses 1 life.",
}


def story(everything=False, **table):
    return tell(ruled(table), "en", everything=everything)


def texts(told):
    return [step.text for step in walk(told.steps)]


@pytest.mark.parametrize("name", VERDICTS)
def test_the_verdict_of_an_example(name):
    assert story(**EXAMPLES[name]).verdict == VERDICTS[name]


def test_a_russian_verdict_declines_its_names():
    verdict = tell(ruled(EXAMPLES["elephantopus"]), "ru").verdict
    assert "Запад может блокировать Пчелой-убийцей (Пчела-убийца уничтожена)." in verdict


def test_a_russian_verdict_stacks_no_genitives():
    table = {"south": ["Brain Fly"], "east": ["Spider Owl"], "north": ["Count Draculeech"]}
    moves = ["north attacks with Count Draculeech"]
    assert "Мозгита (Юг)" in tell(ruled({**table, "moves": moves}), "ru").verdict


def test_a_creature_that_a_later_effect_may_defeat_is_not_called_safe():
    table = {"south": ["Bee Bear"], "moves": ["north plays Tiger Squirrel"]}
    assert "Bee Bear is safe" in story(east=["Gorillion"], **table).verdict
    told = story(east=["Explosive Toad", "Shield Bugs", "Shield Bugs"], **table)
    assert told.verdict.startswith("Tiger Squirrel defeats East's Explosive Toad. East must defeat")
    assert "safe" not in told.verdict


def test_two_losses_of_life_are_both_told():
    told = story(north=["Luchataur"], moves=["north attacks with Luchataur"] * 2)
    assert told.verdict.count("East–West loses 1 life") == 2


def test_no_total_is_given_while_a_second_attack_may_change_it():
    told = story(north=["Luchataur"], moves=["north attacks with Luchataur"])
    assert told.verdict.startswith("Nobody can block, so East–West loses 1 life. ")


def test_a_win_that_hangs_on_a_choice_says_which():
    told = story(
        north=["Gorillion"],
        east=["Bee Bear"],
        life={"east-west": 1},
        moves=["north attacks with Gorillion"],
    )
    assert told.verdict.endswith("If nobody blocks, East–West loses 1 life, so North–South wins.")
    assert texts(told)[-1] == "If play goes on, the turn passes to East."


def test_a_pick_that_only_one_opponent_allows_is_told_with_its_condition():
    told = story(
        north=["Snail Hydra"],
        east=["Gorillion", "Bee Bear"],
        moves=["north attacks with Snail Hydra"],
    )
    assert "With West nothing happens; with East, North must defeat " in told.verdict
    assert "If North chooses West: 1 creature against 0, so it does not" in " ".join(texts(told))
    assert texts(told)[-1].endswith('such as "north chooses east".')


def test_blocks_after_an_open_pick_leave_out_the_creature_picked():
    told = story(
        north=["Snail Hydra"],
        east=["Gorillion", "Killer Bee"],
        moves=["north attacks with Snail Hydra", "north chooses east"],
    )
    blocks = {step.text: step.rows[0].in_full for step in told.steps if "may block" in step.text}
    assert blocks == {
        "If North picks East's Gorillion, East may block.": (
            "East, Killer Bee (5) → Killer Bee is defeated"
        ),
        "If North picks East's Killer Bee, East may block.": (
            "East, Gorillion (10) → Snail Hydra is defeated"
        ),
    }


def test_acting_again_is_told_only_of_a_mindbugged_card():
    *_, again, passes = texts(story(**EXAMPLES["mindbug-order"]))
    assert again.endswith("The first to do so gets the card, and North must act again.")
    assert passes == "If nobody uses a Mindbug, the turn passes to East."


def test_a_refusal_gives_the_cause_the_rule_and_what_is_allowed():
    moves = ["north attacks with Elephantopus", "east blocks with Spider Owl"]
    told = story(**{**EXAMPLES["elephantopus"], "moves": moves})
    assert not told.allowed
    assert told.verdict.startswith("Not allowed: East's Spider Owl has power 3")
    assert told.verdict.endswith("Rule: 2v2.opponent-ongoing.")
    assert "east passes" in told.instead
    assert told.steps[0].text == "North attacks with Elephantopus (7, Tough)."


def test_earlier_turns_are_one_step_each_unless_everything_is_asked_for():
    moves = ["north plays Killer Bee", "east plays Gorillion", "south plays Tiger Squirrel"]
    told = story(moves=moves)
    assert told.verdict == "Tiger Squirrel defeats East's Gorillion."
    assert [step.text for step in told.steps[:2]] == [
        "North plays Killer Bee. East–West loses 1 life.",
        "East plays Gorillion.",
    ]
    assert "--all" in told.more
    assert "The turn passes to South." not in texts(told)
    assert "The turn passes to South." in texts(story(everything=True, moves=moves))


def test_an_open_question_shows_both_results_and_only_when_they_differ():
    table = {"south": ["Goblin Werewolf"], "moves": ["north plays Brain Fly"]}
    (question,) = story(**table).questions
    applied, other = question.readings
    assert "takes control" not in applied.result
    assert other.label == "With --reading your-turn=team"
    assert other.result.startswith("North takes control of South's Goblin Werewolf.")
    assert story(**table).headline.endswith("This depends on an open question: see below.")
    settled = story(**{**table, "moves": ["north plays Gorillion"]})
    assert (settled.questions, settled.headline) == ((), settled.verdict)


def test_an_inference_is_not_passed_off_as_a_rule():
    told = story(**EXAMPLES["brain-fly"])
    sheet, inference = told.sources
    assert "not final" in sheet
    assert inference == "Partly our inference: base.control."
    assert story(mode="1v1", moves=["north plays Gorillion"]).sources == ("Source: the base game.",)


def test_the_effects_that_could_be_copied_are_shown():
    told = story(east=["Killer Bee"], south=["Axolotl Healer"], moves=["north plays Utility Bug"])
    assert "East's Killer Bee or South's Axolotl Healer" in told.verdict
    rows = [row.in_full for step in walk(told.steps) for row in step.rows]
    assert "South, Axolotl Healer (4) → Play: Gain 2 life." in rows


def test_a_choice_left_open_in_an_earlier_turn_is_pointed_out():
    moves = ["north plays Tiger Squirrel", "east plays Luchataur"]
    told = texts(story(east=["Gorillion"], west=["Bee Bear"], moves=moves))
    assert told[0] == "North plays Tiger Squirrel. A choice in it is left open."
    assert 'before move 2, such as "north chooses east\'s Gorillion"' in told[-1]


def test_an_effect_names_its_card_unless_it_has_just_been_played():
    assert "Play: gain 2 life." in texts(story(moves=["north plays Axolotl Healer"]))
    taken = story(moves=["north plays Axolotl Healer", "east mindbugs"])
    assert 'Play effect of East\'s Axolotl Healer: "Gain 2 life".' in texts(taken)
    assert taken.verdict.startswith("East takes Axolotl Healer with a Mindbug. East–West gains 2")


def test_a_play_effect_is_promised_to_the_taker_only_if_it_would_resolve():
    table = {"east": {"mindbugs": 1}, "moves": ["north plays Axolotl Healer"]}
    assert "East would get the card and its Play effect" in story(**table).verdict
    assert "East would get the card, and" in story(south=["Deathweaver"], **table).verdict


def test_a_player_whose_last_card_is_mindbugged_is_only_said_to_be_out():
    told = story(north={"hand": ["Gorillion"]}, moves=["north plays Gorillion", "east mindbugs"])
    assert told.verdict.endswith("North cannot act, and is out of the game.")


def test_nobody_is_said_to_act_again_after_a_mindbug_that_ends_the_game():
    told = story(east={"mindbugs": 1}, life={"north-south": 1}, moves=["north plays Killer Bee"])
    assert "again" not in told.verdict


@pytest.mark.parametrize(
    ("east", "south", "west", "added", "partners"),
    [
        (1, 0, 0, False, False),
        (1, 0, 1, True, False),
        (2, 1, 1, False, True),
        (3, 1, 1, False, False),
    ],
)
def test_a_comparison_warns_of_a_miscount_that_would_change_it(east, south, west, added, partners):
    told = story(
        north=["Snail Hydra"],
        east=["Gorillion"] * east,
        south=["Gorillion"] * south,
        west=["Gorillion"] * west,
        moves=["north attacks with Snail Hydra", "north chooses east"],
    )
    text = " ".join(texts(told))
    assert f"North compares with East: 1 creature against {east}, so it " in text
    assert ("not added together" in text, "leaves out the partner's" in text) == (added, partners)


def test_an_attack_that_is_cut_short_does_not_count_as_unblocked():
    told = story(
        north=["Snail Hydra"],
        east=["Gorillion", "Bee Bear"],
        life={"east-west": 1},
        moves=["north attacks with Snail Hydra", "north chooses east"],
    )
    assert "wins" not in told.verdict
    gone = "If North picks North's Snail Hydra, the attacker is gone: no block, no life lost."
    assert gone in texts(told)


def test_blocks_hang_on_the_hunt_even_if_the_hunter_would_lose_every_fight():
    told = story(north=["Killer Bee"], east=["Gorillion"], moves=["north attacks with Killer Bee"])
    assert "If North does not hunt, East may block. A fight ends as above." in texts(told)


def test_a_choice_is_not_disguised_as_its_own_result():
    told = texts(story(moves=["north plays Suspicious Gift"]))
    assert "If North chooses West, West takes control of North's Suspicious Gift." in told


def test_the_turn_does_not_pass_to_a_player_who_is_put_out():
    told = texts(story(**EXAMPLES["elimination"]))
    assert [text for text in told if "turn passes" in text] == ["The turn passes to South."]


def test_what_stops_a_player_from_acting_is_told_before_they_are_out():
    east = {"creatures": ["Gorillion"], "hand": 0}
    *_, cause, out, _ = texts(story(east=east, moves=["north plays Hamster Lion"]))
    assert "Hamster Lion stops" in cause
    assert "East is out of the game" in out


def test_a_ban_is_told_once():
    told = story(**EXAMPLES["elephantopus"])
    _, blocks, _ = told.steps
    rows = [row.in_full for step in walk([blocks]) for row in step.rows]
    assert blocks.text.startswith("North's Elephantopus stops both opponents")
    assert "East, Spider Owl (3): cannot block" in rows


def test_a_table_with_no_moves_gives_keywords_and_their_reason():
    board, reason, _ = story(**EXAMPLES["lone-yeti"]).steps
    rows = {row.subject: row.text for row in board.rows}
    assert rows["Lone Yeti (10)"] == "Frenzy, Tough (printed: 5, Tough)"
    assert rows["Spider Owl (3)"] == "Poisonous, Sneaky"
    assert reason.text.startswith("North's Lone Yeti has +5 power and Frenzy from its own ability")


@pytest.mark.parametrize(
    ("card", "own"), [("Killer Bee", "свою Пчелу-убийцу"), ("Gorillion", "своего Гориллиона")]
)
def test_a_players_own_creature_is_called_so_in_russian(card, own):
    moves = ["north attacks with Count Draculeech"]
    assert own in tell(ruled({"north": ["Count Draculeech", card], "moves": moves}), "ru").verdict


def test_a_player_who_is_named_is_not_confused_with_the_chosen_opponent():
    hands = {"east": {"hand": ["Gorillion"]}, "west": {"hand": ["Bee Bear"]}}
    told = " ".join(texts(story(**hands, moves=["north plays Koibra"])))
    assert "North names South, Gorillion goes from East's hand to South's discard pile." in told
    assert "some of the choices" not in told


def test_a_creature_that_is_made_to_attack_is_blocked_by_its_own_opponents():
    ability = {"kind": "action", "do": [{"attack_with": {"creatures": "any", "count": 1}}]}
    goad = {"name": "Goad", "power": 1, "abilities": [ability]}
    library = Library([parse_set({"set": "Goads", "id": "goads", "cards": [goad]})])
    table = {seat: ["Goad"] for seat in ("north", "east", "south", "west")}
    ruling = rule_on(table_from_data({**table, "moves": ["north uses Goad"]}, library))
    told = " ".join(texts(tell(ruling, "en")))
    for left, right in (("East", "West"), ("South", "North"), ("West", "East"), ("North", "South")):
        assert f"{left} may block; if not, {right} may." in told
