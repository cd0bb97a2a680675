understood: "Вопрос понят так: {question}"
closest: "Вопрос понят не полностью. Ближайший, на который есть ответ: {question}"
closest.words: "Не удалось понять {words}. Ближайший вопрос, на который есть ответ: {question}"
rules: "[{ids}]"
title: "«{title}»"
no-rule: Ни одно из наших правил об этом не говорит.
no-card: Ни одно из наших правил об этом не говорит, а карты или термина «{text}» мы не знаем.
try: "Можно спросить: {question}"
suggest.term: Что значит «{term}»?
which-card: "«{text}» подходит к нескольким картам: {cards}. Напишите название полнее."
too-long: В вопросе может быть не больше {limit} символов.
card.plain: "{card}: сила {n}."
card.keywords: "{card}: сила {n}; {keywords}."
card.only: "На карте {card} сказано лишь: «{text}»"
card.says: "На карте {card} сказано: «{text}»"
source: "Источник: {source}."
inference: "Наш вывод, не официальный: {text}"
caveat: "Вопрос «{title}» правила оставляют открытым. При другой трактовке: {answer}"
caveat.defender: "Это если не заблокирует и второй защитник."
caveat.hunt: "Это лишь если ОХОТНИК выбрал это существо."
caveat.frenzy: "Это за одну атаку: ЯРОСТНОЕ существо может атаковать ещё раз."
caveat.mindbug: "Это если карту не перехватит и никто другой."
caveat.reread: "Или имелось в виду другое? {question} {answer}"
caveat.owner: "Если же {card} у противника, то {answer}."
caveat.gone: "К этому моменту существо убрано эффектом или боем."
caveat.picked: "Это если для эффекта выберут другое существо."
caveat.both: "Погибают оба существа."
caveat.fight: "Речь об эффекте: бой между ними — отдельный вопрос."
legend: "По шагам ({seats}):"
legend.plain: "По шагам:"
legend.seat: "{who} — {seat}"
legend.stand-ins: "Вместо неназванных карт для примера {cards:взята карта|взяты карты} {cards}."

# Игроки, с места спрашивающего
you: {nom: вы, gen: вас, dat: вам, acc: вас, ins: вами, gender: pl}
left: {nom: левый, gen: левого, dat: левому, acc: левого, ins: левым, prep: левом}
partner: {nom: партнёр, gen: партнёра, dat: партнёру, acc: партнёра, ins: партнёром, prep: партнёре}
right: {nom: правый, gen: правого, dat: правому, acc: правого, ins: правым, prep: правом}
opponent:
  nom: противник
  gen: противника
  dat: противнику
  acc: противника
  ins: противником
  prep: противнике
named: {nom: "{name}", gen: "игрока {name}", dat: "игроку {name}", acc: "игрока {name}"}
us:
  nom: ваша команда
  gen: вашей команды
  dat: вашей команде
  acc: вашу команду
  ins: вашей командой
  prep: вашей команде
  gender: f
us.every: {nom: двое из вас, gen: вас обоих, acc: вас обоих, ins: вами обоими, gender: pl}
team:
  nom: другая команда
  gen: другой команды
  dat: другой команде
  acc: другую команду
  ins: другой командой
  prep: другой команде
  gender: f
them: {nom: противник, gen: противника, acc: противника, ins: противником}
them.every: {nom: оба противника, gen: обоих противников, acc: обоих противников, gender: pl}
anyone: {nom: кто-нибудь, gen: кого-нибудь, acc: кого-нибудь, ins: кем-нибудь}
anyone.every: {nom: каждый, gen: каждого, acc: каждого, ins: каждым}
place.left: слева от {who:gen}
place.partner: партнёр {who:gen}
place.right: справа от {who:gen}
place.opponent: противник {who:gen}
somebody: кто-то
nobody: никто
then: ", затем "

