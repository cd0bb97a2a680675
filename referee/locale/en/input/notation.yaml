seats:
  north: north, n
  east: east, e
  south: south, s
  west: west, w
relative_seats:
  me: me, i, my, myself
  left: left, my left, left opponent, my left opponent, left player
  partner: partner, my partner, teammate, my teammate
  right: right, my right, right opponent, my right opponent, right player
  opponent: opponent, my opponent, the opponent
teams:
  north-south: north-south, south-north, north and south, ns
  east-west: east-west, west-east, east and west, ew
relative_teams:
  0: us, we, my team, our team
  1: them, they, opponents
chance: chance
modes:
  2v2: 2v2, 2vs2, 2x2, 2 on 2
  1v1: 1v1, 1vs1, 1x1, 1 on 1

table_keys:
  format: format
  mode: mode
  life: life, lives
  turn: turn
  out: out
  winner: winner
  readings: readings
  unused: unused
  starting_mindbugs: starting_mindbugs
  harvested: harvested
  moves: moves
  corrections: corrections
  $schema: $schema
seat_keys:
  name: name
  gender: gender
  creatures: creatures
  hand: hand
  deck: deck
  discard: discard, discard pile
  mindbugs: mindbugs
genders:
  m: m, masculine, male, man, he
  f: f, feminine, female, woman, she
creature_keys:
  card: card
  exhausted: exhausted
  boost: boost
  side: side
  aside: aside
  octonite: octonite, token, tokens, octonite tokens
yes_or_no:
  true: true, yes, y, on, 1
  false: false, no, n, off, 0
nothing: nothing, none, nobody, no one, empty, -, —

unknown_card: unknown, unknown card, unknown cards, card, cards, ?
articles: the, a, an, card
own: own, my own, his, her, their
exhausted:
  true: exhausted
  false: fresh, not exhausted
keywords:
  frenzy: frenzy, keyword frenzy
  hunter: hunter, keyword hunter
  poisonous: poisonous, keyword poisonous
  sneaky: sneaky, keyword sneaky
  tough: tough, keyword tough
  fast: fast, keyword fast
alternatives:
  play: to play it
  keep: to keep it
  boost: to boost it
  defeat: to defeat it
  return: to return it
  take: to take it, to take control

# A verb that is the whole of the move.
bare_verbs:
  mindbug:
    mindbugs, mindbug, mindbugged, uses a mindbug, use a mindbug, used a mindbug, uses mindbug,
    use mindbug, use my mindbug, plays a mindbug, play a mindbug
  accept: accepts, accept, accepted, agrees, agree
  pass:
    passes, pass, passed, declines, decline, declined, does not block, do not block, doesn't block,
    don't block, did not block, didn't block, does not mindbug, do not mindbug, doesn't mindbug,
    don't mindbug, does not hunt, do not hunt, doesn't hunt, don't hunt, does not use a mindbug,
    do not use a mindbug, doesn't use a mindbug, don't use a mindbug, chooses not to block
# A verb with an object. `cards` stands for every kind of choice.
verbs:
  play: plays, play, played
  attack:
    attacks with, attacks w, attack w, attack with, attacked with, attacks, attack, attacks again with, attack again with
  use: uses, use, used, activates, activate
  hunt: hunts, hunt, hunted
  block: blocks with, blocks w, block w, block with, blocked with, blocks, block
  resolve: resolves, resolve, resolved
  cards:
    chooses, choose, chose, picks, pick, picked, rolls, discards, discard, discarded, gives, give,
    gave, defeats, defeat, defeated, takes, take, took, steals, steal, stole, kills, kill, killed,
    destroys, destroy, takes control of, take control of

then: then
links: and, but
openers: can, may, if
nobody_answers:
  block: nobody blocks, no one blocks, no block, no blocks, nobody blocked
  mindbug: nobody mindbugs, no one mindbugs, nobody uses a mindbug, no mindbug, no mindbugs
again: again
twice: twice
it: it

# These are matched as they are written, in any letter case.
and: and  # between the cards of a list
with: with  # blocks X with Y
of: of, from  # X of east
times: x, ×, *  # 2x X
ordinal: st, nd, rd, th  # X (2nd)
alternative: to  # chooses to LABEL
