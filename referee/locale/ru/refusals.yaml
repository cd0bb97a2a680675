barred: "при трактовке hunt-nonblocker=forbidden нельзя охотиться на существо, которое не может блокировать: {because}"

# The turn
game_over: "игра окончена: победа за {team:ins}"
is_out: "{player} уже вне игры"
is_out.just: "в свой ход {player:dat} нечего было разыграть и нечем действовать, поэтому {player} уже вне игры"
not_your_turn: сейчас ходит {other}, а не {player}
not_your_turn.because: "ход всё ещё у {other:gen}: {because}"
cannot_pass: "{player} не может пропустить ход: в свой ход игрок обязан действовать"
not_in_hand: в руке {player:gen} нет {card:gen}
not_in_play: среди описанных существ нет {named:gen}
not_in_play.of_seat: в игровой зоне {player:gen} нет {named:gen}
not_there: в {place:prep} нет {card:gen}
not_that_many: "{card} {card:назван|названа|названо|названы} больше раз, чем есть таких карт на выбор"
no_action: у {card:gen} нет действия

# A second attack
no_frenzy: "{creature} уже атаковал{card:|а|о|и}, а для второй атаки нужно свойство ЯРОСТНЫЙ"
third_attack: "{creature} уже атаковал{card:|а|о|и} дважды, а свойство ЯРОСТНЫЙ даёт только одну дополнительную атаку"
other_attacker: "второй раз в этот ход {card:может|могут} атаковать только {creature}: свойство ЯРОСТНЫЙ даёт атаку тому же существу"
not_fast: "действие хода уже потрачено на розыгрыш, а свойство БЫСТРЫЙ позволяет атаковать только новому существу: {card}"
attacker_lost: "атака закончилась: {card:gen} больше нет в игровой зоне атакующего"
attacker_lost.attack: "{card} не {card:может|могут} атаковать снова: {card:его|её|его|их} больше нет в игровой зоне {player:gen}"
attack_declined: от второй атаки {card:ins} уже отказались, и ход {player:gen} закончен

# Mindbugs
nothing_to_mindbug: "{player:dat} нечего забирать: Мозгохватом забирают только карту, которую сейчас разыгрывают с руки"
played_by_effect: "{card} {card:разыгран|разыграна|разыграно|разыграны} эффектом, а Мозгохватом можно забрать только карту, разыгранную с руки как действие хода"
own_card: "{card} — карта {player:gen}, а свою карту забрать Мозгохватом нельзя"
already_mindbugged: Мозгохват {other:gen} уже забрал {card:acc}, а перехватить карту второй раз нельзя
already_mindbugged.earlier: "{player} решает раньше {other:gen}: перехват {other:gen} возможен только после отказа {player:gen}, а отказ назад не берут"
offer_passed: "{player:dat} уже поздно забирать {card:acc} Мозгохватом: карту предлагают по одному разу — соседу слева, партнёру, затем соседу справа"
offer_passed.1v1: "{player:dat} уже поздно забирать {card:acc} Мозгохватом: это решают сразу, как только карта разыграна"
no_mindbug: у {player:gen} не осталось Мозгохватов

# Blocks and hunts
no_attack: "{player:dat} нечего блокировать: сейчас никто не атакует"
no_attack.hunt: "{player} может охотиться, только когда атакует существом со свойством ОХОТНИК"
own_attack: "{player} — партнёр {other:gen}, а блокировать могут только противники"
own_attack.own: "{player} не может блокировать собственную атаку"
hunted: "на {others:acc} охотятся: блокировать {card:обязан именно он|обязана именно она|обязано именно оно|обязаны именно они}, и никто другой"
already_blocked: эту атаку уже {card:блокирует|блокируют} {others}, а блокирующий может быть только один
already_blocked.earlier: "{player} решает раньше {other:gen}: блок {other:gen} возможен только после отказа {player:gen}, а блокирующий может быть только один"
block_passed: "{player:dat} уже поздно блокировать: сначала решает сосед атакующего слева, затем сосед справа"
block_passed.1v1: "{player:dat} уже поздно блокировать"
no_hunter: у {creature:gen} нет свойства ОХОТНИК, поэтому {player} не выбирает блокирующего
hunt_passed: "{player:dat} уже поздно охотиться: цель выбирают один раз, до блокирования"
not_an_enemy: "{creature} — существо партнёра, а {other} может охотиться только на вражеских существ"
not_an_enemy.own: "{other} может охотиться только на вражеских существ, а не на своих"

# Choices
not_an_opponent: "{other} — партнёр {player:gen}, а не противник"
not_an_opponent.own: "{player} не может выбрать противником себя"
not_your_choice: этот выбор для эффекта {by:gen} делает {other}, а не {player}
not_your_choice.chance: "здесь эффект {by:gen} действует случайно: {player} не выбирает"
not_your_choice.hunt: охотиться может только атакующий, то есть {other}
not_your_choice.order: порядок эффектов, чьими бы они ни были, выбирает тот, чей сейчас ход, то есть {other}
not_your_choice.plain: этот выбор делает {other}, а не {player}
compulsory: "{player} не может отказаться: здесь в тексте {by:gen} нет ни «можете», ни «до», поэтому эффект обязателен"
compulsory.plain: "{player} не может отказаться: этот выбор обязателен"
wrong_number.exactly: для эффекта {by:gen} здесь нужно выбрать ровно {n}
wrong_number.up_to: для эффекта {by:gen} здесь можно выбрать не больше {n}
wrong_number.none: для эффекта {by:gen} здесь нечего выбирать
wrong_group: "вместе их выбрать нельзя, потому что эффект {by:gen} гласит: «{text}»"
not_waiting: у {card:gen} нет эффекта, который ждёт своей очереди
not_waiting.of_seat: у {creature:gen} нет эффекта, который ждёт своей очереди
not_offered: варианта «{move}» здесь нет
other_opponent: "эффект {by:gen} действует только на одного противника, и на этот раз это {other}, а не {player}"
no_pick: "в эффекте {by:gen} выбирать нечего: он действует на всё, что в нём названо"
nothing_to_answer: сейчас ничто не даёт {player:dat} такого выбора
nothing_to_answer.because: такого выбора у {player:gen} нет, потому что {because}
nothing_to_answer.unmet: "такого выбора у {player:gen} нет: эффект {by:gen} даёт его, только если {condition}, но сейчас {facts}"
nothing_to_answer.pass: "{player:dat} сейчас не от чего отказываться"
nothing_to_answer.resolve: сейчас нет эффектов, порядок которых выбирает {player}

# What could be done
move: «{move}»
move.any_card: «{player} разыгрывает …» с картой из руки
instead: "Вместо этого можно: {moves:or}."
instead.only: "Здесь возможен только один ход: {moves}."
instead.some: "Вместо этого можно, например: {moves:or}."
