import base64
import json
import re
from random import Random

import pytest

import referee
from cardsdb.base.bundled import bundled_folder
from cardsdb.base.catalogue import Catalogue
from cardsdb.library import builtin_library
from referee.notation.writer import table_data
from referee.web import marks
from referee.web.collection import collection_of
from referee.web.files import PAGE
from referee.web.interface import MAX_MOVES, MAX_REQUEST_BYTES, respond
from referee.web.reference import reference_data
from tests.random_tables import random_table

ALL = collection_of(builtin_library())
EXAMPLES = sorted(bundled_folder("examples").glob("*.yaml"))
WALL = {"north": ["Elephantopus"], "east": ["Spider Owl", "Gorillion"], "west": ["Bee Bear"]}
ATTACKED = {**WALL, "south": ["Lone Yeti"], "moves": ["north attacks with Elephantopus"]}


def call(name, **fields):
    met, text = respond(ALL, json.dumps({"call": name, **fields}))
    assert met, text
    return json.loads(text)


def refusal(request):
    met, text = respond(ALL, request if isinstance(request, str) else json.dumps(request))
    assert not met
    return " ".join(json.loads(text)["errors"])


def opened(content, **fields):
    return call("open", content=base64.b64encode(content).decode(), **fields)


def moves(offers):
    return [offer["move"] for offer in offers]


def marked(board):
    return {
        (seat, one["card"]): live["mark"]
        for seat, area in board["creatures"].items()
        for one, live in zip(board["table"][seat]["creatures"], area, strict=True)
        if live["mark"]
    }


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_the_verdict_is_the_commands_and_a_saved_table_rules_alike(path, lang):
    view, ruling = opened(path.read_bytes(), lang=lang), referee.rule(path, lang=lang)
    assert " ".join(str(ruling).split()).startswith(view["ruling"]["verdict"])
    saved = call("save", table=view["table"])["text"]
    assert referee.rule(saved, lang=lang).to_json() == ruling.to_json() | {"file": None}
    assert call("rule", table=view["table"], lang=lang) == view


def test_a_block_offers_the_legal_blockers_and_dims_the_rest():
    decision = call("rule", table=ATTACKED)["decision"]
    assert moves(decision["options"]) == ["east blocks with Gorillion", "east passes"]
    reasons = {move: call("why", table=ATTACKED, move=move) for move in moves(decision["others"])}
    assert {move: (why["allowed"], why["rule"]) for move, why in reasons.items()} == {
        "east blocks with Spider Owl": (False, "2v2.opponent-ongoing"),
        "south blocks with Lone Yeti": (False, "2v2.block-order"),
        "west blocks with Bee Bear": (True, None),  # once East has passed
    }


def test_anybody_may_act_first_until_the_turn_is_stated():
    def may_attack(table):
        return call("rule", table=table)["start"]["creatures"]["west"][0]["offers"][0]["legal"]

    assert may_attack(WALL)
    assert not may_attack({**WALL, "turn": "north"})


def test_a_creature_has_its_live_power_and_the_reason():
    (yeti,) = call("rule", table=ATTACKED)["start"]["creatures"]["south"]
    assert (yeti["power"], yeti["keywords"]) == (10, ["frenzy", "tough"])
    assert {why["rule"] for why in yeti["because"]} == {"2v2.allied"}


def test_the_creatures_concerned_are_marked_before_and_after():
    table = {"east": ["Spider Owl", "Plated Scorpion", "Gorillion"], "south": ["Brain Fly"]}
    view = call("move", table=table, move="north plays Kangasaurus Rex")
    spared = {("east", "Gorillion"): "spared", ("south", "Brain Fly"): "spared"}
    staying = {("east", "Plated Scorpion"): "exhausted", **spared}
    assert marked(view["start"]) == {("east", "Spider Owl"): "defeated", **staying}
    assert marked(view["now"]) == {("north", "Kangasaurus Rex"): "played", **staying}
    assert view["now"]["gone"] == [{"seat": "east", "card": "Spider Owl", "mark": "defeated"}]


def test_the_copy_that_survives_is_not_marked():
    table = {"north": ["Gorillion"], "east": ["Bee Bear", "Bee Bear"]}
    view = call(
        "rule",
        table=table | {"moves": ["north attacks with Gorillion", "east blocks with Bee Bear"]},
    )
    assert marked(view["now"]) == {("north", "Gorillion"): "attacks"}
    assert [one["mark"] for one in view["start"]["creatures"]["east"]] == ["defeated", None]


def test_several_cards_are_picked_together():
    table = {"east": {"hand": ["Gorillion", "Gorillion", "Bee Bear"]}, "west": {"hand": 1}}
    table["moves"] = ["north plays Ferret Bomber", "north chooses east"]
    assert len(call("rule", table=table)["decision"]["options"]) == 3
    view = call("move", table=table, picks=[0, 1])
    assert view["now"]["table"]["east"]["hand"] == ["Bee Bear"]
    assert not call("why", table=table, picks=[2])["allowed"]


def test_a_mindbug_can_be_used_where_the_table_left_them_out():
    view = call("move", table={"west": {"mindbugs": 0}}, move="north plays Gorillion")
    assert moves(view["decision"]["mindbugs"]) == ["east mindbugs", "south mindbugs"]
    taken = call("move", table=view["table"], move="south mindbugs")["now"]["table"]
    assert [one["card"] for one in taken["south"]["creatures"]] == ["Gorillion"]


