did-you-mean: Did you mean {options:or}?
expected: Expected {options:or}.
see-cards: Look it up with "cardsdb search". For a card of your own, add --cards FILE.
others: others
verbs: Expected plays, attacks with, uses, mindbugs, hunts, blocks with, chooses, resolves, accepts or passes.
more-problems: Reading stopped after {limit} errors. Fix these and try again.

expected-table: 'A table is a set of keys with values, such as "north: [Card name]". Each colon needs a space after it.'
expected-text: Expected a name or other plain text here.
expected-number: '"{name}" must be a whole number from {lowest} to {highest}.'
expected-life: 'Give the life of both teams, as in "life: {{north-south: 3, east-west: 2}}".'
expected-aside: 'List the cards set aside by seat, as in "aside: {{east: [Card name]}}".'
expected-readings: 'Give each question its reading, as in "readings: {{your-turn: team}}".'
expected-moves: Moves are a list. Put each on its own line, after "- ".
unknown-key: Unknown key "{text}". {hint}
unknown-value: '"{name}" cannot be "{text}". {hint}'
space-after-colon: Put a space after the colon in "{text}".
same-key: '"{first}" and "{second}" mean the same. Keep one.'
same-key-on-lines: '"{first}" on line {first_line} and "{second}" on line {second_line} mean the same. Keep one.'
newer-format: This file is in a newer format than {known}, which this version reads. Upgrade mindbug-referee.
bad-format: '"format" must be {known}, or left out.'

unknown-seat: No seat or player is called "{text}". {hint}
unknown-team: No team is called "{text}". {hint}
not-in-1v1: There is no "{text}" in 1v1. The seats are north and south.
which-opponent: '"{text}" could be either of two players. Say left or right, or name the seat.'
long-name: A player's name may have at most {limit} characters.
name-is-a-seat: '"{text}" means the seat {seat}, so it cannot name a player who sits elsewhere.'
name-is-reserved: '"{text}" has its own meaning in moves, so it cannot name a player.'
name-is-taken: Two players are called "{text}". Give them different names.
shared-life: Partners share their life, but two different numbers are given for one team.
out-in-1v1: Nobody is "out" in 1v1, where a player who cannot act has lost. Use "winner".
out-with-cards: "{player:cap} is out, and so has no creatures and no hand."
both-lost: Both teams have lost here (no life left, or both players out), which cannot happen.
winner-lost: "{team:cap} cannot be the winner with no life left or with both players out."

unknown-card: No card is called "{text}". {hint}
ambiguous: '"{text}" fits several cards: {cards}. Type more of the name.'
missing-comma: No card is called "{text}". Put commas between cards.
whose-creature: Say whose {card} it is, as in "north attacks with {card}" or "east blocks with {card}".
player-for-card: '"{text}" is a player, but a card is needed here.'
unknown-mark: Cannot use "({text})" here. A card may be marked (exhausted), (fresh) or (2nd), each at most once.
only-in-moves: Write just "{card}" here. An owner or a number such as (2nd) belongs only in a move.
unknown-in-play: Creatures in play lie face up, so each needs its name.
no-card: This creature needs "card", with its name.
later-stage: "{card} is a later stage of {first}, and exists only in play. Anywhere else the card is {first}."
exhausted-outside-play: Only a creature in play can be exhausted or turned, and {card} is not in play here.
two-states: The marks after {card} contradict its "exhausted" or "side".
side-needed: 'An exhausted {card} is turned to one side, {sides:or}. Say which, as in "{card} (exhausted, {example})".'
side-needs-exhausted: "{card} is turned to a side only when it is exhausted."
no-sides: "{card} has no sides to be turned to. Keywords come from the cards and need not be listed."
no-harvest: "{card} has no Harvest, so it holds no Octonite tokens."
no-harvest-ban: "`harvested` is only for a card whose Harvest forbids something for the turn, and {card} is none."
unsupported: "The referee cannot rule on {card}: it has no rules text for {rules}."
too-many-cards: More cards than the limit of {limit} in one place.
too-many-creatures: More creatures than the limit of {limit} for one seat.
expected-correction: 'A correction is a set of keys with values, such as "- life: {{east: 1}}".'
not-in-correction: '"{name}" holds for the whole game, so it cannot be in a correction. Put it at the top of the file.'
too-many-corrections: More corrections than the limit of {limit}.
too-many-moves: More moves than the limit of {limit}.

not-a-move: '"{text}" is not a move. Say who does what, as in "north plays Card name" or "east passes".'
unknown-verb: Unknown move "{text}". {hint}
no-object: '"{text}" is unfinished. Name the card, or what is chosen.'
extra-words: The move is complete without "{text}". Remove that, or make it a move of its own.
no-target: Name one card only, as in "north attacks with Card name". An attack has no target, and a Hunter's pick is a move of its own.
block-without-attack: 'No attack with {attacker} comes before this block. Give both moves: "{owner} attacks with {attacker}", then "{seat} blocks with {blocker}".'
one-card: This move takes exactly one card, not "{text}".
chance-only-picks: Chance only picks, as in "chance picks Card name" or "chance picks 5".
side-in-move: A move does not name a creature's side. Tell copies apart with (exhausted), (fresh) or (2nd).
player-or-card: '"{text}" is both a player and a card. Write "{seat}" or "card {text}".'
player-or-keyword: '"{text}" is both a player and a keyword. Write "{seat}" or "keyword {text}".'
save-needs-file: Give the name of a file to save to, not "-".
