"yes": да
"no": нет
depends: зависит от выбора игроков
unknown: зависит от карты, которую никто не назвал
not-allowed: так играть нельзя
not-in-play: не в игре
nobody: никто
nobody-yet: пока никто
nothing: ничего
then: ", затем "
life: "{numbers:or} {last:здоровье|здоровья|здоровья}"
hand: "{numbers:or} {last:карта|карты|карт}"
mindbugs: "{numbers:or} {last:Мозгохват|Мозгохвата|Мозгохватов}"
power: сила {numbers:or}

you: вы
partner: ваш партнёр
left: противник слева
right: противник справа
opponent: ваш противник
your-team: ваша команда
other-team: команда противников
you.card: "{card:ваш|ваша|ваше|ваши} {card}"
partner.card: "{card} партнёра"
left.card: "{card} противника слева"
right.card: "{card} противника справа"
opponent.card: "{card} противника"

set-up.seats: напротив вас, так что оба соседа — противники
set-up.cards: "{hand} в руку и {deck} в свою колоду"
set-up.mindbugs: "{mindbugs}, а если базовая игра только одна — 1"
set-up.boxes: хватит одной; две можно смешать
set-up.life: "{life} на команду, оно общее"
