# Terms
keyword.frenzy: Frenzy
keyword.hunter: Hunter
keyword.poisonous: Poisonous
keyword.sneaky: Sneaky
keyword.tough: Tough
keyword.fast: Fast
kind.play: Play
kind.attack: Attack
kind.destroy: Defeated
kind.action: Action
kind.ongoing: Ongoing
kind.harvest: Harvest
mechanic.fast: Fast
mechanic.harvest: Harvest without a number of tokens
mechanic.octonite: Octonite
mechanic.dice: dice
mechanic.energy: energy
mechanic.power_cards: Power cards

# Nouns, and adjectives that agree with {noun}
noun.creature: creature
noun.creature.plural: creatures
noun.card: card
noun.card.plural: cards
noun.boost_card: boost card
noun.boost_card.plural: boost cards
noun.life: life
noun.life.plural: life
noun.life_point: life
noun.mindbug: Mindbug
noun.mindbug.plural: Mindbugs
adjective.all: all
adjective.those: those
adjective.this: this
adjective.that: that
adjective.that.other: that
adjective.each: each
adjective.other: other
adjective.random: random
adjective.boosted: boosted
adjective.aside: set-aside
adjective.allied: allied
adjective.enemy: enemy
victor: the creature that defeated this one in a fight
any_creature: any creature
next_stage: its next stage

# Players and their piles
player.you: {nom: you, gender: pl}
player.opponent: an opponent
player.opponent.again: that opponent
player.opponents: each opponent
player.opponents.any: either opponent
player.any: each player
player.any.any: any player
player.teammate: your partner
player.left: your left neighbour
player.their_left: their left neighbour
player.owner: the owner
player.holder: that player
players.opponents: {nom: your opponents, gender: pl}
players.any: {nom: players, gender: pl}
team.opponents: your opponents' team
team.opponents.again: that team
team.opponent: the opponent
pile.hand: hand
pile.deck: deck
pile.discard: discard pile
pile.area: play area
pile.hand.plural: hands
pile.deck.plural: decks
pile.discard.plural: discard piles
pile.of: "{player}'s {head}"
pile.of_you: your {head}
pile.of_actor.you: your {head}
pile.of_actor: their {head}

# Phrases around a {head}, which is already in the right case
article: a {head}
article.vowel: an {head}
article.other: an{head}
number.size: "{number:one|many}"
number.counted: "{number} {head}"
number.exactly: exactly {head}
number.up_to: up to {things}
number.any:
  nom: any number of {things}
  gender: pl
number.up_to_of: up to {number} of {things}
number.of: "{number} of {things}"
chosen: "{head} (chosen by {player})"
chosen.you: "{head} of your choice"
provided: "{head} (if it is {kind})"
trait: "{head} {traits}"
power.min: with power {low} or more
power.max: with power {high} or less
power.exact: with power {low}
power.range: with power {low} to {high}
power.highest: with the highest power
power.lowest: with the lowest power
power.equal: of equal power
power.tied: with the same power as {another}
power.same_as_it: with the same power as {it}
power.chosen_number: with power equal to that number
power.below_this: with less power than {this}
power.above_this: with more power than {this}
power.within_1_of_this: with power at most 1 above or below {this}'s
with.keywords: with {keywords:or}
with.no_keywords: without keywords
with.chosen_keyword: with the named keyword
with.its_keywords: with any keyword of {it}
with.effect.play: with a Play effect
with.effect.attack: with an Attack effect
with.effect.destroy: with a Defeated effect
with.effect.action: with an Action
that: "{head} that {did}"
that.blocked: blocked this turn
that.defeated_an_enemy: defeated an enemy creature this turn
that.is_boosted: is boosted
that.is_exhausted: is exhausted
not.blocked: did not block this turn
not.defeated_an_enemy: defeated no enemy creature this turn
not.is_boosted: is not boosted
not.is_exhausted: is not exhausted
from.pile: "{head} from {pile}"
from.pile.top: "{head} from the top of {pile}"
from.any_piles: "{head} from any discard piles"
from.unused: "{head} from the unused pile"
from.unused.top: "{head} from the top of the unused pile"
from.boost: "{head} from under {creatures}"
from.it: "{head} from among them"
located: "{head} {place}"
in.play: in play
in.aside: out of play
in.pile: in {pile}
in.piles.any: in all players' {piles}
in.piles.opponents: in your opponents' {piles}
in.boost: under {creatures}
in.unused: in the unused pile
in.it: among them
held: "{head} {player} {player:has|have}"
held.by_actor: "{head} they have"
for_each: "{head} for {each}"
for_each.it: "{head} of {things}"
for_each.plus: "{head} (plus {number} in all)"
for_each.minus: "{head} (minus {number} in all)"
value.life: "{player}'s life"
value.life.you: your life
value.count: the number of {things}
value.plus: "{head} plus {number}"
value.minus: "{head} minus {number}"