# Вокруг названия карты {name}, которое уже стоит в нужном падеже
creature: {nom: существо, gen: существа, dat: существу, acc: существо, ins: существом, prep: существе, gender: "n"}
card: {nom: карта, gen: карты, dat: карте, acc: карту, ins: картой, prep: карте, gender: f}
a-card: {nom: карта, acc: карту, gender: f}
that-card: {nom: эта карта, gen: этой карты, acc: эту карту, ins: этой картой, gender: f}
that-player: этот игрок
some: "{name}"
others: ещё {n} {n:существо|существа|существ}
cards: "{n} {n:карта|карты|карт}"
creatures: {nom: "{n} {n:существо|существа|существ}", ins: "{n} существами"}
owned:
  nom: "{name} {owner:gen}"
  gen: "{name} (у {owner:gen})"
  dat: "{name} (у {owner:gen})"
  acc: "{name} {owner:gen}"
  ins: "{name} {owner:gen}"
discarded: "{name} из сброса (у {owner:gen})"
with.keyword: "{name} со свойством {keyword}"
without.keyword: "{name} без свойства {keyword}"
with.power: "{name} с силой {n}"
with.exhaustion: "{name} с истощением"
with.boost: "{name} с усилением {n}"
with.play: "{name} с эффектом розыгрыша"
with.attack: "{name} с эффектом атаки"
with.destroy: "{name} с эффектом уничтожения"
with.action: "{name} с действием"
with.harvest: "{name} с эффектом урожая"
place.creatures: "{card} — в игровой зоне у {owner:gen}"
place.hand: "{card} — в руке у {owner:gen}"
place.deck: "{card} — в колоде у {owner:gen}"
place.discard: "{card} — в стопке сброса у {owner:gen}"

# Что дано
fact.seat: "{name} — {seat}"
fact.turn: ход у {who:gen}
fact.out: "{who} вне игры"
fact.creatures: у {who:gen} {cards}
fact.no-creatures: у {who:gen} нет существ
fact.hand: у {who:gen} в руке {cards}
fact.discard: у {who:gen} в сбросе {cards}
fact.count.life: у {who:gen} {n} {n:здоровье|здоровья|здоровья}
fact.count.mindbugs: у {who:gen} {n} {n:Мозгохват|Мозгохвата|Мозгохватов}
fact.count.hand: у {who:gen} в руке {n} {n:карта|карты|карт}
fact.count.deck: у {who:gen} в колоде {n} {n:карта|карты|карт}
fact.count.discard: у {who:gen} в сбросе {n} {n:карта|карты|карт}
fact.play: "{who} {who:разыгрывает|разыгрываете} {cards:acc}"
fact.attack: "{who} {who:атакует|атакуете} {cards:ins}"
fact.use: "{who} {who:использует|используете} действие {cards:gen}"
fact.mindbug: "{who} {who:перехватывает|перехватываете} карту"
fact.hunt: "{who} {who:охотится|охотитесь} на {cards:acc}"
fact.block: "{who} {who:блокирует|блокируете} {cards:ins}"
fact.player: "{who} {who:выбирает|выбираете} {chosen:acc}"
fact.cards: "{who} {who:выбирает|выбираете} {cards:acc}"
fact.pass: "{who} {who:пасует|пасуете}"
given.defeat: "{it} {it:погибает|погибают}"
given.discard: "{who} {who:сбрасывает|сбрасываете} {it:acc}"
given.out: "{who} {who:выбывает|выбываете}"