@pytest.mark.parametrize(
    ("lang", "label"),
    [("en", "North hunts South's Gorillion"), ("ru", "Север охотится на Гориллиона у Юга")],
)
def test_a_seat_has_its_capital_and_its_case(lang, label):
    table = {
        "north": ["Killer Bee"],
        "mode": "1v1",
        "south": ["Gorillion"],
        "moves": ["north attacks with Killer Bee"],
    }
    assert call("rule", table=table, lang=lang)["decision"]["options"][0]["label"] == label


def test_a_choice_comes_with_the_effect_that_asks_for_it():
    view = call(
        "move", table={"north": ["Tusked Extorter"]}, move="north attacks with Tusked Extorter"
    )
    assert "discards" in view["decision"]["effect"]


def test_options_call_players_by_name_and_moves_by_seat():
    table = {**ATTACKED, "east": {"name": "Анна", "creatures": ["Gorillion"]}}
    passing = call("rule", table=table, lang="ru")["decision"]["options"][-1]
    assert (passing["label"], passing["move"]) == ("Анна пасует", "east passes")


@pytest.mark.parametrize("seed", range(25))
def test_every_option_is_allowed_and_every_dimmed_move_has_a_reason(seed):
    random, view = (
        Random(seed),
        call("rule", table=table_data(random_table(seed)._replace(moves=()))),
    )
    for _ in range(6):
        table, decision = view["table"], view["decision"]
        for move in moves(decision["others"]):
            why = call("why", table=table, move=move)
            assert why["rule"] or "decides first" in why["text"], move
        if not decision["options"] or decision["size"] > 1:
            break
        view = call("move", table=table, move=random.choice(moves(decision["options"])))
        assert view["ruling"]["allowed"]


def test_a_question_is_answered_as_by_the_command_and_from_my_seat():
    text = "Can my partner block for me?"
    assert referee.ask(text).answer["text"].startswith(call("ask", text=text)["answer"]["short"])
    view = call("ask", text="I attack with Gorillion", table=WALL, me="east")
    assert view["table"]["moves"] == ["east attacks with Gorillion"]


def test_a_question_that_is_not_understood_has_suggestions():
    met, text = respond(ALL, json.dumps({"call": "ask", "text": "blah mindbug pizza sausage"}))
    assert not met
    assert call("ask", text=json.loads(text)["suggestions"][0])["answer"]


def test_the_faq_is_searched_and_its_example_can_be_ruled_on():
    first, *_ = call("search", among="faq", query="Lone Yeti")["ids"]
    table = call("faq", id=first)["table"]
    assert "Lone Yeti" in json.dumps(call("rule", table=table)["table"])
    assert "keyword.hunter" in call("search", among="rules", query="охотник")["ids"][:2]


def test_a_game_with_corrections_opens_where_its_ruling_starts():
    text = """
north: [Gorillion]
moves: [north attacks with Gorillion]
corrections: [{east: [Bee Bear], moves: [east attacks with Bee Bear]}]
"""
    view = call("rule", table=opened(text.encode())["table"])
    assert view["table"]["moves"] == ["east attacks with Bee Bear"]
    assert view["table"]["life"]["east-west"] == 2
    assert " ".join(str(referee.rule(text)).split()).startswith(view["ruling"]["verdict"])


def test_a_file_is_read_in_the_encoding_that_it_was_saved_in():
    view = opened("север: [Гидритка]\r\n".encode("cp1251"))
    assert view["table"]["north"]["creatures"][0]["card"] == "Snail Hydra"


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ("{", "JSON object"),
        ("[" * 100_000, "JSON object"),
        (" " * (MAX_REQUEST_BYTES + 1), "200 kB"),
        ({"call": "nothing"}, '"call"'),
        ({"call": "rule", "table": str(EXAMPLES[0])}, '"table"'),
        ({"call": "rule", "table": {"east": ["Gorilion"]}}, "Gorillion"),
        ({"call": "rule", "table": {"moves": ["north passes"] * (MAX_MOVES + 1)}}, "600 moves"),
        ({"call": "move", "table": ATTACKED, "picks": [7]}, '"picks"'),
        ({"call": "move", "table": ATTACKED, "picks": [[0]]}, '"picks"'),
        ({"call": "open", "content": "ы"}, '"content"'),
        ({"call": "open", "content": "ZWFzdDogW3p6XQ==", "name": "my.yaml"}, "my.yaml:1:8"),
        ({"call": "faq", "id": "nothing"}, '"id"'),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_is_refused_with_its_cause(request_, cause):
    assert cause in refusal(request_)


def test_every_keyword_of_a_card_has_its_word():
    reference = reference_data(ALL, "ru")
    keywords = {f"keyword.{one}" for card in reference["cards"] for one in card["keywords"]}
    assert "keyword.fast" in keywords
    assert keywords <= reference["words"].keys()


def test_only_the_chosen_sets_are_offered():
    reference = reference_data(collection_of(builtin_library(), ["first-contact"]), "en")
    offered = {card["name"] for card in reference["cards"] if card["offered"]}
    assert len(offered) == 32
    assert "Gorillion" in offered


def test_the_page_has_words_for_all_that_it_says_and_no_others():
    source = "".join(path.read_text("utf-8") for path in PAGE.glob("*.js"))
    words = set(Catalogue("referee", "page").entries("en"))
    assert set(re.findall(r'say\(\s*"([^"]+)"', source)) <= words
    assert {f"mark.{kind}" for kind in marks.KINDS} <= words
    families = tuple(re.findall(r"say\(`([\w.]+)\$", source))
    unused = {key for key in words if f'"{key}"' not in source and not key.startswith(families)}
    assert unused == {"language", "noscript", "title.short"}  # which Python says
