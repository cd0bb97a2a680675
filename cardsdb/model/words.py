"""The words that card data may use, as types that mypy checks."""

from typing import Literal, get_args

Keyword = Literal["frenzy", "hunter", "poisonous", "sneaky", "tough", "fast"]
Kind = Literal["play", "attack", "destroy", "action", "ongoing", "harvest"]
CreatureEvent = Literal["attacks", "blocks"]
Happening = Literal[
    "loses_life", "uses_mindbug", "cannot_act", "turn_ends", "enters_discard", "would_be_defeated",
    CreatureEvent,
]  # fmt: skip

Pile = Literal["hand", "deck", "discard"]  # the zones of cards that every player has
Zone = Literal["creatures", Pile, "unused", "boost", "aside", "it", "this"]
Player = Literal["you", "opponent", "opponents", "teammate", "any"]
Scope = Literal[Player, "allied", "enemy", "left", "others", "this", "it", "victor"]

PowerRelation = Literal[
    "highest", "lowest", "tied", "below_this", "above_this", "within_1_of_this", "same_as_it",
    "chosen_number",
]  # fmt: skip
KeywordRelation = Literal["no_keywords", "chosen_keyword", "its_keywords"]
History = Literal["is_boosted", "is_exhausted", "blocked", "defeated_an_enemy"]
Comparison = Literal["exactly", "at_least", "at_most", "fewer_than", "more_than"]

CreatureDeed = Literal["attack", "block", "be_blocked", "hunt", "be_hunted", "be_defeated"]
PlayerDeed = Literal[
    "blocking", "playing", "play_effects", "destroy_effects", "using_mindbugs", "losing_life",
    "taking_cards",
]  # fmt: skip
MindbugChange = Literal["refresh", "use", "lose"]

# Those that we have official rules for: Fast and Harvest are known only from reviews.
KEYWORDS: tuple[Keyword, ...] = ("frenzy", "hunter", "poisonous", "sneaky", "tough")
KINDS: tuple[Kind, ...] = ("play", "attack", "destroy", "action", "ongoing")
PILES: tuple[Pile, ...] = get_args(Pile)
COMPARISONS: tuple[Comparison, ...] = get_args(Comparison)
