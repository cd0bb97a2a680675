title: "«Мозгохват» 2 на 2: вопросы и ответы"
title.sets: "«Мозгохват» 2 на 2: вопросы и ответы ({sets})"
notice.unofficial: >-
  Это неофициальный сборник: каждый ответ вычислила программа по правилам, на которые он ссылается.
  {draft} За правилами с пометкой «наш вывод» официального текста нет.
notice.names: >-
  Тексты карт пересказаны нашими словами. Из русских названий карт только {n} взяты у издателя.
  Остальные, как и все ключевые слова, кроме слова ЯРОСТНЫЙ, — наш собственный перевод.
notice.reported-names: Названия карт здесь даны со слов игроков; с самими картами мы их не сверяли.
notice.examples: >-
  В примерах Север и Юг играют против Востока и Запада; Восток сидит слева от Севера. Если не сказано
  иное, у каждой команды 3 здоровья, а у каждого игрока пять карт в руке, пустая колода и нет
  Мозгохватов в запасе. Число после существа — его сила в этот момент.
notice.reading: "Действует трактовка {question}={reading}: {text}"

topic.setup: Что у партнёров общее
topic.winning: Победа
topic.elimination: Выбывание
topic.turns: Ходы
topic.mindbugs: Мозгохваты
topic.blocking: Блокирование
topic.terms: Союзные, вражеские и противник
topic.examples: Примеры из правил режима
topic.keywords: Ключевые слова
topic.effects: Эффекты
topic.expansions: Дополнения
topic.open: Открытые вопросы
topic.other: Другие вопросы
intro.open: Правила режима на них не отвечают. Договоритесь о трактовке до начала партии.

cards: "Карты: {set}"
intro.unsupported: "Пропущены, потому что у нас нет правил для их механик: {cards}."
card.title: "{card}"
card.translated: "{card} ({name})"
card.power: Сила {power}
card.no-reach: Действует так же, как в игре 1 на 1.
card.idle: Мы не нашли простого примера, в котором способность этой карты что-нибудь делает.

interactions: Карты, влияющие друг на друга
intro.interactions: >-
  Судья проверил эти пары: одна карта в них меняет действие другой.
  Союзники — карты одного игрока, партнёры — двух игроков одной команды, враги — разных команд.
other-cards: "ещё {n} {n:карта|карты|карт}"
pairs: "Таких пар: {n}."
pair-line: "{cards} как {relations:or} для карт: {others}."
relation.allies: "{cards:союзник|союзники}"
relation.partners: "{cards:партнёр|партнёры}"
relation.enemies: "{cards:враг|враги}"
without: "А без способности {card:gen}? {verdict}"
cause.stops-play: "{cards} {cards:отменяет|отменяют} эффекты розыгрыша"
cause.stops-defeated: "{cards} {cards:отменяет|отменяют} эффекты уничтожения"
cause.stops-playing: "{cards} не {cards:даёт|дают} разыграть карты с эффектом розыгрыша"
cause.stops-attack: "{cards} не {cards:даёт|дают} существам применить эффект атаки"
cause.stops-life-loss: "{cards} не {cards:даёт|дают} эффектам отнимать здоровье"
cause.stops-taking-cards: "{cards} не {cards:даёт|дают} эффектам класть карты в руку"
cause.stops-mindbugs: "{cards} не {cards:даёт|дают} сработать тому, что ждёт Мозгохвата"
cause.escapes-defeat: "{cards} {cards:переживает|переживают} уничтожение эффектом"
cause.changes-power: "{cards} {cards:меняет|меняют} силу, а с ней и цели других карт"
cause.changes-keywords: "{cards} {cards:даёт|дают} ключевые слова, важные для других карт"
cause.repeats-attack: "{cards} {cards:делает|делают} существ ЯРОСТНЫМИ, и эффект атаки срабатывает дважды"
cause.sets-off-play: "{cards} {cards:запускает|запускают} эффекты розыгрыша других карт"
cause.sets-off-defeated: "{cards} {cards:запускает|запускают} эффекты уничтожения"
cause.sets-off-life-loss: "{cards} {cards:запускает|запускают} карты, которые ждут потери здоровья"
cause.sets-off-discard: "{cards} {cards:запускает|запускают} карты, которые срабатывают, попав в сброс"

pile.hand: "в руке {cards}"
pile.hand.empty: рука пуста
pile.deck: "в колоде {cards}"
pile.deck.empty: колода пуста
pile.discard: "в сбросе {cards}"
pile.discard.empty: сброс пуст
mindbugs: "{n} {n:Мозгохват|Мозгохвата|Мозгохватов}"
reading.applied: "Принятая здесь трактовка:"
reading.other: "Другая трактовка:"
refused: "Нельзя. {cause}"
steps: По шагам
authority: "{authority}"
authority.partly: "{authority}, отчасти наш вывод"

rules: Правила из ответов
intro.rules: >-
  Пересказаны нашими словами. Правила базовой игры взяты из буклета и ответов издателя; часть из них
  мы знаем только в пересказе игроков.
inference: "Наш вывод:"
other-questions: Открытые вопросы других наборов
intro.other-questions: Они возникают только с картами других наборов. По умолчанию судья принимает первую трактовку.

page.about: Как это читать
page.search: Поиск по сборнику
page.search-hint: Найти карту или слово
page.found: "Найдено:"
page.nothing: Ничего не нашлось. Попробуйте меньше слов.
page.contents: Содержание
page.table: Стол до ходов
