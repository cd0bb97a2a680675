barred: "under the reading hunt-nonblocker=forbidden, Hunter cannot pick a creature that cannot block: {because}"

# The turn
game_over: "the game is over: {team} has won"
is_out: "{player} is out of the game"
is_out.just: "{player} had nothing to play or act with when their turn came, and so is out of the game"
not_your_turn: it is {other}'s turn, not {player}'s
not_your_turn.because: "it is still {other}'s turn: {because}"
cannot_pass: "{player} cannot pass: a player must take an action on their turn"
not_in_hand: "{player} has no {card} in hand"
not_in_play: there is no {named} among the creatures that were described
not_in_play.of_seat: "{player} has no {named} in play"
not_there: there is no {card} in {place}
not_that_many: "{card} is named more often than it can be chosen"
no_action: "{card} has no Action to use"

# A second attack
no_frenzy: "{creature} has attacked already, and does not have Frenzy to attack again"
third_attack: "{creature} has attacked twice already, and Frenzy gives only one more attack"
other_attacker: "only {creature} may attack again this turn: Frenzy's second attack is for the same creature"
not_fast: "playing a card was the turn's action, and Fast lets only the {card} just played attack"
attacker_lost: "the attack is over: {card} has left the attacking player's area"
attacker_lost.attack: "{card} cannot attack again: it has left {player}'s play area"
attack_declined: "{player} has let the second attack with {card} go, and the turn is over"

# Mindbugs
nothing_to_mindbug: "there is nothing for {player} to Mindbug: a Mindbug takes only a card that is being played from hand"
played_by_effect: "{card} was played by an effect, and a Mindbug takes only a card played from hand as the turn's action"
own_card: "{player} played {card}, and nobody can Mindbug their own card"
already_mindbugged: "{other} has taken {card} with a Mindbug already, and a card can be Mindbugged only once"
already_mindbugged.earlier: "{player} decides before {other}: {other} could take {card} only because {player} had let it go, and that cannot be taken back"
offer_passed: "{player}'s chance to Mindbug {card} has gone: the offer goes round once, to the left, the partner, then the right"
offer_passed.1v1: "{player}'s chance to Mindbug {card} has gone: that is decided as the card is played"
no_mindbug: "{player} has no Mindbug left"

# Blocks and hunts
no_attack: there is no attack for {player} to block
no_attack.hunt: "{player} can hunt only while attacking with a Hunter"
own_attack: "{player} is {other}'s partner, and only opponents can block"
own_attack.own: "{player} cannot block their own attack"
hunted: "{others} is hunted: it must block, and no other creature can"
already_blocked: "{others} has blocked already, and an attack has only one blocker"
already_blocked.earlier: "{player} decides before {other}: {others} could block only because {player} had declined to, and an attack has only one blocker"
block_passed: "{player}'s chance to block has gone: the player on the attacker's left decides first, then the one on the right"
block_passed.1v1: "{player}'s chance to block has gone"
no_hunter: "{creature} does not have Hunter, so {player} cannot pick the blocker"
hunt_passed: "{player}'s chance to hunt has gone: Hunter picks once, before any block"
not_an_enemy: "{creature} belongs to {other}'s partner, and Hunter picks only an enemy creature"
not_an_enemy.own: "{card} is {other}'s own creature, and Hunter picks only an enemy creature"

# Choices
not_an_opponent: "{other} is {player}'s partner, not an opponent"
not_an_opponent.own: "{player} is not their own opponent"
not_your_choice: "{other} makes this choice for {by}, not {player}"
not_your_choice.chance: "this pick for {by} is random: {player} does not choose"
not_your_choice.hunt: only {other}, who attacks, can hunt
not_your_choice.order: "{other}, whose turn it is, orders the waiting effects, whoever controls them"
not_your_choice.plain: this choice is {other}'s, not {player}'s
compulsory: '{player} cannot decline: {by} does not say "may" or "up to" here, so the effect is compulsory'
compulsory.plain: "{player} cannot decline: this choice has to be made"
wrong_number.exactly: "{by}'s effect needs exactly {n} to be chosen here"
wrong_number.up_to: "{by}'s effect allows at most {n} to be chosen here"
wrong_number.none: there is nothing to choose here for {by}'s effect
wrong_group: these cannot be chosen together, since {by} says "{text}"
not_waiting: "{card} has no effect waiting"
not_waiting.of_seat: "{creature} has no effect waiting"
not_offered: '"{move}" is not one of the options here'
other_opponent: "{by}'s effect is for one opponent only, and this time that is {other}, not {player}"
no_pick: "{by}'s effect lets nobody pick: it applies to all that it names"
nothing_to_answer: nothing at this point gives {player} that choice
nothing_to_answer.because: "{player} has no such choice, because {because}"
nothing_to_answer.unmet: "{player} has no such choice: {by} gives it only if {condition}, but {facts}"
nothing_to_answer.pass: "{player} has nothing to decline at this point"
nothing_to_answer.resolve: no effects are waiting for {player} to put in order

# What could be done
move: '"{move}"'
move.any_card: '"{player} plays …" with a card from hand'
instead: "Allowed instead: {moves:or}."
instead.only: The only move here is {moves}.
instead.some: "Allowed instead, among others: {moves:or}."
