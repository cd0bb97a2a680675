"""Each mistake gives exactly one finding, and its sensible neighbours give none."""

import pytest

from cardsdb.base.language import LANGUAGES
from cardsdb.base.yamlnodes import parse_yaml
from cardsdb.check.files import CardFile, check_files
from cardsdb.model import KEYWORDS
from cardsdb.names import name_key
from cardsdb.text import keyword_name
from referee.notation import vocabulary


def found(text):
    findings = check_files([CardFile("mine.yaml", parse_yaml(text), text)])
    for finding in findings:
        for lang in LANGUAGES:
            assert finding.message.text(lang) and finding.remedy.text(lang)
    return " ".join(finding.message.key for finding in findings)


def rows(table):
    return [[cell.strip() for cell in row.split("|")] for row in table.strip().splitlines()]


STEPS = """
play | defeat: {creatures: enemy} |
play | defaet: {creatures: enemy} | unknown-key.close
play | explode: {} | unknown-key
play | repeat: {times: 2} | unknown-key.none
play | defeat: {cards: hand} | misplaced-key.selector
play | defeat: {craetures: any} | unknown-key.close
play | defeat: {} | missing-key
play | defeat: enemy | wrong-type.object
play | defeat | wrong-type.object
play | may: you | missing-key
play | {defeat: {creatures: any}, repeat: {}} | conflicting-keys.verbs
play | defeat: {creatures: enemies} | unknown-value
play | defeat: {creatures: any, other: maybe} | wrong-type.boolean
play | defeat: {creatures: any, power: 5} | unknown-value.power
play | defeat: {creatures: any, power: {}} | out-of-range.empty
play | defeat: {creatures: any, with: snaeky} | unknown-value.close
play | defeat: {creatures: any, up_to: two} | unknown-value.up_to
play | defeat: {creatures: any, count: 1.5} | wrong-type.integer
play | defeat: {creatures: any, count: 0} | matches-nothing.count
play | defeat: {creatures: any, count: 1, up_to: 2} | conflicting-keys
play | defeat: {creatures: any, random: true} | missing-key.companion
play | defeat: {creatures: any, up_to: 1, picked_by: opponent} |
play | defeat: {creatures: any, count: 1, random: true, picked_by: you} | conflicting-keys
play | defeat: {creatures: any, and: {creatures: enemy, count: 1}} | missing-key.companion
play | defeat: {creatures: any, power: {min: 5, max: 4}} | matches-nothing.power
play | defeat: {creatures: any, power: {max: 0}} | matches-nothing.power
play | defeat: {creatures: any, power: {min: 4, max: 4}} |
play | defeat: {creatures: this, other: true} | matches-nothing.itself
play | defeat: {creatures: this, power: below_this} | matches-nothing.itself
play | defeat: {creatures: victor} | matches-nothing.victor
destroy | defeat: {creatures: victor} |
destroy | defeat: {creatures: this} | matches-nothing.this-creature
play | take_control: {creatures: allied} | matches-nothing.controlled
play | take_control: {creatures: allied, by: teammate} |
play | play: {cards: this} | matches-nothing.this-card
play | play: {cards: it} | dangling-it.cards
play | defeat: {creatures: any, power: same_as_it} | dangling-it
play | reveal: {cards: hand}, play: {cards: it} |
play | reveal: {cards: hand}, defeat: {creatures: it} | dangling-it.creatures
play | play: {cards: hand}, defeat: {creatures: it} |
play | {reveal: {cards: hand}, else: [play: {cards: it}]} | dangling-it.cards
play | either: {one: [reveal: {cards: hand}], two: [play: {cards: it}]} | dangling-it.cards
play | raveal: {cards: hand}, play: {cards: it} | unknown-key.close
play | either: {one: [repeat: {}]} | out-of-range.few
play | either: {one: [repeat: {}], the other: [repeat: {}]} | bad-name.label
play | either: {cards: [repeat: {}], to: [repeat: {}]} |
play | play: {cards: unused, count: 1} | missing-key.unused
play | play: {cards: hand, for: owner} | misplaced-key.companion
play | play: {cards: boost} | misplaced-value.boost
play | play: {cards: hand, of: this} | misplaced-value.of-this
play | play: {cards: hand, power: highest} | misplaced-value.rank
play | reveal: {cards: aside} | misplaced-value.zone
play | discard: {cards: discard} | misplaced-value.zone
play | put: {cards: hand, into: aside} | misplaced-value.aside
play | put: {cards: hand, other: true, into: deck} | misplaced-key.creatures-only
play | put: {creatures: any, of: you, into: deck} | misplaced-key.of
play | put: {creatures: any, cards: hand, into: deck} | conflicting-keys
play | boost: {creatures: any, amount: 1} | misplaced-value.boosted
play | copy_play_effect: {creatures: any} | misplaced-value.one
play | attack_with: {creatures: any, count: 1} | misplaced-verb.attack
action | attack_with: {creatures: any, count: 2} | misplaced-value.one
action | evolve: {} | bad-evolution.no-stage
destroy | evolve: {} | misplaced-verb.evolve
play | lose_life: {amount: 1, additional: true} | misplaced-key.companion
play | gain_life: {amount: {life: you, power: tied}} | conflicting-keys
play | gain_life: {amount: {plus: 1}} | missing-key
play | gain_life: {amount: {cards: unused}} | misplaced-value.uncounted
play | {if: {life: you}, repeat: {}} | missing-key
play | {if: {your_turn: true, exactly: 1}, repeat: {}} | conflicting-keys
play | {if: {cards: hand, fewer_than: 0}, repeat: {}} | never-true
play | {if: {creatures: this, at_least: 2}, repeat: {}} | never-true
play | {if: {cards: hand, plus: -1, fewer_than: 0}, repeat: {}} |
play | give: {creatures: this} | missing-key
play | give: {creatures: this, per: 2} | missing-key.companion
ongoing | gain_life: {amount: 1} | misplaced-verb.always-on
ongoing | give: {creatures: any, count: 1, bonus: 1} | misplaced-key.picking
ongoing | {may: you, give: {creatures: any, bonus: 1}} | misplaced-key.modifier
ongoing | give: {creatures: any, with: chosen_keyword, bonus: 1} | misplaced-value.chosen-keyword
ongoing | give: {creatures: any, ability: {kind: ongoing}} | misplaced-value.granted
ongoing | give: {creatures: any, ability: {kind: play, needs: dice}} | misplaced-key.granted-needs
ongoing | give: {creatures: any, ability: {kind: play, do: {evolve: }}} | misplaced-verb.evolve
ongoing | cannot: {creatures: any, do: block, against: {creatures: any}} | misplaced-key.limit
ongoing | prevent: {from: blocking, against: {cards: hand}} | misplaced-key.against
ongoing | prevent: {from: playing, against: {cards: deck}} | matches-nothing.playing
ongoing | prevent: {from: playing, against: {cards: hand, of: you}} | misplaced-value.whose-hand
play | put: {cards: unused, count: 1, random: true, into: hand, for: owner} | conflicting-keys
play | must_be_hunted: {creatures: any}, defeat: {creatures: it} |
ongoing, when: {event: turn_ends} | swap_hands: {player: opponent} | misplaced-value.one-opponent
ongoing, when: {event: turn_ends} | {may: opponent, repeat: {}} | misplaced-value.one-opponent
ongoing, when: {event: turn_ends} | lose_life: {player: opponent, amount: 1} |
ongoing, when: {event: enters_discard} | play: {cards: aside} | matches-nothing.this-creature
play | draw: {count: 1}, play: {cards: it} |
play | draw: {count: 0} | matches-nothing.draw
play | draw: {count: {creatures: victor}} | matches-nothing.victor
play | swap_control: {creatures: any, count: 1} | missing-key
play | swap_control: {creatures: any, count: 1, and: {creatures: any, count: 1}} |
play | swap_control: {creatures: any, count: 1, and: {creatures: any, count: 2}} | misplaced-value.swapped
play | swap_control: {creatures: this, count: 1, and: {creatures: allied, count: 1}} | matches-nothing.swap
ongoing | cannot: {creatures: this, do: be_hunted, except: {creatures: any, with: sneaky}} |
ongoing, when: {event: attacks, creatures: allied} | give: {creatures: it, bonus: 1} |
ongoing, when: {event: blocks, creatures: this} | play: {cards: it} | dangling-it.cards
ongoing, when: {event: blocks, creatures: it} | repeat: {} | dangling-it.creatures
ongoing, when: {event: blocks} | repeat: {} | missing-key.watched
ongoing, when: {event: blocks, player: you} | repeat: {} | missing-key.watched
ongoing, when: {event: blocks, creatures: any, player: you} | repeat: {} | conflicting-keys
ongoing, when: {event: turn_ends, creatures: any} | repeat: {} | conflicting-keys
[play, ongoing] | repeat: {} | misplaced-value.ongoing
harvest | repeat: {} | missing-key.octonite
ongoing | give: {creatures: any, power: chosen_number, bonus: 1} | misplaced-value.chosen-number
destroy | add_octonite: {count: 1} | misplaced-verb.octonite
play, in_discard: true | repeat: {} | misplaced-key.companion
ongoing, when: {event: turn_ends} | prevent: {from: blocking} | misplaced-verb.lasting
ongoing, when: {event: enters_discard, player: you} | repeat: {} | conflicting-keys
ongoing, when: {event: would_be_defeated}, in_discard: true | repeat: {} | conflicting-keys
ongoing, when: {event: loses_life}, in_discard: true | play: {cards: this} |
"""  # noqa: E501

