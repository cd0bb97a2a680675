# The page fills in plain `{fields}` only: no cases and no plurals.
title: Mindbug referee
title.short: Referee
language: English
noscript: The referee needs JavaScript.
unofficial: An unofficial fan tool. Mindbug and its cards belong to Nerdlab Games.
licences: Licences
loading: The referee is loading. You can set up the table.
waiting: Its moves will appear when the referee has loaded.
failed.server: The referee does not answer. Check that "referee serve" is running, and that you are on its Wi-Fi.
failed.worker: The referee could not run. Check the connection and reload the page; your table is kept.
failed.fault: The referee has failed on this, through a fault of its own. Share the link with its maintainers.
retry: Try again

tab.table: Table
tab.cards: Cards
tab.rules: Rules
tab.faq: FAQ
undo: Undo
redo: Redo
back: Back
close: Close
less: "{what}: one less"
more: "{what}: one more"

# Asking
ask: Ask
ask.label: Ask the referee
ask.dictate: Dictate
ask.stop: Stop listening
ask.listening: Listening…
ask.unheard: Nothing was heard. Allow the microphone, or use the one on your keyboard.
ask.at-table: About the table below
try: Try asking
try.1: Can my partner block for me?
try.2: Does Kangasaurus Rex hit both opponents?
try.3: Can Spider Owl block Elephantopus?
examples: Examples from the 2v2 sheet

# The table
hint.new: Tap + to give a player a creature.
hint.act: Tap a creature to act, or a player to edit.
place.me: me
place.left: left
place.partner: partner
place.right: right
place.opponent: opponent
status.turn: to act
status.out: out
moment: Which table to show
moment.start: Before the moves
moment.now: After the moves
life: Life
power: power
mindbugs: Mindbugs
exhausted: exhausted
boosted: "boost: {n}"
tokens: "Octonite: {n}"
octonite: Octonite tokens
unknown: unknown card
mark.attacks: attacks
mark.acts: acts
mark.blocks: blocks
mark.hunted: hunted
mark.barred: cannot block
mark.defeated: defeated
mark.exhausted: gets exhausted
mark.taken: changes hands
mark.moved: leaves play
mark.evolves: evolves
mark.boosted: gets a boost
mark.played: just played
mark.spared: not affected

# Correcting it
add.creature.to: "{seat}: add a creature"
replayed: This is the table before the first move. After a change, the moves are made again.
correct: Correct the table
remove: Remove
remove.card: Remove {card}
exhausted.toggle: Exhausted
side: Side
boost: Boost cards
aside: "Set aside: {seat}"
name: Name
name.card: Name a card
name.cards: Name the cards…
pile.hand: Hand
pile.deck: Deck, top first
pile.discard: Discard pile
pile.unused: Cards not dealt
is.turn: Acts first
is.me: This is me
is.out: Out of the game
game: Set-up of the game
mode: Players
mode.2v2: 2v2
mode.1v1: 1v1
starting-mindbugs: Mindbugs at the start

# Playing
play: Play a card…
play.by: "{seat}: play a card"
instead: Instead of the moves so far
why-not: why not?
anyway: Do it
picked: chosen
about-it: Ongoing effects
undoable.out: Going out removes their creatures and hand. Undo brings them back.
undoable.mode: A change keeps only your cards and the next player's. Undo brings the rest back.
confirm: "Choose these ({n} of {size})"
mindbugged: Did somebody use a Mindbug?

# The ruling
verdict: Verdict
steps: Step by step
everything: Show everything
endings: Outcomes
moves: Moves
take-back: Take back the last move
go-on: Start from here
open: open question
open.titled: "Open question: {title}"
open.note: No official text that we know settles this. Your choice holds for your table.
partly: "{authority} + our inference"
inference: Our inference, not official
source: "Source: {source}."

# Looking up
search.cards: Name, keyword or text
search.name: A few letters of the name
search.rules: Search the rules
search.faq: Search the questions
answer: Answer
understood: "Understood as: {question}"
answering: The referee is working this out…
example: Example
example.open: Lay it out on the table
nothing: Nothing found.
printed: "Printed: {traits}"
card.plain: No keywords or abilities.
card.more: About this card
card.reach: In 2v2
card.unsupported: The referee cannot rule on this card, since we have no rules text for it.

# The menu
menu: Menu
new: Clear the table
file.open: Open a table file
file.save: Save as a table file
file.large: "{name} is larger than the limit of {kilobytes} kB."
theme: Theme
theme.auto: Auto
theme.light: Light
theme.dark: Dark
share: Share
link: Link
link.about: The link holds the whole table and its moves. Nothing is stored anywhere else.
link.about.server: The link holds the whole table and its moves. It opens wherever this computer can be reached; a file opens anywhere.
link.copy: Copy the link
link.send: Send…
link.copied: Copied.
link.select: The link is selected. Copy it by hand.
link.damaged: This link is damaged, perhaps cut short when it was copied. Ask for it again. Your own table is unchanged.
link.newer: This link comes from a newer version of the referee. Update this one to open it. Your own table is unchanged.
