# yaml-language-server: $schema=../../../schemas/cards.schema.json
format: 1
set: Battlefruit Galaxy
id: battlefruit-galaxy
copies: 48
cards:
  - name: Applebot
    power: 3
    copies: 2
    keywords: [sneaky]
    abilities:
      - kind: destroy
        do:
          - gain_life: {amount: 2}

  - name: Astronuts
    power: 3
    copies: 1
    keywords: [poisonous]
    abilities:
      - kind: destroy
        if: {mindbugs: you, exactly: 0}
        do:
          - mindbug: {change: refresh}

  - name: Aubergalactic Whale
    power: 7
    copies: 2
    keywords: [fast]
    abilities:
      - kind: destroy
        do:
          - defeat: {creatures: enemy, power: {min: 7}}

  - name: Bean Bot
    power: 5
    copies: 2
    keywords: [poisonous]
    abilities:
      - kind: play
        if: {life: you, fewer_than: {life: opponent}}
        do:
          - lose_life: {player: opponent, amount: 1}
            then:
              - gain_life: {amount: 1}

  - name: Boomberry
    power: 1
    copies: 1
    needs: [octonite]
    abilities:
      - kind: attack
        needs: [octonite]

  - name: Borgions
    power: 4
    copies: 1
    needs: [octonite]
    abilities:
      - kind: action
        needs: [octonite]

  - name: Broodmother
    power: 4
    copies: 1
    keywords: [fast, poisonous]
    needs: [octonite]
    abilities:
      - kind: attack
        needs: [octonite]

  - name: Caulibot
    power: 1
    copies: 2
    keywords: [frenzy, tough]
    abilities:
      - kind: attack
        do:
          - give: {creatures: this, bonus: 8}

  - name: Chaotic Cabbage
    power: 2
    copies: 2
    keywords: [sneaky]
    abilities:
      - kind: destroy
        do:
          - put: {cards: hand, of: opponent, count: 1, random: true, into: hand}

  - name: Cinnemonk
    power: 7
    copies: 2
    keywords: [tough]
    abilities:
      - kind: play
        do:
          - play: {cards: discard, of: any, with_effect: destroy, count: 1}

  - name: Cornanon
    power: 3
    copies: 2
    keywords: [hunter]
    abilities:
      - kind: play
        do:
          - may: you
            reveal: {cards: hand, count: 1}
            then:
              - defeat: {creatures: enemy, with: its_keywords}

  - name: Figuru
    power: 3
    copies: 1
    keywords: [poisonous]
    abilities:
      - kind: action
        do:
          - put: {creatures: this, into: hand}
          - play: {cards: hand, of: opponent, count: 1, random: true}

  - name: Grape Sentinel
    power: 6
    copies: 2
    keywords: [hunter]

  - name: Kiwanoid
    power: 8
    copies: 1
    keywords: [fast]
    needs: [octonite]
    abilities:
      - kind: attack
        needs: [octonite]

  - name: Leeklings
    power: 5
    copies: 2
    keywords: [frenzy]
    abilities:
      - kind: attack
        do:
          - defeat: {creatures: enemy, with: [sneaky, poisonous]}

  - name: Melon Master
    power: 7
    copies: 2
    keywords: [tough]
    abilities:
      - kind: play
        do:
          - discard: {cards: hand, of: opponent, count: 1}
          - if: {cards: it, power: {min: 4}, at_least: 1}
            lose_life: {player: opponent, amount: 1}

  - name: Olive Orbiter
    power: 1
    copies: 1
    keywords: [sneaky]
    abilities:
      - kind: destroy
        if: {creatures: allied, exactly: 0}
        do:
          - defeat: {creatures: enemy}

  - name: Peach Police
    power: 4
    copies: 1
    keywords: [tough]
    abilities:
      - kind: ongoing
        do:
          - prevent: {player: opponents, from: destroy_effects}

  - name: Pear Patrol
    power: 5
    copies: 1
    keywords: [hunter]
    abilities:
      - kind: play
        do:
          - may: you
            reveal: {cards: hand, count: 1}
            then:
              - copy_play_effect: {cards: it}

  - name: Plumarine
    power: 2
    copies: 1
    keywords: [frenzy, hunter]
    needs: [octonite]
    abilities:
      - kind: attack
        needs: [octonite]

  - name: Pomegrenade
    power: 6
    copies: 1
    keywords: [fast, poisonous]
    needs: [octonite]
    abilities:
      - kind: destroy
        needs: [octonite]

  - name: Quadranut
    power: 8
    copies: 1
    keywords: [frenzy]
    abilities:
      - kind: play
        do:
          - defeat: {creatures: allied, count: 1, and: {creatures: enemy, count: 1}}

  - name: Radisher
    power: 9
    copies: 2
    abilities:
      - kind: ongoing
        if: {your_turn: false}
        do:
          - give: {creatures: this, keywords: [sneaky]}

  - name: Rhubarbarian
    power: 10
    copies: 1
    keywords: [fast]
    abilities:
      - kind: destroy
        do:
          - discard: {cards: hand, count: 1}

  - name: Romindesco
    power: 5
    copies: 2
    keywords: [poisonous]
    abilities:
      - kind: play
        do:
          - may: you
            discard: {cards: hand, count: 2}
            then:
              - take_control: {creatures: any, count: 1}

  - name: Shoctopus
    power: 4
    copies: 1
    keywords: [hunter]
    needs: [octonite]
    abilities:
      - kind: ongoing
        needs: [octonite]

  - name: Star Portal
    power: 3
    copies: 2
    keywords: [sneaky]
    needs: [octonite]
    abilities:
      - kind: attack
        needs: [octonite]

  - name: Starfruit Ninja
    power: 7
    copies: 2
    needs: [octonite]
    abilities:
      - kind: attack
        needs: [octonite]

  - name: Starship Soupers
    power: 6
    copies: 1
    abilities:
      - kind: attack
        needs: [octonite]
      - kind: destroy
        needs: [octonite]

  - name: Topinambur Titan
    power: 6
    copies: 2
    needs: [octonite]
    abilities:
      - kind: ongoing
        needs: [octonite]

  - name: USX Tangerine
    power: 3
    copies: 1
    needs: [octonite]
    abilities:
      - kind: action
        needs: [octonite]

  - name: Vanilla Creature
    power: 9
    copies: 2
    keywords: [tough]
