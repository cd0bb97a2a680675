title: Mindbug 2v2 FAQ
title.sets: "Mindbug 2v2 FAQ: {sets}"
notice.unofficial: >-
  This FAQ is unofficial: a program worked out every answer from the rules that it cites. {draft}
  Rules marked "our inference" have no official text behind them.
notice.names: >-
  Card text is in our own words. All but {n} of the Russian card names are our own translation.
notice.reported-names: The card names here were reported by fans; we have seen no printed card.
notice.examples: >-
  In the examples, North and South play against East and West, and East is on North's left. Unless
  an example says otherwise, each team has 3 life, and each player has five cards in hand, an empty
  deck and no unused Mindbugs. The number after a creature is its power at that moment.
notice.reading: "Reading in force, {question}={reading}: {text}"

topic.setup: What partners share
topic.winning: Winning
topic.elimination: Being out
topic.turns: Turns
topic.mindbugs: Mindbugs
topic.blocking: Blocking
topic.terms: Allied, enemy and opponent
topic.examples: The sheet's examples
topic.keywords: Keywords
topic.effects: Effects
topic.expansions: Expansions
topic.open: Open questions
topic.other: More questions
intro.open: The sheet does not settle these. Agree on a reading before you play.

cards: "Cards: {set}"
intro.unsupported: "Left out, as we have no rules for their mechanics: {cards}."
card.title: "{card}"
card.translated: "{card} ({name})"
card.power: Power {power}
card.no-reach: It works just as in 1v1.
card.idle: We found no simple table on which this card's ability does anything.

interactions: Cards that change each other
intro.interactions: >-
  The referee tried these pairs, and one card changed what the other did. Allies belong to one
  player, partners to two teammates, and enemies to opposite teams.
other-cards: "{n} other cards"
pairs: "Found in {n} {n:pair|pairs}."
pair-line: "{cards}, as {relations:or} of: {others}."
relation.allies: "{cards:an ally|allies}"
relation.partners: "{cards:a partner|partners}"
relation.enemies: "{cards:an enemy|enemies}"
without: "And without the ability of {card}? {verdict}"
cause.stops-play: "{cards} {cards:stops|stop} Play effects"
cause.stops-defeated: "{cards} {cards:stops|stop} Defeated effects"
cause.stops-playing: "{cards} {cards:keeps|keep} cards with Play effects from being played"
cause.stops-attack: "{cards} {cards:keeps|keep} creatures from using their Attack effects"
cause.stops-life-loss: "{cards} {cards:stops|stop} effects that cost life"
cause.stops-taking-cards: "{cards} {cards:stops|stop} effects that put cards into a hand"
cause.stops-mindbugs: "{cards} {cards:stops|stop} what a Mindbug would set off"
cause.escapes-defeat: "{cards} {cards:survives|survive} effects that defeat"
cause.changes-power: "{cards} {cards:changes|change} power, and so what other cards reach"
cause.changes-keywords: "{cards} {cards:gives|give} keywords that other cards look for"
cause.repeats-attack: "{cards} {cards:gives|give} Frenzy, so Attack effects happen twice"
cause.sets-off-play: "{cards} {cards:sets|set} off other cards' Play effects"
cause.sets-off-defeated: "{cards} {cards:sets|set} off Defeated effects"
cause.sets-off-life-loss: "{cards} {cards:sets|set} off cards that wait for a loss of life"
cause.sets-off-discard: "{cards} {cards:sets|set} off cards that act on reaching a discard pile"

pile.hand: "{cards} in hand"
pile.hand.empty: empty hand
pile.deck: "{cards} in the deck"
pile.deck.empty: empty deck
pile.discard: "{cards} in the discard pile"
pile.discard.empty: empty discard pile
mindbugs: "{n} {n:Mindbug|Mindbugs}"
reading.applied: "Reading used here:"
reading.other: "Other reading:"
refused: "Not allowed: {cause}"
steps: Step by step
authority: "{authority}"
authority.partly: "{authority}, partly our inference"

rules: The rules cited
intro.rules: >-
  In our own words. The base game's rules come from the publisher's rulebook and FAQ, some of which
  we know only as players retell them.
inference: "Our inference:"
other-questions: Open questions in other sets
intro.other-questions: Only cards from other sets raise these. The first reading is the referee's default.

page.about: How to read it
page.search: Search the FAQ
page.search-hint: Search for a card or a word
page.found: "Found:"
page.nothing: Nothing fits. Try fewer words.
page.contents: Contents
page.table: The table before the moves
