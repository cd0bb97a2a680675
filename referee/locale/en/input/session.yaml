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
skip: skip, no, don't know, I don't know, no idea, dunno
overwrite: y  # besides any word for yes
