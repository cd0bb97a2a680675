# yaml-language-server: $schema=../../../schemas/cards.schema.json
format: 1
set: Battlefruit Add-On
id: battlefruit-add-on
copies: 9
cards:
  - name: A Hug of Ice and Fire
    power: 7
    copies: 1
    keywords: [frenzy, tough]
    abilities:
      - kind: attack
        if: {creatures: teammate, exactly: 0}
        do:
          - may: teammate
            put: {cards: discard, count: 1, picked_by: teammate, into: hand, for: teammate}

  - name: Beetroot Predator
    power: 5
    copies: 1
    needs: [octonite]
    abilities:
      - kind: ongoing
        needs: [octonite]

  - name: Cutecat
    power: 1
    copies: 1
    evolves_to: Zencats
    abilities:
      - kind: attack
        do:
          - put: {cards: hand, of: opponent, count: 2, random: true, into: hand}
      - kind: action
        do:
          - evolve: {}

  - name: Duel of the Fruits
    power: 8
    copies: 1
    keywords: [fast]
    abilities:
      - kind: attack
        do:
          - defeat: {creatures: teammate, count: 1}
            then:
              - lose_life: {player: opponent, amount: 1}

  - name: Evilcat
    power: 3
    copies: 1
    abilities:
      - kind: attack
        do:
          - end_game: {result: win}

  - name: Five-Spice Monster
    power: 3
    copies: 1
    keywords: [poisonous]
    abilities:
      - kind: action
        needs: [octonite]

  - name: Mangolorean
    power: 7
    copies: 1
    abilities:
      - kind: action
        do:
          - mindbug: {change: use}
            then:
              - put: {creatures: enemy, count: 1, into: hand}
              - may: you
                play: {cards: it}

  - name: Saltemental
    power: 6
    copies: 1
    octonite: 2
    abilities:
      - kind: play
        do:
          - take_control: {creatures: this, by: opponent}
      - kind: harvest
        do:
          - defeat: {creatures: allied, other: true}

  - name: Shakes Pear
    power: 8
    copies: 1
    keywords: [tough]
    octonite: 2
    abilities:
      - kind: harvest
        do:
          - prevent: {player: any, from: using_mindbugs}

  - name: Venomash
    power: 7
    copies: 1
    needs: [octonite]
    abilities:
      - kind: ongoing
        needs: [octonite]

  - name: Zencats
    power: 2
    copies: 1
    evolves_to: Evilcat
    abilities:
      - kind: attack
        do:
          - mindbug: {change: refresh}
          - mindbug: {player: opponent, change: lose}
      - kind: action
        do:
          - evolve: {}
