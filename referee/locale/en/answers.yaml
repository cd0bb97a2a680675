"yes": "yes"
"no": "no"
depends: it depends on the players' choices
unknown: it depends on a card that nobody has named
not-allowed: these moves are not allowed
not-in-play: not in play
nobody: nobody
nobody-yet: nobody yet
nothing: nothing
then: ", then "
life: "{numbers:or} life"
hand: "{numbers:or} {last:card|cards}"
mindbugs: "{numbers:or} {last:Mindbug|Mindbugs}"
power: power {numbers:or}

# To somebody who asks in the first person
you: you
partner: your partner
left: the opponent on your left
right: the opponent on your right
opponent: your opponent
your-team: your team
other-team: the other team
you.card: your {card}
partner.card: your partner's {card}
left.card: the left opponent's {card}
right.card: the right opponent's {card}
opponent.card: your opponent's {card}

set-up.seats: opposite you, so that both your neighbours are opponents
set-up.cards: "{hand} in hand, and {deck} in a deck of their own"
set-up.mindbugs: "{mindbugs}, or 1 if you have only one base game"
set-up.boxes: one is enough; two can be shuffled together
set-up.life: "{life} for the team, shared"
