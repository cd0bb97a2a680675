# Every form here must read back: see referee/notation/vocabulary.py.
play: "{seat} plays {what}"
attack: "{seat} attacks with {what}"
use: "{seat} uses {what}"
hunt: "{seat} hunts {what}"
block: "{seat} blocks with {what}"
resolve: "{seat} resolves {what}"
choose: "{seat} chooses {what}"
pick: "{seat} picks {what}"
mindbug: "{seat} mindbugs"
accept: "{seat} accepts"
pass: "{seat} passes"

# The case that each verb gives its card.
case.play: nom
case.attack: nom
case.use: nom
case.hunt: nom
case.block: nom
case.resolve: nom
case.choose: nom

seat.north: north
seat.east: east
seat.south: south
seat.west: west
seat.chance: chance

unknown: unknown
nothing: nothing
owned: "{seat}'s {card}"
exhausted: exhausted
fresh: fresh
boost: boost {cards}
aside: "aside {seat}: {cards}"
ordinal.0: "{n}th"
ordinal.1: "{n}st"
ordinal.2: "{n}nd"
ordinal.3: "{n}rd"
not-a-player.cards: card {what}
not-a-player.keyword: keyword {what}

keyword.frenzy: frenzy
keyword.hunter: hunter
keyword.poisonous: poisonous
keyword.sneaky: sneaky
keyword.tough: tough
keyword.fast: fast
octonite: octonite {n}

to: to {label}
alternative.play: to play
alternative.keep: to keep
alternative.boost: to boost
alternative.defeat: to defeat
alternative.return: to return
alternative.take: to take