# Вопросы и ответы
ask.can: "{can} ли {who} {deed}?"
ask.will: "{who} {deed}?"
ask.must: "{who:должен|должна|должно|должны} ли {who} {deed}?"
ask.claim: верно ли, что {claim}?
ask.everything: что произойдёт?
ask.card: Что {cards:делает|делают} {cards}?
ask.rule: Что говорят правила в {titles:разделе|разделах} {titles}?
can: мочь / может / можете / могут
ask.who.can: кто {can} {deed}?
ask.who.will: кто {deed}?
ask.who.must: кто должен {deed}?
ask.count.can: сколько существ {can} {deed}?
ask.count.will: сколько существ {deed}?
about.can: "{who} {can} {deed}"
about.will: "{who} {deed}"
about.must: "{who} {who:должен|должна|должно|должны} {deed}"
ask.whom: кого {clause}?
ask.where: где {clause}?
ask.power: какая сила у {who:gen}?
ask.bonus: сколько силы прибавляется {who:dat}?
ask.times: сколько раз {clause}?
ask.life: сколько здоровья {clause}?
ask.mindbugs: сколько Мозгохватов {clause}?
ask.cards: сколько карт {clause}?
ask.hand: сколько карт в руке {clause}?
ask.deck: сколько карт в колоде {clause}?
ask.discard: сколько карт в сбросе {clause}?
ask.creatures: сколько существ {clause}?
ask.tokens: сколько жетонов {clause}?
yes.can: "{who} {can} {deed}"
no.can: "{who} не {can} {deed}"
yes.will: "{who} {deed}"
no.will: "{who} не {deed}"
yes.must: "{who} {who:должен|должна|должно|должны} {deed}"
no.must: "{who} не {who:обязан|обязана|обязано|обязаны} {deed}"
not-all: неверно, что {claim}
none.can: никто не {can} {deed}
none.will: никто не {deed}
count.power: у {who:gen} сила {n}
count.bonus: "{who} {who:получает|получают} +{n} к силе"
count.times: "{n} {n:раз|раза|раз}"
count.life: "{n} {n:здоровье|здоровья|здоровья}"
count.mindbugs: "{n} {n:Мозгохват|Мозгохвата|Мозгохватов}"
count.cards: "{n} {n:карта|карты|карт}"
count.hand: "{n} {n:карта|карты|карт}"
count.deck: "{n} {n:карта|карты|карт}"
count.discard: "{n} {n:карта|карты|карт}"
count.creatures: "{n} {n:существо|существа|существ}"
count.tokens: "{n} {n:жетон|жетона|жетонов}"
lead.yes: "Да, {answer}"
lead.no: "Нет, {answer}"
lead.right: "Верно: {answer}"
lead.wrong: "Неверно: {answer}"
depends: Смотря по обстоятельствам.
occasion: "{answer}, когда {occasion}"
occasion.list: "когда {occasion}: {answer}"
when.attack: "{who:атакует|атакуете} {who}"
when.play: "{who} {who:разыгрывает|разыгрываете} карту"
either-seat: То же верно и для другого игрока.
one-box: С одной базовой игрой — вдвое меньше.
only-exhausted: Существо лишь истощится, а уже истощённое погибло бы.
case: если {condition}, то {answer}.
case.any: при некоторых решениях игроков {answer}.
exception: "Но не всегда: например, если {condition}, то нет."
if.owner: эта карта у {who:gen}
if.turn: ход у {who:gen}
if.attacker: атакует {it}
if.creature: это {it}
if.power: у {it:gen} сила {n}
if.keyword: у {it:gen} есть свойство {keyword}
if.crowd: у {who:gen} есть ещё три существа
if.crowd.none: других существ нет
if.deck.some: в колоде есть карты
if.deck.none: колода пуста
if.board.some: у этого игрока есть существо
if.board.none: у этого игрока нет существ
if.life: у {who:gen} 1 здоровье
if.life.none: у обеих команд по 3 здоровья

