# The turn
plays: "{player} разыгрывает {cards:acc}"
uses_action: "{player} использует действие {card:gen}"
no_mindbug: у {player:gen} нет Мозгохвата
declines_mindbug: "{player} не использует Мозгохват"
mindbugs: "{player} использует Мозгохват (остаётся {n}) и забирает {cards:acc} у {other:gen}"
mindbugs.last: "{player} использует последний Мозгохват и забирает {cards:acc} у {other:gen}"
changes_sides: "{cards} {cards:попадает|попадают} в игровую зону {player:gen}, и эффекты карты теперь принадлежат {player:dat}"
enters: "{card} {card:попадает|попадают} в игровую зону {owner:gen}"
acts_again: карту забрали Мозгохватом, поэтому {player} действует ещё раз
turn_passes: ход переходит к {player:dat}
skipped: "{player} вне игры и пропускает ход"
cannot_act: "{player:dat} нечего разыграть и некем действовать"
eliminated: "{player} выбывает из игры"
eliminated.with_more: "{player} выбывает, и {player:его|её|его|их} существа ({cards}) удаляются из игры, а не уничтожаются"
assumed_playable: "{player} ещё может ходить, если в руке есть карта, которую не {source:запрещает|запрещают} {source}"
wins.life: "{team} побеждает: у {rivals:gen} не осталось здоровья"
wins.eliminated: "{team} побеждает: оба противника выбыли"
wins.cannot_act: "{team} побеждает: {rivals} не может сделать ход"
wins.effect: "эффект завершает игру: побеждает {team}"
draws: "{player} добирает из колоды {cards:acc}"

# Combat
attacks: "{player} атакует {card:ins} ({traits})"
attacks.again: "{player} снова атакует {card:ins} ({traits})"
fighter_gone: "после блока {card:gen} больше нет в прежней игровой зоне, поэтому, по нашему выводу, нет ни сражения, ни потери здоровья"
attacker_gone: "{card:gen} больше нет в игровой зоне атакующего, поэтому атака заканчивается без блока и без потери здоровья"
hunts: "{creature} {creature:охотится|охотятся} на {foe_fighter:acc}: {foe:тот обязан|та обязана|то обязано|те обязаны} блокировать"
hunts.with_more: "{creature} {creature:охотится|охотятся} на {foe_fighter:acc}: {foe:тот обязан|та обязана|то обязано|те обязаны} блокировать, потому что ОХОТНИК сильнее запрета"
declines_hunt: "{player} отказывается от охоты"
declines_block: "{player} не блокирует"
no_blocker: "{player:dat} некем блокировать"
blocks: "{player} блокирует {card:ins} ({traits})"
state.exhausted: "{card:истощён|истощена|истощено|истощены}"
unblocked: атаку {creature:gen} никто не блокирует
unblocked.1v1: атака {creature:gen} не заблокирована
fight.blocker: "{fighter} {fighter:побеждает|побеждают} {foe_fighter:acc}"
fight.attacker: "{foe_fighter} {foe_fighter:побеждает|побеждают} {fighter:acc}"
fight.both: "{fighter} и {foe_fighter} равны по силе, поэтому бой проигрывают оба существа"
fight_reversed: "из-за {source:gen} бой идёт наоборот: проигрывает тот, у кого сила больше"
poisons: у {creature:gen} есть свойство ЯДОВИТЫЙ, поэтому {foe} тоже {foe:проигрывает|проигрывают} бой, несмотря на силу
poisons.beaten: "{foe} {foe:проигрывает|проигрывают} и по силе, и от яда {creature:gen}, но это одно поражение, а не два"
stops_attacking: "{player} отказывается от второй атаки {card:ins}"
declines_fast: "{player} отказывается сразу атаковать {card:ins}"
not_fast_now: "{creature} не {creature:может|могут} сразу атаковать: свойство БЫСТРЫЙ действует только в свой ход"

