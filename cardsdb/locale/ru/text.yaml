# Terms
keyword.frenzy: ЯРОСТНЫЙ
keyword.hunter: ОХОТНИК
keyword.poisonous: ЯДОВИТЫЙ
keyword.sneaky: СКРЫТНЫЙ
keyword.tough: ЖИВУЧИЙ
keyword.fast: БЫСТРЫЙ
kind.play: Розыгрыш
kind.attack: Атака
kind.destroy: Уничтожение
kind.action: Действие
kind.ongoing: Постоянный эффект
kind.harvest: Урожай
mechanic.fast: БЫСТРЫЙ
mechanic.harvest: урожай без числа жетонов
mechanic.octonite: октонит
mechanic.dice: кубики
mechanic.energy: энергия
mechanic.power_cards: карты способностей

# Nouns, and adjectives that agree with {noun}
noun.creature:
  nom: существо
  gen: существа
  dat: существу
  acc: существо
  ins: существом
  prep: существе
  gender: n
noun.creature.plural:
  nom: существа
  gen: существ
  dat: существам
  acc: существ
  ins: существами
  prep: существах
  gender: pl
noun.card: {nom: карта, gen: карты, dat: карте, acc: карту, ins: картой, prep: карте, gender: f}
noun.card.plural: {nom: карты, gen: карт, dat: картам, acc: карты, ins: картами, prep: картах, gender: pl}
noun.boost_card:
  nom: карта усиления
  gen: карты усиления
  acc: карту усиления
  ins: картой усиления
  gender: f
noun.boost_card.plural:
  nom: карты усиления
  gen: карт усиления
  acc: карты усиления
  ins: картами усиления
  gender: pl
noun.life: {nom: здоровье, gen: здоровья, acc: здоровье, ins: здоровьем, gender: n}
noun.life.plural: здоровья
noun.life_point:
  nom: единица здоровья
  gen: единицы здоровья
  acc: единицу здоровья
  ins: единицей здоровья
  gender: f
noun.mindbug: {nom: Мозгохват, gen: Мозгохвата, acc: Мозгохват, ins: Мозгохватом}
noun.mindbug.plural: {nom: Мозгохваты, gen: Мозгохватов, acc: Мозгохваты, ins: Мозгохватами, gender: pl}
adjective.all: {nom: все, gen: всех, acc: все, ins: всеми}
adjective.those: {nom: эти, gen: этих, acc: эти, ins: этими}
adjective.this:
  nom: "{noun:этот|эта|это|эти}"
  gen: "{noun:этого|этой|этого|этих}"
  acc: "{noun:этого|эту|это|эти}"
  ins: "{noun:этим|этой|этим|этими}"
adjective.that:
  nom: "{noun:этот|эта|это|эти}"
  gen: "{noun:этого|этой|этого|этих}"
  acc: "{noun:этого|эту|это|эти}"
  ins: "{noun:этим|этой|этим|этими}"
adjective.that.other:
  nom: "{noun:тот|та|то|те}"
  gen: "{noun:того|той|того|тех}"
  acc: "{noun:того|ту|то|те}"
  ins: "{noun:тем|той|тем|теми}"
adjective.each:
  nom: кажд{noun:ый|ая|ое|ые}
  gen: кажд{noun:ого|ой|ого|ых}
  acc: кажд{noun:ого|ую|ое|ые}
  ins: кажд{noun:ым|ой|ым|ыми}
adjective.other:
  nom: друг{noun:ой|ая|ое|ие}
  gen: друг{noun:ого|ой|ого|их}
  acc: друг{noun:ого|ую|ое|ие}
  ins: друг{noun:им|ой|им|ими}
adjective.random:
  nom: случайн{noun:ый|ая|ое|ые}
  gen: случайн{noun:ого|ой|ого|ых}
  acc: случайн{noun:ого|ую|ое|ые}
  ins: случайн{noun:ым|ой|ым|ыми}
adjective.boosted:
  nom: усиленн{noun:ый|ая|ое|ые}
  gen: усиленн{noun:ого|ой|ого|ых}
  acc: усиленн{noun:ого|ую|ое|ые}
  ins: усиленн{noun:ым|ой|ым|ыми}
adjective.aside:
  nom: отложенн{noun:ый|ая|ое|ые}
  gen: отложенн{noun:ого|ой|ого|ых}
  acc: отложенн{noun:ого|ую|ое|ые}
  ins: отложенн{noun:ым|ой|ым|ыми}
