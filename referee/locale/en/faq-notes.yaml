# The longest key that fits is used: whom, then what is done, to what, and by which verb.
# Where none fits, the matter goes without saying.
open: "{reading} (open question)."
granted: The ability that it gives belongs to each creature's own player, who is the "you" in it.
not-your-turn.player: Your partner's turn counts as not yours.
not-your-turn.team: Your partner's turn counts as yours.
harvest: A token comes off on your own turns only, not on your partner's.
game: Your partner wins or loses with you.
life: Wherever it says life, read the whole team's.
life.affects: Life is shared, so it goes for whole teams.
life.affects.own: Your life is the team's, shared with your partner.
life.affects.opponents: The effect applies once, to the other team's shared life.
life.counts: It goes by the team's shared life.
life.watches: Life is shared, so a loss by either partner counts.
compares: Compare yourself alone with one opponent of your choice.
compares.creatures: Compare only your own creatures with those of one opponent of your choice.

own.affects.creatures: Your partner's creatures are not allied.
own.affects.creatures.give.all: It does not affect your partner's creatures.
own.counts: Only your own count, not your partner's.
own.counts.creatures: Your partner's creatures do not count.
own.counts.hand: Only your own hand counts.
own.counts.mindbugs: It concerns your own Mindbugs, not your partner's.
own.discard: It uses your own discard pile, not your partner's.
own.counts.discard: Only your own discard pile counts.
own.mindbugs: It concerns your own Mindbugs, not your partner's.
own.affects.player: It holds for you alone, not for your partner.
own.watches.creatures: Only your own creatures set it off, not your partner's.
own.watches: Only you set it off, not your partner.

partner: Once your partner is out, skip what it says about them.
partner.watches: Only your partner sets it off.
left: Your left neighbour is the opponent who moves after you.

chosen: Choose one opponent each time.
chosen.counts: Choose one opponent each time, and count only theirs.
chosen.affects.hand.discard.owner: Choose one opponent each time; they pick what to discard.
chosen.affects.hand.put.chance: Choose each time which opponent's hand it is.
chosen.affects.player.blocking: Choose one opponent each time; the other may still block.
chosen.affects.discard: Choose either opponent's discard pile.

opponents: It holds for both opponents, but not for your partner.
opponents.affects.player.play_effects: It stops both opponents' Play effects, but not your partner's.
opponents.affects.player.destroy_effects: It stops both opponents' Defeated effects, but not your partner's.
opponents.affects.player.blocking: The ban on blocking holds for both opponents, even when your partner attacks.
opponents.counts.creatures.copied: It copies from both opponents' creatures, but not from your partner's.
opponents.hand: It applies to each of the two opponents.
opponents.creatures: Both opponents' creatures are enemies; your partner's are not.
opponents.affects.creatures.defeat.all: It hits both opponents' creatures, but not your partner's.
opponents.affects.creatures.defeat.may: Pick a creature of either opponent, never your partner's.
opponents.affects.creatures.defeat.must: Pick a creature of either opponent, never your partner's.
opponents.counts: Both opponents count together; your partner does not.
opponents.counts.creatures: Both opponents' creatures count; your partner's do not.
opponents.watches: Either opponent sets it off; your partner does not.

anyone: It holds for your partner too.
anyone.creatures: All four players' creatures count, your partner's too.
anyone.affects.creatures.boost.you: You may boost anyone's creature, your partner's too.
anyone.affects.creatures.defeat.may: You may defeat anyone's creature, even your partner's.
anyone.affects.creatures.defeat.any: The creature to defeat can be anyone's, even your partner's.
anyone.affects.creatures.defeat.must: It can defeat your partner's creature, and must if no other fits.
anyone.affects.creatures.take_control.may: You may take your partner's creatures too.
anyone.affects.creatures.take_control.must: It can take your partner's creature, and must if no other fits.
anyone.discard: Any of the four discard piles will do.
anyone.counts.discard: All four discard piles count.
anyone.boost: The cards under your partner's creatures are included.
anyone.watches: Your partner can set it off too.
anyone.watches.player.turn_ends: All four players' turns count.
anyone.passes: Each card goes to the next player clockwise, and so to the other team.
anyone.returns: Each player gets their own back.

# For one of an ability's several steps
part.own.affects.player: '"You" means you alone, not your partner.'
part.opponents: '"Opponents" means both of them, and never your partner.'
part.anyone: What goes for all players goes for your partner too.