# Harvest
enters_with_tokens: "{card} {card:получает|получают} {n} {n:жетон|жетона|жетонов} октонита и {card:теряет|теряют} по одному в начале каждого хода хозяина. Последний запускает урожай: «{text}»"
loses_token: "{creature} {creature:теряет|теряют} жетон октонита (осталось: {n})"
loses_token.last: "{creature} {creature:теряет|теряют} последний жетон октонита"
gains_tokens: "{creature} {creature:получает|получают} {n} {n:жетон|жетона|жетонов} октонита"

# Effects
kind.play: эффект розыгрыша
kind.attack: эффект атаки
kind.destroy: эффект уничтожения
kind.action: действие
kind.ongoing: эффект
kind.harvest: эффект урожая
label.play: эффект розыгрыша
label.attack: эффект атаки
label.destroy: эффект уничтожения
label.action: действие
label.ongoing: эффект
label.harvest: эффект урожая
resolves: "{kind} {source:gen}: «{text}»"
resolves.lent: "{kind} {source:gen} (от {lender:gen}): «{text}»"
goes_first: "порядок эффектов выбирает {player}, чей сейчас ход: сначала {kind} {source:gen}"
effect_stopped.play: эффект розыгрыша {stopped:gen} не срабатывает из-за {source:gen}
effect_stopped.destroy: эффект уничтожения {stopped:gen} не срабатывает из-за {source:gen}
effect_skipped: эффекты розыгрыша {cards:gen} при этом не срабатывают
chooses_opponent: противником для эффекта {by:gen} {player} выбирает {other:acc}
chooses_opponent.only: "противник для эффекта {by:gen} — {other}: второй уже выбыл"
either_opponent: "неважно, какого противника {player} выберет для эффекта {by:gen}: результат один"
chooses_player: "{player} выбирает игрока: это {other}"
names_keyword: "{player} называет свойство {keyword}"
names_number: "{player} называет число {n}"
chooses_alternative: "{player} решает {deed}"
checks.met: "условие {by:gen} выполнено: {facts}"
checks.unmet: "условие {by:gen} не выполнено: {facts}"
decides.accepts: "{player} решает {deed}"
decides.declines: "{player} отказывается {deed}"
impossible: эффект {source:gen} позволяет {deed}, но сейчас это невозможно
reach: эффект действует на {place:acc}
reach.allied: союзные существа — только существа {player:gen}, но не партнёра
reach.allied.1v1: союзные существа — это существа {player:gen}
reach.enemy: "вражеские существа — у обоих противников: {players:gen}"
reach.enemy.one: "вражеские существа — только у {players:gen}: второй противник выбыл"
reach.enemy.one.1v1: вражеские существа — это существа {players:gen}
reach.any: "«Существо» — любое: и у партнёра, и у обоих противников"
reach.any.1v1: «Существо» — это любое существо в игре, в том числе своё
reach.teammate: партнёр {player:gen} — {players}
reach.pile: эффект действует только на {place:acc}
reach.pile.1v1: эффект действует на {place:acc}
reach.boost: эффект действует на карты усиления под любым существом
reach.nobody: игрок, на которого действовал бы эффект, уже выбыл
no_teammate: партнёр {player:gen} вне игры, поэтому эта часть эффекта ничего не делает
no_teammate.1v1: в игре один на один партнёра нет, поэтому эта часть эффекта ничего не делает
no_target: для эффекта {by:gen} нет подходящих карт
no_target.creatures: для эффекта {by:gen} нет подходящих существ
no_target.empty: эффект {by:gen} не берёт ни одной карты из {place:gen}
no_target.unfit: в {place:prep} нет карт, подходящих для эффекта {by:gen}
no_target.gone: сейчас эффект нельзя применить к {by:dat}
no_target.evolve: "{by} не {by:может|могут} эволюционировать: существа уже нет в игре или у него нет следующей стадии"
no_target.swap: "обмена нет: для эффекта {by:gen} нужны два подходящих существа разных игроков"
no_target.copy: для {by:gen} нет эффекта розыгрыша, который можно скопировать
picks_nothing: "{player} ничего не выбирает"
rolls.success: "на кубике выпадает {n}: этого хватает"
rolls.failure: "на кубике выпадает {n}: этого мало"
repeats: эффект {by:gen} повторяется
copies: "{source} {source:копирует|копируют} эффект розыгрыша {cards:gen}"
reveals: "{player} показывает {cards:acc} из {place:gen}"
reveals.unused: "{other} смотрит {cards:acc} с верха стопки неиспользованных карт"

