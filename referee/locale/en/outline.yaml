quoted: '"{text}"'
either: "{options:or}"
creature: "{card} ({power})"
creature.exhausted: "{card} ({power}, exhausted)"
creature.octonite: "{card} ({power}, {n} {n:token|tokens})"
creature.exhausted.octonite: "{card} ({power}, exhausted, {n} {n:token|tokens})"

# Routine, in one sentence
no-mindbugs: nobody can use a Mindbug.
nobody-mindbugs: nobody uses a Mindbug.
no-blockers: nobody can block.
nobody-blocks: nobody blocks.
barred: these cannot block.
partner-never-blocks: "{who}'s partner may not block."
effect-again: "{kind} of {source}, as quoted above."
picks-for: "{who} picks {cards} for {place}."
picked-by: "{text}, picked by {who}."
picked-by.chance: "{text}, picked at random."
bystander.allied: "{source} does not stop this: it says only that {rule}, and {who}'s are not allied to it."
bystander: "{source} does not stop this: it says only that {rule}."

# Who decides, and among what
ask.action: "the move fits more than one creature: {options:or}."
ask.mindbug.1: "{a} may Mindbug {card}."
ask.mindbug.2: "{a} may Mindbug {card} first, then {b}."
ask.mindbug.3: "{a} may Mindbug {card} first, then {b}, then {c}."
ask.block.may.1: "{a} may block."
ask.block.may.2: "{a} may block; if not, {b} may."
ask.block.must.1: "{a} blocks with one of these."
ask.block.must.2: "{a} or {b} blocks with one of these."
ask.hunt.may: "{who} may hunt one of these, which must then block."
ask.hunt.must: "{who} hunts one of these, which must then block."
ask.again: Frenzy lets {card} attack again.
ask.fast: Fast lets {who} attack with {options:or} at once.
ask.number: "{who} names a number."
other-number: any other number
ask.may: "{who} may {deed}."
ask.roll: "a die is rolled for {card}: {n} or more succeeds."
ask.opponent: "{who} chooses one opponent: {options:or}."
ask.player: "{who} names a player: {options:or}."
ask.order: "{who}, whose turn it is, chooses the order of the effects of {options}."
ask.alternative: "{who} chooses whether to {options:or}."
ask.keyword: "{who} names a keyword: {options:or}."
ask.side: "{who} turns it, for good, to its {options:or} side."
no-hunt: If {who} does not hunt, {text}
no-hunt.same: If {who} does not hunt, {text} A fight ends as above.
fights-as-above: the fights end as above.
prize: "{who} would get {what}"
prize.first: the first to do so gets {what}
prize.card: the card
prize.effect: the card and its Play effect
prize.again: "{text}, and {who} must act again."
pick.must: "{who} picks one of {these}"
pick.must.many: "{who} picks {n} of {these}"
pick.may: "{who} may pick one of {these}"
pick.may.many: "{who} may pick up to {n} of {these}"
pick.chance: chance picks {n} of {these}
pick.split: "{who} shares the boost cards among {these}"
pick.constrained: "{text}, which must go together as the card says"
pick.listed: "{text}: {cards}."
these.creatures: these
these.cards: these cards
these.unseen: "{n} cards"
more-cards: "{n} more"
picked.put: "{n:it goes|they go} to {place}."
picked.discard: "{n:it is|they are} discarded."
picked.play: "{who} plays {n:it|them}, and no Mindbug can take {n:it|them}."
picked.boost: "{n:it gives|each gives} +1 power as a boost card."
picked.copy_play_effect: "{who} copies its Play effect."

# What an answer would do
row.result: → {result}
row.option: can be picked
row.no-block: Nobody blocks
row.barred: cannot block
row.more: "{n} more"
row.see-all: see --all
result.defeated: "{card} is defeated"
result.exhausted: Tough {card} is only exhausted
result.defeat_replaced: "{card}'s ability replaces its defeat"
result.creature_cannot: "{card} cannot be defeated"
result.poison: "{text} by poison"
result.both: both are defeated
result.gain: "{side} gains {n} life"
result.takes: "{who} takes control of {card}"
result.wins: so {team} wins
result.life: "{side} loses {n} life"
result.life.total: "{side} loses {n} life ({after} left)"

# Conditions. After `if` or `no` (for declining) comes the kind of decision.
if: "if {condition}:"
if.inline: "if {condition}, {text}"
if.goes-on: play goes on
if.defeated: "{card} is defeated"
if.survives: "{card} survives"
if.picks: "{who} picks any"
if.success: the roll succeeds
if.failure: the roll fails
if.take_action: the move is {what:or}
if.offer_mindbug: "{who} uses a Mindbug"
no.offer_mindbug: nobody uses a Mindbug
if.block: "{who} blocks with {what:or}"
no.block: nobody blocks
if.hunt: "{who} hunts {what:or}"
no.hunt: "{who} does not hunt"
if.attack_again: "{who} attacks again"
no.attack_again: "{who} does not attack again"
if.attack_at_once: "{who} attacks with {what:or}"
no.attack_at_once: "{who} does not attack"
if.choose_number: "{who} names {what:or}"
if.may: "{who} does so"
no.may: "{who} declines"
if.pick: "{who} picks {what:or}"
if.pick.chance: chance picks {what:or}
no.pick: "{who} picks nothing"
if.choose_opponent: "{who} chooses {what:or}"
if.choose_player: "{who} names {what:or}"
if.choose_keyword: "{who} names {what:or}"
if.choose_side: "{who} chooses {what:or}"
if.choose_alternative: "{who} chooses to {what:or}"
if.order_effects: the effect of {what:or} goes first

# Creatures counted against one opponent's
compare.chosen: "{who} compares with {other}: {mine} {mine:creature|creatures} against {theirs}, {result}."
compare.open: "{mine} {mine:creature|creatures} against {theirs}, {result}."
compare.met: so it applies
compare.unmet: so it does not apply
compare.not-added: the two opponents' creatures are not added together.
compare.not-partners: the comparison leaves out the partner's creatures.

# A table with no moves
board: "Power and keywords, as they stand:"
board.plain: no keywords
board.changed: "{now} (printed: {printed})"
can: "{who} may {deeds}."
can.or: ", or "
can.attack: attack with {cards:or}
can.use: use the Action of {cards:or}
can.play: play {cards:or}
a-card: a card from hand
another-card: another card from hand
