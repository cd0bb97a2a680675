# A card's name, or an ability that a user might write, then its English and its Russian.
- - Snail Hydra
  - "Attack: If you control fewer creatures than an opponent, defeat a creature."
  - "Атака: Если у вас меньше существ, чем у выбранного противника, уничтожьте существо."
- - Kangasaurus Rex
  - "Play: Defeat all enemy creatures with power 4 or less."
  - "Розыгрыш: Уничтожьте всех вражеских существ с силой 4 или меньше."
- - Elephantopus
  - Your opponents cannot block with creatures with power 4 or less.
  - Противники не могут блокировать существами с силой 4 или меньше.
- - Lone Yeti
  - While you control no other creatures, this creature has +5 power and Frenzy.
  - Пока у вас нет других существ, это существо получает +5 к силе и свойство ЯРОСТНЫЙ.
- - Harpy Mother
  - "Defeated: Take control of up to 2 creatures with power 5 or less."
  - "Уничтожение: Возьмите под контроль до 2 существ с силой 5 или меньше."
- - Strange Barrel
  - "Defeated: Steal 2 random cards from an opponent's hand."
  - "Уничтожение: Заберите себе 2 случайные карты из руки выбранного противника."
- - Turbo Bug
  - "Attack: The opponent's life becomes 1."
  - "Атака: Здоровье противника становится равным 1."
- - Hyenix
  - "In your discard pile: When you lose life, you may play this card."
  - "В вашей стопке сброса: Когда вы теряете здоровье, вы можете разыграть эту карту."
- - Turf the Surfer
  - "Attack: A creature of your choice cannot block this turn."
  - "Атака: До конца хода существо по вашему выбору не может блокировать."
- - Trick-Taking Hamster
  - "Play: Put a creature from your partner's play area into your hand. You may play that card."
  - "Розыгрыш: Положите существо из игровой зоны вашего партнёра в свою руку. Вы можете разыграть
    эту карту."
- - Curious Tadpole
  - "Action: Gain 1 life. Evolve this creature into Frog Prophet."
  - "Действие: Получите 1 здоровье. Это существо эволюционирует в Лягуха-пророка."
- - Pepperwing
  - "Attack: An opponent may discard a card. If they do not, that opponent defeats a creature in
    their play area."
  - "Атака: Выбранный противник может сбросить карту. Если этого не произошло, этот противник
    уничтожает существо в своей игровой зоне."
- - Hungry Hungry Hamster
  - "Play: An opponent gives you a card from their hand. Either play that card, or put that card
    into your hand."
  - "Розыгрыш: Выбранный противник отдаёт вам карту из своей руки. Либо разыграйте эту карту, либо
    положите эту карту в свою руку."
- - Jean-Claw Pandamme
  - 'Enemy creatures have "Attack: Discard a card".'
  - "Вражеские существа получают эффект «Атака: Сбросьте карту»."
- - Jazz Dog
  - At the end of your turn, take control of all enemy creatures that blocked this turn.
  - В конце вашего хода возьмите под контроль всех вражеских существ, которые блокировали в этот ход.
- - Watts Dog
  - This creature can be blocked only by creatures without keywords.
  - Это существо может быть заблокировано только существами без свойств.
- - Drakonis
  - "Play: This ability depends on rules that we do not have (energy)."
  - "Розыгрыш: Эта способность зависит от правил, которых у нас нет (энергия)."
- - {kind: [play, attack], do: [{defeat: {creatures: enemy, count: 5, random: true}}]}
  - "Play/Attack: Defeat 5 random enemy creatures."
  - "Розыгрыш/Атака: Уничтожьте 5 случайных вражеских существ."
- - {kind: play, do: [{take_control: {creatures: allied, other: true, count: 2, by: teammate}}]}
  - "Play: Your partner takes control of 2 other allied creatures of your choice."
  - "Розыгрыш: Ваш партнёр берёт под контроль 2 других союзных существа по вашему выбору."
- - {kind: play, do: [{put: {cards: deck, count: 21, into: hand}}]}
  - "Play: Draw 21 cards from the top of your deck."
  - "Розыгрыш: Возьмите в руку 21 карту с верха своей колоды."
- - {kind: play, do: [{play: {cards: hand, of: teammate, count: 1}}]}
  - "Play: Play a card from your partner's hand (chosen by that player)."
  - "Розыгрыш: Разыграйте карту из руки вашего партнёра (по выбору этого игрока)."
- - {kind: ongoing, if: {mindbugs: opponent, fewer_than: 2}, do: [{prevent: {from: playing}}]}
  - While your opponents have at most 1 Mindbug, you cannot play cards from your hand.
  - Пока у противников не больше 1 Мозгохвата, вы не можете разыгрывать карты из своей руки.
- - {kind: ongoing, do: [{give: {creatures: allied, bonus: 2, per: 3}}]}
  - Allied creatures have +6 power.
  - Союзные существа получают +6 к силе.
- - kind: play
    if: {life: you, plus: 1, more_than: 3}
    do: [{lose_life: {amount: 2}}, {mindbug: {change: use}, else: [{end_game: {result: lose}}]}]
  - "Play: If you have at least 3 life, lose 2 life, then use a Mindbug (if you do not, you lose
    the game)."
  - "Розыгрыш: Если у вас не меньше 3 здоровья, потеряйте 2 здоровья, затем используйте Мозгохват
    (если вы этого не сделали, вы проигрываете игру)."
- - The Globe-Smasher
  - "Play: An opponent gives you a card from their hand. Play that card."
  - "Розыгрыш: Выбранный противник отдаёт вам карту из своей руки. Разыграйте эту карту."
- - kind: play
    do: [{reveal: {cards: hand, of: opponent, count: 1}}, {may: you, play: {cards: it}}]
  - "Play: An opponent reveals a card from their hand. You may play that card."
  - "Розыгрыш: Выбранный противник показывает карту из своей руки. Вы можете разыграть эту карту."
# An ongoing ability chooses no opponent, even if it waits for an event.
- - {kind: ongoing, when: {event: turn_ends}, do: [discard: {cards: hand, of: opponent, count: 1}]}
  - At the end of your turn, each opponent discards a card.
  - В конце вашего хода каждый противник сбрасывает карту.
- - {kind: ongoing, when: {event: turn_ends}, do: [defeat: {creatures: opponent, count: 1}]}
  - At the end of your turn, defeat a creature in either opponent's play area.
  - В конце вашего хода уничтожьте существо в игровой зоне любого противника.
- - kind: ongoing
    when: {event: turn_ends}
    if: {mindbugs: opponent, at_least: 2}
    do: [mindbug: {player: opponent, change: lose}]
  - At the end of your turn, if your opponents have at least 2 Mindbugs, each opponent loses a
    Mindbug.
  - В конце вашего хода, если у противников не меньше 2 Мозгохватов, каждый противник теряет
    Мозгохват.
