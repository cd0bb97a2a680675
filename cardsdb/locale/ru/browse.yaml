show.help: |
  Показать карту и кого она затрагивает в режиме 2 на 2.

  NAME — русское или английское название; достаточно части, подходящей только одной карте.

    cardsdb show гидритка
list.help: |
  Перечислить карты по виду эффекта, ключевому слову или набору.

    cardsdb list --set first-contact --keyword скрытный
    cardsdb list --unsupported
stats.help: Показать диаграммы карт по силе, ключевым словам и видам эффектов.
export.help: |
  Выгрузить все карты в JSON, CSV или Markdown.

    cardsdb export --format csv > карты.csv
help.kinds: "Только карты с эффектом этого вида: play, attack, destroy, action, ongoing или harvest."
help.keywords: Только карты с этим напечатанным ключевым словом. Если повторить — со всеми сразу.
help.sets: Только карты этого набора, например first-contact. Можно повторять.
help.supported: Только карты, по которым судья может (или не может) вынести решение.
help.output_format: Текст для людей или JSON для программ.
export.help.output_format: По умолчанию JSON.

show.power: "сила {power}"
show.set: "Набор: {set}"
show.copies: "Набор: {set}, {n} {n:копия|копии|копий}"
show.english: "Английское название: {name}"
show.printed: "{language} название: {name} (как в издании)"
show.reported: "{language} название: {name} (с чужих слов; с картой не сверено)"
show.translated: "{language} название: {name} (наш собственный перевод)"
show.user: "{language} название: {name} (из вашего файла названий)"
language.de: Немецкое
language.fr: Французское
language.ru: Русское
show.aliases: "Другие названия: {names}"
show.stages: "Стадии: {stages}"
show.in_2v2: В режиме 2 на 2
show.draft: >-
  Правила режима 2 на 2 взяты из памятки издателя, и они не окончательные. Часть правил — наш
  вывод; какие именно, покажет «referee rules ID».
unsupported: "По этой карте судья не может вынести решение. Нет текста правил: {needs}."

list.total: "{count} {count:карта|карты|карт}."
list.none: Подходящих карт нет.
list.needs: "нет правил: {needs}"
mark.reported: ‡ Название с чужих слов; с картой не сверено.
mark.translated: † Наш собственный перевод, а не напечатанное название.

stats.total: "{count} {count:карта|карты|карт}, без учёта копий."
stats.none: нет

export.title: Карты игры «Мозгохват»
export.note: >-
  Неофициальный список. Текст карт дан в нашей формулировке, а не как напечатан.
  Знаком † отмечены названия в нашем собственном переводе.
column.name: Название
column.power: Сила
column.keywords: Ключевые слова
column.copies: Копий
column.kinds: Виды эффектов
column.text: Текст