# Conditions
test.your_turn: it is your turn
test.not_your_turn: it is not your turn
holds: "{player} {player:has|have} {amount}"
holds.creatures: "{player} {player:controls|control} {amount}"
exists: there {things:is|are} {amount} {place}
amount.none: no {things}
amount.some: "{things}"
amount.exactly: exactly {things}
amount.at_least: at least {things}
amount.at_most: at most {things}
is.some: "{subject} is {kind}"
is.none: "{subject} is not {kind}"
is.it.none: it is not {kind}
is.it.some: it is {kind}
is.doer: "{subject} {did}"
is.there.some: "{subject} is there"
is.there.none: "{subject} is not there"
versus.exactly: exactly as many {things} as {rival}
versus.at_least: at least as many {things} as {rival}
versus.at_most: no more {things} than {rival}
versus.fewer_than: fewer {things} than {rival}
versus.more_than: more {things} than {rival}
versus.lead: at least {number} more {things} than {rival}
versus.exactly.life: exactly as much life as {rival}
versus.at_least.life: at least as much life as {rival}
versus.at_most.life: no more life than {rival}
versus.fewer_than.life: less life than {rival}
versus.more_than.life: more life than {rival}
compare.exactly: "{left} equals {right}"
compare.at_least: "{left} is at least {right}"
compare.at_most: "{left} is at most {right}"
compare.fewer_than: "{left} is less than {right}"
compare.more_than: "{left} is more than {right}"

# Deeds. In brackets: the verb as an order, as a statement and (if it differs) after "may"
do.gain_life: "[gain|gains] {life}"
do.lose_life: "[lose|loses] {life}"
do.lose_life.additional: "[lose|loses] a further {life}"
do.set_life.you: set your life to {value}
do.set_life: "[set|sets] their life to {value}"
do.defeat: "[defeat|defeats] {target}"
do.take_control: "[take|takes] control of {target}"
do.swap_control: "[swap|swaps] control of {target}"
do.draw: "[draw|draws] {cards}"
do.discard: "[discard|discards] {target}"
do.reveal: "[reveal|reveals] {target}"
do.look: "[look|looks] at {target}"
do.play: "[play|plays] {target}"
do.play.owner: "[return|returns] {target} to play, each to the player who had it"
do.play.quietly: "{phrase}, with no Play effects"
do.put: "[put|puts] {target} into {pile}"
do.put.deck: "[put|puts] {target} on the bottom of {pile}"
do.put.deck.unseen: "[put|puts] {target} on the bottom of {pile} without looking"
do.put.return: "[return|returns] {target} to {pile}"
do.put.return.enemy: "[return|returns] {target} to the opponent's hand"
do.put.draw: "[draw|draws] {target}"
do.put.steal: "[steal|steals] {target}"
do.put.give: "[give|gives] {target} to {player}"
do.put.give.you: "[give|gives] you {target}"
do.put.aside: "[set|sets] aside {target}"
do.boost: "[boost|boosts] {target} with {cards}"
do.boost.split: "[boost|boosts] {target} with {cards}, split as you like"
do.boost.source: "{head} from any discard {noun:pile|piles}"
do.evolve: "[evolve|evolves] this creature into {stage}"
do.add_octonite: "[put|puts] {n} Octonite {n:token|tokens} on {this}"
do.roll: "[roll|rolls] a six-sided die"
do.repeat: "[repeat|repeats] this effect"
do.swap_hands: "[swap|swaps] hands with {player}"
do.mindbug.refresh: "[get|gets] back a used Mindbug"
do.mindbug.use: "[use|uses] a Mindbug"
do.mindbug.lose: "[lose|loses] a Mindbug"
do.end_game.win: "[you win|wins|win] the game"
do.end_game.lose: "[you lose|loses|lose] the game"
do.copy_play_effect: "[copy|copies] the Play effect of {target}"
do.attack_with: "[choose|chooses] {target}: {target:its controller attacks with it|their controllers attack with them} if able"

