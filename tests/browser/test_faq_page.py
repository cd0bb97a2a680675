import json
import re
from random import Random

import pytest
from click.testing import CliRunner

from cardsdb.base.language import LANGUAGES
from cardsdb.library import builtin_library
from referee.cli import main
from referee.faq.book import Book
from referee.faq.questions import builtin_questions, read_questions
from tests.referee.faq.test_search import FIRST_FOUND

PHONE, DESKTOP = 375, 1280
HOSTILE = "<script>document.title='run'</script><img src=x>" + "long" * 40


@pytest.fixture(scope="module")
def files(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("faq")
    question = {"id": "hostile", "question": HOSTILE, "table": {"moves": ["north passes"]}}
    (folder / "own.json").write_text(json.dumps({"questions": [question]}))
    for lang in LANGUAGES:
        own = ["--questions", str(folder / "own.json"), "-o", str(folder / f"{lang}.html")]
        result = CliRunner().invoke(main, ["faq", "--sets", "first-contact", "--lang", lang, *own])
        assert result.exit_code == 0, result.output
    return folder


@pytest.fixture
def open_page(chromium, files):
    """Every test also shows that the page asks for nothing but itself, and raises no error."""
    pages, surprises = [], []

    def opened(lang="en", width=DESKTOP, anchor="", **settings):
        address = (files / f"{lang}.html").as_uri()
        page = chromium.new_page(viewport={"width": width, "height": 800}, **settings)
        pages.append(page)
        page.on("request", lambda one: one.url.startswith(address) or surprises.append(one.url))
        page.on("pageerror", lambda error: surprises.append(error))
        page.goto(address + anchor)
        return page

    yield opened
    for page in pages:
        page.close()
    assert surprises == []


def shown(page):
    return page.eval_on_selector_all("#results article", "all => all.map(one => one.id)")


def brightness(page, selector, name):
    colour = page.eval_on_selector(selector, f"one => getComputedStyle(one).{name}")
    return sum(map(float, colour.removeprefix("rgb(").rstrip(")").split(","))) / 3


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_nothing_sticks_out_sideways(open_page, lang, width):
    page = open_page(lang, width)
    page.eval_on_selector_all("details", "all => all.forEach(one => one.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_a_link_leads_to_an_entry_with_its_four_seats(open_page, width):
    page = open_page(width=width, anchor="#q-kangasaurus-both")
    title = page.locator("#q-kangasaurus-both h3").bounding_box()
    assert page.locator("#search").bounding_box()["y"] + 40 < title["y"] < 200
    page.click("#q-kangasaurus-both summary")
    seats = page.locator("#q-kangasaurus-both .seat")
    north, east, south, west = (seat.bounding_box() for seat in seats.all())
    assert north["y"] < east["y"] == west["y"] < south["y"]
    assert west["x"] < north["x"] == south["x"] < east["x"]
    assert "Spider Owl (3)" in seats.nth(1).inner_text()


def test_every_link_has_a_target(open_page):
    dangling = "all => all.map(a => a.hash.slice(1)).filter(id => !document.getElementById(id))"
    assert open_page().eval_on_selector_all("a", dangling) == []


def test_search_and_reading_by_keyboard_alone(open_page):
    page = open_page()
    order = "all => all.map(one => one.id)"
    everything = page.eval_on_selector_all("main article", order)
    page.keyboard.press("/")
    page.keyboard.type("hunts elephantopus")
    assert shown(page)[0] == "q-hunter-and-elephantopus"
    assert page.inner_text("#count") == f"Found: {len(shown(page))}"
    for key in ("Tab", "Tab", "Tab", "Enter"):  # its rule, its link, its example
        page.keyboard.press(key)
    assert page.locator("#q-hunter-and-elephantopus .seats").is_visible()
    page.keyboard.press("Escape")
    assert page.eval_on_selector_all("main article", order) == everything


def queries(book):
    """Those of players, then words of the titles: whole, cut short, misspelt and with an ending."""
    yield from (query for query, _ in FIRST_FOUND)
    yield from (
        "",
        "?",
        "the",
        "xyzzy",
        "абракадабра",
        "ЁЖ",
        "partner's Éffects",
        "a " * 60 + "yeti",
    )
    random = Random(0)
    for topic in book.topics:
        words = topic.title.split()
        word, start = random.choice(words), random.randrange(len(words))
        cut = random.randrange(len(word))
        yield from (
            " ".join(words[start : start + 3]),
            word[: cut + 1],
            word[:cut] + word[cut + 1 :],
        )
        yield from (word + word[-1] * random.randint(1, 4), topic.title)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_page_ranks_as_the_command_does(open_page, files, lang):
    library = builtin_library()
    questions = builtin_questions(library) + read_questions([str(files / "own.json")], library)
    book = Book(library, lang, sets=library.sets[:1], questions=questions)
    typed = list(queries(book))
    ranked = open_page(lang).evaluate(
        """typed => {
            const finder = new Finder(JSON.parse(document.getElementById("index").textContent));
            return typed.map(query => finder.search(query));
        }""",
        typed,
    )
    for query, ids in zip(typed, ranked, strict=True):
        assert ids == [topic.id for topic in book.search(query)], query


def test_the_page_lists_what_the_command_lists(open_page, files):
    options = ["--sets", "first-contact", "--questions", str(files / "own.json"), "--lang", "ru"]
    result = CliRunner().invoke(main, ["faq", *options, "--search", "гидритку", "--format", "json"])
    page = open_page("ru", PHONE)
    page.fill("#search", "гидритку")
    assert shown(page) == json.loads(result.stdout)["order"]
    page.fill("#search", "абракадабра")
    assert (shown(page), page.is_visible("#nothing")) == ([], True)


def is_in_view(page, name):
    return 0 < page.locator(f'[id="{name}"]').bounding_box()["y"] < 800


def test_back_from_a_rule_returns_to_the_search(open_page):
    page = open_page()
    page.fill("#search", "deathweaver axolotl")
    found = shown(page)
    page.click("#pairs-stops-play .rules a")
    page.wait_for_selector("body:not(.searching)")
    assert is_in_view(page, "2v2.opponent-ongoing")
    page.go_back()
    assert (page.input_value("#search"), shown(page)) == ("deathweaver axolotl", found)
    page.reload()
    assert shown(page) == found


@pytest.mark.parametrize("name", ["card-lone-yeti", "card-gorillion"])
def test_a_link_to_an_entry_works_while_a_search_is_active(open_page, name):
    assert is_in_view(open_page(anchor=f"?q=yeti#{name}"), name)
    page = open_page(anchor="?q=yeti")
    page.evaluate(
        "name => new Promise(done => { onhashchange = () => done(); location.hash = name })", name
    )
    assert is_in_view(page, name)


def test_sharing_copies_the_entrys_link_without_the_search(open_page):
    page = open_page(anchor="?q=yeti", permissions=["clipboard-read", "clipboard-write"])
    page.click("#card-lone-yeti .share")
    page.wait_for_selector("text=Link copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith("/en.html#card-lone-yeti")


def test_the_contents_fit_a_phone_and_open_a_set(open_page):
    page = open_page("ru", PHONE)
    links = [link.bounding_box() for link in page.locator("nav a").all()]
    assert all(box["x"] + box["width"] <= PHONE and box["height"] >= 44 for box in links)
    page.click('nav a[href="#set-first-contact"]')
    assert page.is_visible("#card-gorillion")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_handout_prints_on_two_a4_pages(chromium, lang):
    arguments = ["--handout", "--sets", "first-contact", "--lang", lang, "--format", "html"]
    page = chromium.new_page()
    page.set_content(CliRunner().invoke(main, ["faq", *arguments]).stdout)
    sheets = re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", page.pdf(prefer_css_page_size=True))
    page.close()
    assert sheets == [(b"594", b"841")] * 2


def test_a_question_called_script_stays_text(open_page):
    page = open_page()
    assert page.text_content("#q-hostile h3") == HOSTILE
    assert page.title() != "run"


def test_dark_on_screen_and_light_on_paper(open_page):
    assert brightness(open_page(color_scheme="light"), "body", "color") < 60
    page = open_page(color_scheme="dark")
    assert (
        brightness(page, "body", "backgroundColor") < 60 < 200 < brightness(page, "body", "color")
    )
    page.emulate_media(media="print")
    assert brightness(page, "body", "color") < 60
    assert not page.is_visible("#search")
    assert all(map(page.is_visible, ("nav", "#q-passing", "#card-gorillion")))


def test_it_reads_without_scripts(open_page):
    page = open_page(java_script_enabled=False)
    assert (page.is_visible("#q-passing"), page.is_visible("#search")) == (True, False)
