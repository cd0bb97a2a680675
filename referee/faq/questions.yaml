# yaml-language-server: $schema=../../schemas/questions.schema.json
format: 1
questions:
  - id: shared-life
    topic: setup
    question:
      en: My partner lets an attack through. How much of my 3 life is left?
      ru: Партнёр пропустил атаку. Сколько здоровья из 3 осталось у меня?
    me: east
    table:
      north: [Gorillion]
      west: [Brain Fly]
      moves: [north attacks with Gorillion, west passes]
    look: {at: life, seat: east}

  - id: healing-the-partner
    topic: setup
    question:
      en: We are at 3 life and my partner plays Axolotl Healer. How much life do I have?
      ru: У нас 3 здоровья, и партнёр разыгрывает Аксолотля-целителя. Сколько здоровья у меня?
    me: north
    table:
      moves: [south plays Axolotl Healer]
    look: {at: life, seat: north}

  - id: life-lost-once
    topic: setup
    question:
      en: >-
        My Killer Bee takes a life from "the opponent". How much do two opponents with 3 life keep?
      ru: Моя Пчела-убийца отнимает здоровье у противника. Сколько останется у двоих, если было 3?
    me: north
    table:
      moves: [north plays Killer Bee]
    look: {at: life, seat: east}

  - id: partners-mindbug
    topic: setup
    question:
      en: I have no Mindbugs left. Can I use one of my partner's?
      ru: У меня кончились Мозгохваты. Можно потратить Мозгохват партнёра?
    me: north
    handout: true
    table:
      north: {mindbugs: 0}
      south: {mindbugs: 2}
      moves: [east plays Gorillion, north mindbugs]
    look: {at: allowed}
    rules: [2v2.setup, base.mindbug]

  - id: partners-discard-pile
    topic: setup
    question:
      en: Can Compost Dragon play a card from my partner's discard pile?
      ru: Может ли Компостный дракон разыграть карту из сброса партнёра?
    me: north
    table:
      north: {discard: [Luchataur]}
      south: {discard: [Gorillion]}
      moves: [north plays Compost Dragon, north chooses Gorillion]
    look: {at: allowed}

  - id: last-life
    topic: winning
    question:
      en: The other team loses its last life, but both its players still have cards. Who wins?
      ru: Противники потеряли последнее здоровье, но карты у обоих ещё есть. Кто победил?
    me: north
    table:
      life: {east-west: 1}
      north: [Gorillion]
      moves: [north attacks with Gorillion]
    look: {at: winner}

  - id: win-before-the-block
    topic: winning
    question:
      en: Chameleon Sniper's Attack effect takes our last life. Can we still block it?
      ru: Эффект атаки Хамелеона-снайпера отнял у нас последнее здоровье. Можно ли ещё блокировать?
    me: east
    table:
      life: {east-west: 1}
      north: [Chameleon Sniper]
      east: [Spider Owl]
      moves: [north attacks with Chameleon Sniper, east blocks with Spider Owl]
    look: {at: allowed}

  - id: both-partners-out
    topic: winning
    question:
      en: One opponent is out and the other cannot act, but they have more life. Who wins?
      ru: Один противник выбыл, второй не может действовать, но здоровья у них больше. Кто победил?
    me: north
    table:
      life: {north-south: 1, east-west: 3}
      out: [west]
      east: {hand: 0}
      moves: [north plays Gorillion]
    look: {at: winner}

  - id: win-alone
    topic: winning
    question:
      en: My partner is out and I take the opponents' last life. Who wins?
      ru: Мой партнёр выбыл, а я отнял у противников последнее здоровье. Кто победил?
    me: north
    table:
      life: {east-west: 1}
      out: [south]
      moves: [north plays Killer Bee]
    look: {at: winner}

  - id: cannot-act
    topic: elimination
    question:
      en: My turn comes and I have no cards and no creatures. Am I out?
      ru: Мой ход, а у меня нет ни карт, ни существ. Я выбываю?
    me: east
    table:
      east: {hand: 0}
      moves: [north plays Gorillion]
    look: {at: out, seat: east}

  - id: empty-hand
    topic: elimination
    question:
      en: My hand is empty, but I have a creature that can attack. Am I out?
      ru: Рука пуста, но у меня есть существо, которое может атаковать. Я выбываю?
    me: east
    handout: true
    table:
      east: {creatures: [Luchataur], hand: 0}
      moves: [east attacks with Luchataur, east passes]
    look: {at: out, seat: east}
    rules: [2v2.elimination, base.action]

  - id: out-only-on-your-turn
    topic: elimination
    question:
      en: I lose my last card in someone else's turn. Am I out at once?
      ru: Я лишился последней карты в чужой ход. Я выбываю сразу?
    me: west
    table:
      north: [Gorillion]
      west: {creatures: [Luchataur], hand: 0}
      moves: [north attacks with Gorillion, west blocks with Luchataur]
    look: {at: out, seat: west}
    rules: [2v2.elimination]

  - id: last-card-mindbugged
    topic: elimination
    question:
      en: My last card is Mindbugged and I have no creatures. Am I out?
      ru: Мою последнюю карту забрали Мозгохватом, а существ у меня нет. Я выбываю?
    me: north
    table:
      north: {hand: [Gorillion]}
      moves: [north plays Gorillion, east mindbugs]
    look: {at: out, seat: north}

  - id: skipped-turn
    topic: elimination
    question:
      en: The player on my left is out. Who goes after me?
      ru: Игрок слева от меня выбыл. Кто ходит после меня?
    me: north
    table:
      out: [east]
      moves: [north plays Gorillion]
    look: {at: turn}

  - id: mindbug-when-out
    topic: elimination
    question:
      en: I am out, but I still have a Mindbug. Can I use it?
      ru: Я выбыл, но у меня остался Мозгохват. Можно его потратить?
    me: east
    handout: true
    table:
      out: [east]
      east: {mindbugs: 1}
      moves: [north plays Gorillion, east mindbugs]
    look: {at: allowed}

  - id: next-player
    topic: turns
    question:
      en: I have finished my turn. Who is next?
      ru: Я закончил ход. Кто следующий?
    me: north
    table:
      moves: [north plays Gorillion]
    look: {at: turn}

  - id: passing
    topic: turns
    question:
      en: Can I skip my turn and leave things to my partner?
      ru: Можно пропустить ход и предоставить всё партнёру?
    me: north
    table:
      moves: [north passes]
    look: {at: allowed}

  - id: attack-with-partners
    topic: turns
    question:
      en: Can I attack with my partner's creature?
      ru: Можно ли атаковать существом партнёра?
    me: north
    handout: true
    table:
      north: [Brain Fly]
      south: [Gorillion]
      moves: [north attacks with Gorillion]
    look: {at: allowed}
    rules: [base.action]

  - id: mindbug-order
    topic: mindbugs
    question:
      en: Everyone wants to Mindbug my card. In what order are they asked?
      ru: Все хотят забрать мою карту Мозгохватом. В каком порядке они решают?
    me: north
    table:
      east: {mindbugs: 1}
      south: {mindbugs: 1}
      west: {mindbugs: 1}
      moves: [north plays Gorillion]
    look: {at: decides, decision: mindbug}

  - id: mindbug-the-partner
    topic: mindbugs
    question:
      en: Can I Mindbug my partner's card?
      ru: Можно ли забрать Мозгохватом карту партнёра?
    me: south
    handout: true
    table:
      moves: [north plays Killer Bee, south mindbugs]
    look: {at: allowed}

  - id: turn-after-mindbug
    topic: mindbugs
    question:
      en: My partner Mindbugs my card. Who acts next?
      ru: Партнёр забрал мою карту Мозгохватом. Кто действует дальше?
    me: north
    table:
      moves: [north plays Gorillion, south mindbugs]
    look: {at: turn}

  - id: draw-before-mindbug
    topic: mindbugs
    question:
      en: >-
        My card is Mindbugged. How many cards do I hold for my second action, if my deck is not
        empty?
      ru: >-
        Мою карту забрали Мозгохватом. Сколько карт у меня в руке перед новым действием, если колода
        не пуста?
    me: north
    table:
      north: {hand: 5, deck: [Luchataur]}
      moves: [north plays Gorillion, east mindbugs]
    look: {at: hand, seat: north}
    rules: [base.draw]

  - id: mindbug-back
    topic: mindbugs
    question:
      en: An opponent Mindbugs my card. Can my partner Mindbug it back?
      ru: Противник забрал мою карту Мозгохватом. Может ли партнёр забрать её обратно своим?
    me: north
    handout: true
    table:
      moves: [north plays Gorillion, east mindbugs, south mindbugs]
    look: {at: allowed}

  - id: change-of-mind
    topic: mindbugs
    question:
      en: I let a card go, and so did the next player. Can I Mindbug it after all?
      ru: Я отказался от Мозгохвата, следующий игрок тоже. Можно передумать?
    me: east
    handout: true
    table:
      east: {mindbugs: 1}
      south: {mindbugs: 1}
      moves: [north plays Gorillion, east passes, south passes, east mindbugs]
    look: {at: allowed}

  - id: mindbugged-effect
    topic: mindbugs
    question:
      en: An opponent Mindbugs my Kangasaurus Rex. Whose creatures are defeated?
      ru: Противник забрал Мозгохватом моего Кенгузавра рекса. Чьи существа уничтожены?
    me: north
    table:
      north: [Spider Owl]
      south: [Brain Fly]
      west: [Tiger Squirrel]
      moves: [north plays Kangasaurus Rex, east mindbugs]
    look: {at: defeated}

  - id: mindbug-from-discard
    topic: mindbugs
    question:
      en: Can I Mindbug a card that Compost Dragon plays from the discard pile?
      ru: Можно ли забрать Мозгохватом карту, которую Компостный дракон разыграл из сброса?
    me: east
    table:
      north: {discard: [Gorillion]}
      east: {mindbugs: 1}
      moves: [north plays Compost Dragon, east passes]
    look: {at: can, card: Gorillion, seat: east}

  - id: block-order
    topic: blocking
    question:
      en: I attack. Who may block, and in what order?
      ru: Я атакую. Кто и в каком порядке может блокировать?
    me: north
    table:
      north: [Gorillion]
      east: [Brain Fly]
      west: [Giraffodile]
      moves: [north attacks with Gorillion]
    look: {at: decides, decision: block}

  - id: attack-one-opponent
    topic: blocking
    question:
      en: The opponent on my left has no creatures. Can the one on my right still block?
      ru: У противника слева нет существ. Может ли блокировать противник справа?
    me: north
    table:
      north: [Giraffodile]
      west: [Gorillion]
      moves: [north attacks with Giraffodile, west blocks with Gorillion]
    look: {at: allowed}

  - id: double-block
    topic: blocking
    question:
      en: Can both partners block the same attack?
      ru: Могут ли оба партнёра блокировать одну атаку?
    handout: true
    table:
      north: [Gorillion]
      east: [Brain Fly]
      west: [Giraffodile]
      moves:
        - north attacks with Gorillion
        - east blocks with Brain Fly
        - west blocks with Giraffodile
    look: {at: allowed}

  - id: block-after-passing
    topic: blocking
    question:
      en: I declined to block, and then my partner declined too. Can I block after all?
      ru: Я не стал блокировать, и партнёр тоже. Можно передумать?
    me: east
    handout: true
    table:
      north: [Gorillion]
      east: [Brain Fly]
      west: [Giraffodile]
      moves: [north attacks with Gorillion, east passes, west passes, east blocks with Brain Fly]
    look: {at: allowed}

  - id: block-the-partner
    topic: blocking
    question:
      en: Can I block my partner's attack, to set off a Defeated effect?
      ru: Можно ли блокировать атаку партнёра, чтобы сработал эффект уничтожения?
    me: south
    handout: true
    table:
      north: [Gorillion]
      south: [Explosive Toad]
      moves: [north attacks with Gorillion, south blocks with Explosive Toad]
    look: {at: allowed}

  - id: partner-is-no-ally
    topic: terms
    question:
      en: My Shield Bugs give allied creatures +1. What is the power of my partner's Gorillion?
      ru: Мои Жуки-щитоносцы дают союзным существам +1. Какая сила у Гориллиона партнёра?
    me: north
    table:
      north: [Shield Bugs, Giraffodile]
      south: [Gorillion]
    look: {at: power, card: Gorillion}

  - id: partner-is-no-enemy
    topic: terms
    question:
      en: Can Tiger Squirrel defeat my partner's creature, if no opponent has one that fits?
      ru: Может ли Тигробелка уничтожить существо партнёра, если у противников подходящих нет?
    me: north
    table:
      south: [Gorillion]
      moves: [north plays Tiger Squirrel]
    look: {at: can, card: Gorillion, seat: south, zone: discard}

  - id: enemies-of-both
    topic: terms
    question:
      en: My Shark Dog defeats an enemy creature. Which ones can I pick?
      ru: Мой Акулопёс уничтожает вражеское существо. Из каких можно выбирать?
    me: north
    table:
      north: [Shark Dog]
      east: [Gorillion]
      south: [Luchataur]
      west: [Giraffodile]
      moves: [north attacks with Shark Dog, east passes, west passes]
    look: {at: options, decision: cards}

  - id: which-opponent
    topic: terms
    question:
      en: My Ferret Bomber makes "an opponent" discard. Whom can I pick?
      ru: Мой Хорёк-подрывник заставляет противника сбросить карты. Кого можно выбрать?
    me: north
    table:
      moves: [north plays Ferret Bomber]
    look: {at: options, decision: opponent}

  - id: one-opponent-only
    topic: terms
    question:
      en: I pick one opponent for Ferret Bomber. How many of five cards does the other keep?
      ru: >-
        Для Хорька-подрывника я выбрал одного противника. Сколько карт из пяти останется у другого?
    me: north
    table:
      moves: [north plays Ferret Bomber, north chooses east]
    look: {at: hand, seat: west}
    rules: [2v2.opponent-chosen]

  - id: opponent-without-cards
    topic: terms
    question:
      en: Can I pick an opponent whom the effect cannot hurt?
      ru: Можно ли выбрать противника, которому эффект ничего не сделает?
    me: north
    handout: true
    table:
      west: {creatures: [Gorillion], hand: 0}
      moves: [north plays Ferret Bomber, north chooses west]
    look: {at: allowed}

  - id: deathweaver-and-partner
    topic: terms
    question:
      en: I have Deathweaver. Do my partner's Play effects still work?
      ru: У меня Смертопряд. Срабатывают ли эффекты розыгрыша у партнёра?
    me: north
    table:
      north: [Deathweaver]
      south: {discard: [Axolotl Healer]}
      moves: [south plays Compost Dragon]
    look: {at: must, card: Axolotl Healer, seat: south}
    rules: [2v2.opponent-ongoing]

  - id: forced-on-the-partner
    topic: terms
    question:
      en: Explosive Toad is defeated, and my partner has the only creature left. Must I defeat it?
      ru: >-
        Взрывная жаба уничтожена, а единственное существо на столе — у партнёра. Обязан ли я его
        уничтожить?
    me: north
    table:
      north: [Explosive Toad]
      east: [Killer Bee]
      south: [Gorillion]
      moves: [north attacks with Explosive Toad, east blocks with Killer Bee]
    look: {at: must, card: Gorillion, seat: south, zone: discard}
    rules: [2v2.any-creature, base.effects]

  - id: extorter-each-time
    topic: examples
    question:
      en: Tusked Extorter made one opponent discard last time. Can I pick the other this time?
      ru: >-
        В прошлый раз из-за Вышибивня карту сбрасывал один противник. Можно теперь выбрать другого?
    me: north
    table:
      north: [Tusked Extorter]
      moves:
        - north attacks with Tusked Extorter
        - north chooses east
        - east plays Rhino Turtle
        - south plays Luchataur
        - west plays Gorillion
        - north attacks with Tusked Extorter
        - north chooses west
        - east passes
        - west passes
    look: {at: allowed}

  - id: extorter-who-picks
    topic: examples
    question:
      en: My Tusked Extorter makes the opponent on my right discard. Who picks the card?
      ru: Мой Вышибивень заставляет противника справа сбросить карту. Кто её выбирает?
    me: north
    table:
      north: [Tusked Extorter]
      west: {hand: [Gorillion, Luchataur]}
      moves: [north attacks with Tusked Extorter, north chooses west]
    look: {at: decides, decision: cards}
    rules: [base.effects]

  - id: elephantopus-both
    topic: examples
    question:
      en: >-
        Elephantopus stops "the opponent" from blocking with small creatures. Can the second
        opponent still do so?
      ru: Сломиног запрещает противнику блокировать слабыми существами. А второму противнику можно?
    table:
      north: [Elephantopus]
      west: [Brain Fly]
      moves: [north attacks with Elephantopus, west blocks with Brain Fly]
    look: {at: allowed}

  - id: elephantopus-partners-attack
    topic: examples
    question:
      en: Can small creatures block my partner's attack while I have Elephantopus?
      ru: Могут ли слабые существа блокировать атаку партнёра, пока у меня Сломиног?
    me: north
    table:
      north: [Elephantopus]
      south: [Gorillion]
      west: [Brain Fly]
      moves: [south attacks with Gorillion, west blocks with Brain Fly]
    look: {at: allowed}

  - id: elephantopus-partner-blocks
    topic: examples
    question:
      en: Can my partner block with a small creature while I have Elephantopus?
      ru: Может ли партнёр блокировать слабым существом, пока у меня Сломиног?
    me: north
    table:
      north: [Elephantopus]
      east: [Gorillion]
      south: [Brain Fly]
      moves: [east attacks with Gorillion, south blocks with Brain Fly]
    look: {at: allowed}
    rules: [2v2.opponent-ongoing]

  - id: yeti-power
    topic: examples
    question:
      en: Lone Yeti is my only creature, but my partner has two. What is its power?
      ru: Одинокий йети — моё единственное существо, но у партнёра их два. Какая сила у йети?
    me: north
    table:
      north: [Lone Yeti]
      south: [Gorillion, Brain Fly]
    look: {at: power, card: Lone Yeti}

  - id: yeti-with-company
    topic: examples
    question:
      en: Does Lone Yeti keep Frenzy once I have a second creature?
      ru: Остаётся ли Одинокий йети ЯРОСТНЫМ, когда у меня есть второе существо?
    me: north
    table:
      north: [Lone Yeti, Gorillion]
    look: {at: keyword, card: Lone Yeti, keyword: frenzy}

  - id: kangasaurus-both
    topic: examples
    question:
      en: Everyone has small creatures. Which ones does my Kangasaurus Rex defeat?
      ru: Слабые существа есть у всех. Какие из них уничтожит мой Кенгузавр рекс?
    me: north
    table:
      north: [Ferret Bomber]
      east: [Spider Owl]
      south: [Tiger Squirrel]
      west: [Brain Fly]
      moves: [north plays Kangasaurus Rex]
    look: {at: defeated}

  - id: hydra-other-opponent
    topic: examples
    question:
      en: Snail Hydra compares with one opponent. Can it then defeat the other opponent's creature?
      ru: >-
        Гидритка сравнивает число существ с одним противником. Может ли она уничтожить существо
        другого?
    table:
      north: [Snail Hydra]
      east: [Brain Fly, Giraffodile]
      west: [Gorillion]
      moves:
        - north attacks with Snail Hydra
        - north chooses east
        - north chooses Gorillion
        - east passes
    look: {at: allowed}

  - id: hydra-adds-up
    topic: examples
    question:
      en: >-
        Each opponent has one creature, and I have only Snail Hydra. Do theirs add up, so that it
        defeats one?
      ru: >-
        У противников по одному существу, а у меня только Гидритка. Складываются ли их существа,
        чтобы её эффект сработал?
    me: north
    table:
      north: [Snail Hydra]
      east: [Brain Fly]
      west: [Gorillion]
      moves: [north attacks with Snail Hydra, north chooses west, east passes, west passes]
    look: {at: can, card: Gorillion, seat: west, zone: discard}

  - id: hydra-and-partner
    topic: examples
    question:
      en: >-
        My partner has many creatures. Does Snail Hydra still work when I alone have fewer than the
        opponent?
      ru: >-
        У партнёра много существ. Сработает ли Гидритка, если лично у меня их меньше, чем у
        противника?
    me: north
    table:
      north: [Snail Hydra]
      east: [Brain Fly, Gorillion]
      south: [Luchataur, Giraffodile]
      moves:
        - north attacks with Snail Hydra
        - north chooses east
        - north chooses Gorillion
        - east passes
    look: {at: allowed}

  - id: brain-fly-partner
    topic: examples
    question:
      en: Can Brain Fly take my partner's creature?
      ru: Может ли Мозгит забрать существо партнёра?
    me: north
    table:
      east: [Giraffodile]
      south: [Gorillion]
      moves: [north plays Brain Fly]
    look: {at: can, card: Gorillion, seat: north}

  - id: harpy-two-players
    topic: examples
    question:
      en: Can Harpy Mother take one creature from my partner and one from an opponent?
      ru: Может ли Мамуля гарпия забрать одно существо у партнёра, а другое у противника?
    me: north
    table:
      north: [Harpy Mother]
      east: [Gorillion]
      south: [Spider Owl]
      west: [Brain Fly]
      moves:
        - north attacks with Harpy Mother
        - east blocks with Gorillion
        - north chooses Spider Owl, Brain Fly
    look: {at: allowed}

  - id: hunter-either-opponent
    topic: keywords
    question:
      en: Everyone has a creature. Which ones can my Hunter hunt?
      ru: Существа есть у всех. На каких из них может охотиться мой ОХОТНИК?
    me: north
    table:
      north: [Killer Bee]
      east: [Brain Fly]
      south: [Spider Owl]
      west: [Tiger Squirrel]
      moves: [north attacks with Killer Bee]
    look: {at: options, decision: hunt}

  - id: hunter-on-the-right
    topic: keywords
    question:
      en: Can my Hunter pick a creature on my right, though the left opponent could block?
      ru: Может ли мой ОХОТНИК выбрать существо противника справа, если мог бы блокировать левый?
    me: north
    handout: true
    table:
      north: [Killer Bee]
      east: [Gorillion]
      west: [Brain Fly]
      moves: [north attacks with Killer Bee, north hunts Brain Fly]
    look: {at: allowed}

  - id: hunter-rescue
    topic: keywords
    question:
      en: My partner's creature is hunted. Can I block in its place?
      ru: На существо партнёра охотятся. Могу ли я заблокировать вместо него?
    me: east
    handout: true
    table:
      north: [Killer Bee]
      east: [Gorillion]
      west: [Brain Fly]
      moves: [north attacks with Killer Bee, north hunts Brain Fly, east blocks with Gorillion]
    look: {at: allowed}

  - id: hunter-and-elephantopus
    topic: keywords
    question:
      en: Can I hunt a creature that my Elephantopus keeps from blocking?
      ru: Можно ли охотиться на существо, которому мой Сломиног запрещает блокировать?
    me: north
    table:
      north: [Killer Bee, Elephantopus]
      west: [Brain Fly]
      moves: [north attacks with Killer Bee, north hunts Brain Fly]
    look: {at: allowed}

  - id: frenzy-block-order
    topic: keywords
    question:
      en: My partner blocked Frenzy's first attack after I let it go. Can I block the second?
      ru: >-
        Первую атаку ЯРОСТНОГО существа я пропустил, а партнёр заблокировал. Могу ли я блокировать
        вторую?
    me: east
    handout: true
    table:
      north: [Luchataur]
      east: [Gorillion]
      west: [Brain Fly]
      moves:
        - north attacks with Luchataur
        - west blocks with Brain Fly
        - north attacks with Luchataur
        - east blocks with Gorillion
    look: {at: allowed}

  - id: frenzy-twice
    topic: keywords
    question:
      en: Frenzy attacks twice and nobody blocks. How much of their 3 life do the opponents keep?
      ru: >-
        ЯРОСТНОЕ существо атакует дважды, и никто не блокирует. Сколько здоровья из 3 останется у
        противников?
    table:
      north: [Luchataur]
      moves: [north attacks with Luchataur, north attacks with Luchataur]
    look: {at: life, seat: east}

  - id: sneaky-and-partner
    topic: keywords
    question:
      en: My partner has a Sneaky creature. Can I block a Sneaky attacker with an ordinary one?
      ru: У партнёра есть СКРЫТНОЕ существо. Могу ли я блокировать СКРЫТНОГО атакующего обычным?
    me: east
    handout: true
    table:
      north: [Tiger Squirrel]
      east: [Gorillion]
      west: [Spider Owl]
      moves: [north attacks with Tiger Squirrel, east blocks with Gorillion]
    look: {at: allowed}

  - id: poisonous-blocker
    topic: keywords
    question:
      en: A small Poisonous creature blocks my Gorillion. Who is defeated?
      ru: Слабое ЯДОВИТОЕ существо блокирует моего Гориллиона. Кто уничтожен?
    me: north
    table:
      north: [Gorillion]
      west: [Spider Owl]
      moves: [north attacks with Gorillion, west blocks with Spider Owl]
    look: {at: defeated}

  - id: tough-against-effects
    topic: keywords
    question:
      en: Does a Tough creature survive being defeated by an effect?
      ru: Переживёт ли ЖИВУЧЕЕ существо уничтожение эффектом?
    table:
      west: [Plated Scorpion]
      moves: [north plays Kangasaurus Rex]
    look: {at: must, card: Plated Scorpion, seat: west}

  - id: poisonous-against-tough
    topic: keywords
    question:
      en: Does a Tough creature survive a fight with a Poisonous one?
      ru: Переживёт ли ЖИВУЧЕЕ существо бой с ЯДОВИТЫМ?
    table:
      north: [Rhino Turtle]
      east: [Spider Owl]
      moves: [north attacks with Rhino Turtle, east blocks with Spider Owl]
    look: {at: must, card: Rhino Turtle, seat: north}

  - id: tough-changes-hands
    topic: keywords
    question:
      en: I take my partner's exhausted Tough creature. Will it survive one more defeat?
      ru: Я забрал у партнёра истощённое ЖИВУЧЕЕ существо. Переживёт ли оно ещё одно уничтожение?
    me: north
    table:
      south: [Rhino Turtle (exhausted)]
      moves: [north plays Brain Fly, east plays Tiger Squirrel]
    look: {at: can, card: Rhino Turtle, seat: north}
    rules: [base.control, keyword.tough]

  - id: sharky-and-partner
    topic: keywords
    question:
      en: Does Sharky Crab-Dog-Mummypus copy my partner's Frenzy?
      ru: Становится ли Акулокрабопсомумия ЯРОСТНОЙ, если ЯРОСТНОЕ существо есть у партнёра?
    me: north
    table:
      north: [Sharky Crab-Dog-Mummypus]
      south: [Luchataur]
      west: [Killer Bee]
    look: {at: keyword, card: Sharky Crab-Dog-Mummypus, keyword: frenzy}
    rules: [2v2.enemy]

  - id: order-of-effects
    topic: effects
    question:
      en: >-
        I attack, and two creatures with Defeated effects defeat each other. Who orders the effects?
      ru: >-
        Я атакую, и два существа с эффектами уничтожения гибнут вместе. Кто выбирает порядок
        эффектов?
    me: north
    handout: true
    table:
      north: [Harpy Mother]
      west: [Explosive Toad]
      moves: [north attacks with Harpy Mother, west blocks with Explosive Toad]
    look: {at: decides, decision: order}

  - id: taken-play-effect
    topic: effects
    question:
      en: I take Kangasaurus Rex with Brain Fly. Does its Play effect happen again?
      ru: Я забрал Кенгузавра рекса Мозгитом. Сработает ли его эффект розыгрыша ещё раз?
    me: north
    table:
      east: [Spider Owl]
      south: [Kangasaurus Rex]
      moves: [north plays Brain Fly]
    look: {at: can, card: Spider Owl, seat: east, zone: discard}
    rules: [base.control]

  - id: whose-discard-pile
    topic: effects
    question:
      en: A creature that I took from my partner is defeated. Does it go to my discard pile?
      ru: Существо, которое я забрал у партнёра, уничтожено. Оно идёт в мой сброс?
    me: north
    handout: true
    table:
      south: [Gorillion]
      moves: [north plays Brain Fly, east plays Tiger Squirrel]
    look: {at: must, card: Gorillion, seat: north, zone: discard}
    rules: [base.defeat]

  - id: deathweaver-and-mindbug
    topic: effects
    question:
      en: I have Deathweaver, and my partner Mindbugs an opponent's card. Does its Play effect work?
      ru: >-
        У меня Смертопряд, а партнёр забрал карту противника Мозгохватом. Сработает ли её эффект
        розыгрыша?
    me: north
    table:
      north: [Deathweaver]
      west: [Gorillion]
      moves: [east plays Tiger Squirrel, south mindbugs]
    look: {at: must, card: Gorillion, seat: west, zone: discard}
    rules: [2v2.opponent-ongoing, base.mindbug]

  - id: mermaid-life
    topic: effects
    question:
      en: We have 1 life and they have 3. How much do we have after Mysterious Mermaid?
      ru: У нас 1 здоровье, у противников 3. Сколько станет у нас после Загадочной русалки?
    me: north
    table:
      life: {north-south: 1, east-west: 3}
      moves: [north plays Mysterious Mermaid]
    look: {at: life, seat: south}

  - id: removed-not-defeated
    topic: expansions
    question:
      en: I am out, and Explosive Toad leaves the game with me. Does it take a creature along?
      ru: Я выбываю, и Взрывная жаба уходит из игры вместе со мной. Уничтожит ли она кого-нибудь?
    me: east
    table:
      north: [Hamster Lion]
      east: {creatures: [Explosive Toad], hand: 0}
      moves: [north plays Gorillion]
    look: {at: can, card: Gorillion, seat: north, zone: discard}
    rules: [2v2.elimination]

  - id: hyenix-in-partners-pile
    topic: expansions
    question:
      en: Hyenix is in my partner's discard pile. Can it come back when I let an attack through?
      ru: Гиеникс лежит в сбросе партнёра. Может ли он вернуться, когда атаку пропускаю я?
    me: north
    table:
      south: {discard: [Hyenix]}
      west: [Gorillion]
      north: [Brain Fly]
      moves: [west attacks with Gorillion, north passes]
    look: {at: can, card: Hyenix, seat: south}

  - id: boost-from-partner
    topic: expansions
    question:
      en: Can I boost with a card from my partner's discard pile?
      ru: Можно ли взять карту для усиления из сброса партнёра?
    me: north
    table:
      north: [Sea-Rex]
      south: {discard: [Gorillion]}
      moves: [north attacks with Sea-Rex, north chooses Gorillion]
    look: {at: allowed}

  - id: partners-action
    topic: expansions
    question:
      en: Can I use the Action of my partner's creature?
      ru: Можно ли применить действие существа партнёра?
    me: north
    table:
      north: [Gorillion]
      south: [Curious Tadpole]
      moves: [north uses Curious Tadpole]
    look: {at: allowed}
    rules: [beyond.action]

  - id: fast-attack
    topic: expansions
    question:
      en: Can I attack with a Fast creature in the turn in which I play it?
      ru: Можно ли атаковать БЫСТРЫМ существом в тот же ход, когда я его разыграл?
    me: north
    table:
      moves: [north plays Carrot Cleric, north attacks with Carrot Cleric]
    look: {at: allowed}
    rules: [keyword.fast]

  - id: teammate-is-out
    topic: expansions
    question:
      en: My partner is out. Can a card that names "your teammate" still reach their discard pile?
      ru: Партнёр выбыл. Может ли карта, где назван партнёр, взять что-то из его сброса?
    me: north
    table:
      out: [south]
      south: {discard: [Gorillion]}
      moves: [north plays Compost Dragon Robber]
    look: {at: can, card: Gorillion, seat: north}
    rules: [team.teammate]

  - id: win-by-effect
    topic: expansions
    question:
      en: My card says that I win the game. Who wins?
      ru: Моя карта говорит, что я побеждаю. Кто победил?
    me: north
    table:
      north: {creatures: [Unigon], hand: 0}
      moves: [north attacks with Unigon]
    look: {at: winner}

  - id: your-turn
    topic: open
    question:
      en: What is Goblin Werewolf's power during my partner's turn?
      ru: Какая сила у Гоблина-оборотня в ход партнёра?
    me: north
    table:
      turn: south
      north: [Goblin Werewolf]
    look: {at: power, card: Goblin Werewolf}

  - id: out-opponent
    topic: open
    question:
      en: Can Grave Robber take a card from the discard pile of an opponent who is out?
      ru: Может ли Расхититель могил взять карту из сброса выбывшего противника?
    table:
      out: [west]
      west: {discard: [Gorillion]}
      moves: [north plays Grave Robber]
    look: {at: can, card: Gorillion, seat: north}
    rules: [2v2.opponent-chosen, 2v2.elimination]

  - id: enemy-extremes
    topic: open
    question:
      en: >-
        Ferret Pacifier stops the strongest enemy from blocking. Can the other opponent's strongest
        creature block?
      ru: >-
        Хорёк-усмиритель не даёт блокировать самому сильному врагу. Может ли блокировать самое
        сильное существо другого противника?
    table:
      north: [Ferret Pacifier]
      east: [Gorillion]
      west: [Giraffodile]
      moves: [north attacks with Ferret Pacifier, west blocks with Giraffodile]
    look: {at: allowed}

  - id: hunt-nonblocker
    topic: open
    question:
      en: Can I hunt a creature that "cannot block"?
      ru: Можно ли охотиться на существо, которое «не может блокировать»?
    me: north
    table:
      north: [Killer Bee, Ferret Pacifier]
      east: [Brain Fly]
      moves: [north attacks with Killer Bee, north hunts Brain Fly]
    look: {at: allowed}

  - id: return-to-hand
    topic: open
    question:
      en: Can Dr. Orange U. Tan put one opponent's creature into the other opponent's hand?
      ru: Может ли Доктор Оранж-Утан вернуть существо одного противника в руку другого?
    table:
      east: [Gorillion]
      west: [Brain Fly]
      moves: [north plays Dr. Orange U. Tan, north accepts]
    look: {at: can, card: Gorillion, seat: west, zone: hand}

  - id: left-when-out
    topic: open
    question:
      en: A card is to be passed to the left, but that player is out. Does the next player get it?
      ru: Карту нужно передать налево, но игрок слева выбыл. Получит ли её следующий?
    table:
      out: [south]
      north: [Chameleon Charmer]
      east: {hand: [Gorillion, Gorillion]}
      west: {hand: [Luchataur]}
      moves: [north attacks with Chameleon Charmer]
    look: {at: can, card: Gorillion, seat: west, zone: hand}

  - id: out-discard
    topic: open
    question:
      en: >-
        Blessed Tiger Squirrel lies in the discard pile of an opponent who is out. Can my big
        creatures attack?
      ru: >-
        Святая тигробелка лежит в сбросе выбывшего противника. Могут ли мои сильные существа
        атаковать?
    me: north
    table:
      out: [east]
      north: [Gorillion]
      east: {discard: [Blessed Tiger Squirrel]}
      moves: [north attacks with Gorillion]
    look: {at: allowed}

  - id: must-hunt
    topic: open
    question:
      en: I have a Hunter and an opponent has Captain Hippo. Can I play a card instead of attacking?
      ru: У меня ОХОТНИК, а у противника Капитан Бегемот. Можно ли вместо атаки разыграть карту?
    me: north
    table:
      north: [Killer Bee]
      west: [Captain Hippo]
      moves: [north plays Gorillion]
    look: {at: allowed}

  - id: defeated-together
    topic: open
    question:
      en: My Applebot and Peach Police defeat each other. How much life do we have, from 3?
      ru: >-
        Мой Яблобот и Персиковая полиция уничтожили друг друга. Сколько у нас здоровья, если было 3?
    me: north
    table:
      north: [Applebot, Potadore the Wise]
      east: [Peach Police (exhausted), Rex Florae]
      moves: [east attacks with Peach Police, north blocks with Applebot]
    look: {at: life, seat: north}

  - id: blocked-swap
    topic: open
    question:
      en: I swap hands with an opponent who cannot take cards. Do I get theirs?
      ru: Я меняюсь руками с противником, который не может брать карты. Получу ли я его карты?
    me: north
    table:
      north: {creatures: [Macaw Dagon], hand: [Gorillion]}
      east: {creatures: [Brain Fly], hand: [Luchataur]}
      south: [Alien Brain]
      moves: [north attacks with Macaw Dagon, north chooses east, east passes]
    look: {at: can, card: Luchataur, seat: north, zone: hand}

  - id: skipped-turn-wins
    topic: open
    question:
      en: I have Radioactive Race, and my partner is already out. Who wins when their turn is skipped?
      ru: У меня Атомная гонка, а партнёр уже выбыл. Кто победит, когда его ход пропустят?
    me: north
    table:
      out: [south]
      north: [Radioactive Race]
      moves: [east plays Gorillion]
    look: {at: winner}

  - id: short-hand
    topic: open
    question:
      en: Future Eric puts two cards into my empty deck. Does my short hand draw them at once?
      ru: >-
        Эрик из будущего кладёт две карты в мою пустую колоду. Добираю ли я их сразу, если рука
        неполная?
    me: north
    table:
      north: {hand: [Future Eric, Gorillion]}
      unused: [Bee Bear, Luchataur]
      moves: [north plays Future Eric, "chance picks Bee Bear, Luchataur"]
    look: {at: can, card: Luchataur, seat: north, zone: hand}
    rules: [base.draw]

  - id: barred-refill
    topic: open
    question:
      en: An opponent has Alien Brain. Do I still draw after playing a card?
      ru: У противника Мозг-пришелец. Добираю ли я, разыграв карту?
    me: north
    table:
      north: {deck: [Luchataur]}
      east: [Alien Brain]
      moves: [north plays Gorillion]
    look: {at: can, card: Luchataur, seat: north, zone: hand}

  - id: fast-off-turn
    topic: open
    question:
      en: I take a Fast creature with a Mindbug. Can it attack at once?
      ru: Я забрал Мозгохватом БЫСТРОЕ существо. Может ли оно сразу атаковать?
    me: north
    table:
      moves: [east plays Carrot Cleric, north mindbugs, north attacks with Carrot Cleric]
    look: {at: allowed}

  - id: extra-turn
    topic: open
    question:
      en: >-
        My card is Mindbugged and I act again. Captain Cucodile has one token left. How much life
        do we have, from 3?
      ru: >-
        Мою карту забрали Мозгохватом, и я действую снова. У Капитана Огурдила остался один жетон.
        Сколько у нас здоровья, если было 3?
    me: north
    table:
      north: [{card: Captain Cucodile, octonite: 1}]
      moves: [north plays Gorillion, east mindbugs]
    look: {at: life, seat: north}