adjective.allied:
  nom: союзн{noun:ый|ая|ое|ые}
  gen: союзн{noun:ого|ой|ого|ых}
  acc: союзн{noun:ого|ую|ое|ые}
  ins: союзн{noun:ым|ой|ым|ыми}
adjective.enemy:
  nom: вражеск{noun:ий|ая|ое|ие}
  gen: вражеск{noun:ого|ой|ого|их}
  acc: вражеск{noun:ого|ую|ое|ие}
  ins: вражеск{noun:им|ой|им|ими}
victor:
  nom: существо, в бою с которым это существо было уничтожено,
  gen: существа, в бою с которым это существо было уничтожено,
  ins: существом, в бою с которым это существо было уничтожено,
  gender: n
any_creature: {nom: любое существо, gen: любого существа, ins: любым существом, gender: n}
next_stage: {nom: следующая стадия, acc: следующую стадию, gender: f}

# Players and their piles
player.you: {nom: вы, gen: вас, dat: вам, acc: вас, ins: вами, gender: pl}
player.opponent:
  nom: выбранный противник
  gen: выбранного противника
  dat: выбранному противнику
  acc: выбранного противника
  ins: выбранным противником
player.opponent.again:
  nom: этот противник
  gen: этого противника
  dat: этому противнику
  acc: этого противника
  ins: этим противником
player.opponents:
  nom: каждый противник
  gen: каждого противника
  dat: каждому противнику
  acc: каждого противника
  ins: каждым противником
player.opponents.any:
  nom: любой противник
  gen: любого противника
  dat: любому противнику
  acc: любого противника
  ins: любым противником
player.any:
  nom: каждый игрок
  gen: каждого игрока
  dat: каждому игроку
  acc: каждого игрока
  ins: каждым игроком
player.any.any:
  nom: любой игрок
  gen: любого игрока
  dat: любому игроку
  acc: любого игрока
  ins: любым игроком
player.teammate:
  nom: ваш партнёр
  gen: вашего партнёра
  dat: вашему партнёру
  acc: вашего партнёра
  ins: вашим партнёром
player.left:
  nom: игрок слева от вас
  gen: игрока слева от вас
  dat: игроку слева от вас
  acc: игрока слева от вас
  ins: игроком слева от вас
player.their_left:
  nom: сосед слева
  gen: соседа слева
  dat: своему соседу слева
  acc: соседа слева
  ins: соседом слева
player.owner: {nom: владелец, gen: владельца, dat: владельцу, acc: владельца, ins: владельцем}
player.holder: {nom: этот игрок, gen: этого игрока}
players.opponents: {nom: противники, gen: противников, gender: pl}
players.any: {nom: игроки, gen: игроков, gender: pl}
team.opponents: {nom: команда противника, gen: команды противника, gender: f}
team.opponents.again: {nom: эта команда, gen: этой команды, gender: f}
team.opponent: {nom: противник, gen: противника}
pile.hand: {nom: рука, gen: руки, acc: руку, prep: руке, gender: f}
pile.deck: {nom: колода, gen: колоды, acc: колоду, prep: колоде, gender: f}
pile.discard: {nom: стопка сброса, gen: стопки сброса, acc: стопку сброса, prep: стопке сброса, gender: f}
pile.area: {nom: игровая зона, gen: игровой зоны, prep: игровой зоне, gender: f}
pile.hand.plural: {nom: руки, prep: руках, gender: pl}
pile.deck.plural: {nom: колоды, prep: колодах, gender: pl}
pile.discard.plural: {nom: стопки сброса, prep: стопках сброса, gender: pl}
pile.of: "{head} {player:gen}"
pile.of_you:
  nom: ваша {head}
  gen: вашей {head}
  acc: вашу {head}
  prep: вашей {head}
pile.of_actor.you:
  nom: своя {head}
  gen: своей {head}
  acc: свою {head}
  prep: своей {head}
pile.of_actor:
  nom: своя {head}
  gen: своей {head}
  acc: свою {head}
  prep: своей {head}

# Phrases around a {head}, which is already in the right case
article: "{head}"
article.vowel: "{head}"
article.other: "{head}"
number.size: "{number:one|few|many}"
number.counted: "{number} {head}"
number.exactly: ровно {head}
number.up_to:
  nom: до {things:gen}
  gen: не более чем {things:gen}
  ins: не более чем {things:ins}
number.any:
  nom: любое число {things:gen}
  gen: любого числа {things:gen}
  ins: любым числом {things:gen}
  gender: n
