title: Mindbug 2v2 FAQ
title.sets: "Mindbug 2v2 FAQ: {sets}"
handout: Mindbug 2v2 at the table
handout.sets: "Mindbug 2v2 at the table: {sets}"
notice.unofficial: >-
  This FAQ is unofficial: a program worked out its answers from the rules that it cites. {draft}
  Rules marked "our inference" have no official text behind them.
notice.names: >-
  Card text is in our own words. All but {n} of the Russian card names are our own translation.
notice.reported-names: The card names here were reported by fans; we have seen no printed card.
notice.own-names: Card names from a user's own file have replaced ours.
notice.examples: >-
  In the examples, North and South play against East and West, and East is on North's left. Unless
  an example says otherwise, each team has 3 life, and each player has five cards in hand, an empty
  deck and no unused Mindbugs. The number after a creature is its power at that moment.
notice.reading: "Agreed for this FAQ. {question} {text}"

topic.setup: Setting up, and what partners share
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
topic.interactions: Cards that change each other
intro.open: The sheet does not settle these. Agree on a reading before you play.

cards: "Cards: {set}"
card.title: "{card}"
card.translated: "{card} ({name})"
card.power: Power {power}
card.no-reach: It works just as in 1v1.
card.hunter: "As a Hunter it may pick from either opponent, never from your partner."
card.fast: It may attack in the turn in which you play it.
card.unsupported: "We do not rule on this card: we have not seen the rules for {mechanics}, and will not guess."
card.idle: We found no simple table on which this card's ability does anything.

asker: You are {seat}.
new-game: The game is ready to begin.
otherwise.blank: "And without the ability of {card}? {verdict}"
otherwise.partners: "And if it is the partner who has {card}? {verdict}"
otherwise.enemies: "And if it is an opponent who has {card}? {verdict}"
example: Example
example.told: "Example. {text}"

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
refused.step: "{move}: not allowed. {cause}"
allowed: "That is allowed. {verdict}"
open.step: "The rules leave this open. {question} Reading used here: {reading}"
card.step: "The text of {card}: {text}"
steps: Step by step
command: "To try this table yourself, run:"
cited: "Rules: {rules}."
source: "Source: {source}."
also: "See also:"
also.more: "And {n} more: add --format markdown to see them all."
authority: "{authority}"
authority.partly: "{authority}, partly our inference"

rules: The rules
intro.rules: >-
  In our own words. The base game's rules come from the publisher's rulebook and FAQ, some of which
  we know only as players retell them.
inference: "Our inference: {text}"
other-questions: Open questions in other sets
intro.other-questions: Only cards from other sets raise these. The first reading is the referee's default.

page.about: How to read it
page.search: Search the FAQ
page.search-hint: Search for a card or a word
page.found: "Found:"
page.nothing: Nothing fits. Try a card's name, or another word.
page.only-sets: Cards from the sets that the title does not name are left out.
page.contents: Contents
page.table: The table before the moves
page.share: Share
page.copied: Link copied
page.cards: "{n} {n:card|cards}"
