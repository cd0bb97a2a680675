creatures: "{creatures} {creatures:is|are} in play"
area: "{players} {players:has|have} no creatures"
mindbugs.none: no Mindbugs
mindbugs.none.of: "{players} {players:has|have} no Mindbugs"
mindbugs.used: "{player} has {n} {n:Mindbug|Mindbugs}"
hand: hands of {n} unknown cards
hand.of: "{players} {players:holds|each hold} {n} unknown cards"
deck: empty decks
deck.of: "{players} {players:has an empty deck|have empty decks}"
discard: empty discard piles
discard.of: "{players} {players:has an empty discard pile|have empty discard piles}"
life: "{team} has {n} life"
life.2v2: each team has {n} life
life.1v1: each player has {n} life
turn: it is {player}'s turn
starting_mindbugs: each player began with {n} {n:Mindbug|Mindbugs}
unused: the unused pile holds {n} unknown {n:card|cards}
octonite: "{creature} has its printed {n} Octonite {n:token|tokens}"
playable: "{player} holds a card that {source} does not forbid"
unrulable: "The other reading of the open question {question} could not be ruled on. {why:cap}"
