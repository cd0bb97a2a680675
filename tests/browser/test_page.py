"""The page of `referee serve` and of `referee site`, as a player uses it."""

import json
import shutil
from contextlib import ExitStack

import pytest
from click.testing import CliRunner

import referee
from cardsdb.base.bundled import bundled_folder
from referee.cli import main
from referee.web.site.folder import publish
from tests.browser.player import DESKTOP, PHONE, Player
from tests.serving import hosting, serving

HOSTILE = "<img src=x onerror=alert(1)>"
ELEPHANTOPUS = (bundled_folder("examples") / "elephantopus.yaml").read_bytes()
OPEN_QUESTION = b"""
north: [Killer Bee, Ferret Pacifier]
east: [Gorillion, Spider Owl]
south: [Lone Yeti]
moves: [north attacks with Killer Bee, north hunts Gorillion]
"""
OWN_CARDS = """
{format: 1, id: own, set: Own, cards: [{name: "Zebra <b>One", power: 7, keywords: [tough]}]}
"""
SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, summary, a")]
  .filter(one => one.checkVisibility())
  .filter(one => Math.min(one.offsetWidth, one.offsetHeight) < 44).map(one => one.outerHTML)"""


@pytest.fixture(scope="module")
def own_cards(tmp_path_factory):
    path = tmp_path_factory.mktemp("cards") / "own.yaml"
    path.write_text(OWN_CARDS)
    return str(path)


@pytest.fixture(scope="module")
def serve(chromium, own_cards):
    with serving("--no-open", "--cards", own_cards) as (_, address, _):
        yield address


@pytest.fixture(scope="module")
def site_folder(chromium, node_modules, own_cards, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "games" / "referee"
    options = ["-o", str(folder), "--runtime", str(node_modules), "--cards", own_cards]
    result = CliRunner().invoke(main, ["site", *options])
    assert (result.exit_code, "Node.js" in result.output) == (0, False), result.output
    return folder


@pytest.fixture(scope="module")
def site(site_folder):
    with hosting(site_folder.parent.parent) as address:
        yield f"{address}games/referee/"


@pytest.fixture
def visit(chromium):
    """Every test also shows that the page asks nobody else, and breaks no policy or script."""
    surprises = []

    def visited(address, width=PHONE, lang="en", prepare=lambda _: None, **settings):
        size = {"width": width, "height": 740}
        context = chromium.new_context(
            viewport=size, locale=lang, reduced_motion="reduce", **settings
        )
        contexts.enter_context(context).set_default_timeout(90_000)
        home = (address.partition("#")[0], "blob:")
        context.on("request", lambda one: one.url.startswith(home) or surprises.append(one.url))
        page = context.new_page()
        page.on("pageerror", lambda error: surprises.append(error))
        page.on("console", lambda one: "Policy" in one.text and surprises.append(one.text))
        prepare(context)
        page.goto(address)
        page.wait_for_selector(".felt")
        return Player(page, lang)

    with ExitStack() as contexts:
        yield visited
    assert surprises == []


def command_says(table_file, lang="en", *options):
    result = CliRunner().invoke(main, ["resolve", "-", "--lang", lang, *options], input=table_file)
    return " ".join(result.output.split())


@pytest.mark.parametrize("way", ["serve", "site"])
@pytest.mark.parametrize(
    ("width", "lang", "letters", "attack"),
    [
        (PHONE, "ru", ["сломи", "мозги", "гориллио"], "Север атакует Сломиногом"),
        (DESKTOP, "en", ["eleph", "brain f", "gorillion"], "North attacks with Elephantopus"),
    ],
    ids=["phone", "desktop"],
)
def test_a_tapped_dispute_gets_the_commands_ruling(
    request, visit, own_cards, way, width, lang, letters, attack
):
    player = visit(request.getfixturevalue(way), width, lang)
    for seat, typed in zip(("north", "east", "east", "west"), [*letters, "zebra"], strict=True):
        player.add(seat, typed)
    player.seat("north").locator(".creature").click()
    player.tap(attack)

    verdict, told = player.verdict(), command_says(player.save_file(), lang, "--cards", own_cards)
    assert len(verdict) > 50
    assert told.startswith(verdict)
    steps = player.texts(".steps > li .text")
    assert steps
    assert all(step[:30] in told for step in steps)
    assert player.seat("east").locator(".mark").all_text_contents() == [player.say("mark.barred")]

    player.page.locator(".decision .dimmed").first.click()
    player.sheet.locator("[data-rule='2v2.opponent-ongoing']").wait_for()
    player.close()
    player.page.locator(".decision .offer").first.click()  # Gorillion blocks
    assert player.texts(".seat[data-key=north] .mark") == [player.say("mark.exhausted")]
    player.press("undo")
    assert player.verdict() == verdict
    player.press("redo")
    assert player.verdict() != verdict

    question = player.say("try.1")
    player.press("menu")
    player.press("new")
    player.ask(question)
    assert referee.ask(question, lang=lang).answer["text"].startswith(player.verdict())
    player.press("tab.faq")
    player.page.get_by_role("searchbox").fill("Lone Yeti")
    player.page.locator(".list .row").first.click()
    player.press("example.open")
    assert command_says(player.save_file(), lang).startswith(player.verdict())


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_the_seats_are_drawn_as_they_sit_from_any_of_them(visit, serve, width):
    player = visit(serve, width)
    player.seat("east").locator(".player").click()
    player.switch("is.me")
    player.close()
    seats = ("east", "south", "west", "north")
    me, left, partner, right = (player.seat(seat).bounding_box() for seat in seats)
    assert partner["y"] < left["y"] == right["y"] < me["y"]
    assert left["x"] < right["x"]


def test_all_of_a_table_is_set_by_tapping(visit, serve):
    player = visit(serve)
    player.add("north", "sea-rex")
    player.seat("north").locator(".creature").click()
    player.switch("exhausted.toggle")
    player.press("name.card")
    player.pick("bee bear")
    player.close()
    player.seat("east").locator(".player").click()
    player.sheet.get_by_role("textbox").fill(HOSTILE)
    player.sheet.get_by_role("button", name="Mindbugs: one more").click()
    player.press("less", what="Hand")
    player.sheet.get_by_role("button", name="Name a card").last.click()
    player.pick("spider owl")
    player.close()
    player.seat("south").locator(".player").click()
    player.switch("is.out")
    player.close()
    player.page.locator(".life.us").click()
    player.press("less", what="North–South")
    player.close()

    table = referee.Game(player.save_file()).position()
    assert table["north"]["creatures"] == [
        {"card": "Sea-Rex", "exhausted": True, "boost": ["Bee Bear"]}
    ]
    east = table["east"]
    assert (east["name"], east["mindbugs"], len(east["hand"])) == (HOSTILE, 1, 4)
    assert (east["discard"], table["out"], table["life"]["north-south"]) == (
        ["Spider Owl"],
        ["south"],
        2,
    )
    assert player.texts(".seat[data-key=east] .player b") == [HOSTILE]
    assert player.page.locator("main img").count() == 0

    player.press("menu")
    player.press("mode.1v1")
    player.close()
    assert player.texts(".player b") == [HOSTILE, "North"]


def test_several_cards_are_ticked_and_then_chosen(visit, serve):
    player = visit(serve)
    player.open_file(b"east: {hand: [Gorillion, Bee Bear, Spider Owl]}")
    player.press("play")
    player.pick("ferret b")
    player.tap("North chooses East")
    for card in ("Gorillion", "Spider Owl"):
        player.page.get_by_role("checkbox", name=card).click()
    player.press("confirm", n=2, size=2)
    player.settle()
    player.seat("east").locator(".player").click()
    assert player.texts("dialog .quiet") == ["Bee Bear", "Gorillion, Spider Owl"]


def test_creatures_are_picked_on_the_table_and_a_barred_one_says_why(visit, serve):
    player = visit(serve)
    player.open_file(b"""
