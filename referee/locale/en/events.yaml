# The turn
plays: "{player} plays {cards}"
uses_action: "{player} uses {card}'s Action"
no_mindbug: "{player} has no Mindbug"
declines_mindbug: "{player} does not use a Mindbug"
mindbugs: "{player} uses a Mindbug ({n} left) and takes {cards} from {other}"
mindbugs.last: "{player} uses their last Mindbug and takes {cards} from {other}"
changes_sides: "{cards} enters {player}'s play area, and its effects are now {player}'s"
enters: "{card} enters {owner}'s play area"
acts_again: "{player} lost the card to a Mindbug, and must take another action"
turn_passes: the turn passes to {player}
skipped: "{player} is out, so their turn is skipped"
cannot_act: "{player} has no card to play and no creature to act with"
eliminated: "{player} is out of the game"
eliminated.with_more: "{player} is out of the game, and their creatures ({cards}) are removed, not defeated"
assumed_playable: "{player} can still act, if their hand holds a card that {source} does not forbid"
wins.life: "{team} wins: {rivals} has no life left"
wins.eliminated: "{team} wins: both opponents are out"
wins.cannot_act: "{team} wins: {rivals} cannot act"
wins.effect: "the effect ends the game: {team} wins"
draws: "{player} draws {cards} to refill their hand"

# Combat
attacks: "{player} attacks with {card} ({traits})"
attacks.again: "{player} attacks again with {card} ({traits})"
fighter_gone: "{card} has left its player's area since the block, so by our reading there is no fight and no life is lost"
attacker_gone: "{card} has left the attacking player's area, so the attack ends with no block and no life lost"
hunts: "{creature} hunts {foe_fighter}, which must block"
hunts.with_more: "{creature} hunts {foe_fighter}, which must block: Hunter overrides what would stop it"
declines_hunt: "{player} does not hunt with {card}"
declines_block: "{player} does not block"
no_blocker: "{player} has no creature that can block"
blocks: "{player} blocks with {card} ({traits})"
state.exhausted: exhausted
unblocked: nobody blocks {creature}
unblocked.1v1: "{creature} is not blocked"
fight.blocker: "{fighter} beats {foe_fighter}"
fight.attacker: "{foe_fighter} beats {fighter}"
fight.both: "{fighter} and {foe_fighter} have equal power, so both lose the fight"
fight_reversed: "{source} turns the fight around: the higher power loses"
poisons: "{creature} is Poisonous, so {foe} loses the fight too, whatever its power"
poisons.beaten: "{foe} is both beaten and poisoned by {creature}, which counts as one defeat"
stops_attacking: "{player} does not attack again with {card}"
declines_fast: "{player} does not attack with {card} at once"
not_fast_now: "{creature} cannot attack at once: Fast works only on {player}'s own turn"

# Harvest
enters_with_tokens: '{card} gets {n} Octonite {n:token|tokens}, and loses one as each turn of its controller begins. The last sets off its Harvest: "{text}"'
loses_token: "{creature} loses an Octonite token ({n} left)"
loses_token.last: "{creature} loses its last Octonite token"
gains_tokens: "{creature} gets {n} Octonite {n:token|tokens}"

