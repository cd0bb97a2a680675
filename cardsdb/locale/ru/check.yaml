check.help: |
  Проверить файлы с картами или встроенные карты.

  PATH — файл YAML или JSON, папка с такими файлами или - для стандартного ввода.
  Код выхода: 0 — замечаний нет, 1 — есть замечания, 2 — файл не читается.

    cardsdb check my-cards.yaml
    cardsdb check sets/ --format github
check.help.output_format: Текст, список JSON или аннотации для GitHub Actions.
explain.help: |
  Объяснить код замечания из `check`.

  Без CODE выводит список всех кодов.

    cardsdb explain matches-nothing
clean.cards: "Замечаний нет: {n} {n:карта|карты|карт}, {files} {files:файл|файла|файлов}."
clean.names: "Замечаний нет: {n} {n:название|названия|названий}, {files} {files:файл|файла|файлов}."
found: "{findings} {findings:замечание|замечания|замечаний}. Подробнее о коде: cardsdb explain {code}"
no-code: "Кода «{code}» нет. Список кодов выводит `cardsdb explain`."
no-code.close: "Кода «{code}» нет. Может быть, {meant}?"

# Each code: a summary, the reason, then a wrong and a right example. These are not templates.
unreadable: |
  файл не удаётся прочитать как карты

  Файла нет, он не является правильным YAML или JSON либо превышает предел размера. Пока это не
  исправлено, больше ничего в нём не проверяется; остальные файлы проверяются.

  Неверно:

    - {name: Imp, power: 3

  Верно:

    - {name: Imp, power: 3}
unknown-key: |
  ключ, которого нет в словаре

  Неизвестный ключ отвергается: если его пропустить, карта незаметно изменится. Обычно в нём
  опечатка или неверный отступ.

  Неверно:

    - {name: Imp, powr: 3}

  Верно:

    - {name: Imp, power: 3}
duplicate-key: |
  ключ, указанный дважды

  Неясно, какое значение имелось в виду; проверяется только первое. Регистр, пробелы и дефисы не
  различают ключи.

  Неверно:

    - {name: Imp, power: 3, power: 4}

  Верно:

    - {name: Imp, power: 3}
missing-key: |
  пропущено обязательное

  Карте нужны название и сила, эффекту — вид и шаги, шагу — глагол. Некоторым ключам нужен парный:
  для `random` нужен `count`.

  Неверно:

    - {name: Imp}

  Верно:

    - {name: Imp, power: 3}
wrong-type: |
  значение не того типа

  Ключу нужно число, true или false, текст либо словарь, а указано что-то другое. Кавычки вокруг
  числа не мешают.

  Неверно:

    - {name: Imp, power: three}

  Верно:

    - {name: Imp, power: 3}
unknown-value: |
  слово, которого ключ не принимает

  Ключ принимает одно из нескольких слов, в любом регистре. В замечании названо самое
  вероятное или перечислены все.

  Неверно:

    - {name: Imp, power: 3, keywords: [flying]}

  Верно:

    - {name: Imp, power: 3, keywords: [sneaky]}
out-of-range: |
  число, текст или список вне допустимых пределов

  У каждого числа и каждой длины есть пределы, намного шире, чем нужно напечатанным картам.

  Неверно:

    - {name: Imp, power: 300}

  Верно:

    - {name: Imp, power: 30}
repeated-value: |
  в списке дважды одно и то же

  Повтор ничего не меняет, так что, вероятно, имелось в виду другое слово.

  Неверно:

    - {name: Imp, power: 3, keywords: [tough, tough]}

  Верно:

    - {name: Imp, power: 3, keywords: [tough]}
conflicting-keys: |
  ключи, исключающие друг друга

  В шаге один глагол, в селекторе одна зона и один способ выбора, в условии одно сравнение.

  Неверно:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          do:
            - defeat: {creatures: any, count: 1, up_to: 2}

  Верно:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          do:
            - defeat: {creatures: any, up_to: 2}
misplaced-key: |
  известный ключ там, где он не имеет смысла

  Такой ключ есть, но не для этого глагола, зоны или вида эффекта. Например, непрерывный эффект
  ничего не выбирает и не предлагает выбора.

  Неверно:

    - name: Imp
      power: 3
      abilities:
        - kind: ongoing
          do:
            - give: {creatures: allied, count: 1, bonus: 2}

  Верно:

    - name: Imp
      power: 3
      abilities:
        - kind: ongoing
          do:
            - give: {creatures: allied, bonus: 2}
misplaced-verb: |
  глагол, недоступный эффекту этого вида

  Постоянный эффект без `when` непрерывен: он описывает положение дел, но ничего не совершает. Для
  `attack_with` нужно действие, а для `evolve` — существо в игре.

  Неверно:

    - name: Imp
      power: 3
      abilities:
        - kind: ongoing
          do:
            - gain_life: {amount: 1}

  Верно:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          do:
            - gain_life: {amount: 1}
misplaced-value: |
  известное значение, которое здесь не работает

  В другом месте ключ принимает это значение, но с этим глаголом или зоной судья не смог бы его
  применить.

  Неверно:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          do:
            - discard: {cards: hand, power: highest}

  Верно:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          do:
            - discard: {cards: hand, power: {min: 7}}
matches-nothing: |
  селектор, под который ничто не подходит

  Ни за каким столом он не найдёт ни существа, ни карты, и его шаг никогда ничего не сделает.

  Неверно:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          do:
            - defeat: {creatures: enemy, power: {min: 6, max: 4}}

  Верно:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          do:
            - defeat: {creatures: enemy, power: {min: 4, max: 6}}
never-true: |
  условие, которое никогда не выполняется

  Количество не бывает меньше 0, а здоровье не меньше 1, пока идёт игра.

  Неверно:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          if: {cards: hand, fewer_than: 0}
          do:
            - gain_life: {amount: 1}

  Верно:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          if: {cards: hand, exactly: 0}
          do:
            - gain_life: {amount: 1}
dangling-it: |
  `it`, которому не на что ссылаться

  `it`, `same_as_it` и `its_keywords` означают то, что выбрал или переместил последний шаг того же
  эффекта.

  Неверно:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          do:
            - play: {cards: it}

  Верно:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          do:
            - reveal: {cards: hand, count: 1}
            - play: {cards: it}
bad-name: |
  название, которое нельзя записать в файле стола и ходах

  В ходах карты разделяются запятыми, их состояние пишется в скобках, а у мест, чисел и нескольких
  слов есть собственное значение.

  Неверно:

    - {name: Imp (big), power: 3}

  Верно:

    - {name: Big Imp, power: 3}
duplicate-name: |
  две карты с одним названием

  Названия сравниваются без учёта регистра, знаков препинания и диакритики по всем указанным
  файлам и встроенным наборам. Чтобы изменить встроенную карту, скопируйте файл её набора и
  сохраните `id`: копия заменит оригинал.

  Неверно:

    - {name: Imp, power: 3}
    - {name: IMP!, power: 4}

  Верно:

    - {name: Imp, power: 3}
    - {name: Big Imp, power: 4}
alias-clash: |
  название, по которому нашлись бы две карты

  Псевдонимы и русские названия во всех падежах находят карту так же, как её основное название,
  поэтому каждое должно принадлежать одной карте.

  Неверно:

    - {name: Imp, power: 3}
    - {name: Big Imp, power: 4, aliases: [Imp]}

  Верно:

    - {name: Imp, power: 3}
    - {name: Big Imp, power: 4, aliases: [Biggie]}
duplicate-set: |
  два набора с одним названием или идентификатором

  Набор без `set` и `id` берёт их из имени файла. Сохранить идентификатор встроенного набора может
  только его изменённая копия.

  Неверно:

    set: Promo
    cards: [{name: Imp, power: 3}]

  Верно:

    set: My Promo
    cards: [{name: Imp, power: 3}]
missing-card: |
  ссылка на отсутствующую карту

  `evolves_to` должен называть карту из того же файла.

  Неверно:

    - {name: Imp, power: 3, evolves_to: Big Imp}

  Верно:

    - {name: Imp, power: 3, evolves_to: Big Imp}
    - {name: Big Imp, power: 6}
bad-evolution: |
  стадии, которые не выстраиваются в цепочку

  Покидая игру, существо возвращается к первой стадии, поэтому каждая стадия должна вести ровно к
  одной первой. Карте с шагом `evolve` нужен `evolves_to`.

  Неверно:

    - {name: Imp, power: 3, evolves_to: Imp}

  Верно:

    - {name: Imp, power: 3, evolves_to: Big Imp}
    - {name: Big Imp, power: 6}
copies-mismatch: |
  экземпляры набора не сходятся

  `copies` набора должен равняться сумме по его картам без поздних стадий эволюции. Расхождение
  часто означает забытую карту. `--cards` всё равно загрузит набор.

  Неверно:

    copies: 3
    cards: [{name: Imp, power: 3, copies: 2}]

  Верно:

    copies: 2
    cards: [{name: Imp, power: 3, copies: 2}]
missing-translation: |
  карта без русского названия

  В файле карт это замечание, только если оно есть у других его карт, а в файле названий — только
  при `complete: true`. Файл всё равно загрузится, а у карты останется прежнее название.

  Неверно:

    - {name: Imp, power: 3, ru: Бесёнок}
    - {name: Big Imp, power: 6}

  Верно:

    - {name: Imp, power: 3, ru: Бесёнок}
    - {name: Big Imp, power: 6, ru: Бес}