north: [Harpy Mother]
east: [Gorillion, Spider Owl, Brain Fly]
moves: [north attacks with Harpy Mother, east blocks with Gorillion]
""")
    player.press("moment.now")
    player.tap("power 10 Gorillion")
    player.sheet.locator(".offers").get_by_text("cannot be chosen").wait_for()
    player.close()
    player.tap("power 3 Spider Owl")
    player.tap("power 4 Brain Fly")
    player.press("confirm", n=2, size=2)
    assert player.creatures("north") == ["Spider Owl", "Brain Fly"]


def test_a_harvests_tokens_are_shown_and_set(visit, serve):
    player = visit(serve)
    player.open_file(b"{north: [Gorillion], east: [{card: Artimist, octonite: 2}]}")
    assert player.texts(".creature .states") == ["Octonite: 2"]
    player.seat("east").locator(".creature").click()
    player.press("less", what="Octonite tokens")
    player.close()
    player.tap("North attacks")
    player.tap("East passes")
    assert "East–West has won" in player.texts("#due")[0]
    assert "reviews" in player.texts(".verdict")[0]


def test_an_open_question_has_a_switch(visit, serve):
    player = visit(serve)
    player.open_file(OPEN_QUESTION)
    assert not player.verdict().startswith("Not allowed")
    player.page.locator(".reading[aria-pressed=false]").click()
    assert player.verdict().startswith("Not allowed")
    assert "hunt-nonblocker: forbidden" in player.save_file()


def test_an_understood_table_is_corrected_by_tapping(visit, serve):
    player = visit(serve)
    player.ask("I attack with Elephantopus, can left block with Spider Owl?")
    assert player.verdict().startswith("No")
    player.page.reload()
    assert player.verdict().startswith("No")
    assert player.page.input_value("#question").startswith("I attack")
    player.seat("east").locator(".creature").click()
    for _ in range(2):
        player.press("more", what="Boost cards")
    player.close()
    assert player.texts(".seat[data-key=east] .power") == ["power 5"]
    assert referee.rule(player.save_file()).allowed
    assert not player.verdict().startswith("No")
    assert player.page.input_value("#question") == ""


def test_a_question_is_about_the_table_that_was_built_unless_switched(visit, serve):
    player = visit(serve)
    for seat, letters in (("north", "lone y"), ("north", "bee bear")):
        player.add(seat, letters)
    player.ask("What is my Lone Yeti's power?")
    assert "5" in player.verdict()
    player.page.focus("#question")
    player.switch("ask.at-table")
    player.ask("What is my Lone Yeti's power?")
    assert player.creatures("north") == ["Lone Yeti"]


def test_a_dictated_question_is_asked(visit, serve):
    microphone = """window.SpeechRecognition = class { start() { setTimeout(() => {
      this.onresult({results: [[{transcript: "can my partner block my attack"}]]});
      this.onend(); }); } }"""
    player = visit(serve, prepare=lambda context: context.add_init_script(microphone))
    player.press("ask.dictate")
    player.page.wait_for_selector(".verdict")
    assert player.verdict().startswith("No")


def test_a_link_a_reload_and_back_lose_nothing(visit, serve):
    player = visit(serve)
    player.press("tab.cards")
    player.open_file(ELEPHANTOPUS)
    player.add("south", "lone")
    verdict = player.verdict()
    player.press("share")
    link = player.sheet.get_by_role("textbox").input_value()
    player.page.go_back()
    player.sheet.wait_for(state="hidden")
    player.page.go_back()
    player.page.wait_for_selector(".lookup")
    player.page.reload()
    player.press("tab.table")
    assert (player.verdict(), player.creatures("south")) == (verdict, ["Lone Yeti"])
    player.press("undo")
    assert player.creatures("south") == []

    friend = visit(link)
    assert (friend.verdict(), friend.creatures("south")) == (verdict, ["Lone Yeti"])
    for bad, key in ((link[:-12], "link.damaged"), (link.replace("#1.", "#2."), "link.newer")):
        player.page.goto(bad)
        player.page.get_by_role("alert").get_by_text(player.say(key)).wait_for()
        assert player.creatures("north") == ["Elephantopus"]


def test_a_link_of_version_1_opens(visit, serve):
    link = (
        "#1.eyJ0YWJsZSI6eyJlYXN0Ijp7ImNyZWF0dXJlcyI6W3siY2FyZCI6IlNwaWRlciBPd2wifV19LCJtb"
        "3ZlcyI6WyJub3J0aCBwbGF5cyBLYW5nYXNhdXJ1cyBSZXgiXX0sIm1lIjoibm9ydGgifQ.mdclde"
    )
    player = visit(serve + link)
    assert player.creatures("east") == ["Spider Owl"]
    assert player.verdict().startswith("Kangasaurus Rex defeats")


def test_a_faulty_file_is_explained_and_the_table_stays(visit, serve):
    player = visit(serve)
    player.add("west", "bee bear")
    player.open_file(b"east: [Gorilion]")
    assert "my.yaml:1:8" in player.page.get_by_role("alert").text_content()
    assert player.creatures("west") == ["Bee Bear"]


def test_the_keyboard_is_enough(visit, serve):
    player = visit(serve, DESKTOP)
    keys = player.page.keyboard

    def reach(name):
        focus = "() => document.querySelector('button:focus')?.outerHTML ?? ''"
        player.settle()
        assert any(keys.press("Tab") or name in player.page.evaluate(focus) for _ in range(30))
        keys.press("Enter")

    reach("North: add")
    keys.type("gorillion\n")
    reach("Gorillion")
    reach("North attacks")
    assert "loses 1 life" in player.verdict()
    keys.press("Control+z")
    assert "loses" not in player.verdict()


def screens(player):
    yield "empty"
    player.open_file(OPEN_QUESTION)
    player.page.locator(".steps summary").first.click()
    yield "ruling"
    player.press("take-back")
    player.page.locator(".decision .passes").click()
    yield "decision"
    for name, selector in (
        ("why", ".decision .dimmed"),
        ("creature", "button.creature"),
        ("seat", ".player"),
        ("picker", ".seat .add"),
        ("rule", ".rule:visible"),
    ):
        player.settle()
        player.page.locator(selector).first.click()
        player.sheet.wait_for()
        yield name
        player.close()
    for key in ("menu", "share"):
        player.press(key)
        yield key
        player.close()
    for tab, query in (("cards", "hydra"), ("rules", "hunter"), ("faq", "yeti")):
        player.press(f"tab.{tab}")
        player.page.get_by_role("searchbox").fill(query)
        player.page.locator(".row").first.click()
        player.sheet.locator(".rule, .authority").first.wait_for()
        yield f"{tab} sheet"
        player.close()
        yield tab


@pytest.mark.parametrize(
    ("width", "lang", "theme"), [(PHONE, "ru", "dark"), (DESKTOP, "en", "light")]
)
def test_every_screen_is_accessible_and_fits(visit, serve, node_modules, width, lang, theme):
    player = visit(serve, width, lang, color_scheme=theme)
    page, faults = player.page, {}
    page.evaluate((node_modules / "axe-core" / "axe.min.js").read_text("utf-8"))
    for screen in screens(player):
        player.settle()
        found = page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")
        faults[screen] = [
            (one["id"], one["nodes"][0]["html"])
            for one in found["violations"]
            if one["impact"] in ("serious", "critical")
        ] + page.evaluate(SMALL_TARGETS)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, screen
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_a_table_is_built_while_the_engine_loads(visit, site):
    held = []
    player = visit(
        site, prepare=lambda context: context.route("**/*.wasm", lambda one: held.append(one))
    )
    player.add("south", "lone")
    power = player.seat("south").locator(".power")
    assert player.page.get_by_role("progressbar").is_visible()
    assert power.text_content() == "power 5"
    while not held:
        player.page.wait_for_timeout(50)
    held[0].continue_()
    player.settle()
    assert power.text_content() == "power 10"
    assert player.page.get_by_role("progressbar").count() == 0


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_the_site_installs_and_works_with_no_network(visit, site_folder, width):
    with hosting(site_folder) as address:
        player = visit(address, width)
        page = player.page
        page.wait_for_function("() => navigator.serviceWorker.controller")
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")
    page.context.set_offline(True)
    page.goto(f"{address}index.html")
    player.tap("Русский")
    page.wait_for_selector("html[lang=ru]")
    player.lang = "ru"
    player.open_file(ELEPHANTOPUS)
    assert command_says(ELEPHANTOPUS, "ru").startswith(player.verdict())


def test_a_new_version_replaces_the_old_and_keeps_the_table(visit, site_folder, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    (old,) = folder.glob("app-*")
    files = {path.name: path.read_bytes() for path in old.iterdir()}
    with hosting(folder) as address:
        player = visit(address)
        page = player.page
        player.open_file(ELEPHANTOPUS)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        words = files["reference-en.json"].replace(b"Mindbug referee", b"Second version")
        page_files = {name: data for name, data in files.items() if name != "worker.js"}
        publish(folder, files, page_files | {"reference-en.json": words}, "en")
        page.evaluate("navigator.serviceWorker.ready.then(one => { one.update(); })")
        page.get_by_role("heading", name="Second version").wait_for()
        assert command_says(ELEPHANTOPUS).startswith(player.verdict())
        (cache,) = page.evaluate("caches.keys()")
        assert old.name not in cache
