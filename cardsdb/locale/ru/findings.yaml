# Faults of card, names and question files. A key is a code, or a code and a variant; `.fix` is its remedy.
problem: '{text} {remedy} [{code}]'
label.fix: 'Как исправить:'
subject.file: файл
subject.cards: список карт
subject.card: элемент списка карт
subject.key: ключ `{key}`
subject.entry: элемент списка `{key}`
subject.ability: этот эффект
subject.step: этот шаг
subject.selector: этот селектор
subject.quantity: этот подсчёт
subject.condition: этот фрагмент с условием
found.mapping: словарь
found.list: список
found.blank: пустое значение

unreadable.no-cards: В файле только текст, а карт нет.
unreadable.folder: В папке нет файлов .yaml, .yml или .json.
unreadable.fix: Укажите файл YAML или JSON с набором или списком карт.

unknown-key: '{subject:cap} не может содержать `{key}`.'
unknown-key.fix: Уберите его или используйте {known:or}.
unknown-key.close: '{subject:cap} не может содержать `{key}`.'
unknown-key.close.fix: Может быть, `{meant}`?
unknown-key.none: '{subject:cap} не принимает аргументов, но содержит `{key}`.'
unknown-key.none.fix: 'Оставьте скобки пустыми: `{{}}`.'
unknown-key.text: '{subject:cap} не может содержать `{key}`: текст карты строится по её `abilities`.'
unknown-key.text.fix: Уберите его или сделайте комментарием, поставив `#`. Готовый текст покажет `cardsdb show НАЗВАНИЕ --cards ФАЙЛ`.
duplicate-key: Ключ `{key}` указан дважды, в строках {first} и {second}.
duplicate-key.fix: Оставьте один из них. Если здесь начинается новый элемент списка, поставьте в начале дефис.
duplicate-key.one-line: Ключ `{key}` указан дважды в строке {second}.
duplicate-key.one-line.fix: Оставьте один из них.

missing-key: '{subject:cap} должен содержать {keys:or}.'
missing-key.fix: Добавьте {keys:его|один из них}.
missing-key.companion: '`{key}` не имеет смысла без `{companion}`.'
missing-key.companion.fix: Добавьте `{companion}` или уберите `{key}`.
missing-key.unused: Неиспользованные карты можно брать только наугад.
missing-key.unused.fix: 'Добавьте `count` и `random: true`.'
missing-key.watched: '`event: {event}` происходит с существами, и в `creatures` нужно указать, с какими.'
missing-key.watched.fix: 'Напишите рядом `creatures: this`, `allied`, `enemy` или `any`, без `player`.'
missing-key.octonite: Эффект урожая ждёт последнего жетона октонита, но у карты их нет.
missing-key.octonite.fix: 'Укажите у карты число жетонов, например `octonite: 2`.'

wrong-type.integer: '{subject:cap} требует целого числа, а здесь {found}.'
wrong-type.integer.fix: Запишите его цифрами, например `3`.
wrong-type.boolean: '{subject:cap} требует «да» или «нет», а здесь {found}.'
wrong-type.boolean.fix: Напишите `true` или `false`.
wrong-type.string: '{subject:cap} требует текста, а здесь {found}.'
wrong-type.string.fix: Укажите одно значение; если в нём есть скобки или двоеточие, возьмите его в кавычки.
wrong-type.object: '{subject:cap} требует словаря с ключами и значениями, а здесь {found}.'
wrong-type.object.fix: 'Запишите по образцу: `{example}`.'

unknown-value: '{subject:cap} не допускает такого значения: {found}.'
unknown-value.fix: Используйте {known:or}.
unknown-value.close: '{subject:cap} не допускает такого значения: {found}.'
unknown-value.close.fix: Может быть, `{meant}`?
unknown-value.power: '{subject:cap} в селекторе не допускает такого значения: {found}.'
unknown-value.power.fix: 'Укажите диапазон, например `{{min: 4, max: 6}}`, либо {known:or}.'
unknown-value.up_to: '{subject:cap} не допускает такого значения: {found}.'
unknown-value.up_to.fix: Укажите число или {known:or}.

