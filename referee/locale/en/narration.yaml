turn.is: it is {who}'s turn
turn.is_not: it is not {who}'s turn
join.facts: " and "
amount.counted: "{things}"
apply: apply "{text}"
evolve: evolve {card}

# These replace the entries of card text that have the same keys. {you} is the card's player.
chosen.you: "{head}, as {you} chooses,"
value.life.you: "{you}'s life"
lasting.you.cannot: "{you} cannot {deeds:or}"
lasting.you.can: "{you} can {deeds}"
in.piles.opponents: in the opponents' {piles}
must: "{player} must {phrase}"
then.you: if so, {clause}
then.they: if so, {clause}
else.you: if not, {clause}
else.they: if not, {clause}
may.wish.you: ", if {you} wishes, {clause}"
choose_keyword: "{you} names a keyword"
choose_number: "{you} names a number"
either: "{you} chooses: either {options}"
do.put.give.you: "[give|gives] {you} {target}"
do.boost: "[boost|boosts] {target} with {cards} (+1 power a card)"
do.boost.split: "[boost|boosts] {target} with {cards}, split at will (+1 power a card)"
do.end_game.win: "[win|wins] the game"
do.end_game.lose: "[lose|loses] the game"
do.evolve: "[evolve|evolves] {card} into {stage}"
