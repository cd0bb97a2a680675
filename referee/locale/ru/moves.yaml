# Every form here must read back: see referee/notation/vocabulary.py.
play: "{seat} разыгрывает {what}"
attack: "{seat} атакует {what}"
use: "{seat} использует действие {what}"
hunt: "{seat} охотится на {what}"
block: "{seat} блокирует {what}"
resolve: "{seat} применяет эффект {what}"
choose: "{seat} выбирает {what}"
pick: "{seat} выбирает {what}"
mindbug: "{seat} использует Мозгохват"
accept: "{seat} соглашается"
pass: "{seat} пасует"

# The case that each verb gives its card.
case.play: acc
case.attack: ins
case.use: gen
case.hunt: acc
case.block: ins
case.resolve: gen
case.choose: acc

seat.north: {nom: север, gen: севера}
seat.east: {nom: восток, gen: востока}
seat.south: {nom: юг, gen: юга}
seat.west: {nom: запад, gen: запада}
seat.chance: случай

unknown:
  gender: f
  nom: неизвестная карта
  gen: неизвестной карты
  acc: неизвестную карту
  ins: неизвестной картой
nothing: ничего
owned: "{card} у {seat:gen}"
exhausted: "{card:истощён|истощена|истощено|истощены}"
fresh: "не {card:истощён|истощена|истощено|истощены}"
boost: усиление {cards}
aside: "отложено у {seat:gen}: {cards}"
ordinal.0: "{n}-{card:й|я|е|е}"
ordinal.1: "{n}-{card:й|я|е|е}"
ordinal.2: "{n}-{card:й|я|е|е}"
ordinal.3: "{n}-{card:й|я|е|и}"
not-a-player.cards: карту {what}
not-a-player.keyword: свойство {what}

keyword.frenzy: ЯРОСТНЫЙ
keyword.hunter: ОХОТНИК
keyword.poisonous: ЯДОВИТЫЙ
keyword.sneaky: СКРЫТНЫЙ
keyword.tough: ЖИВУЧИЙ
keyword.fast: БЫСТРЫЙ
octonite: октонит {n}

to: вариант {label}
alternative.play: разыграть
alternative.keep: оставить
alternative.boost: усилить
alternative.defeat: уничтожить
alternative.return: вернуть
alternative.take: забрать