number.up_to_of: до {number} из {things:gen}
number.of: "{number} из {things:gen}"
chosen: "{head} (по выбору {player:gen})"
chosen.you: "{head} по вашему выбору"
provided: "{head} (если это {kind})"
trait: "{head} {traits}"
power.min: с силой {low} или больше
power.max: с силой {high} или меньше
power.exact: с силой {low}
power.range: с силой от {low} до {high}
power.highest: с наибольшей силой
power.lowest: с наименьшей силой
power.equal: с одинаковой силой
power.tied: с такой же силой, как у какого-либо {another:gen},
power.same_as_it: с такой же силой, как у {it:gen},
power.chosen_number: с силой, равной этому числу,
power.below_this: с меньшей силой, чем у {this:gen},
power.above_this: с большей силой, чем у {this:gen},
power.within_1_of_this: с силой, которая отличается от силы {this:gen} не больше чем на 1,
with.keywords: со свойством {keywords:or}
with.no_keywords: без свойств
with.chosen_keyword: с названным свойством
with.its_keywords: с любым из свойств {it:gen}
with.effect.play: с эффектом розыгрыша
with.effect.attack: с эффектом атаки
with.effect.destroy: с эффектом уничтожения
with.effect.action: с действием
that: "{head}, котор{noun:ый|ая|ое|ые} {did},"
that.blocked: блокировал{noun:|а|о|и} в этот ход
that.defeated_an_enemy: в этот ход уничтожил{noun:|а|о|и} вражеское существо
that.is_boosted: усилен{noun:|а|о|ы}
that.is_exhausted: истощ{noun:ён|ена|ено|ены}
not.blocked: не блокировал{noun:|а|о|и} в этот ход
not.defeated_an_enemy: в этот ход не уничтожил{noun:|а|о|и} вражеское существо
not.is_boosted: не усилен{noun:|а|о|ы}
not.is_exhausted: не истощ{noun:ён|ена|ено|ены}
from.pile: "{head} из {pile:gen}"
from.pile.top: "{head} с верха {pile:gen}"
from.any_piles: "{head} из любых стопок сброса"
from.unused: "{head} из стопки неиспользованных карт"
from.unused.top: "{head} с верха стопки неиспользованных карт"
from.boost: "{head} из-под {creatures:gen}"
from.it: "{head} из их числа"
located: "{head} {place}"
in.play: в игре
in.aside: вне игры
in.pile: в {pile:prep}
in.piles.any: в {piles:prep} всех игроков
in.piles.opponents: в {piles:prep} противников
in.boost: под {creatures:ins}
in.unused: в стопке неиспользованных карт
in.it: среди них
held: "{head} у {player:gen}"
held.by_actor: "{head} в своём запасе"
for_each: "{head} за {each:acc}"
for_each.it: "{head} из {things:gen}"
for_each.plus: "{head} (и ещё {number} сверх того)"
for_each.minus: "{head} (в сумме на {number} меньше)"
value.life:
  nom: здоровье {player:gen}
  gen: здоровья {player:gen}
  dat: здоровью {player:gen}
  gender: n
value.life.you: {nom: ваше здоровье, gen: вашего здоровья, dat: вашему здоровью, gender: n}
value.count:
  nom: число {things:gen}
  gen: числа {things:gen}
  dat: числу {things:gen}
  gender: n
value.plus: "{head} плюс {number}"
value.minus: "{head} минус {number}"

# Conditions
test.your_turn: идёт ваш ход
test.not_your_turn: идёт не ваш ход
holds: у {player:gen} {amount}
holds.creatures: у {player:gen} {amount}
exists: "{place} {amount}"
amount.none: нет {things:gen}
amount.some: есть {things}
amount.exactly: ровно {things}
amount.at_least: не меньше {things:gen}
amount.at_most: не больше {things:gen}
is.some: "{subject} — {kind}"
is.none: "{subject} — не {kind}"
is.it.none: это не {kind}
is.it.some: это {kind}
is.doer: "{subject} {did}"
is.there.some: "{subject} на месте"
is.there.none: "{subject:gen} нет"
versus.exactly: столько же {things:gen}, сколько у {rival:gen}
versus.at_least: не меньше {things:gen}, чем у {rival:gen}
versus.at_most: не больше {things:gen}, чем у {rival:gen}
versus.fewer_than: меньше {things:gen}, чем у {rival:gen}
versus.more_than: больше {things:gen}, чем у {rival:gen}
versus.lead: "{things:gen} хотя бы на {number} больше, чем у {rival:gen}"
versus.exactly.life: столько же здоровья, сколько у {rival:gen}
versus.at_least.life: не меньше здоровья, чем у {rival:gen}
versus.at_most.life: не больше здоровья, чем у {rival:gen}
versus.fewer_than.life: меньше здоровья, чем у {rival:gen}
versus.more_than.life: больше здоровья, чем у {rival:gen}
compare.exactly: "{left} равно {right:dat}"
compare.at_least: "{left} не меньше {right:gen}"
compare.at_most: "{left} не больше {right:gen}"
compare.fewer_than: "{left} меньше {right:gen}"
compare.more_than: "{left} больше {right:gen}"