# Что кто-то может, будет или должен делать
to.play: разыграть / разыграет / разыграете / разыграют
to.play.some: разыграть / разыграет / разыграете / разыграют + карту
to.attack: атаковать / атакует / атакуете / атакуют
to.use: использовать / использует / используете / используют + действие
to.mindbug: перехватить / перехватит / перехватите / перехватят
to.mindbug.borrow: использовать / использует / используете / используют
to.mindbug.some: перехватить / перехватит / перехватите / перехватят + карту
to.mindbug.first: решать / решает / решаете / решают + раньше других, перехватить ли
to.mindbug.first.some: решать / решает / решаете / решают + раньше других, перехватить ли карту
to.mindbug.next: решать / решает / решаете / решают + сразу после этого, перехватить ли
to.mindbug.next.some: решать / решает / решаете / решают + сразу после этого, перехватить ли карту
to.mindbug.last: решать / решает / решаете / решают + позже других, перехватить ли
to.mindbug.last.some: решать / решает / решаете / решают + позже других, перехватить ли карту
to.hunt: охотиться / охотится / охотитесь / охотятся + на
to.hunt.whom: выбрать / выберет / выберете / выберут + для охоты
to.hunt.some: охотиться / охотится / охотитесь / охотятся
to.block: блокировать / блокирует / блокируете / блокируют
to.block.first: решать / решает / решаете / решают + раньше других, блокировать ли
to.pass: спасовать / спасует / спасуете / спасуют
to.pass.hunt: атаковать / атакует / атакуете / атакуют + без охоты
to.skip: пропускать / пропускает / пропускаете / пропускают + свои ходы
to.pass.turn: пропустить / пропустит / пропустите / пропустят + ход
to.act: сделать / сделает / сделаете / сделают + следующее действие
to.wait: закончить / закончит / закончите / закончат + ход
to.decide: выбирать / выбирает / выбираете / выбирают
to.order: решать / решает / решаете / решают + о том, какой эффект сработает первым
to.waive: отказаться / откажется / откажетесь / откажутся + от эффекта
to.defeat: уничтожить / уничтожит / уничтожите / уничтожат
to.exhaust: истощить / истощит / истощите / истощат
to.control: взять / возьмёт / возьмёте / возьмут + под контроль
to.take: забрать / заберёт / заберёте / заберут
to.take.cards: забрать / заберёт / заберёте / заберут + карты
to.revive: вернуть / вернёт / вернёте / вернут
to.return: вернуть / вернёт / вернёте / вернут
to.boost: усилить / усилит / усилите / усилят
to.tuck: взять / возьмёт / возьмёте / возьмут + для усиления
to.copy: скопировать / скопирует / скопируете / скопируют
to.swap: обменять / обменяет / обменяете / обменяют + руку на руку
to.affect: затронуть / затронет / затронете / затронут
to.choose: выбрать / выберет / выберете / выберут
to.die: погибнуть / погибнет / погибнете / погибнут
to.survive: выжить / выживет / выживете / выживут
to.be.exhausted: быть / будет / будете / будут + с истощением
to.refresh: восстановиться / восстановится / восстановитесь / восстановятся
to.be.out: выбыть / выбудет / выбудете / выбудут
to.stay: остаться / останется / останетесь / останутся + в игре
to.gain_life: получить / получит / получите / получат + здоровье
to.lose_life: потерять / потеряет / потеряете / потеряют + здоровье
to.change_life: изменить / изменит / измените / изменят + своё здоровье
to.gain: получить / получит / получите / получат
to.lose: потерять / потеряет / потеряете / потеряют
to.draw: взять / возьмёт / возьмёте / возьмут
to.reshuffle: сделать / сделает / сделаете / сделают + из сброса новую колоду
to.draw.some: добрать / доберёт / доберёте / доберут + карты
to.discard: сбросить / сбросит / сбросите / сбросят
to.discard.some: сбросить / сбросит / сбросите / сбросят + карты
to.win: победить / победит / победите / победят
to.be.beaten: проиграть / проиграет / проиграете / проиграют
to.end: закончить / закончит / закончите / закончат + игру
to.trigger: применить / применит / примените / применят + свой эффект
to.resolve: применить / применит / примените / применят + эффект
to.evolve: развиться / разовьётся / разовьётесь / разовьются
to.keep.tokens: сохранить / сохранит / сохраните / сохранят + жетоны
to.lose.token: потерять / потеряет / потеряете / потеряют + жетон
to.go: оказаться / окажется / окажетесь / окажутся
to.spend: потратить / потратит / потратите / потратят + Мозгохвата
to.recover: вернуть / вернёт / вернёте / вернут + потраченного Мозгохвата
to.have: иметь / имеет / имеете / имеют
to.lack: потерять / потеряет / потеряете / потеряют
to.start: получить / получает / получаете / получают + в начале игры
to.stop: упереться / упрётся / упрётесь / упрутся + в предел
to.share: делить / делит / делите / делят + с партнёром
to.count: учитываться / учитывается / учитываетесь / учитываются
to.count.allied: считаться / считается / считаетесь / считаются + союзным
to.count.enemy: считаться / считается / считаетесь / считаются + вражеским
to.sit.beside: сидеть / сидит / сидите / сидят + рядом с вами
to.sit.across: сидеть / сидит / сидите / сидят + напротив вас
to.outweigh: быть / будет / будете / будут + сильнее
to.underweigh: быть / будет / будете / будут + слабее
part.object: "{it:acc}"
part.own: "{it:acc}"
part.something: кого-нибудь
part.nothing: никого
part.with: "{it:ins}"
part.from: у {it:gen}
part.of: "{it:gen}"
part.by: от эффекта {it:gen}
part.second: вторым существом
part.for: для {it:gen}
part.and: и
part.again: во второй раз
part.together: одновременно
part.same-turn: в тот же ход
part.thrice: в третий раз
part.before: раньше, чем это {it:решит|решите} {it}
part.before.deed: до того, как можно {it}
part.mindbug_of: Мозгохват {it:gen}
part.in.creatures: в игровой зоне у {it:gen}
part.in.hand: в руке у {it:gen}
part.in.discard: в стопке сброса у {it:gen}
part.keyword: свойство {it}
part.bonus: "{it} к силе"
part.gift: бонус
part.gifts: оба бонуса, от {it:gen}
part.least: не меньше чем
part.most: не больше чем
part.above: больше чем
part.below: меньше чем
part.power: силу {it}
part.life: "{it} {it:здоровье|здоровья|здоровья}"
part.mindbugs: "{it} {it:Мозгохват|Мозгохвата|Мозгохватов}"
part.cards: "{it} {it:карту|карты|карт}"
part.hand: "{it} {it:карту|карты|карт} в руке"
part.deck: "{it} {it:карту|карты|карт} в колоде"
part.discard: "{it} {it:карту|карты|карт} в сбросе"
part.creatures: "{it} {it:существо|существа|существ}"
part.the.life: здоровье
part.the.mindbug: Мозгохваты
part.the.pile: стопку сброса
part.the.deck: колоду

retold: |
  игровую зону вас\b -> вашу игровую зону
  (?i)(команда )?(левый–правый|правый–левый) -> другая команда
  (?i)(команда )?(вы\*–партнёр|партнёр–вы\*) -> ваша команда
  (ы\* [^.]*?(?: и|, но) (?:\w+ть )?\w+[еёи]т)\b -> \1е
  ы\* ((?:не )?\w+[еёи]т)ся\b -> ы \1есь
  ы\* ((?:не )?\w+[еёи]т)\b -> ы \1е
  (\w+[еёи]т) вы\* -> \1е вы
  ы\* должен -> ы должны
  (\w+л) вы\* -> \1и вы
  (?i)(партнёр — партнёр вас\*|вы\* — партнёр партнёра), а блокировать -> блокировать
  (ы\*(?:, чей сейчас ход,| насовсем) \w+[еёи]т)\b -> \1е
  (в|на) руку вас\* -> \1 вашу руку
  из руки вас\* -> из вашей руки
  ходит не вы\* -> ходите не вы
  (обоих противников): ((?:партнёра и )?вас\*(?: и партнёра)?) -> \1 (у \2)
  (?<![уУ] )(?<!для )(?<!от )вас\* -> у вас
  \* ->
