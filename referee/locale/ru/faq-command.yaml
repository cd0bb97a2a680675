faq.help: |
  Составить сборник вопросов и ответов или памятку на две страницы либо найти ответ.

  В сборнике вопросы игроков, статья о каждой карте и о том, как карты влияют друг на друга. Ответы
  вычисляет судья.

    referee faq --lang ru --handout --sets first-contact -o handout.html
    referee faq --lang ru --sets first-contact -o faq.html
    referee faq --lang ru --search "партнёр блок"
    referee faq --lang ru --card "Одинокий йети"
faq.help.handout: Составить короткую памятку для печати, в Markdown или HTML.
faq.help.output_format: По умолчанию определяется по имени файла; иначе text для поиска или markdown.
faq.help.output: Записать в этот файл. Прежний сборник в нём будет заменён.
faq.help.sets: Только эти наборы, например first-contact,tag-team. По умолчанию все.
faq.help.card_names: Только статьи об этой карте. Можно повторять.
faq.help.search: Статьи, подходящие к этим словам, начиная с лучшей.
faq.help.question_files: Добавить свои вопросы из этого файла. Можно повторять.
faq.help.check: Ничего не записывать и завершиться с кодом 1, если файл устарел.
faq.help.force: Заменить файл, даже если это не сборник вопросов.
faq.help.readings: Решить открытый вопрос по-своему, например your-turn=team. Можно повторять.
check-needs-output: Для --check нужен файл, с которым сравнивать. Укажите его через -o ПУТЬ.
not-an-faq: Этот файл уже есть, и это не сборник вопросов. Выберите другое имя или замените его с --force.
unreadable: "Не удаётся прочитать файл: {cause}."
nothing: Подходящих статей нет. Попробуйте другие слова или больше наборов.
handout-alone: Памятка (--handout) бывает только в Markdown или HTML и не сочетается с --search и --card.
too-many: >-
  Своих карт {n}, а для целого сборника предел — {limit}. Выберите меньше через --sets или используйте
  --card, --search или --handout.
found: Найдено по словам «{words}»
about: "Статьи по картам: {cards}"
out-of-date: "Файла {file} нет или он устарел. Выполните ту же команду без --check."
working: Вычисляем ответы
