simulate.help: |
  Сыграть целые партии случайными ходами, чтобы проверить судью или набор карт.

  С одним и тем же зерном партии повторяются при любом числе процессов. Код выхода 1 означает,
  что в какой-то партии нарушен инвариант или она не закончилась.

    referee simulate --games 10000 --sets all --check --jobs
    referee simulate --games 1 --seed 7 --record game.yaml
simulate.help.games: Сколько партий сыграть. По умолчанию 1000.
simulate.help.seed: Зерно, которое задаёт раздачи и все выборы. По умолчанию 0.
simulate.help.mode: Вчетвером или вдвоём. По умолчанию 2v2.
simulate.help.sets: Какие наборы замешать, или «all» — все. По умолчанию first-contact и наборы из --cards.
simulate.help.boxes: Сколько коробок каждого набора взять. По умолчанию 1.
simulate.help.mindbugs: Сколько Мозгохватов у игрока. По умолчанию 2, а в 2v2 с одной коробкой 1.
simulate.help.check: Проверять инварианты при каждом решении.
simulate.help.jobs: Играть в N процессах; без числа — на всех ядрах.
simulate.help.record_to: Записать последнюю партию в файл стола, который повторит «referee resolve».
simulate.help.force: Разрешить --record перезаписать файл.
simulate.help.output_format: Текст для людей или JSON для программ.
too_few: >-
  Для раздачи нужно {needed} карт, а судья знает правила только для {cards} из этих наборов.
  Добавьте набор в --sets или укажите --boxes 2.
too_many_to_record: >-
  В файле стола может быть не больше {limit} неиспользованных карт. Возьмите меньше наборов.
playing: Идут партии
decimal_mark: ","
played: >-
  {games:Сыграна|Сыграны|Сыграно} {games} {games:партия|партии|партий}, всего {actions}
  {actions:действие|действия|действий}, за {seconds} с.
wins: "{team:cap}: {wins} {wins:победа|победы|побед}."
stalemates: "Пат в {games} {games:партии|партиях|партиях}: одна из команд не может терять здоровье, и карты больше не двигаются."
no_violations: Ни один инвариант не нарушен.
violations: "Нарушения в {games} {games:партии|партиях|партиях}."
fault: "Партия {game}: {text}."
how_to_see: Чтобы получить эту партию в файле стола, повторите запуск с --games {game} --record ФАЙЛ.
fault.card_made_or_lost: карта появилась из ниоткуда или пропала
fault.hand_not_refilled: рука не пополнена
fault.out_player_holds_cards: у выбывшего игрока остались карты
fault.out_player_decides: выбывшему игроку предложен выбор
fault.plays_on_without_life: игра продолжилась при здоровье 0
fault.unknown_rule: событие ссылается на неизвестное правило
fault.no_winner: партия остановилась без победителя
fault.endless_game: партия не закончилась
fault.endless_loop: "бесконечный цикл ({cards})"
worker_lost: Рабочий процесс был убит, и партии не доиграны. Если не хватает памяти, уменьшите --jobs.
