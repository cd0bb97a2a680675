ask.help: |
  Ask a question in your own words, or say what was done and who has which creatures.

    referee ask "may my teammate block?"
    referee ask "left has owl, I drop kanga. does the owl die?"
    referee ask "north plays kanga" -E "Spider Owl, Gorillion" -S "Brain Fly"
    referee ask "I attack with Elephantopus, left blocks with Spider Owl"
    referee ask "east plays Axolotl Healer; west mindbugs" --life east=1

  Seats run clockwise: north, east, south, west. North and south are partners. You are north, so "left" is east, "my partner" is south and "right" is west.

  A player plays X, attacks with X, blocks with X, hunts X, uses X, mindbugs, chooses X (or east, or east's X), resolves X, accepts or passes. A part of a card's name is enough. Say only what matters: every choice left open is followed, and the ruling lists what it assumed. With no moves, it explains the table.

  Exit status: 0 ruled, 1 a move is not allowed, 2 bad input.
ask.help.north: 'North''s creatures, such as "yeti (exhausted), 2x Luchataur".'
ask.help.east: East's creatures.
ask.help.south: South's creatures.
ask.help.west: West's creatures.
ask.help.life: "A team's life: east=1, or 2:3 with north's team first. By default 3."
ask.help.mindbugs: "Unused Mindbugs: east=1, or a number for everyone. By default, only those that the moves use."
ask.help.hand: 'A hand: "east=Killer Bee, unknown", or a count: east=0. By default, 5 unknown cards.'
ask.help.deck: A deck, top card first. By default empty.
ask.help.discard: A discard pile. By default empty.
ask.help.out: A player who is out of the game.
ask.help.turn: Whose turn it is. By default, that of whoever moves first.
ask.help.mode: In 1v1 the seats are north and south. By default 2v2.
ask.help.name: "A player's name, for moves and the ruling: north=Anna."
ask.help.gender: "The grammatical gender of a name, where the guess is wrong: north=f."
ask.help.me: Who "I" is. By default north.
ask.help.unused: The cards that were not dealt.
ask.help.starting_mindbugs: Mindbugs that each player began with. By default 2.
ask.help.harvested: Cards whose Harvest forbids something this turn.
ask.help.winner: A player of the team that has already won.
ask.help.sets: The boxes on the table. A part of a name means one of their cards first.
ask.help.remembers: Save --sets as the default.
ask.help.save: Also write the table and moves to a table file.
ask.help.force: Let --save overwrite a file.
ask.help.output_format: Text for people, Markdown or JSON.
ask.help.everything: Show every step and outcome.
ask.help.readings: Your answer to an open question, such as your-turn=team.
sets-from: "That came from {place}. --sets overrides it."
remember-what: "--remember needs --sets, as in --sets first-contact, or --sets all."
saved: Saved to {file}.
