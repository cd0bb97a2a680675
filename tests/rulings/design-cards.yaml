- name: War Drum
  ru: Барабан
  power: 1
  abilities:
    - kind: ongoing
      when: {event: attacks, creatures: allied, other: true}
      do: [give: {creatures: it, bonus: 3}]
- name: Pit Trap
  ru: Капкан
  power: 1
  abilities:
    - kind: ongoing
      when: {event: attacks, creatures: enemy, power: {min: 7}}
      do: [defeat: {creatures: it}]
- name: Toll Keeper
  ru: Мытарь
  power: 1
  abilities:
    - kind: ongoing
      when: {event: attacks, creatures: any}
      do: [gain_life: {amount: 1}]
- name: Thorn Hedge
  ru: Терновник
  power: 2
  abilities:
    - kind: ongoing
      when: {event: blocks, creatures: this}
      do: [give: {creatures: it, bonus: 5}]
- name: Smoke Ring
  ru: Дымок
  power: 1
  abilities:
    - kind: ongoing
      when: {event: blocks, creatures: allied}
      do: [put: {creatures: it, into: hand}]
- name: Mist Hare
  ru: Заяц
  power: 1
  abilities:
    - kind: ongoing
      do: [cannot: {creatures: this, do: [be_hunted]}]
- name: Tall Grass
  ru: Бурьян
  power: 1
  abilities:
    - kind: ongoing
      do:
        - cannot: {creatures: allied, do: [be_hunted], against: {creatures: any, power: {max: 5}}}
- name: Book Worm
  ru: Книгоед
  power: 1
  abilities:
    - kind: [play, action]
      do: [draw: {count: 2}]
- name: Post Owl
  ru: Почтальон
  power: 1
  abilities:
    - kind: play
      do:
        - draw: {player: opponent, count: 1}
- name: Lucky Dip
  ru: Жребий
  power: 1
  abilities:
    - kind: play
      do: [draw: {count: 1}, play: {cards: it}]
- name: Barter Sprite
  ru: Меняла
  power: 1
  abilities:
    - kind: [play, attack]
      do: [swap_control: {creatures: this, count: 1, and: {creatures: enemy, count: 1}}]
- name: Mix Master
  ru: Путаник
  power: 1
  abilities:
    - kind: action
      do:
        - swap_control: {creatures: any, other: true, count: 1, and: {creatures: any, other: true, count: 1}}