# Effects
kind.play: Play effect
kind.attack: Attack effect
kind.destroy: Defeated effect
kind.action: Action
kind.ongoing: ability
kind.harvest: Harvest effect
label.play: Play
label.attack: Attack
label.destroy: Defeated
label.action: Action
label.ongoing: Ability
label.harvest: Harvest
resolves: '{kind} of {source}: "{text}"'
resolves.lent: '{kind} of {source}, which it has from {lender}: "{text}"'
goes_first: "{player}, whose turn it is, orders the waiting effects: the {kind} of {source} goes next"
effect_stopped.play: "the Play effect of {stopped} does not trigger: {source} stops it"
effect_stopped.destroy: "the Defeated effect of {stopped} does not trigger: {source} stops it"
effect_skipped: the Play {cards:effect|effects} of {cards} {cards:does|do} not trigger, as the effect says
chooses_opponent: "{player} chooses {other} as the opponent for {by}"
chooses_opponent.only: the opponent for {by} is {other}, the only one still in the game
either_opponent: it makes no difference which opponent {player} chooses for {by}
chooses_player: "{player} chooses {other}"
names_keyword: "{player} names {keyword}"
names_number: "{player} names {n}"
chooses_alternative: "{player} chooses to {deed}"
checks.met: "the condition of {by} is met: {facts}"
checks.unmet: "the condition of {by} is not met: {facts}"
decides.accepts: "{player} chooses to {deed}"
decides.declines: "{player} chooses not to {deed}"
impossible: "{source} offers the chance to {deed}, but that cannot be done now"
reach: the effect reaches {place}
reach.allied: allied creatures are {player}'s own, never the partner's
reach.allied.1v1: allied creatures are {player}'s own
reach.enemy: enemy creatures are those of both opponents, {players}
reach.enemy.one: enemy creatures are {players}'s, as the other opponent is out
reach.enemy.one.1v1: enemy creatures are {players}'s
reach.any: "\"A creature\" may be the partner's or either opponent's"
reach.any.1v1: "\"A creature\" is any creature in play, {player}'s own included"
reach.teammate: "{player}'s partner is {players}"
reach.pile: the effect reaches only {place}
reach.pile.1v1: the effect reaches {place}
reach.boost: the effect reaches the boost cards under any creature
reach.nobody: the player whom the effect would reach is out of the game
no_teammate: "{player}'s partner is out, so that part of the effect does nothing"
no_teammate.1v1: there is no partner in a 1v1 game, so that part of the effect does nothing
no_target: no card fits {by}'s effect
no_target.creatures: no creature fits {by}'s effect
no_target.empty: "{by}'s effect takes no card from {place}"
no_target.unfit: no card in {place} fits {by}'s effect
no_target.gone: the effect cannot be used on {by} itself now
no_target.evolve: "{by} cannot evolve: it has left play, or has no next stage"
no_target.swap: "nothing is swapped: {by}'s effect needs two creatures that fit, of different players"
no_target.copy: "{by} finds no Play effect to copy"
picks_nothing: "{player} chooses nothing"
rolls.success: the die shows {n}, which is enough
rolls.failure: the die shows {n}, which is not enough
repeats: "{by}'s effect repeats"
copies: "{source} copies the Play effect of {cards}"
reveals: "{player} reveals {cards} from {place}"
reveals.unused: "{other} looks at {cards} from the top of the unused pile"

