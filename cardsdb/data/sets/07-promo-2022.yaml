# yaml-language-server: $schema=../../../schemas/cards.schema.json
format: 1
set: Promo 2022
id: promo-2022
copies: 10
cards:
  - name: Boar-Zooka
    power: 6
    copies: 1
    abilities:
      - kind: ongoing
        do:
          - cannot: {creatures: this, do: [block]}
      - kind: destroy
        do:
          - defeat: {creatures: enemy}

  - name: Chuck
    power: 3
    copies: 1
    keywords: [tough]
    abilities:
      - kind: play
        do:
          - roll: {at_least: 4}
            then:
              - defeat: {creatures: enemy, count: 1}
              - repeat: {}

  - name: Jazz Dog
    power: 5
    copies: 1
    abilities:
      - kind: ongoing
        when: {event: turn_ends, player: you}
        do:
          - take_control: {creatures: enemy, that: blocked}

  - name: Macaw Dagon
    power: 8
    copies: 1
    abilities:
      - kind: attack
        do:
          - swap_hands: {player: opponent}

  - name: Mindbug Bug
    power: 7
    copies: 1
    keywords: [tough]
    abilities:
      - kind: ongoing
        when: {event: uses_mindbug, player: opponents}
        do:
          - lose_life: {player: opponents, amount: 1}

  - name: Ram Hopper
    power: 7
    copies: 1
    keywords: [frenzy]
    abilities:
      - kind: ongoing
        do:
          - give: {creatures: allied, other: true, keywords: [frenzy]}

  - name: Ratomancer
    power: 2
    copies: 1
    abilities:
      - kind: play
        do:
          - play: {cards: discard, power: {max: 4}, up_to: all, without_play_effects: true}

  - name: Slugapult
    power: 5
    copies: 1
    keywords: [tough, frenzy]
    abilities:
      - kind: attack
        do:
          - may: you
            defeat: {creatures: allied, other: true, count: 1}
            then:
              - defeat: {creatures: enemy, count: 1}

  - name: Sluggernaut
    power: 6
    copies: 1
    keywords: [tough]
    sides:
      - keyword: hunter
        power: 5
      - keyword: frenzy
        power: 8

  - name: Unigon
    power: 9
    copies: 1
    abilities:
      - kind: attack
        if: {cards: hand, exactly: 0}
        do:
          - end_game: {result: win}