# Deeds. In brackets: the verb as an order, as a statement and (if it differs) after "may"
do.gain_life: "[получите|получает|получить] {life:acc}"
do.lose_life: "[потеряйте|теряет|потерять] {life:acc}"
do.lose_life.additional: "[потеряйте|теряет|потерять] ещё {life:acc}"
do.set_life.you: "[сделайте|делает|сделать] своё здоровье равным {value:dat}"
do.set_life: "[сделайте|делает|сделать] своё здоровье равным {value:dat}"
do.defeat: "[уничтожьте|уничтожает|уничтожить] {target:acc}"
do.take_control: "[возьмите|берёт|взять] под контроль {target:acc}"
do.swap_control: "[поменяйте|меняет|поменять] местами {target:acc}, передав контроль над ними"
do.draw: "[возьмите|берёт|взять] из своей колоды {cards:acc}"
do.discard: "[сбросьте|сбрасывает|сбросить] {target:acc}"
do.reveal: "[покажите|показывает|показать] {target:acc}"
do.look: "[посмотрите|смотрит|посмотреть] {target:acc}"
do.play: "[разыграйте|разыгрывает|разыграть] {target:acc}"
do.play.owner: "[верните|возвращает|вернуть] {target:acc} в игру тем, у кого они были"
do.play.quietly: "{phrase}, не применяя эффекты розыгрыша"
do.put: "[положите|кладёт|положить] {target:acc} в {pile:acc}"
do.put.deck: "[положите|кладёт|положить] {target:acc} под низ {pile:gen}"
do.put.deck.unseen: "не глядя [положите|кладёт|положить] {target:acc} под низ {pile:gen}"
do.put.return: "[верните|возвращает|вернуть] {target:acc} в {pile:acc}"
do.put.return.enemy: "[верните|возвращает|вернуть] {target:acc} в руку противника"
do.put.draw: "[возьмите|берёт|взять] в руку {target:acc}"
do.put.steal: "[заберите|забирает|забрать] себе {target:acc}"
do.put.give: "[отдайте|отдаёт|отдать] {target:acc} {player:dat}"
do.put.give.you: "[отдайте|отдаёт|отдать] вам {target:acc}"
do.put.aside: "[отложите|откладывает|отложить] в сторону {target:acc}"
do.boost: "[усильте|усиливает|усилить] {target:acc}, подложив под него {cards:acc}"
do.boost.split: "[усильте|усиливает|усилить] {target:acc}, распределив между ними {cards:acc}"
do.boost.source: "{head} из {noun:любой стопки|любых стопок} сброса"
do.evolve: "[это существо эволюционирует|эволюционирует|дать этому существу эволюционировать] в {stage:acc}"
do.add_octonite: "[положите|кладёт|положить] на {this:acc} {n} {n:жетон|жетона|жетонов} октонита"
do.roll: "[бросьте|бросает|бросить] шестигранный кубик"
do.repeat: "[повторите|повторяет|повторить] этот эффект"
do.swap_hands: "[обменяйтесь|обменивается|обменяться] всеми картами в руке с {player:ins}"
do.mindbug.refresh: "[верните|возвращает|вернуть] себе использованный Мозгохват"
do.mindbug.use: "[используйте|использует|использовать] Мозгохват"
do.mindbug.lose: "[потеряйте|теряет|потерять] Мозгохват"
do.end_game.win: "[вы побеждаете|побеждает|победить] в игре"
do.end_game.lose: "[вы проигрываете|проигрывает|проиграть] игру"
do.copy_play_effect: "[скопируйте|копирует|скопировать] эффект розыгрыша {target:gen}"
do.attack_with: "[выберите|выбирает|выбрать] {target:acc}: {target:контролирующий его игрок атакует им, если может|контролирующие их игроки атакуют ими, если могут}"

