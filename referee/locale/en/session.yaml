table.help: |
  Referee a game step by step, showing the legal options at each decision.

  Start from an empty table, or from where the moves in FILE leave it. To follow a whole game, type:

    new game Anna, Boris, Clara, Denis
    Anna plays Elephantopus

  To settle a dispute, set the table up and ask:

    east: Spider Owl, Gorillion
    north attacks with Elephantopus
    can east block with Spider Owl?

  Tab completes, and "help" lists everything that you can type.
table.help.sets: The boxes on the table. In a question, a part of a name means one of their cards first.

commands.help: |
  Start:
    new game         from the deal; add 4 or 2 names, clockwise, or 1v1
  Set up the table, or correct it as it is now:
    east: Spider Owl, Gorillion (exhausted)   a seat's creatures
    east + Brain Fly                          one more
    life 2:3     life east=1     mindbugs 2     mindbugs west=0
    hand east=3     discard east=Killer Bee     also deck, unused
    turn south     out west     mode 1v1     name north=Anna     me east
    gender north=f
    reading your-turn=team     starting-mindbugs 1
  Play:
    2                an option by its number; several cards: 1 3
    MOVE             such as "north plays kanga" or "pass", or just a card
    QUESTION?        about this table or the rules; changes nothing
    why not MOVE     what forbids a move or a card; changes nothing
    outcomes         the full ruling, with all that may still happen
    show             the table as it is now, with hands and piles
    undo             take back the last line
    save FILE        write a table file for "referee resolve" or "referee table"
    quit             or Ctrl-D

welcome: 'Type "new game" and the players'' names to follow a whole game. Or say who has which creatures ("east: Spider Owl, Gorillion"), then what is done ("north plays Kangasaurus Rex"). Seats run north, east, south, west. Ask a question at any point. Tab completes; "help" tells more.'
welcome.file: Tab completes; "help" lists what you can type.

new.2v2: 'A new game with one box, so 1 Mindbug each; with two boxes, type "mindbugs 2". Whoever moves first starts. "I" is the player whose decision is due.'
new.1v1: 'A new game. Whoever moves first starts. "I" is the player whose decision is due.'
new.names: 'That is {n} {n:name|names}. Give four in clockwise order, or two, or none: "new game Anna, Boris, Clara, Denis".'
pile.hand: hand
pile.deck: deck
pile.discard: discard
pile.unknown: "{n} unknown"

for: "{source:cap}: {question}"
ask.action: "{player:cap} takes an action:"
ask.mindbug: "{player:cap} may use a Mindbug on {card}:"
ask.hunt: "{player:cap} may pick a creature that must block {attacker}:"
ask.block: "{player:cap} may block {attacker}:"
ask.attack: "{player:cap} may attack again:"
ask.fast: "{player:cap} may attack at once (Fast):"
ask.player: "{player:cap} chooses a player:"
ask.cards: "{player:cap} chooses {n} of these:"
ask.cards.up-to: "{player:cap} chooses up to {n} of these:"
ask.cards.chance: "Chance picks {n} of these. Say what came up:"
ask.resolve: "{player:cap} chooses which effect goes next:"
ask.accept: "{player:cap} may accept or decline:"
ask.alternative: "{player:cap} chooses what to do:"
ask.keyword: "{player:cap} chooses a keyword:"
ask.number: "{player:cap} names a number:"
ask.roll: "A die is rolled. Say what came up:"
play-by-name: To play a card from hand, type "play" and its name.
no-playable-card: 'If none of them can be played, show the hand: "hand {player}=…".'
several-numbers: Type all the numbers on one line. Repeat a number for each copy.
name.hand: "{player:cap} discards {n} {n:card|cards}. Which?"
name.deck: "{n} {n:card is|cards are} discarded from {player}'s deck. Which?"
name.or-skip: Type the names, or press Enter to go on without them.
name.or-undo: Type the card's name, "nothing" if no card fits, or "undo".
name.first: The game cannot go on until the card is named. Type its name, or "undo".
name.too-many: "Only {n} unknown {n:card was|cards were} discarded here."
name.no-room: There are not that many unknown cards to name here. Name fewer, or type "undo".
game-over: "The game is over: {team} has won."
left-open: A choice was left open before that. Settle it first.

no-mindbugs: "{players:cap} {players:has|have} no Mindbug."
open-question: 'The rules leave this open, and it matters here. The referee reads {question}={applied}. Type "outcomes" to compare, or "reading {question}={other}" to switch.'

if.turn: "Suppose that it is {player}'s turn."
if.creatures: "Suppose that {player} has {cards}."
if.no-creatures: "{player:cap} has no creatures now."
if.general: "In general, not at this table:"
refused: "Not allowed: {move}."
allowed: "Nothing forbids it: {move}."
assumed.creature: "Assumed: {player} has had {card} in play from the start."
assumed.mindbug: "Assumed: {player} has a Mindbug to use."
dropped: "No longer there: {cards}."
nothing-to-decline: Nobody is being asked that now.
corrected: Corrected, from now on. To change what was played, type "undo".
correct.not-now: That cannot come out of the action under way. Finish the action and correct the table then, or type "undo".
correct.is-out: That player is out. To bring them back, type "out none" first.
too-many-corrections: The game has reached the limit of {limit} corrections.
edit-refused: The table stays as it was, since the change would forbid that move. Undo the move first.
me: '"I" now means {player}.'
undone: Undone.
saved: Saved to {file}.
not-saved: Not saved.
overwrite: "{file} exists. Overwrite it? [y/N]"
unsaved: The table is not saved. Type "save FILE" to keep it, or quit again to leave.
interrupted: To leave, type "quit" or press Ctrl-D.

unclear: '"{text}" is no command, move or card. Type "help" to see what is.'
unknown-command: There is no command "{text}". Did you mean "{near}"?
seat-needs-colon: 'Cannot read "{text}". Type a move ("{seat} plays …") or the creatures of that seat ("{seat}: …").'
who: Say who does it, as in "east mindbugs".
bad-number: Type one number from 1 to {n}.
bad-numbers: Type numbers from 1 to {n}. Passing goes alone.
no-numbers: There is no numbered option here. Type the move, such as "play" and a card's name.
needs-value: Add a value, as in "life 2:3" or "hand east=0". Type "help" for more.
mode-after-moves: The mode can be changed only before the first move.
why-not-what: Say which move or card, as in "why not east blocks with Spider Owl".
nothing-to-undo: There is nothing to undo.
save-where: Say where, as in "save game.yaml".
long-line: The line is longer than the limit of {limit} characters.