FILES = """
[{name: <script>, power: 1}, {name: =SUM, power: 1}, {name: No, power: 1}] |
[{name: Imp}] | missing-key
[{name: Imp, powr: 1}] | unknown-key.close
[{name: Imp, power: 1, Power: 2}] | duplicate-key.one-line
[{name: Imp, power: 1000000000}] | out-of-range.number
[{name: [Imp], power: 1}] | wrong-type.string
[{name: Imp, power: 1, keywords: [tough, Tough]}] | repeated-value
[{name: Imp, power: 1, octonite: 2}] | misplaced-key.companion
[{name: Imp, power: 1, sides: [{keyword: hunter, power: 2}]}] | misplaced-key.companion
[{name: Imp, power: 1, abilities: [{kind: play}]}] | missing-key
[{name: Imp, power: 1, abilities: [{kind: play, needs: [dice]}]}] |
[{name: Imp, power: 1, ru: {name: Бес, cases: [Беса]}}] | out-of-range.few
[Imp] | wrong-type.object
[] | out-of-range.empty
{format: 2, cards: [{name: Imp, power: 1}]} | out-of-range.format
{id: my set, cards: [{name: Imp, power: 1}]} | bad-name.id
[{name: Unknown, power: 1}] | bad-name.reserved
[{name: "12", power: 1}] | bad-name.no-letters
[{name: "Imp, the Small", power: 1}] | bad-name.characters
[{name: "Imp\\nImp", power: 1}] | bad-name.characters
[{name: Imp, power: 1, aliases: [East]}] | bad-name.reserved
[{name: Imp, power: 1}, {name: "IMP!", power: 2}] | duplicate-name
[{name: killer-bee, power: 1}] | duplicate-name
[{name: Hydrita, power: 1}] | alias-clash
[{name: Imp, power: 1, aliases: [Elf]}, {name: Elf, power: 1}] | alias-clash
[{name: Imp, power: 1, ru: Бес}, {name: Elf, power: 1, ru: бес}] | alias-clash
[{name: Imp, power: 1, ru: Бес}, {name: Elf, power: 1}] | missing-translation
{id: promo, cards: [{name: Imp, power: 1}]} | duplicate-set
{id: first-contact, cards: [{name: Gorillion, power: 11}]} |
[{name: Imp, power: 1, evolves_to: Gorillion}] | missing-card
[{name: Imp, power: 1, evolves_to: Demn}, {name: Demon, power: 2}] | missing-card.close
[{name: A, power: 1, evolves_to: B}, {name: B, power: 1, evolves_to: A}] | bad-evolution.cycle
[{name: A, power: 1, evolves_to: B}, {name: B, power: 1, evolves_to: B}] | bad-evolution.two-parents
{copies: 3, cards: [{name: Imp, power: 1, copies: 2}]} | copies-mismatch
{copies: 3, cards: [{name: Imp, power: 1}]} | copies-mismatch.uncounted
{copies: 2, cards: [{name: A, power: 1, copies: 2, evolves_to: b}, {name: B, power: 2}]} |
"""


