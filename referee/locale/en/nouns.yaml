undeclined: "{name}"

# Phrases around a {card}, which is already in the right case
plain: "{card}"
owned: "{owner}'s {card}"
own: "{own} {card}"
in_discard: "{card} in {owner}'s discard pile"
with_power: "{card} ({number})"
exhausted: exhausted {card}
fresh: fresh {card}
nth: "{card} number {number}"
copies: "{card} ×{number}"

# Cards that nobody has named
unknown: unknown card
cards.one: a card
cards: {nom: "{n} cards", gender: pl}
more_cards.one: one more card
more_cards: {nom: "{n} more cards", gender: pl}

# Places
zone.creatures: play area
zone.creatures.plural: play areas
zone.hand: hand
zone.hand.plural: hands
zone.deck: deck
zone.deck.plural: decks
zone.discard: discard pile
zone.discard.plural: discard piles
pile: "{who}'s {zone}"
own_pile: their {zone}
piles: the {zone} of {who}
place.unused: the unused pile
place.boost: the boost cards
place.aside: the cards set aside
place.other: the cards that the effect reaches

# The word for a player's own creature, by the gender of its name
own.m: their own
own.f: their own
own.n: their own
own.pl: their own
your.m: your
your.f: your
your.n: your
your.pl: your
