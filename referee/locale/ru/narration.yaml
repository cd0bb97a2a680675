turn.is: ходит {who}
turn.is_not: ходит не {who}
join.facts: ", а "
amount.counted: "{things}"
apply: применить «{text}»
evolve: провести эволюцию {card:gen}

# These replace the entries of card text that have the same keys. {you} is the card's player.
chosen.you: "{head} по выбору {you:gen}"
value.life.you:
  nom: здоровье {you:gen}
  gen: здоровья {you:gen}
  dat: здоровью {you:gen}
  gender: n
lasting.you.cannot: "{you} не может {deeds:or}"
lasting.you.can: "{you} может {deeds}"
in.piles.opponents: в {piles:prep} противников
must: "{player} {player:должен|должна|должно|должны} {phrase}"
then.you: тогда {clause}
then.they: тогда {clause}
else.you: иначе {clause}
else.they: иначе {clause}
may.wish.you: ", если {you} захочет, {clause}"
choose_keyword: "{you} называет свойство"
choose_number: "{you} называет число"
either: "{you} выбирает: либо {options}"
do.put.give.you: "[отдайте|отдаёт|отдать] {you:dat} {target:acc}"
do.boost: "[усильте|усиливает|усилить] {target:acc}, подложив {cards:acc} (+1 к силе за каждую)"
do.boost.split: "[усильте|усиливает|усилить] {target:acc}, распределив {cards:acc} (+1 к силе за каждую)"
do.end_game.win: "[победите|побеждает|победить] в игре"
do.end_game.lose: "[проиграйте|проигрывает|проиграть] игру"
do.evolve: "[проведите|проводит|провести] эволюцию {card:gen} в {stage:acc}"
