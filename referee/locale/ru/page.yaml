title: Судья «Мозгохвата»
title.short: Судья
language: Русский
noscript: Судье нужен JavaScript.
unofficial: Неофициальный любительский проект. Игра «Мозгохват» и её карты принадлежат Nerdlab Games.
licences: Лицензии
loading: Судья загружается. Стол уже можно собирать.
waiting: Ходы появятся, когда судья загрузится.
failed.server: Судья не отвечает. Проверьте, что «referee serve» запущен и вы в той же сети Wi-Fi.
failed.worker: Судья не запустился. Проверьте связь и обновите страницу; стол сохранён.
failed.fault: Судья не справился из-за собственной ошибки. Отправьте ссылку на этот стол разработчикам.
retry: Повторить

tab.table: Стол
tab.cards: Карты
tab.rules: Правила
tab.faq: Вопросы
undo: Отменить
redo: Вернуть
back: Назад
close: Закрыть
less: "{what}: меньше"
more: "{what}: больше"

# Asking
ask: Спросить
ask.label: Спросите судью
ask.dictate: Продиктовать
ask.stop: Закончить диктовку
ask.listening: Слушаю…
ask.unheard: Ничего не слышно. Разрешите доступ к микрофону или диктуйте с клавиатуры.
ask.at-table: Вопрос про этот стол
try: Спросите, например
try.1: Может ли партнёр блокировать за меня?
try.2: Кенгузавр рекс действует на обоих противников?
try.3: Может ли Мозгит блокировать Сломинога?
examples: Примеры из памятки «2 на 2»

# The table
hint.new: Нажмите +, чтобы дать игроку существо.
hint.act: Нажмите на существо или на игрока.
place.me: я
place.left: слева
place.partner: партнёр
place.right: справа
place.opponent: противник
status.turn: ход
status.out: вне игры
moment: Какой стол показать
moment.start: До ходов
moment.now: После ходов
life: Здоровье
power: сила
mindbugs: Мозгохваты
exhausted: истощено
boosted: "усиление: {n}"
tokens: "октонит: {n}"
octonite: Жетоны октонита
unknown: неизвестная карта
mark.attacks: атакует
mark.acts: действует
mark.blocks: блокирует
mark.hunted: цель охоты
mark.barred: блок запрещён
mark.defeated: уничтожено
mark.exhausted: истощается
mark.taken: меняет хозяина
mark.moved: уходит из игры
mark.evolves: эволюция
mark.boosted: усиливается
mark.played: разыграно
mark.spared: не затронуто

# Correcting it
add.creature.to: "{seat}: добавить существо"
replayed: Это стол до первого хода. После правки ходы будут сделаны заново.
correct: Исправить стол
remove: Убрать
remove.card: "Убрать: {card}"
exhausted.toggle: Истощено
side: Сторона
boost: Карты усиления
aside: "Отложено: {seat}"
name: Имя
name.card: Назвать карту
name.cards: Назвать карты…
pile.hand: Рука
pile.deck: Колода, сверху вниз
pile.discard: Сброс
pile.unused: Нерозданные карты
is.turn: Ходит первым
is.me: Это я
is.out: Вне игры
game: Подготовка к игре
mode: Игроки
mode.2v2: 2 на 2
mode.1v1: 1 на 1
starting-mindbugs: Мозгохватов в начале

# Playing
play: Разыграть карту…
play.by: "{seat}: разыграть карту"
instead: Вместо сделанных ходов
why-not: почему нет?
anyway: Сделать так
picked: выбрано
about-it: Постоянные эффекты
undoable.out: У выбывшего убираются существа и рука. Кнопка «Отменить» их вернёт.
undoable.mode: При смене режима остаются только ваши карты и карты следующего игрока. Кнопка «Отменить» вернёт остальное.
confirm: "Выбрать ({n} из {size})"
mindbugged: Кто-то использовал Мозгохват?

# The ruling
verdict: Решение
steps: По шагам
everything: Показать всё
endings: Исходы
moves: Ходы
take-back: Взять ход назад
go-on: Начать отсюда
open: открытый вопрос
open.titled: "Открытый вопрос: {title}"
open.note: В известных нам официальных текстах ответа нет. Ваш выбор действует за вашим столом.
partly: "{authority} + наш вывод"
inference: Наш вывод, неофициальный
source: "Источник: {source}."

# Looking up
search.cards: Название, свойство или текст
search.name: Несколько букв названия
search.rules: Поиск по правилам
search.faq: Поиск по вопросам
answer: Ответ
understood: "Понято так: {question}"
answering: Судья разбирает вопрос…
example: Пример
example.open: Разложить на столе
nothing: Ничего не найдено.
printed: "На карте: {traits}"
card.plain: Без свойств и способностей.
card.more: Об этой карте
card.reach: В игре 2 на 2
card.unsupported: "Эту карту судья не разбирает: у нас нет текста её правил."

# The menu
menu: Меню
new: Очистить стол
file.open: Открыть файл стола
file.save: Сохранить в файл
file.large: "Файл {name} больше предела в {kilobytes} КБ."
theme: Тема
theme.auto: Авто
theme.light: Светлая
theme.dark: Тёмная
share: Поделиться
link: Ссылка
link.about: В ссылке весь стол вместе с ходами. Больше нигде ничего не хранится.
link.about.server: В ссылке весь стол вместе с ходами. Она откроется там, откуда виден этот компьютер, а файл — где угодно.
link.copy: Скопировать ссылку
link.send: Отправить…
link.copied: Скопировано.
link.select: Ссылка выделена. Скопируйте её вручную.
link.damaged: Ссылка повреждена; возможно, её скопировали не целиком. Попросите прислать ещё раз. Ваш стол не изменился.
link.newer: Ссылка сделана более новой версией судьи. Чтобы открыть её, обновите эту. Ваш стол не изменился.