out-of-range.number: '{subject:cap} не может быть равен {value}.'
out-of-range.number.fix: Укажите число от {low} до {high}.
out-of-range.format: Эта программа не читает формат {value}.
out-of-range.format.fix: 'Напишите `format: {high}` или обновите программу.'
out-of-range.empty: '{subject:cap} пуст.'
out-of-range.empty.fix: Заполните или уберите его.
out-of-range.long: '{subject:cap} слишком длинный: {size} {size:символ|символа|символов}.'
out-of-range.long.fix: Сократите его до {limit}.
out-of-range.few: '{subject:cap} содержит только {size} {size:элемент|элемента|элементов}.'
out-of-range.few.fix: Их должно быть не меньше {limit}.
out-of-range.many: '{subject:cap} содержит {size} {size:элемент|элемента|элементов}.'
out-of-range.many.fix: Оставьте не больше {limit}.
repeated-value: '{subject:cap} содержит `{word}` дважды.'
repeated-value.fix: Уберите повтор.

conflicting-keys: '{keys} нельзя использовать вместе.'
conflicting-keys.fix: Оставьте что-то одно.
conflicting-keys.verbs: 'В одном шаге несколько глаголов: {keys}.'
conflicting-keys.verbs.fix: Начните шаг каждого глагола с отдельного дефиса.

misplaced-key.selector: '{subject:cap} не принимает `{key}`.'
misplaced-key.selector.fix: Используйте {known:or}.
misplaced-key.indentation: '{keys} {keys:стоит|стоят} рядом с `{owner}`, а {keys:должен|должны} быть внутри него.'
misplaced-key.indentation.fix: Сделайте {keys:ему|им} отступ больше, чем у `{owner}`, или перенесите в его фигурные скобки.
misplaced-key.companion: '`{key}` работает только вместе с `{companion}`.'
misplaced-key.companion.fix: Напишите `{companion}` или уберите `{key}`.
misplaced-key.picking: В непрерывном эффекте никто не выбирает, поэтому `{key}` в нём невозможен.
misplaced-key.picking.fix: Уберите его или возьмите срабатывающий вид эффекта, например `play`.
misplaced-key.modifier: В шаге непрерывного эффекта не может быть `{key}`.
misplaced-key.modifier.fix: Уберите его. Условие пишется в `if` самого эффекта.
misplaced-key.of: '`of` бывает только при `cards: hand`, `discard`, `deck` или `boost`.'
misplaced-key.of.fix: Уберите его. Чьи это существа, задаёт значение `creatures`.
misplaced-key.creatures-only: '`{key}` относится к существам в игре, а не к картам.'
misplaced-key.creatures-only.fix: Уберите его или выбирайте `creatures`.
misplaced-key.copied-from: Копировать ключевые слова может только непрерывный эффект.
misplaced-key.copied-from.fix: 'Возьмите `kind: ongoing` без `when` или уберите `copied_from`.'
misplaced-key.nested-ability: Полученный эффект не может сам давать эффект.
misplaced-key.nested-ability.fix: Дайте в нём силу или ключевые слова либо выдайте оба эффекта напрямую.
misplaced-key.granted-needs: У полученного эффекта не может быть `needs`.
misplaced-key.granted-needs.fix: Перенесите `needs` в карту, которая его даёт.
misplaced-key.limit: '`{key}` уточняет только `be_blocked`, `hunt` и `be_hunted`.'
misplaced-key.limit.fix: Уберите его или запретите остальное отдельным шагом.
misplaced-key.against: Этот `against` не подходит к тому, что запрещено.
misplaced-key.against.fix: 'При `from: blocking` нужен `creatures`, при `from: playing` — `cards`; в остальных случаях уберите его.'

misplaced-verb.always-on: '`{verb}` выполняется один раз, поэтому не годится для непрерывного эффекта.'
misplaced-verb.always-on.fix: Возьмите срабатывающий вид эффекта, например `play`, добавьте `when` или используйте {known:or}.
misplaced-verb.lasting: '`{verb}` действует до конца хода, а по событию `{event}` такой эффект начаться не может.'
misplaced-verb.lasting.fix: Возьмите другое событие или уберите `when`, чтобы эффект стал непрерывным.
misplaced-verb.attack: '`attack_with` работает только в действии.'
misplaced-verb.attack.fix: 'Напишите `kind: action`.'
misplaced-verb.evolve: '`evolve` работает только в собственном эффекте существа, пока оно в игре.'
misplaced-verb.evolve.fix: Перенесите его в такой эффект. Чтобы эволюционировать вместо уничтожения, возьмите событие `would_be_defeated`.
misplaced-verb.octonite: Когда эта способность действует, существа нет в игре, и положить на него жетоны нельзя.
misplaced-verb.octonite.fix: Возьмите другой вид способности.