# What happens to creatures and cards
defeated: "{creature} {creature:уничтожен|уничтожена|уничтожено|уничтожены}"
defeated.tough: "{creature} {creature:уничтожен|уничтожена|уничтожено|уничтожены}: истощённое существо свойство ЖИВУЧИЙ уже не спасает"
defeated.evolved: "{creature} {creature:уничтожен и уходит|уничтожена и уходит|уничтожено и уходит|уничтожены и уходят} в стопку сброса как {first}"
defeated.boosted: "{creature} {creature:уничтожен|уничтожена|уничтожено|уничтожены}, и усиление ({boost}) тоже уходит в стопку сброса {owner:gen}"
exhausted: у {creature:gen} есть свойство ЖИВУЧИЙ, поэтому вместо уничтожения {creature:он истощается|она истощается|оно истощается|они истощаются}
turned: "{creature:acc} поворачивают стороной {keyword}, сила {power}"
defeat_replaced: "{creature} не {creature:уничтожается|уничтожаются}: вместо этого срабатывает {creature:его|её|его|их} эффект"
takes_control: "{player} берёт под контроль {creature:acc}"
played_by_effect: "{player} разыгрывает {cards:acc} из {place:gen}; разыгранное эффектом нельзя забрать Мозгохватом"
played_by_effect.aside: "{player} возвращает в игру {cards:acc}"
discards: "{cards:acc} сбрасывают из {place:gen}"
discards.hand: "{player} сбрасывает {cards:acc}"
moves_cards: "{cards} {cards:переходит|переходят} из {place:gen} в {destination:acc}"
moves_cards.deck: "{cards} {cards:переходит|переходят} из {place:gen} под низ {destination:gen}"
moves_cards.aside: "{cards:acc} из {place:gen} откладывают в сторону"
moves_cards.boost: "{cards} {cards:переходит|переходят} из-под существа в {destination:acc}"
moves_creature: "{creature} {creature:уходит|уходят} в {destination:acc}; это не уничтожение"
moves_creature.deck: "{creature} {creature:уходит|уходят} под низ {destination:gen}; это не уничтожение"
moves_creature.aside: "{creature:acc} откладывают в сторону; это не уничтожение"
no_receiver: "эта часть эффекта {by:gen} ничего не делает: нужного игрока нет в игре"
boosts: "под {creature:acc} кладут {cards:acc} из {place:gen} как усиление: теперь сила {power}"
boost_discarded: усиление ({cards}) уходит в стопку сброса {player:gen}
evolves: "{creature} {creature:эволюционирует|эволюционируют} в {cards:acc}"
must_attack: "{creature} {creature:должен|должна|должно|должны} атаковать"
swaps_hands: "{player} и {other} обмениваются всеми картами в руке"
sets_life: эффект делает здоровье {team:gen} равным {n}
life_changes.loss: "{team} теряет {n} {n:здоровье|здоровья|здоровья}: было {before}, стало {after}"
life_changes.gain: "{team} получает {n} {n:здоровье|здоровья|здоровья}: было {before}, стало {after}"
life_changes.none: здоровье {team:gen} остаётся равным {n}
mindbug_changed.refresh: "{player} возвращает себе использованный Мозгохват (теперь в запасе {n})"
mindbug_changed.use: "{player} тратит Мозгохват (остаётся {n})"
mindbug_changed.lose: "{player} теряет Мозгохват (остаётся {n})"
mindbug_unchanged.refresh: у {player:gen} нет использованного Мозгохвата, который можно вернуть
mindbug_unchanged.use: у {player:gen} нет Мозгохвата, который можно потратить
mindbug_unchanged.lose: у {player:gen} нет Мозгохватов, так что терять нечего

