granted: "Granted {kinds} effect"
affects: "reaches {things}"
counts: "looks at {things}"
watches: "is set off by {things}"
delivers: "sends cards to {things}"
passes: "passes each card to the left of its owner: to {things}"
returns: returns each card to the player who had it
limits: "the restriction is about {things}"
player.affects: "binds {whom:or}"
player.watches: "is set off by {whom:or}"
player.asks: "leaves a decision to {whom:or}"
life.affects: "reaches {team}"
life.counts: "looks at {team}"
life.watches: "is set off by a fall in {team}"
team.you: your team's life, which you share with your partner
team.both-opponents: the other team's life, which both opponents share
team.holder: the life of the team of the creature's controller
team.any: either team's life
turn: '"your turn" is your own turn, not your partner''s'
turn.granted: '"your turn" is the turn of the creature''s controller'
game: the game is won or lost by your whole team
game.granted: the game is won or lost by the whole team of the creature's controller

own.creatures: the creatures in your own play area
own.area: your own play area
own.hand: your own hand
own.discard: your own discard pile
own.deck: your own deck
own.boost: the boost cards under your own creatures
own.mindbugs: your own Mindbugs, not your partner's
team.creatures: your creatures or your partner's
team.area: your play area or your partner's
team.hand: your hand or your partner's
team.discard: your discard pile or your partner's
team.deck: your deck or your partner's
team.boost: the boost cards under your creatures or your partner's
team.mindbugs: your Mindbugs or your partner's
of.creatures: "the creatures of {whom:or}"
of.area: "the play area of {whom:or}"
of.hand: "the hand of {whom:or}"
of.discard: "the discard pile of {whom:or}"
of.deck: "the deck of {whom:or}"
of.boost: "the boost cards under the creatures of {whom:or}"
of.mindbugs: "the Mindbugs of {whom:or}"

whom.you: you
whom.partner: your partner
whom.both-opponents: both opponents
whom.both-opponents.pile: each opponent
whom.both-opponents.granted: either opponent
whom.chosen-opponent: one opponent, whom you choose each time
whom.chosen-opponent.granted: one opponent, whom the creature's controller chooses
whom.same-opponent: that same opponent
whom.holder: that creature's controller
whom.others: the other three players
whom.left-opponent: the opponent on your left
whom.any: all four players
whom.any.event: any player
whom.both-opponents.event: either opponent
whom.any.pile: any of the four players

picker.you: You pick.
picker.partner: Your partner picks.
picker.opponent: The opponent picks.
picker.owner: Whoever holds the hand picks from it.
picker.holder: The creature's controller picks.
picker.chance: The pick is random.
partner.spared: Your partner's are left out.
partner.included: Your partner's count too.
partner.defeat: It can defeat your partner's creatures.
partner.defeat.must: It can defeat your partner's creature, and must if no other fits.
partner.take_control: It can take your partner's creatures.
partner.take_control.must: It can take your partner's creature, and must if no other fits.
question.your-turn: That is our reading (open question your-turn).
question.enemy-extremes: We read them as one group (open question enemy-extremes).
question.return-to-hand: We read this as each going to its own controller's hand (open question return-to-hand).

hunter: "Hunter: unless an effect limits it, it may hunt a creature of either opponent; never your partner's."
fast: "Fast: may attack in the turn in which it is played. We know this rule only from reviews."
harvest: "Harvest: a token comes off as each of your own turns begins, and the last sets the effect off. We know this rule only from reviews."
nobody: Nothing on this card depends on the seats.
nobody.attacks: >-
  Nothing on this card depends on the seats. When it attacks, the opponent on your left may
  block first, then the one on your right.

open.out-opponent: "Open question: can an opponent who is out be chosen? By default, no."
open.hunt-nonblocker: "Open question: can a creature that cannot block be hunted? By default, yes."
open.left-when-out: >-
  Open question: who is "on the left" once that neighbour is out? By default, nobody.
open.out-discard: >-
  Open question: does it work from the discard pile of a player who is out? By default, no.
open.must-hunt: >-
  Open question: must an opponent whose Hunter can hunt it spend the turn on that attack? By
  default, yes.
open.defeated-together: >-
  Open question: does it stop the Defeated effect of a creature that is defeated together with it?
  By default, no.
open.blocked-swap: >-
  Open question: what if hands are to be swapped, and one of the two players cannot take cards? By
  default, both keep their hands.
open.skipped-turn: >-
  Open question: does it also go off when the turn of a player who is already out is skipped? By
  default, no.
open.short-hand: >-
  Open question: does a hand of fewer than five draw as soon as its deck gets cards? By default, yes.
open.barred-refill: "Open question: does it also stop the draw up to five? By default, yes."
open.fast-off-turn: "Open question: may it attack at once on another player's turn, as after a Mindbug? By default, no."
open.extra-turn: "Open question: does a token come off for the extra action after a Mindbug? By default, no."
