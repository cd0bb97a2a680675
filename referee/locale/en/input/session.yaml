commands:
  new: new game, new
  why: why not, why can't, why cannot
  outcomes: outcomes
  show: show, table
  undo: undo, back
  save: save
  help: help, ?
  quit: quit, exit, q
settings:
  life: life
  mindbugs: mindbugs
  hand: hand
  deck: deck
  discard: discard
  out: out
  turn: turn
  mode: mode
  name: name
  gender: gender
  me: me, I am
  unused: unused
  starting_mindbugs: starting-mindbugs
  harvested: harvested
  readings: reading, readings
question_words:  # a line that starts with one needs no question mark
  how, what, what's, who, who's, whose, which, why, when, where, is, are, am, does, do, did, has, will,
  would, could, must, should
# A question that the table itself answers has one topic, a player or a pointer, and only fillers.
standing.topics:
  table: life, lives, hp, health, points, score, mindbug, mindbugs, creatures, out, table, board, play
  piles: card, cards, hand, hands, deck, decks, discard, discarded, pile, piles
  turn: turn, move, go, goes, plays, up, next, options
standing.pointers: who, whose, we, us, our, they, them, their, opponents, everyone, score, table, board
standing.fillers:
  how, much, many, what, which, is, are, am, it, do, does, did, has, have, got, any, a, the, in, on,
  at, of, still, now, remaining, there, team
skip: skip, no, don't know, I don't know, no idea, dunno
overwrite: y  # besides any word for yes