# Why a creature is as it is
floored: "у {creature:gen} сила 1, потому что ниже 1 сила не опускается"
boosted: "{creature} {creature:получает|получают} +{n} к силе за {n} {n:карту|карты|карт} усиления"
dormant: эффект {creature:gen} действует, только пока {condition}, но сейчас {facts}
dormant.turn: "эффект {creature:gen} сейчас не действует: {facts}"
not_allied: "{creature} ничего не {creature:получает|получают} от {source:gen}: существа партнёра не союзные"

# Why something is not allowed
not_sneaky: у {creature:gen} нет свойства СКРЫТНЫЙ, а {foe:acc} могут блокировать только существа с этим свойством
must_hunt: противник обязан охотиться на {creature:acc} в свой ход, если может
action_does_nothing: действие {creature:gen} сейчас ничего не даст, поэтому использовать его нельзя

# The same about one creature, without its name
fate.defeated: "{card:уничтожен|уничтожена|уничтожено|уничтожены}"
fate.defeated.tough: "{card:уничтожен: уже истощён|уничтожена: уже истощена|уничтожено: уже истощено|уничтожены: уже истощены}"
fate.exhausted: "ЖИВУЧИЙ: только {card:истощён|истощена|истощено|истощены}"
fate.defeat_replaced: "не {card:уничтожен|уничтожена|уничтожено|уничтожены}: срабатывает собственный эффект"
fate.takes_control: "{card:переходит|переходят} к {player:dat}"
fate.moves_creature: "{card:уходит|уходят} в {destination:acc}"
fate.moves_creature.deck: "{card:уходит|уходят} под низ {destination:gen}"
fate.moves_creature.aside: "{card:отложен|отложена|отложено|отложены} в сторону"
fate.boosts: "{card:усилен|усилена|усилено|усилены} {cards:ins}"
fate.must_attack: "{card:должен|должна|должно|должны} атаковать"
fate.not_sneaky: "не {card:может|могут} блокировать: нет свойства СКРЫТНЫЙ"

# A branch that stops at an unknown card
needs: Что эффект {card:gen} сделает дальше, зависит от неизвестной карты в {place:prep}. Назовите её, чтобы продолжить.
needs.played: Что будет дальше, зависит от карты, которую разыгрывает {player}. Назовите её, чтобы продолжить.

# The same within a step, where the card has been named already
brief.resolves: "{label}: {deed}"
brief.mindbugs: "{player} забирает {cards:acc} Мозгохватом (остаётся {n})"
brief.mindbugs.last: "{player} забирает {cards:acc} последним Мозгохватом"
brief.changes_sides: карта и её эффекты теперь принадлежат {player:dat}
brief.acts_again: "{player} действует ещё раз"
brief.cannot_act: очередь {player:gen}, но нечего разыграть и некем действовать
brief.attacker_gone: "атакующего существа больше нет: ни блока, ни потери здоровья"
brief.hunts: "{owner} охотится на {foe_fighter:acc}: {foe:тот обязан|та обязана|то обязано|те обязаны} блокировать"
brief.chooses_opponent: противником {player} выбирает {other:acc}
brief.chooses_opponent.only: из противников остаётся только {other}
brief.either_opponent: выбор противника ничего не меняет
brief.checks.met: "условие выполнено: {facts}"
brief.checks.unmet: "условие не выполнено: {facts}"
brief.no_target: таких карт нет
brief.no_target.creatures: подходящих существ нет
brief.no_target.unfit: в {place:prep} нет подходящих карт
brief.played_by_effect: "{player} разыгрывает {cards:acc} из {place:gen}; Мозгохват тут не действует"
brief.exhausted: "{creature} лишь {creature:истощается|истощаются}: свойство ЖИВУЧИЙ"