misplaced-value.chosen-keyword: Ключевое слово можно выбирать только для цели шага в срабатывающем эффекте.
misplaced-value.chosen-keyword.fix: 'Перечислите ключевые слова, например `with: [sneaky]`.'
misplaced-value.chosen-number: Число называют только для цели срабатывающего шага.
misplaced-value.chosen-number.fix: 'Укажите диапазон, например `power: {{max: 4}}`.'
misplaced-value.uncounted: '`cards: {word}` может быть только целью шага в срабатывающем эффекте.'
misplaced-value.uncounted.fix: Возьмите здесь другую зону.
misplaced-value.rank: '`power: {word}` сравнивает существ в игре, а не карты.'
misplaced-value.rank.fix: 'Укажите диапазон, например `{{min: 7}}`.'
misplaced-value.boost: Карты усиления лежат под существом, и `of` должен указывать, под каким.
misplaced-value.boost.fix: 'Напишите `of: this` или `of: any`.'
misplaced-value.of-this: '`of: this` относится к картам усиления; остальные зоны принадлежат игрокам.'
misplaced-value.of-this.fix: 'Напишите `of: you`.'
misplaced-value.zone: '`{verb}` не работает с `cards: {word}`.'
misplaced-value.zone.fix: Отложенные карты возвращает `play`, а остальные перемещает `put`.
misplaced-value.aside: Откладывать можно только существ в игре.
misplaced-value.aside.fix: Выбирайте `creatures` или положите карты в другое место.
misplaced-value.one: У `{verb}` ровно одна цель.
misplaced-value.one.fix: 'Напишите `count: 1`.'
misplaced-value.swapped: '`swap_control` меняет одно существо на одно.'
misplaced-value.swapped.fix: 'Напишите `count: 1`.'
misplaced-value.boosted: '`boost` должен указывать, какое существо получит карты.'
misplaced-value.boosted.fix: 'Напишите `creatures: this`, `count: 1` или `split: true`.'
misplaced-value.one-opponent: '`{key}` требует одного игрока, а в постоянном эффекте `opponent` означает обоих противников.'
misplaced-value.one-opponent.fix: Укажите другого игрока или возьмите вид эффекта вроде `play`, где выбирается один противник.
misplaced-value.whose-hand: Чья это рука, уже задаёт `player`.
misplaced-value.whose-hand.fix: Уберите `of`.
misplaced-value.granted: Эффект такого вида нельзя дать существу.
misplaced-value.granted.fix: Используйте `play`, `attack`, `destroy` или `action`.
misplaced-value.ongoing: '`ongoing` нельзя совмещать с другим видом в одном эффекте.'
misplaced-value.ongoing.fix: Напишите два эффекта.

matches-nothing.power: В этот диапазон не попадает ни одна сила.
matches-nothing.power.fix: Сделайте `max` не меньше 1 и не меньше `min`.
matches-nothing.count: '`count: 0` ничего не выбирает.'
matches-nothing.count.fix: Укажите 1 или больше либо уберите `count`, чтобы взять всё подходящее.
matches-nothing.draw: 'При `count: 0` не берётся ни одной карты.'
matches-nothing.draw.fix: Укажите 1 или больше.
matches-nothing.swap: Оба существа принадлежат одному игроку, и меняться нечем.
matches-nothing.swap.fix: Выберите здесь существ другого игрока.
matches-nothing.victor: Победитель есть, только когда это существо уничтожено.
matches-nothing.victor.fix: 'Оставьте только `kind: destroy` или выберите других существ.'
matches-nothing.this-creature: Когда эффект действует, эта карта лежит в стопке сброса и существом не является.
matches-nothing.this-creature.fix: Выберите других существ или другой вид эффекта.
matches-nothing.this-card: '`cards: this` находит карту только в эффекте с `in_discard`.'
matches-nothing.this-card.fix: 'Для существа в игре напишите `creatures: this`.'
matches-nothing.itself: Этот фильтр исключает само существо, а выбрано только оно.
matches-nothing.itself.fix: 'Уберите фильтр или напишите `creatures: allied`.'
matches-nothing.controlled: Нельзя взять под контроль существо, которое и так под вашим контролем.
matches-nothing.controlled.fix: Выберите других существ или укажите в `by` другого игрока.
matches-nothing.playing: Запретить можно только розыгрыш с руки.
matches-nothing.playing.fix: 'Напишите `cards: hand`.'
never-true: Это условие никогда не выполняется.
never-true.fix: Измените число или сравнение.