# Bonuses, restrictions and changed rules
lasting.this_turn: "{clause} this turn"
lasting.give: "{who} {who:has|have} {gifts}"
gift.bonus: "{bonus} power"
gift.keywords: "{keywords}"
gift.copied: "{keywords}, each only while {source} has it,"
gift.copied.one: "{keywords} while {source} has it"
gift.ability: '"{text}"'
lasting.cannot: "{who} cannot {deeds:or}"
lasting.you.cannot: you cannot {deeds:or}
lasting.can: "{who} can {deeds}"
lasting.you.can: you can {deeds}
lasting.only: "only "
lasting.except: "{clause}, other than {spared}"
lasting.must_be_hunted: on their turn, each opponent must attack with a Hunter creature and hunt {who}, if able
lasting.reverse_fights: when {who} {who:fights|fight}, the creature with more power is defeated, not the one with less
deed.attack: attack
deed.attack.some: attack {only}{others}
deed.block: block
deed.block.some: block {only}{others}
deed.hunt: hunt
deed.hunt.some: hunt {only}{others}
deed.be_hunted: be hunted
deed.be_hunted.some: be hunted {only}by {others}
deed.be_blocked: be blocked
deed.be_blocked.some: be blocked {only}by {others}
deed.be_defeated: be defeated
deed.be_defeated.some: be defeated {only}by {others}
prevented.blocking: block
prevented.blocking.some: block {only}with {others}
prevented.playing: play cards from {hand}
prevented.playing.some: play {only}{others}
prevented.play_effects: use Play effects
prevented.destroy_effects: use Defeated effects
prevented.taking_cards: take cards into {hand}
prevented.using_mindbugs: use Mindbugs
prevented.losing_life: lose life

# Sentences
does: "{player} {phrase}"
life_becomes: "{player}'s life becomes {value}"
may: "{player} may {phrase}"
may.you: you may {phrase}
may.wish: ", if {player} wishes, {clause}"
may.wish.you: ", if you wish, {clause}"
if: ", if {condition}, {clause}"
while: while {condition}, {clause}
then.you: if you do, {clause}
then.they: if they do, {clause}
then.roll: on {least} or more, {clause}
else.you: if you do not, {clause}
else.they: if they do not, {clause}
else.roll: on less than {least}, {clause}
either: either {options}
join.either: ", or "
join.next: ", then "
join.together: "; also, "
choose_keyword: name a keyword
choose_number: name a number
octonite: Enters play with {n} Octonite {n:token|tokens}.
when.loses_life: when {player} loses life, {clause}
when.loses_life.you: when you lose life, {clause}
when.cannot_act: when {player} cannot take a turn action, {clause}
when.cannot_act.you: when you cannot take a turn action, {clause}
when.uses_mindbug: just before {player} uses a Mindbug, {clause}
when.uses_mindbug.you: just before you use a Mindbug, {clause}
when.turn_ends: at the end of {player}'s turn, {clause}
when.turn_ends.you: at the end of your turn, {clause}
when.attacks: when {player} attacks, {clause}
when.blocks: when {player} blocks, {clause}
when.enters_discard.you: whenever this card goes to your discard pile in any way, {clause}
when.would_be_defeated.you: if this creature would be defeated, instead {clause}
shuffle_back: shuffle the rest back into the unused pile
in_discard: "In your discard pile: {text}"
needs: this ability depends on rules that we do not have ({mechanics})
side: "{keyword} with power {power}"
sides: "When this creature is exhausted, turn it to one of its sides: {sides:or} (it stays on that side)."
