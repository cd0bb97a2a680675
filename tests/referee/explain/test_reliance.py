from cardsdb.library import builtin_library
from referee.explain.sentences.assumptions import assumption_texts, notices
from referee.notation.reader import table_from_data
from referee.ruling.judge import rule_on


def ruled(**table):
    return rule_on(table_from_data(table, builtin_library()))


def test_a_refusal_that_rests_on_an_undescribed_seat_says_so():
    ruling = ruled(moves=["north attacks with Gorillion"])
    assert "North has no creatures" in assumption_texts(ruling, "en")


def test_only_the_seats_that_were_left_out_are_assumed_empty():
    ruling = ruled(north=["Gorillion"], east=[], moves=["north attacks with Gorillion"])
    assert [text for text in assumption_texts(ruling, "en") if "creatures" in text] == [
        "West has no creatures"
    ]


def test_a_card_without_rules_that_only_the_other_reading_reaches_does_not_stop_the_ruling():
    pile = {"discard": ["Boomberry"]}
    ruling = ruled(out=["east"], east=pile, moves=["north plays Grave Robber"])
    assert (len(ruling.outcomes), ruling.depends_on) == (1, ("out-opponent",))
    assert any("out-opponent" in text and "Boomberry" in text for text in notices(ruling, "en"))


def test_every_ruling_with_a_fast_or_harvest_card_says_that_it_rests_on_reviews():
    reported = [card for card in builtin_library() if card.rests_on_reviews]
    assert len(reported) == 19
    for card in reported:
        for ruling in (ruled(west=[card.name]), ruled(moves=[f"north plays {card.name}"])):
            assert any("rest on reviews" in text for text in notices(ruling, "en")), card
    assert not any("reviews" in text for text in notices(ruled(west=["The Pack"]), "en"))


def test_tokens_that_are_left_out_are_an_assumption():
    ruling = ruled(north=["Artimist", {"card": "Mangonade", "octonite": 1}])
    assert [text for text in assumption_texts(ruling, "en") if "token" in text] == [
        "North's Artimist has its printed 5 Octonite tokens"
    ]
