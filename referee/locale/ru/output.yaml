reading.misspelt: "--reading {text}: такого открытого вопроса нет. Может быть, {close}?"
reading.unknown: "--reading {text}: такого открытого вопроса нет. Есть {questions}."
reading.value: "--reading {text}: у вопроса {question} нет такой трактовки. Может быть, {options:or}?"
reading.twice: "--reading {text}: для вопроса {question} уже указана другая трактовка."
language: 'Языка «{text}» нет. Есть {languages}.'
option: 'Параметра «{text}» нет. Есть {options}.'
left-open: 'Сначала нужно принять предыдущее решение, например: «{move}».'
