with_reason: "{standing}: {why}"
safe: "{who} is safe"
safe.short: safe
not_affected: "{who} is not affected"
not_affected.short: not affected
not_chosen: "{who} cannot be chosen"
not_chosen.short: cannot be chosen
not_taken: "{who} cannot be taken"
not_taken.short: cannot be taken
already_yours: "{owner} controls it already"

# The filter that it fails
fails.other: the effect is for other creatures
fails.min_power: it has power {power}, and {card} reaches only power {low} or more
fails.min_power.short: power below {low}
fails.max_power: it has power {power}, and {card} reaches only power {high} or less
fails.max_power.short: power above {high}
fails.highest: its power, {power}, is not the highest
fails.highest.short: not the highest power
fails.lowest: its power, {power}, is not the lowest
fails.lowest.short: not the lowest power
fails.tied: too few of the creatures that {card} reaches share its power, {power}
fails.tied.short: no match in power
fails.same_as_it: its power, {power}, is not the one that {card} is looking for
fails.same_as_it.short: a different power
fails.chosen_number: its power, {power}, is not the named number
fails.chosen_number.short: a different power
fails.below_this: its power, {power}, is not below {card}'s
fails.below_this.short: not weaker than {card}
fails.above_this: its power, {power}, is not above {card}'s
fails.above_this.short: not stronger than {card}
fails.within_1_of_this: its power, {power}, is more than 1 away from {card}'s
fails.within_1_of_this.short: power more than 1 away
fails.keywords: it does not have {keywords:or}
fails.keywords.short: no {keywords:or}
fails.no_keywords: it has a keyword
fails.chosen_keyword: it does not have the named keyword
fails.chosen_keyword.short: lacks the named keyword
fails.its_keywords: it shares no keyword with that card
fails.its_keywords.short: no keyword in common
fails.with_effect: it has no {effect}
fails.with_effect.short: no {effect}
fails.blocked: it has not blocked this turn
fails.defeated_an_enemy: it has defeated no enemy this turn
fails.is_boosted: it is not boosted
fails.is_boosted.short: not boosted
fails.is_exhausted: it is not exhausted
fails.is_exhausted.short: not exhausted
effect.play: Play effect
effect.attack: Attack effect
effect.destroy: Defeated effect
effect.action: Action

# Whose it would have to be, then whose it is: the card's player's own, the partner's or a rival's
reach: "{card}'s effect does not reach it"
reach.enemy.partner: "{user}'s partner is no enemy"
reach.enemy.own: it is {user}'s own, and {card} reaches only enemy creatures
reach.allied.partner: a partner's creatures are not allied
reach.allied.rival: it is an enemy, and {card} reaches only {user}'s own creatures
reach.you: "{card} reaches only {place}"
reach.teammate: "{owner} is not {user}'s partner"
reach.teammate.own: "{card} reaches the partner's cards, not {user}'s own"
reach.left: "{owner} is not the player on {user}'s left"
reach.opponent.own: "{card} reaches an opponent's cards, not {user}'s own"
reach.opponent.partner: "{user}'s partner is no opponent"
reach.opponent.rival: "{owner} is not the chosen opponent"
reach.out: "{owner} is out of the game"
