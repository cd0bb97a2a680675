# yaml-language-server: $schema=../../../schemas/cards.schema.json
format: 1
set: Beyond Eternity
id: beyond-eternity
copies: 48
cards:
  - name: Agile Rooster
    power: 6
    copies: 1
    keywords: [frenzy]
    abilities:
      - kind: ongoing
        do:
          - cannot:
              creatures: this
              do: [be_blocked]
              except: {creatures: any, power: within_1_of_this}

  - name: Ant Zombie Horde
    power: 7
    copies: 2
    keywords: [tough]
    abilities:
      - kind: attack
        do:
          - boost: {creatures: this, amount: 2}

  - name: Berserker Rabbit
    power: 6
    copies: 2
    keywords: [frenzy, tough]
    abilities:
      - kind: ongoing
        if: {cards: discard, exactly: 0}
        do:
          - give: {creatures: this, bonus: 4}

  - name: Blessed Killer Bee
    power: 5
    copies: 1
    keywords: [hunter]
    abilities:
      - kind: ongoing
        in_discard: true
        when: {event: loses_life, player: opponents}
        do:
          - lose_life: {player: opponents, amount: 2, additional: true}

  - name: Blessed Shield Bugs
    power: 6
    copies: 1
    keywords: [tough]
    abilities:
      - kind: ongoing
        in_discard: true
        do:
          - give: {creatures: allied, bonus: 1}

  - name: Blessed Tiger Squirrel
    power: 3
    copies: 1
    keywords: [sneaky]
    abilities:
      - kind: ongoing
        in_discard: true
        do:
          - cannot: {creatures: enemy, power: {min: 7}, do: [attack, block]}

  - name: Catalisk
    power: 2
    copies: 1
    keywords: [poisonous]
    abilities:
      - kind: attack
        do:
          - discard: {cards: deck, of: opponent}

  - name: Cave Lizard
    power: 10
    copies: 1
    keywords: [tough, sneaky]
    abilities:
      - kind: ongoing
        do:
          - cannot: {creatures: this, do: [attack]}

  - name: Cursed Gorillion
    power: 10
    copies: 1
    keywords: [frenzy, tough]
    abilities:
      - kind: ongoing
        in_discard: true
        do:
          - give: {creatures: allied, bonus: -2}

  - name: Duckdra
    power: 5
    copies: 2
    keywords: [hunter]
    abilities:
      - kind: attack
        do:
          - may: you
            defeat: {creatures: any, with: [poisonous], count: 1}

  - name: Fire Antler
    power: 8
    copies: 2
    abilities:
      - kind: destroy
        do:
          - lose_life: {player: opponent, amount: 1}
          - boost: {creatures: any, count: 1, amount: 1}

  - name: Ghostly Underdog
    power: 4
    copies: 1
    abilities:
      - kind: attack
        do:
          - defeat: {creatures: enemy, power: below_this}

  - name: Goat Dragon
    power: 7
    copies: 2
    abilities:
      - kind: [play, attack]
        do:
          - either:
              boost:
                - boost: {creatures: any, count: 1, amount: 1}
              defeat:
                - defeat: {creatures: any, that: is_boosted, count: 1}

  - name: Hiss Holiness
    power: 5
    copies: 2
    keywords: [frenzy, poisonous]
    abilities:
      - kind: play
        do:
          - boost: {creatures: any, amount: 4, split: true}

  - name: Hypnotic Mouse
    power: 1
    copies: 1
    keywords: [sneaky]
    abilities:
      - kind: ongoing
        do:
          - cannot: {creatures: any, power: tied, do: [attack]}

  - name: Koibra
    power: 2
    copies: 2
    keywords: [poisonous]
    abilities:
      - kind: [play, attack]
        do:
          - reveal: {cards: hand, of: opponent, count: 1, random: true}
          - put: {cards: it, into: discard, for: any}

  - name: Madam Mystique
    power: 2
    copies: 2
    abilities:
      - kind: destroy
        do:
          - defeat: {creatures: enemy, with: chosen_keyword}

  - name: Peacasus
    power: 3
    copies: 2
    keywords: [sneaky]
    abilities:
      - kind: ongoing
        when: {event: enters_discard}
        do:
          - gain_life: {amount: 1}

  - name: Porcupine Teacher
    power: 5
    copies: 1
    abilities:
      - kind: ongoing
        do:
          - give: {creatures: allied, other: true, keywords: [poisonous]}

  - name: Pyro Salamancer
    power: 6
    copies: 2
    abilities:
      - kind: play
        do:
          - boost: {creatures: any, count: 1, amount: 1}
          - defeat: {creatures: any, power: tied, count: 2}

  - name: Radioactive Pest
    power: 1
    copies: 2
    keywords: [poisonous]
    abilities:
      - kind: attack
        do:
          - defeat: {creatures: enemy, power: {min: 7}, count: 1}

  - name: Rockyphant
    power: 8
    copies: 1
    keywords: [tough]
    abilities:
      - kind: ongoing
        when: {event: enters_discard}
        do:
          - discard: {cards: hand, of: opponents, count: 1}

  - name: Sea-Rex
    power: 5
    copies: 2
    keywords: [hunter]
    abilities:
      - kind: attack
        do:
          - boost: {creatures: this, amount: 1}

  - name: Soul Manipulator
    power: 5
    copies: 2
    keywords: [tough]
    abilities:
      - kind: [play, attack]
        do:
          - either:
              boost:
                - boost: {creatures: any, count: 1, amount: 1}
              return:
                - put: {cards: boost, of: any, count: 1, into: hand}

  - name: Spirit Cheetah
    power: 5
    copies: 1
    keywords: [hunter]
    abilities:
      - kind: destroy
        do:
          - take_control: {creatures: any, power: {max: 2}, count: 1}

  - name: Spirit Maki
    power: 3
    copies: 1
    keywords: [sneaky]
    abilities:
      - kind: destroy
        do:
          - take_control: {creatures: any, power: {min: 9}, count: 1}

  - name: Squirtoise Scout
    power: 2
    copies: 2
    keywords: [tough]
    abilities:
      - kind: ongoing
        if: {creatures: allied, power: tied, at_least: 2}
        do:
          - prevent: {player: opponents, from: blocking}

  - name: Tiger Wasp
    power: 3
    copies: 1
    keywords: [frenzy, sneaky]
    abilities:
      - kind: play
        do:
          - discard: {cards: hand, count: 1, random: true}

  - name: Tornado Dragon
    power: 8
    copies: 2
    abilities:
      - kind: play
        do:
          - discard: {cards: hand, up_to: 2}
            then:
              - defeat: {creatures: any, count: {cards: it}}

  - name: Trash Diver
    power: 2
    copies: 1
    keywords: [sneaky]
    abilities:
      - kind: attack
        do:
          - put: {cards: discard, of: opponent, count: 2, into: hand}

  - name: Trash Flier
    power: 2
    copies: 1
    keywords: [sneaky]
    abilities:
      - kind: destroy
        do:
          - play: {cards: discard, of: opponent, count: 1}

  - name: Water Antler
    power: 8
    copies: 2
    abilities:
      - kind: play
        do:
          - gain_life: {amount: 1}
          - boost: {creatures: any, count: 1, amount: 1}
