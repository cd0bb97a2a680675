quoted: «{text}»
either: "{options:or}"
creature: "{card} ({power})"
creature.exhausted: "{card} ({power}, {card:истощён|истощена|истощено|истощены})"
creature.octonite: "{card} ({power}, {n} {n:жетон|жетона|жетонов})"
creature.exhausted.octonite: "{card} ({power}, {card:истощён|истощена|истощено|истощены}, {n} {n:жетон|жетона|жетонов})"

# Routine, in one sentence
no-mindbugs: забрать карту некому.
nobody-mindbugs: никто не использует Мозгохват.
no-blockers: блокировать некому.
nobody-blocks: никто не блокирует.
barred: эти существа блокировать не могут.
partner-never-blocks: Партнёр {who:gen} блокировать не может.
effect-again: "{kind} {source:gen} (текст выше)."
picks-for: "{who} выбирает {cards:acc} и кладёт в {place:acc}."
picked-by: "{text} по выбору {who:gen}."
picked-by.chance: "{text}, выбор случайный."
bystander.allied: "{source} этому не {source:мешает|мешают}: {rule}, а существа {who:gen} для этой карты не союзные."
bystander: "{source} этому не {source:мешает|мешают}: там сказано лишь, что {rule}."

# Who decides, and among what
ask.action: "под этот ход подходят разные существа: {options:or}."
ask.mindbug.1: "{a} может забрать {card:acc} Мозгохватом."
ask.mindbug.2: забрать {card:acc} Мозгохватом может сначала {a}, затем {b}.
ask.mindbug.3: забрать {card:acc} Мозгохватом может сначала {a}, затем {b}, затем {c}.
ask.block.may.1: "{a} может блокировать."
ask.block.may.2: блокировать может {a}, иначе {b}.
ask.block.must.1: "{a} блокирует одним из этих существ."
ask.block.must.2: "{a} или {b} блокирует одним из этих существ."
ask.hunt.may: "{who} может охотиться: выбранное существо обязано блокировать."
ask.hunt.must: "{who} охотится на одно из этих существ, и оно обязано блокировать."
ask.again: "{card} {card:может|могут} атаковать ещё раз (ЯРОСТНЫЙ)."
ask.fast: "{who} может сразу атаковать {options:ins,or} (БЫСТРЫЙ)."
ask.number: "{who} называет число."
other-number: любое другое число
ask.may: "{who} может {deed}."
ask.roll: "для {card:gen} бросается кубик: нужно {n} или больше."
ask.opponent: "{who} выбирает одного противника: {options:acc,or}."
ask.player: "{who} называет игрока: {options:acc,or}."
ask.order: "{who}, чей сейчас ход, выбирает, чей эффект сработает раньше: {options:or}."
ask.alternative: "{who} выбирает: {options:or}."
ask.keyword: "{who} называет свойство: {options:or}."
ask.side: "{who} насовсем поворачивает карту одной из сторон: {options:or}."
no-hunt: Если {who} не охотится, {text}
no-hunt.same: Если {who} не охотится, {text} Исходы боёв те же.
fights-as-above: исходы боёв те же.
prize: тогда {who} получит {what}
prize.first: кто сделает это первым, получит {what}
prize.card: карту
prize.effect: карту вместе с эффектом розыгрыша
prize.again: "{text}, а {who} действует ещё раз."
pick.must: "{who} выбирает {these:acc}"
pick.must.many: "{who} выбирает {n} из {these:gen}"
pick.may: "{who} может выбрать {these:acc}"
pick.may.many: "{who} может выбрать до {n} из {these:gen}"
pick.chance: наугад берут {n} из {these:gen}
pick.split: "{who} распределяет карты усиления между этими существами"
pick.constrained: "{text}, и сочетание должно подходить под текст карты"
pick.listed: "{text}: {cards}."
these.creatures: {nom: эти существа, gen: этих существ, acc: одно из этих существ}
these.cards: {nom: эти карты, gen: этих карт, acc: одну из этих карт}
these.unseen: {nom: "{n} {n:карта|карты|карт}", gen: "{n} {n:карты|карт|карт}", acc: "одну из {n} {n:карты|карт|карт}"}
more-cards: ещё {n}
picked.put: "{n:она уходит|они уходят} в {place:acc}."
picked.discard: "{n:она уходит|они уходят} в сброс."
picked.play: "{who} {n:её|их} разыгрывает; Мозгохват тут не действует."
picked.boost: "{n:она даёт|каждая даёт} +1 к силе как карта усиления."
picked.copy_play_effect: "{who} копирует её эффект розыгрыша."

