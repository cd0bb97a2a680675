# What is settled
wins: "{team} wins the game."
loses: "{team} loses {n} life"
gains: "{team} gains {n} life"
eliminated: "{who} cannot act, and is out of the game."
again: "Frenzy allows {card}'s second attack."
defeats: "{card} defeats {creatures}."
defeated: "{creatures} {creatures:is|are} defeated."
compared: "{who} compares with {other}, but may pick anyone's creature: {text}"
exhausted: "{creatures} {creatures:is|are} Tough, and only exhausted."
takes: "{who} takes control of {creatures}."
mindbugged: "{who} takes {card} with a Mindbug."
moved.hand: "{creatures} go to a hand without being defeated."
moved.deck: "{creatures} go under a deck without being defeated."
moved.discard: "{creatures} are discarded without being defeated."
moved.aside: "{creatures} are set aside without being defeated."
boosted: "{creature} is boosted to power {power}."
likewise: The same goes for {n} more.
safe: "{creatures} {creatures:is|are} safe."
unaffected: "{creatures} {creatures:is|are} not affected."
unblocked: nobody blocks, so {result}.
unblockable: nobody can block, so {result}.
barred.by: "{creatures} cannot block, because of {sources}."
but: "{text} But {stop}"
in-force.discard: '"{text}" does not apply while it is in play.'
barred.sneaky: "{creatures} cannot block, for lack of {keyword}."
in-force: '"{text}" now applies.'
barred: "{creatures} cannot block."
creatures: {nom: "{n} creatures", gender: pl}
assuming: "This assumes: {what}."

# What is open
opponent: "{who} picks one opponent, {options:or}: {text}"
opponent.either: whichever opponent {who} picks, {text}
only-has: "{who} has only {n} {n:card|cards} to lose."
opponent.one: "{who} picks one opponent. With {futile} nothing happens; with {other}, {text}"
futile: whatever is chosen for {card}, nothing comes of it.
futile.counted: "{card}'s condition is met by neither opponent: each counts alone."
blocks.1: "{a} may block with {as:or}."
blocks.2: "{a} may block with {as:or}; if not, {b} may with {bs:or}."
blocks.must: "{a} blocks with {as:or}."
blocks.1.many: "{a} may block."
blocks.2.many: "{a} may block; if not, {b} may."
blocks.must.many: "{a} blocks."
hunts.1: "{a} may hunt {as:or}."
hunts.must: "{a} must hunt {as:or}."
hunts.1.many: "{a} may hunt, and so pick the blocker."
hunts.must.many: "{a} must hunt, and so picks the blocker."
fatal.any: any fight defeats {card}.
fatal.some: only a fight with {foes:or} defeats {card}.
fatal.many: "{n} of the possible fights defeat {card}."
fatal.tough: Tough {card} is at worst exhausted.
fatal.none: no fight defeats {card}.
if-unblocked: if nobody blocks, {result}.
unless-mindbugged: if nobody does, {text}
if-so: if so, {text}
wins-if: "{team} wins the game if {condition}."
partner: "{who}, the partner, cannot block."
partners: the partner's creatures count too.
partners.take_control: even a partner's creature may be taken.
all: "{names}"
one-of: "{names:or}"
both: "{a}, {b} or both"
left-open: a choice in it is left open.
depends: what happens depends on a choice that the moves leave open.

# Under one reading of an open question
after: "After {moves}: {text}"
after.more: "After {moves} and further choices, for one: {text}"
not-so: that does not happen.

# A table with no moves
has: "{creature} has power {power}"
has.keywords: "{creature} has power {power}, with {keywords}"
has.printed: "{creature} is just as printed, with power {power}"
has.alone: "{text}: the partner's creatures do not count."
more-notes: See below for the other creatures.
due: It is {who}'s turn to act.