# What happens to creatures and cards
defeated: "{creature} is defeated"
defeated.tough: "{creature} is defeated: it is exhausted already, so Tough does not save it"
defeated.evolved: "{creature} is defeated, and goes to the discard pile as {first}"
defeated.boosted: "{creature} is defeated, and its boost ({boost}) goes to {owner}'s discard pile too"
exhausted: "{creature} is Tough, so it is exhausted instead of defeated"
turned: "{creature} is turned to its {keyword} side, with power {power}"
defeat_replaced: "{creature} is not defeated: its ability applies instead"
takes_control: "{player} takes control of {creature}"
played_by_effect: "{player} plays {cards} from {place}, and no Mindbug can take a card that an effect plays"
played_by_effect.aside: "{player} gets {cards} back into play"
discards: "{cards} {cards:is|are} discarded from {place}"
discards.hand: "{player} discards {cards}"
moves_cards: "{cards} {cards:goes|go} from {place} to {destination}"
moves_cards.deck: "{cards} {cards:goes|go} from {place} to the bottom of {destination}"
moves_cards.aside: "{cards} from {place} {cards:is|are} set aside"
moves_cards.boost: "{cards} {cards:goes|go} from under a creature to {destination}"
moves_creature: "{creature} goes to {destination}, without being defeated"
moves_creature.deck: "{creature} goes to the bottom of {destination}, without being defeated"
moves_creature.aside: "{creature} is set aside, without being defeated"
no_receiver: "that part of {by}'s effect does nothing: the player that it needs is not in the game"
boosts: "{creature} is boosted with {cards} from {place}, and now has power {power}"
boost_discarded: its boost ({cards}) goes to {player}'s discard pile
evolves: "{creature} evolves into {cards}"
must_attack: "{creature} must attack"
swaps_hands: "{player} and {other} swap hands"
sets_life: "the effect sets {team}'s life to {n}"
life_changes.loss: "{team} loses {n} life, from {before} to {after}"
life_changes.gain: "{team} gains {n} life, from {before} to {after}"
life_changes.none: "{team}'s life stays at {n}"
mindbug_changed.refresh: "{player} gets a used Mindbug back, and now has {n}"
mindbug_changed.use: "{player} spends a Mindbug ({n} left)"
mindbug_changed.lose: "{player} loses a Mindbug ({n} left)"
mindbug_unchanged.refresh: "{player} has no used Mindbug to get back"
mindbug_unchanged.use: "{player} has no Mindbug that can be spent"
mindbug_unchanged.lose: "{player} has no Mindbug to lose"

# Why a creature is as it is
floored: "{creature} has power 1, since power never falls below 1"
boosted: "{creature} has +{n} power from {n} boost {n:card|cards}"
dormant: the ability of {creature} applies only while {condition}, but {facts}
dormant.turn: "the ability of {creature} does not apply now: {facts}"
not_allied: "{creature} gets nothing from {source}: a partner's creatures are not allied"

# Why something is not allowed
not_sneaky: "{creature} is not Sneaky, and only Sneaky creatures can block {foe}"
must_hunt: "{creature} must be hunted by any opponent who can"
action_does_nothing: the Action of {creature} would do nothing now, so it cannot be used

# The same about one creature, without its name
fate.defeated: defeated
fate.defeated.tough: "defeated: exhausted already"
fate.exhausted: "Tough: exhausted instead"
fate.defeat_replaced: "not defeated: its ability applies instead"
fate.takes_control: taken by {player}
fate.moves_creature: goes to {destination}
fate.moves_creature.deck: goes to the bottom of {destination}
fate.moves_creature.aside: set aside
fate.boosts: boosted with {cards}
fate.must_attack: must attack
fate.not_sneaky: "cannot block: not Sneaky"

# A branch that stops at an unknown card
needs: What {card}'s effect does next depends on a card in {place} that nobody has named. Name it to go on.
needs.played: What happens next depends on the card that {player} plays. Name it to go on.

# The same within a step, where the card has been named already
brief.resolves: "{label}: {deed}"
brief.mindbugs: "{player} takes {cards} with a Mindbug ({n} left)"
brief.mindbugs.last: "{player} takes {cards} with their last Mindbug"
brief.changes_sides: the card and its effects are now {player}'s
brief.acts_again: "{player} must act again"
brief.cannot_act: "{player} is next, but has nothing to play or act with"
brief.attacker_gone: "the attacker is gone: no block, no life lost"
brief.hunts: "{owner} hunts {foe_fighter}, which must block"
brief.chooses_opponent: "{player} chooses {other} as the opponent"
brief.chooses_opponent.only: "{other} is the only opponent left"
brief.either_opponent: the choice of opponent makes no difference
brief.checks.met: "it applies: {facts}"
brief.checks.unmet: "it does not apply: {facts}"
brief.no_target: no card is within its reach
brief.no_target.creatures: no creature fits
brief.no_target.unfit: no card in {place} fits
brief.played_by_effect: "{player} plays {cards} from {place}; no Mindbug can take {cards:it|them}"
brief.exhausted: "{creature} is Tough, so it is only exhausted"
