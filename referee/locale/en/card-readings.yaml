notice: "Our reading, not official: {text}"
alien-brain: draws that {card} stopped are made up as soon as its ban ends.
alpacoodle: creatures that {card} sets aside have left play. Only its Defeated effect returns them, fresh, unboosted and at stage 1.
big-box-mimic: "{card}'s boost cards pass through the discard pile."
blessed-killer-bee: the further loss of life to {card} sets nothing off again.
boost-when-out: the boost cards of a player who is out go to that player's discard pile.
buddy-barrel: the card that {card} gets passes through your hand, so a ban on taking cards stops it.
captain-hippo: "{card} forces only the turn's action, and no further attack."
chuck: "{card} rolls again after a 4 to 6, even when no enemy is left."
deathweaver: for {card}, what counts is who controls a card as it enters play.
dr-orange: where the creatures cannot go to a hand, the life for {card} may still be paid, and they stay.
forced-attack: the attack that {card} forces is a whole one, Frenzy included. A creature that cannot attack may be picked, if another can.
ghost-hand: "{card}'s ban on blocking is an ongoing ability, apart from its Play effect."
giraffodile: the hand refills before {card} draws the discard pile.
hamster: the card that {card} gets can be played without entering your hand.
hyenix: each {card} in either partner's discard pile triggers as their team loses life, and can be played only if it is still there.
if-you-do: a creature that is only exhausted, or evolves instead, was not defeated, so {card}'s "if you do" fails.
jazz-dog: "{card} takes every blocker that survived, and a hunted creature has blocked."
kitten-crewmate: "{card} evolves twice if it ties a fight."
koibra: "{card} may use the discard pile of a player who is out."
manticore: "{card} compares every creature at the table, itself included."
mindbug-bug: what the loss of life to {card} sets off waits until the card has entered play. If the loss ends the game, the Mindbug is not used.
picked-first: "{card} picks all its creatures first, so none is picked twice."
refresh: "{card} refreshes only a Mindbug that has been used."
romindesco: the cards for {card} cannot be paid in part.
the-experiment: "{card} may take itself back."
unused-pile: the unused pile is shuffled, so {card} gets random cards from it.
utility-bug: "{card} can copy a Play effect that another card grants."