dangling-it: '`{word}` ссылается на предыдущий шаг, но ни один шаг ничего не выбрал.'
dangling-it.fix: Поставьте перед ним шаг вроде `reveal`.
dangling-it.creatures: '`creatures: it` ссылается на существ, которых предыдущий шаг оставил в игре, но таких нет.'
dangling-it.creatures.fix: Поставьте его после `take_control`, `play`, `give` или `cannot`.
dangling-it.cards: '`cards: it` ссылается на карты, которые предыдущий шаг показал или переместил, но таких нет.'
dangling-it.cards.fix: Поставьте его после `draw`, `reveal`, `put` или `discard`.

bad-name.characters: 'В названии «{name}» есть запятая, точка с запятой, скобка или непечатаемый символ: такое нельзя записать в ходе.'
bad-name.characters.fix: Уберите этот символ.
bad-name.no-letters: В названии «{name}» нет букв, и в файле стола его не отличить от числа.
bad-name.no-letters.fix: Добавьте к нему слово.
bad-name.reserved: «{name}» уже имеет своё значение в файлах стола и ходах.
bad-name.reserved.fix: Выберите другое название или добавьте к нему слово.
bad-name.label: Метка «{name}» — не одно слово латиницей.
bad-name.label.fix: Используйте до 20 латинских букв, например `keep`.
bad-name.id: В идентификаторе «{name}» есть пробел или запятая.
bad-name.id.fix: Соедините слова дефисами.
bad-name.link: Идентификатор «{name}» не годится для ссылки.
bad-name.link.fix: Используйте только латинские буквы и цифры с одиночными дефисами между ними.
duplicate-name: '«{name}» — уже есть такая карта: {other} из набора {set}.'
duplicate-name.fix: Переименуйте или уберите её. Регистр и знаки препинания не различают названия.
alias-clash: 'По названию «{name}» уже находится другая карта: {other} из набора {set}.'
alias-clash.fix: Измените одно из двух названий.
duplicate-set: «{name}» уже обозначает набор {set}.
duplicate-set.fix: Дайте этому набору собственные `set` и `id`.
missing-card: В этом файле нет карты «{name}».
missing-card.fix: Добавьте эту стадию в файл или исправьте название.
missing-card.close: В этом файле нет карты «{name}».
missing-card.close.fix: Может быть, {meant}?
bad-evolution.no-stage: Карта эволюционирует, но не указано, во что.
bad-evolution.no-stage.fix: Добавьте карте `evolves_to`.
bad-evolution.two-parents: В карту {name} уже эволюционирует {other}.
bad-evolution.two-parents.fix: У каждой стадии должна быть только одна предыдущая.
bad-evolution.cycle: 'Эволюция идёт по кругу: {chain}.'
bad-evolution.cycle.fix: Уберите `evolves_to` у последней стадии.
copies-mismatch: В наборе указано {stated} {stated:экземпляр|экземпляра|экземпляров}, а по картам выходит {total}.
copies-mismatch.fix: 'Исправьте `copies` у карты или напишите `copies: {total}`. Поздние стадии эволюции не считаются.'
copies-mismatch.uncounted: В наборе указано {stated} {stated:экземпляр|экземпляра|экземпляров}, но у карты {name} нет `copies`; по картам, где он есть, выходит {total}.
copies-mismatch.uncounted.fix: Укажите `copies` у каждой карты или уберите его у набора.
missing-translation: У карты нет русского названия.
missing-translation.fix: Добавьте `ru:` с названием.
missing-translation.names: Здесь нет названия для карты {card}.
missing-translation.names.fix: Добавьте его или уберите `complete`.
missing-card.names: Карты «{name}» нет.
missing-card.names.fix: Укажите полное английское название, как в `cardsdb list --lang en`.
duplicate-key.card: У карты {card} уже есть название в этом файле.
duplicate-key.card.fix: Оставьте одну из двух записей.
out-of-range.cases: У названия на языке `{language}` {n} {n:падеж|падежа|падежей}, кроме именительного.
out-of-range.cases.fix: Перечислите их все или уберите `cases`.
no-names: Названий карт на языке «{language}» у нас нет. Укажите {known:or} либо файл названий.
unknown-value.language: «{language}» — не код языка.
unknown-value.language.fix: Нужны две или три латинские буквы, например `ru` или `fr`.
unreadable.no-names: В файле названий должны быть ключи `language` и `names`.
