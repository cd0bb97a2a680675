fact_and_rule: "{fact}, and {rule}"
because_of: because of {source}, {rule}
this_turn: " this turn"
fact.power: "{who} has power {power}"
fact.keywords: "{who} has {keywords}"
fact.no_keywords: "{who} has no keywords"
fact.boosted: "{who} is boosted"
fact.place: "{card} is in {owner}'s play area"

# A creature
cannot: "{who} cannot {deed}{when} because of {source}"
cannot.own: "{who} cannot {deed}{when} because of its own ability"
stops_group: "{source} stops {group} from {doing}"
fate: "cannot {deed}{when}: {source}"
fate.own: "cannot {deed}{when}: its own ability"
deed.attack: attack
deed.block: block
deed.hunt: hunt {foe}
deed.be_hunted: be hunted
deed.be_blocked: be blocked
deed.be_defeated: be defeated
doing.attack: attacking
doing.block: blocking
doing.hunt: hunting
doing.be_hunted: being hunted
doing.be_defeated: being defeated

# A player
stops: "{source} stops {whom} from {deed}{when}"
cannot_block: "{who} cannot block: {rule}"
whom.opponents: both opponents
whom.everybody: all players
scope.max: power {high} or less
scope.min: power {low} or more
stopped.blocking: blocking
stopped.blocking.some: blocking with {scope}
stopped.playing: playing cards from hand
stopped.playing.some: playing {scope} from hand
stopped.play_effects: using Play effects
stopped.destroy_effects: using Defeated effects
stopped.taking_cards: taking cards into hand
stopped.using_mindbugs: using Mindbugs
stopped.losing_life: losing life