# Bonuses, restrictions and changed rules
lasting.this_turn: до конца хода {clause}
lasting.give: "{who} {who:получает|получают} {gifts}"
gift.bonus: "{bonus} к силе"
gift.keywords: "{keywords:свойство|свойства} {keywords}"
gift.copied: свойства {keywords}, каждое — пока оно есть хотя бы у одного {source:gen},
gift.copied.one: свойство {keywords}, пока оно есть хотя бы у одного {source:gen},
gift.ability: эффект «{text}»
lasting.cannot: "{who} не {who:может|могут} {deeds:or}"
lasting.you.cannot: вы не можете {deeds:or}
lasting.can: "{who} {who:может|могут} {deeds}"
lasting.you.can: вы можете {deeds}
lasting.only: "только "
lasting.except: "{clause}, кроме {spared:gen}"
lasting.must_be_hunted: каждый противник в свой ход обязан, если может, атаковать ОХОТНИКОМ и выбрать жертвой {who:acc}
lasting.reverse_fights: когда {who} {who:сражается|сражаются}, уничтожается существо с большей силой, а не с меньшей
deed.attack: атаковать
deed.attack.some: атаковать {only}{others:acc}
deed.block: блокировать
deed.block.some: блокировать {only}{others:acc}
deed.hunt: охотиться
deed.hunt.some: охотиться {only}на {others:acc}
deed.be_hunted: стать жертвой охоты
deed.be_hunted.some: стать жертвой охоты {only}со стороны {others:gen}
deed.be_blocked: быть заблокирован{who:|а|о|ы}
deed.be_blocked.some: быть заблокирован{who:|а|о|ы} {only}{others:ins}
deed.be_defeated: быть уничтожен{who:|а|о|ы}
deed.be_defeated.some: быть уничтожен{who:|а|о|ы} {only}{others:ins}
prevented.blocking: блокировать
prevented.blocking.some: блокировать {only}{others:ins}
prevented.playing: разыгрывать карты из {hand:gen}
prevented.playing.some: разыгрывать {only}{others:acc}
prevented.play_effects: применять эффекты розыгрыша
prevented.destroy_effects: применять эффекты уничтожения
prevented.taking_cards: брать карты в {hand:acc}
prevented.using_mindbugs: использовать Мозгохваты
prevented.losing_life: терять здоровье

# Sentences
does: "{player} {phrase}"
life_becomes: здоровье {player:gen} становится равным {value:dat}
may: "{player} может {phrase}"
may.you: вы можете {phrase}
may.wish: ", если {player} захочет, {clause}"
may.wish.you: ", если хотите, {clause}"
if: ", если {condition}, {clause}"
while: пока {condition}, {clause}
then.you: если вы это сделали, {clause}
then.they: если это произошло, {clause}
then.roll: если выпало {least} или больше, {clause}
else.you: если вы этого не сделали, {clause}
else.they: если этого не произошло, {clause}
else.roll: если выпало меньше {least:gen}, {clause}
either: либо {options}
join.either: ", либо "
join.next: ", затем "
join.together: "; кроме того, "
choose_keyword: назовите свойство
choose_number: назовите число
octonite: Входит в игру с {n} {n:жетоном|жетонами|жетонами} октонита.
when.loses_life: когда {player} теряет здоровье, {clause}
when.loses_life.you: когда вы теряете здоровье, {clause}
when.cannot_act: когда {player} не может сделать ход, {clause}
when.cannot_act.you: когда вы не можете сделать ход, {clause}
when.uses_mindbug: перед тем как {player} использует Мозгохват, {clause}
when.uses_mindbug.you: перед тем как вы используете Мозгохват, {clause}
when.turn_ends: в конце хода {player:gen} {clause}
when.turn_ends.you: в конце вашего хода {clause}
when.attacks: когда {player} атакует, {clause}
when.blocks: когда {player} блокирует, {clause}
when.enters_discard.you: когда эта карта любым способом попадает в вашу стопку сброса, {clause}
when.would_be_defeated.you: когда это существо должно быть уничтожено, взамен {clause}
shuffle_back: остальные замешайте обратно в стопку неиспользованных карт
in_discard: "В вашей стопке сброса: {text}"
needs: эта способность зависит от правил, которых у нас нет ({mechanics})
side: "{keyword} с силой {power}"
sides: "Когда это существо истощается, поверните его одной из сторон: {sides:or} (сменить сторону потом нельзя)."
