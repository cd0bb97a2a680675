refused: "Нельзя. {cause} Правило: {rule}."
refused.step: Ход {n}, {move}, запрещён.
caveat: "Это зависит от открытого вопроса: см. ниже."
assumed: "Допущения: {what}."

# The table
table.before: "Стол перед первым ходом:"
table.after: "Стол после последнего хода:"
seat.named: "{name}, {seat}"
seat.turn: ходит
seat.out: вне игры
seat.mindbugs: "{n} {n:Мозгохват|Мозгохвата|Мозгохватов}"
seat.nothing: ничего
life: "{team}: здоровье {n}"
life.won: "{team}: здоровье {n}, победа"
zone.hand: "рука: {cards}"
zone.deck: "колода: {cards}"
zone.discard: "сброс: {cards}"
zone.unknown: "{n} {n:неизвестная|неизвестные|неизвестных}"

# What is left out, and everything
more.outcomes: "Исходов: {n}, все покажет --all."
more.wide: Исходов слишком много для подсчёта; --all расскажет больше.
more.wide.all: Исходов слишком много, чтобы их перечислить.
earlier: "Опущено прежних действий: {n}."
cut: "Остальное опущено: см. --all."
stop: Остальное зависит от выбора. Чтобы продолжить, добавьте ход, например {moves}.
stop.before: Остальное зависит от выбора, который не указан. Добавьте его перед ходом {n}, например {moves}.
one-way: "Ходы разрешены, но вариантов слишком много, чтобы разобрать все. Вот один из подходящих: {verdict}"
more.earlier: Прежние ходы изложены кратко; --all покажет их целиком.
ending: "Исход {n} из {count}:"
ending.only: "Итог:"
ending.stopped: Здесь разбор останавливается, пока не названа неизвестная карта.

# Open questions
question: "Правила оставляют открытым вопрос, от которого зависит решение. {text}"
question.brief: "Открытый вопрос: {title}. Другое прочтение: --reading {id}={value}."
question.applied: Принято
question.other: С --reading {id}={value}

# How far the cited rules can be trusted
sources.draft: "Источники: базовая игра; памятка издателя (2v2.*), её правила не окончательные."
sources.base: "Источник: базовая игра."
sources.inferred: "Наш вывод: {ids}."
sources.partly: "Отчасти наш вывод: {ids}."
