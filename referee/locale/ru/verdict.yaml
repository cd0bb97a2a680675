# What is settled
wins: побеждает {team}.
loses: "{team} теряет {n} {n:здоровье|здоровья}"
gains: "{team} получает {n} {n:здоровье|здоровья}"
eliminated: "{who} не может сделать ход и выбывает из игры."
again: "у {card:gen} свойство ЯРОСТНЫЙ, поэтому вторая атака разрешена."
defeats: "{card} {card:уничтожает|уничтожают} {creatures:acc}."
defeated: "{creatures} {creatures:уничтожен|уничтожена|уничтожено|уничтожены}."
compared: "{who} сравнивает число существ с {other:ins}, но выбрать может любое: {text}"
exhausted: "{creatures} лишь {creatures:истощён|истощена|истощено|истощены}: спасает свойство ЖИВУЧИЙ."
takes: "{who} берёт под контроль {creatures:acc}."
mindbugged: "{who} забирает {card:acc} Мозгохватом."
moved.hand: "{creatures} уходят в руку, но не считаются уничтоженными."
moved.deck: "{creatures} уходят под низ колоды, но не считаются уничтоженными."
moved.discard: "{creatures} уходят в сброс, но не считаются уничтоженными."
moved.aside: "{creatures} отложены в сторону, но не считаются уничтоженными."
boosted: "{creature} {creature:получает|получают} усиление: теперь сила {power}."
likewise: То же верно ещё для {n}.
safe: "{creatures} в безопасности."
unaffected: "{creatures:acc} эффект не затрагивает."
unblocked: никто не блокирует, и {result}.
unblockable: блокировать некому, и {result}.
barred.by: "{creatures} не {creatures:может|могут} блокировать из-за {sources:gen}."
but: "{text} Но {stop}"
in-force.discard: текст «{text}» в игре не действует.
barred.sneaky: "{creatures} не {creatures:может|могут} блокировать: нет свойства {keyword}."
in-force: теперь действует текст «{text}».
barred: "{creatures} не {creatures:может|могут} блокировать."
creatures:
  gender: pl
  nom: "{n} {n:существо|существа|существ}"
  gen: "{n} {n:существа|существ|существ}"
  ins: "{n} существами"
assuming: "Это при допущении: {what}."

# What is open
opponent: "{who} выбирает одного противника, {options:acc,or}: {text}"
opponent.either: какого бы противника ни {who:выбрал|выбрала|выбрало|выбрали} {who}, {text}
only-has: у {who:gen} для этого есть только {n} {n:карта|карты|карт}.
opponent.one: "{who} выбирает одного противника. С {futile:ins} ничего не выйдет, а с {other:ins} {text}"
futile: при любом выборе для {card:gen} ничего не выйдет.
futile.counted: "условие {card:gen} не выполнено ни с одним из противников: каждого считают отдельно."
blocks.1: "{a} может блокировать {as:ins,or}."
blocks.2: "{a} может блокировать {as:ins,or}, а если откажется, то {b} — {bs:ins,or}."
blocks.must: "{a} блокирует {as:ins,or}."
blocks.1.many: "{a} может блокировать."
blocks.2.many: блокировать может {a}, иначе {b}.
blocks.must.many: "{a} блокирует."
hunts.1: "{a} может охотиться на {as:acc,or}."
hunts.must: "{a} {a:должен|должна|должно|должны} охотиться на {as:acc,or}."
hunts.1.many: "{a} может охотиться, то есть выбрать блокирующего."
hunts.must.many: "{a} {a:должен|должна|должно|должны} охотиться, то есть выбрать блокирующего."
fatal.any: "{card} {card:погибнет|погибнут} в любом бою."
fatal.some: "{card} {card:погибнет|погибнут} только в бою против {foes:gen,or}."
fatal.many: "{card} {card:погибнет|погибнут} в {n} из возможных боёв."
fatal.tough: "{card} в худшем случае лишь {card:истощён|истощена|истощено|истощены}."
fatal.none: "{card} {card:уцелеет|уцелеют} в любом бою."
if-unblocked: без блока {result}.
unless-mindbugged: если карту никто не заберёт, {text}
if-so: тогда {text}
wins-if: "{team} побеждает, если {condition}."
partner: "{who}, партнёр, блокировать не может."
partners: существа партнёра тоже подходят.
partners.take_control: забрать можно и существо партнёра.
all: "{names}"
one-of: "{names:or}"
both: "{a} и {b}, вместе или по отдельности"
left-open: выбор в этом ходе не указан.
depends: что будет, зависит от выбора, который в ходах не указан.

# Under one reading of an open question
after: "После {moves}: {text}"
after.more: "Например, после {moves} и дальнейших решений: {text}"
not-so: этого не происходит.

# A table with no moves
has: У {creature:gen} сила {power}
has.keywords: У {creature:gen} сила {power} и {keywords:свойство|свойства} {keywords}
has.printed: У {creature:gen} всё как на карте, сила {power}
has.alone: "{text}: существа партнёра не в счёт."
more-notes: Об остальных существах — ниже.
due: Ходит {who}.
