"""Headings and remarks against the cards' own data, for built-in cards and for a user's."""

import os
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings

from cardsdb.base.language import LANGUAGES
from cardsdb.library import Library, builtin_library, parse_set
from cardsdb.model import verbs
from cardsdb.text import ability_text
from referee.faq.ability_parts import abilities_in, selectors_of, steps_of
from referee.faq.book import Book
from referee.faq.notes import team_notes
from referee.faq.topics import interaction_topics
from tests.card_strategies import card_sets

LIBRARY = builtin_library()


def does(test):
    return lambda card: any(test(step.verb) for one in card.abilities for step in steps_of(one))


def verb(*kinds):
    return does(lambda one: isinstance(one, kinds))


def has(test):
    return lambda card: any(test(one) for own in card.abilities for one in abilities_in(own))


def kind(name):
    return has(lambda one: name in one.kinds)


def gives(test):
    return does(lambda one: isinstance(one, verbs.Give) and test(one))


def reads(*fields):
    return has(
        lambda one: any(getattr(part, name) for part in selectors_of(one) for name in fields)
    )


COPIES = gives(lambda give: give.copied_from)
# What each heading that names no card claims of the one card, and of the other.
CLAIMS = {
    "stops-attack": (does(lambda one: "attack" in getattr(one, "deeds", ())), kind("attack")),
    "changes-power": (
        gives(lambda give: give.bonus is not None),
        reads("min_power", "max_power", "relative_power"),
    ),
    "changes-keywords": (
        gives(lambda give: give.keywords),
        lambda card: reads("keywords", "relative_keywords")(card) or COPIES(card),
    ),
    "repeats-attack": (gives(lambda give: "frenzy" in give.keywords), kind("attack")),
    "sets-off-play": (does(lambda one: not getattr(one, "without_play_effects", 1)), kind("play")),
    "copies-play": (verb(verbs.CopyPlayEffect), kind("play")),
    "sets-off-defeated": (verb(verbs.Defeat), kind("destroy")),
    "sets-off-life-loss": (
        verb(verbs.LoseLife, verbs.SetLife),
        has(lambda one: one.when == "loses_life"),
    ),
    "sets-off-discard": (
        verb(verbs.Defeat, verbs.Discard, verbs.Put),
        has(lambda one: one.when == "enters_discard"),
    ),
}


def check_headings(cards):
    topics = interaction_topics(cards, "en")
    assert len({topic.id for topic in topics}) == len(topics)
    for topic in topics:
        group = topic.source
        if group.ban is None:
            of_changer, of_subject = CLAIMS[group.cause.id]
            assert all(map(of_changer, group.changers)), topic.id
            assert all(map(of_subject, group.subjects)), topic.id
            continue
        assert topic.title.lower().endswith(ability_text(group.ban, "en").lower()[:-1])
        for card in group.changers:
            parts = (replace(one, steps=(step,)) for one in card.abilities for step in one.steps)
            texts = [ability_text(one, "en") for one in (*card.abilities, *parts)]
            assert ability_text(group.ban, "en") in texts, (topic.id, card)


def test_every_heading_is_true_of_the_built_in_cards_under_it():
    check_headings([card for card in LIBRARY if card.supported])


@settings(
    max_examples=int(os.environ.get("CARD_EXAMPLES", "40")),
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(card_sets())
def test_every_heading_is_true_of_generated_cards_under_it(data):
    cards = [card for card in parse_set(data).cards if card.supported]
    check_headings([*LIBRARY.sets[0].cards, *cards])
    for lang in LANGUAGES:
        assert all(note.text for card in cards for note in team_notes(card, lang))


def entry_of(ability, name):
    card = {"name": "Warden", "power": 3, "abilities": [{"kind": "ongoing", **ability}]}
    own = parse_set({"id": "own", "set": "Own", "cards": [card]})
    book = Book(Library([*LIBRARY.sets, own]), "en")
    return book.entry(next(one for one in book.about(own.cards[0]) if one.id == name))


def test_a_card_that_protects_the_partner_is_not_said_to_survive():
    ban = {"cannot": {"creatures": "teammate", "do": ["be_defeated"]}}
    entry = entry_of({"do": [ban]}, "pairs-escapes-defeat-warden")
    assert entry.title == "Warden: creatures in your partner's play area cannot be defeated"
    assert entry.details == ("Warden can save your partner's creatures.",)


def test_bans_by_power_say_whose_cards_and_which():
    titles = {topic.id: topic.title for topic in Book(LIBRARY, "en").topics}
    assert titles["pairs-stops-playing"].startswith(
        "Going Bananas: your partner cannot play cards with power 5 or more"
    )
    assert titles["pairs-stops-playing-wolfman-steve"].startswith(
        "Wolfman Steve: your opponents cannot play cards with power 4 or less"
    )


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Gorillion", []),
        ("Bee Bear", []),
        ("Lone Yeti", ["partner's creatures do not count"]),
        ("Snail Hydra", ["one opponent of your choice", "can be anyone's"]),
        ("Explosive Toad", ["must if no other fits"]),
        ("Pesky Peas", ["partner's turn counts as not yours"]),
        ("Bazoocarrot", ["the other may still block"]),
        ("Harpy Mother", ["may take your partner's"]),
        ("Quadranut", ["not allied", "Both opponents' creatures are enemies"]),
        ("Compost Dragon Robber", ["partner is out"]),
    ],
)
def test_a_card_has_a_note_for_each_thing_that_differs_in_2v2(name, words):
    notes = team_notes(LIBRARY.get(name), "en")
    assert all(said in note.text for said, note in zip(words, notes, strict=True))