# What an answer would do
row.result: → {result}
row.option: можно выбрать
row.no-block: Никто не блокирует
row.barred: не {card:может|могут} блокировать
row.more: Ещё {n}
row.see-all: см. --all
result.defeated: "{card} {card:уничтожен|уничтожена|уничтожено|уничтожены}"
result.exhausted: "{card} лишь {card:истощён|истощена|истощено|истощены}"
result.defeat_replaced: вместо уничтожения {card:gen} сработает {card:его|её|его|их} эффект
result.creature_cannot: "{card:acc} нельзя уничтожить"
result.poison: "{text} ядом"
result.both: уничтожены оба существа
result.gain: "{side}: +{n} {n:здоровье|здоровья}"
result.takes: "{who} берёт под контроль {card:acc}"
result.wins: "{team} побеждает"
result.life: "{side}: −{n} {n:здоровье|здоровья}"
result.life.total: "{side}: −{n} {n:здоровье|здоровья} (будет {after})"

# Conditions. After `if` or `no` (for declining) comes the kind of decision.
if: "если {condition}:"
if.inline: "если {condition}, {text}"
if.goes-on: игра продолжается
if.defeated: "{card} {card:уничтожен|уничтожена|уничтожено|уничтожены}"
if.survives: "{card} {card:уцелел|уцелела|уцелело|уцелели}"
if.picks: "{who} что-то выбирает"
if.success: бросок удачен
if.failure: бросок неудачен
if.take_action: имеется в виду {what:or}
if.offer_mindbug: "{who} использует Мозгохват"
no.offer_mindbug: никто не использует Мозгохват
if.block: "{who} блокирует {what:ins,or}"
no.block: никто не блокирует
if.hunt: "{who} охотится на {what:acc,or}"
no.hunt: "{who} не охотится"
if.attack_again: "{who} атакует ещё раз"
no.attack_again: "{who} больше не атакует"
if.attack_at_once: "{who} атакует {what:ins,or}"
no.attack_at_once: "{who} не атакует"
if.choose_number: "{who} называет {what:or}"
if.may: "{who} соглашается"
no.may: "{who} отказывается"
if.pick: "{who} выбирает {what:acc,or}"
if.pick.chance: выпадает {what:or}
no.pick: "{who} ничего не выбирает"
if.choose_opponent: "{who} выбирает {what:acc,or}"
if.choose_player: "{who} называет {what:acc,or}"
if.choose_keyword: "{who} называет {what:or}"
if.choose_side: "{who} выбирает {what:or}"
if.choose_alternative: "{who} решает {what:or}"
if.order_effects: первым срабатывает {what:or}

# Creatures counted against one opponent's
compare.chosen: "{who} сравнивает число существ с {other:ins}: {mine} против {theirs}, {result}."
compare.open: "{mine} {mine:существо|существа|существ} против {theirs}, {result}."
compare.met: условие выполнено
compare.unmet: условие не выполнено
compare.not-added: существа двух противников не складываются.
compare.not-partners: существа партнёра в сравнении не участвуют.

# A table with no moves
board: "Сила и свойства сейчас:"
board.plain: без свойств
board.changed: "{now} (на карте: {printed})"
can: "{who} может {deeds}."
can.or: " либо "
can.attack: атаковать {cards:ins,or}
can.use: использовать действие {cards:gen,or}
can.play: разыграть {cards:acc,or}
a-card: карту с руки
another-card: другую карту с руки
