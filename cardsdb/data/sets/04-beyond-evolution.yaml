# yaml-language-server: $schema=../../../schemas/cards.schema.json
format: 1
set: Beyond Evolution
id: beyond-evolution
copies: 44
cards:
  - name: Bigroot
    power: 4
    copies: 1
    evolves_to: Oakenmaster
    abilities:
      - kind: action
        do:
          - play: {cards: discard, count: 1}
          - evolve: {}

  - name: Blastfish
    power: 1
    copies: 1
    keywords: [poisonous]
    abilities:
      - kind: attack
        do:
          - cannot: {creatures: this, do: [be_defeated]}

  - name: Bullet Train
    power: 9
    copies: 2
    abilities:
      - kind: attack
        do:
          - defeat: {creatures: enemy, power: {max: 3}, count: 1}

  - name: Cake Trickster
    power: 6
    copies: 2
    keywords: [poisonous]
    abilities:
      - kind: action
        do:
          - attack_with: {creatures: enemy, count: 1}

  - name: Captain Hippo
    power: 7
    copies: 1
    keywords: [frenzy]
    abilities:
      - kind: ongoing
        do:
          - must_be_hunted: {creatures: this}

  - name: Cheeky Chimpborg
    power: 5
    copies: 1
    keywords: [hunter]
    abilities:
      - kind: play
        do:
          - discard: {cards: hand, of: opponent, count: {creatures: opponent}}

  - name: Cheery Chimpborg
    power: 5
    copies: 1
    keywords: [hunter]
    abilities:
      - kind: ongoing
        if: {creatures: enemy, at_least: 3}
        do:
          - give: {creatures: this, bonus: 5}

  - name: Chuckling Chimpborg
    power: 5
    copies: 1
    keywords: [hunter]
    abilities:
      - kind: play
        do:
          - lose_life: {player: opponent, amount: {mindbugs: opponent}}

  - name: Cloud Lady
    power: 4
    copies: 1
    evolves_to: Typhoon Princess
    abilities:
      - kind: action
        do:
          - defeat: {creatures: enemy, power: {max: 4}, count: 1}
          - evolve: {}

  - name: Coach Panda
    power: 6
    copies: 2
    abilities:
      - kind: ongoing
        if: {creatures: allied, other: true, exactly: 1}
        do:
          - give: {creatures: allied, other: true, bonus: 3, keywords: [frenzy]}

  - name: Curious Tadpole
    power: 1
    copies: 1
    keywords: [poisonous]
    evolves_to: Frog Prophet
    abilities:
      - kind: action
        do:
          - gain_life: {amount: 1}
          - evolve: {}

  - name: Dr. Orange U. Tan
    power: 6
    copies: 1
    abilities:
      - kind: play
        do:
          - may: you
            lose_life: {amount: 1}
            then:
              - put: {creatures: enemy, into: hand, for: opponent}

  - name: Dragon Inn
    power: 3
    copies: 2
    keywords: [tough]
    abilities:
      - kind: action
        if: {creatures: allied, fewer_than: {creatures: opponent}}
        do:
          - lose_life: {player: opponent, amount: 1}

  - name: Earwig Assassin
    power: 1
    copies: 2
    keywords: [sneaky]
    abilities:
      - kind: play
        do:
          - may: you
            discard: {cards: hand, count: 1}
            then:
              - defeat: {creatures: any, count: 1}

  - name: Frog Prophet
    power: 3
    copies: 1
    keywords: [poisonous, tough]
    evolves_to: World Eater
    abilities:
      - kind: action
        do:
          - gain_life: {amount: 1}
          - evolve: {}

  - name: Frosty Fortress
    power: 10
    copies: 1
    keywords: [tough]
    abilities:
      - kind: attack
        do:
          - discard: {cards: deck, of: opponent}
          - discard: {cards: hand, of: opponent}

  - name: Infernostrich
    power: 6
    copies: 1
    abilities:
      - kind: action
        do:
          - defeat: {creatures: enemy, power: {min: 7}, count: 1}

  - name: Kitsunsei
    power: 4
    copies: 1
    abilities:
      - kind: ongoing
        do:
          - give: {creatures: allied, other: true, keywords: [sneaky]}

  - name: Mole Machine
    power: 5
    copies: 2
    keywords: [tough]
    abilities:
      - kind: ongoing
        do:
          - prevent: {player: opponents, from: blocking, against: {creatures: any, power: {min: 7}}}

  - name: Oakenmaster
    power: 7
    copies: 1
    abilities:
      - kind: ongoing
        do:
          - give: {creatures: allied, other: true, bonus: 5}

  - name: Octocopter
    power: 5
    copies: 1
    abilities:
      - kind: action
        do:
          - defeat: {creatures: this}
          - take_control: {creatures: enemy, count: 1}

  - name: Puffermech
    power: 2
    copies: 2
    keywords: [poisonous]
    abilities:
      - kind: destroy
        do:
          - defeat: {creatures: enemy, power: {min: 8}}

  - name: Radioactive Rabbit
    power: 3
    copies: 1
    keywords: [frenzy]
    abilities:
      - kind: play
        do:
          - take_control: {creatures: this, by: opponent}
      - kind: destroy
        do:
          - defeat: {creatures: allied, other: true}

  - name: Robopup
    power: 1
    copies: 2
    keywords: [sneaky, tough]

  - name: Sawn
    power: 5
    copies: 2
    keywords: [tough]
    abilities:
      - kind: ongoing
        do:
          - reverse_fights: {creatures: this}

  - name: Spiky Shinobi
    power: 3
    copies: 2
    keywords: [sneaky]
    abilities:
      - kind: ongoing
        if: {mindbugs: you, exactly: 0}
        do:
          - give: {creatures: this, bonus: 5}

  - name: Steelhorn
    power: 7
    copies: 1
    abilities:
      - kind: destroy
        do:
          - discard: {cards: hand, of: opponent, count: 3}

  - name: Sweet Fighter
    power: 9
    copies: 2
    abilities:
      - kind: destroy
        do:
          - gain_life: {amount: 2}

  - name: The Experiment
    power: 6
    copies: 1
    keywords: [poisonous]
    abilities:
      - kind: play
        do:
          - take_control: {creatures: this, by: opponent}
          - take_control: {creatures: enemy, count: 1}

  - name: Thunder Queen
    power: 9
    copies: 1
    abilities:
      - kind: attack
        do:
          - defeat: {creatures: enemy, count: 1}

  - name: Turtle Toaster
    power: 4
    copies: 2
    keywords: [tough]
    abilities:
      - kind: play
        do:
          - defeat: {creatures: enemy, power: {min: 4, max: 6}, up_to: 2}

  - name: Typhoon Princess
    power: 6
    copies: 1
    evolves_to: Thunder Queen
    abilities:
      - kind: action
        do:
          - defeat: {creatures: enemy, power: {max: 6}, count: 1}
          - evolve: {}

  - name: Utility Bug
    power: 4
    copies: 2
    keywords: [hunter, tough]
    abilities:
      - kind: play
        do:
          - may: you
            copy_play_effect: {creatures: any, other: true, with_effect: play, count: 1}

  - name: Veteran Penguin
    power: 5
    copies: 1
    keywords: [tough]
    evolves_to: Frosty Fortress
    abilities:
      - kind: action
        do:
          - discard: {cards: hand, of: opponent, count: 1}
          - evolve: {}

  - name: Waddling Recruit
    power: 3
    copies: 1
    evolves_to: Veteran Penguin
    abilities:
      - kind: action
        do:
          - discard: {cards: hand, of: opponent, count: 1}
          - evolve: {}

  - name: Westside Monster
    power: 8
    copies: 2
    keywords: [frenzy]
    abilities:
      - kind: ongoing
        do:
          - cannot: {creatures: enemy, with: [sneaky], do: [attack, block]}

  - name: Wildsprout
    power: 1
    copies: 1
    evolves_to: Bigroot
    abilities:
      - kind: action
        do:
          - play: {cards: discard, count: 1}
          - evolve: {}

  - name: World Eater
    power: 8
    copies: 1
    keywords: [poisonous, tough]
    abilities:
      - kind: attack
        do:
          - lose_life: {player: opponent, amount: 1}
