rules.help: |
  Найти правило и узнать, откуда оно взято.

  Укажите идентификатор правила из решения или слова для поиска. Без них выводится список всех
  правил и открытых вопросов.

    referee rules 2v2.block-order
    referee rules охотник
rules.help.output_format: Текст для людей или JSON для программ.
heading.draft: Из памятки издателя «Режим 2 на 2» (черновик)
heading.base: Из правил для игры вдвоём и ответов издателя
heading.reported: По обзорам, без текста издателя
heading.inferred: Наш вывод там, где официального текста у нас нет
heading.questions: Открытые вопросы, у каждого две трактовки
index-hint: 'Прочитать целиком: referee rules ID'
see-also: 'Упоминается также в {ids}.'
label.inference: 'Наш вывод, неофициальный:'
label.authority: 'Статус:'
label.source: 'Источник:'
label.default: '{name} (по умолчанию):'
label.reading: '{name}:'
label.open: 'Открытый вопрос.'
open: В известных нам официальных текстах ответа нет. Чтобы выбрать другую трактовку, укажите --reading {id}={other}
nothing: По запросу «{query}» правил не найдено. Весь список выводит «referee rules», а карту покажет «cardsdb show».
nothing-but-close: По запросу «{query}» правил не найдено. Может быть, {close}?