@pytest.mark.parametrize(("kind", "steps", "expected"), rows(STEPS))
def test_steps(kind, steps, expected):
    card = f"{{name: Imp, power: 3, abilities: [{{kind: {kind}, do: [{steps}]}}]}}"
    assert found(f"[{card}]") == expected


@pytest.mark.parametrize(("text", "expected"), rows(FILES))
def test_cards_and_sets(text, expected):
    assert found(text) == expected


def test_no_card_can_be_called_by_a_word_that_moves_need():
    keywords = [keyword_name(keyword, lang) for keyword in KEYWORDS for lang in LANGUAGES]
    labels = [f"to {label}" for label in vocabulary.ALTERNATIVES.meanings]
    words = [*vocabulary.NOTHING.spellings, *vocabulary.SEATS.meanings, *keywords, *labels]
    for word in filter(name_key, words):
        assert found(f"[{{name: {word}, power: 1}}]") == "bad-name.reserved", word


def test_keywords_are_copied_only_while_always_on():
    give = "give: {creatures: this, keywords: tough, copied_from: {creatures: enemy}}"
    card = f"{{name: Imp, power: 3, abilities: {{kind: play, do: [{give}]}}}}"
    assert found(card) == "misplaced-key.copied-from"
    assert found(card.replace("play", "ongoing")) == ""


def test_a_given_ability_gives_no_ability():
    give = "give: {creatures: any, ability: {kind: play, do: [%s]}}"
    card = f"{{name: Imp, power: 3, abilities: {{kind: play, do: [{give % give % 'repeat: {}'}]}}}}"
    assert found(card) == "misplaced-key.nested-ability"


def test_a_fault_of_shape_hides_no_fault_of_meaning_beside_it():
    steps = "[defeat: {creatures: foes}, play: {cards: this}]"
    card = f"{{name: Gorillion, power: big, abilities: [{{kind: play, do: {steps}}}]}}"
    assert found(card).split() == [
        "duplicate-name",
        "wrong-type.integer",
        "unknown-value",
        "matches-nothing.this-card",
    ]
