# yaml-language-server: $schema=../../../schemas/cards.schema.json
format: 1
set: Battlefruit Kingdom
id: battlefruit-kingdom
copies: 48
cards:
  - name: Alluring Oyster
    power: 5
    copies: 1
    keywords: [poisonous]
    octonite: 2
    abilities:
      - kind: harvest
        do:
          - take_control: {creatures: any, power: {min: 6}, count: 1}

  - name: Artimist
    power: 4
    copies: 1
    keywords: [poisonous]
    octonite: 5
    abilities:
      - kind: harvest
        do:
          - end_game: {result: win}

  - name: Avocado Gunner
    power: 3
    copies: 1
    keywords: [frenzy, tough]
    abilities:
      - kind: attack
        do:
          - defeat: {creatures: enemy, power: {max: 5}, count: 1}

  - name: Bananapus
    power: 5
    copies: 2
    keywords: [hunter]
    octonite: 2
    abilities:
      - kind: harvest
        do:
          - defeat: {creatures: enemy, count: 1}

  - name: Calm Cole
    power: 1
    copies: 1
    keywords: [poisonous]
    octonite: 2
    abilities:
      - kind: ongoing
        do:
          - cannot: {creatures: allied, other: true, do: [be_defeated]}
      - kind: harvest
        do:
          - defeat: {creatures: this}

  - name: Captain Cucodile
    power: 8
    copies: 2
    keywords: [frenzy]
    octonite: 1
    abilities:
      - kind: harvest
        do:
          - gain_life: {amount: 2}

  - name: Carrot Cleric
    power: 8
    copies: 2
    keywords: [fast, tough]

  - name: Cherry Bug
    power: 1
    copies: 2
    abilities:
      - kind: destroy
        do:
          - take_control: {creatures: victor}

  - name: Coconut Crab
    power: 7
    copies: 1
    keywords: [frenzy]
    abilities:
      - kind: attack
        do:
          - lose_life: {player: opponent, amount: 1}

  - name: Dragon Fruit
    power: 7
    copies: 2
    keywords: [fast]
    abilities:
      - kind: destroy
        do:
          - defeat: {creatures: enemy, power: lowest}

  - name: Duradillo
    power: 1
    copies: 2
    keywords: [fast, hunter, poisonous, tough]
    abilities:
      - kind: destroy
        do:
          - lose_life: {amount: 1}

  - name: Fearberry
    power: 4
    copies: 1
    octonite: 2
    abilities:
      - kind: harvest
        do:
          - cannot: {creatures: enemy, do: [block]}
          - add_octonite: {count: 2}

  - name: Fennel Trickster
    power: 2
    copies: 1
    keywords: [sneaky]
    abilities:
      - kind: ongoing
        if: {cards: hand, at_most: 2}
        do:
          - give: {creatures: this, bonus: 6}

  - name: Icecube Dragon
    power: 8
    copies: 1
    keywords: [frenzy, hunter]
    octonite: 3
    abilities:
      - kind: harvest
        do:
          - defeat: {creatures: this}

  - name: Kiwing Juicer
    power: 5
    copies: 2
    keywords: [poisonous]
    abilities:
      - kind: play
        do:
          - play: {cards: discard, power: {min: 7}, count: 1}

  - name: Lord Watermelon
    power: 6
    copies: 1
    keywords: [frenzy]
    abilities:
      - kind: play
        do:
          - play: {cards: hand, count: 1}

  - name: Lychee King
    power: 8
    copies: 1
    keywords: [frenzy]
    octonite: 2
    abilities:
      - kind: harvest
        do:
          - lose_life: {player: opponent, amount: 1}

  - name: Mangonade
    power: 4
    copies: 2
    octonite: 3
    abilities:
      - kind: harvest
        do:
          - defeat: {creatures: enemy}

  - name: Okra Shaman
    power: 7
    copies: 1
    keywords: [frenzy, tough]
    abilities:
      - kind: play
        do:
          - may: you
            lose_life: {amount: 1}
            then:
              - play: {cards: discard, of: any, count: 1}

  - name: Orange Owlmancer
    power: 5
    copies: 1
    abilities:
      - kind: ongoing
        if: {creatures: allied, other: true, exactly: 2}
        do:
          - give: {creatures: allied, other: true, keywords: [sneaky, poisonous]}

  - name: Pepperwing
    power: 6
    copies: 2
    keywords: [tough]
    abilities:
      - kind: attack
        do:
          - may: opponent
            discard: {cards: hand, of: opponent, count: 1}
            else:
              - defeat: {creatures: opponent, count: 1, picked_by: opponent}

  - name: Pesky Peas
    power: 2
    copies: 2
    keywords: [sneaky]
    abilities:
      - kind: ongoing
        if: {your_turn: false}
        do:
          - give: {creatures: this, bonus: 3}

  - name: Pineapple Paladin
    power: 8
    copies: 1
    keywords: [fast]
    abilities:
      - kind: attack
        do:
          - gain_life: {amount: 1}

  - name: Pomelozilla
    power: 7
    copies: 1
    abilities:
      - kind: ongoing
        do:
          - cannot: {creatures: enemy, with: [hunter], do: [attack]}

  - name: Potadore the Wise
    power: 4
    copies: 2
    abilities:
      - kind: ongoing
        do:
          - give: {creatures: allied, other: true, bonus: 2}

  - name: Prime Fungus
    power: 6
    copies: 2
    abilities:
      - kind: ongoing
        if: {creatures: allied, power: above_this, exactly: 0}
        do:
          - give: {creatures: this, keywords: [frenzy, hunter, poisonous]}

  - name: Rad Radish
    power: 2
    copies: 2
    keywords: [sneaky]
    abilities:
      - kind: play
        do:
          - defeat: {creatures: enemy, with: [hunter], count: 1}

  - name: Raspberry Ranger
    power: 5
    copies: 2
    keywords: [hunter, tough]

  - name: Spinachia
    power: 3
    copies: 2
    keywords: [poisonous]
    abilities:
      - kind: play
        do:
          - may: you
            put: {creatures: allied, other: true, count: 1, into: hand}
            then:
              - may: you
                play: {cards: it}

  - name: Sporeweaver
    power: 3
    copies: 1
    keywords: [poisonous]
    octonite: 2
    abilities:
      - kind: harvest
        do:
          - put: {cards: discard, of: any, count: 2, into: hand}

  - name: The Broccoli Bards
    power: 4
    copies: 1
    keywords: [poisonous]
    abilities:
      - kind: play
        do:
          - play: {cards: discard, power: {max: 5}, count: 1}

  - name: Tomageddon
    power: 9
    copies: 2
    abilities:
      - kind: destroy
        do:
          - put: {cards: hand, of: opponent, count: 1, random: true, into: hand}
