# yaml-language-server: $schema=../../../schemas/cards.schema.json
format: 1
set: First Contact
id: first-contact
copies: 48
cards:
  - name: Axolotl Healer
    power: 4
    copies: 2
    keywords: [poisonous]
    abilities:
      - kind: play
        do:
          - gain_life: {amount: 2}

  - name: Bee Bear
    power: 8
    copies: 1
    abilities:
      - kind: ongoing
        do:
          - cannot: {creatures: this, do: [be_blocked], against: {creatures: any, power: {max: 6}}}

  - name: Brain Fly
    power: 4
    copies: 1
    abilities:
      - kind: play
        do:
          - take_control: {creatures: any, power: {min: 6}, count: 1}

  - name: Chameleon Sniper
    power: 1
    copies: 1
    keywords: [sneaky]
    abilities:
      - kind: attack
        do:
          - lose_life: {player: opponent, amount: 1}

  - name: Compost Dragon
    power: 3
    copies: 2
    keywords: [hunter]
    abilities:
      - kind: play
        do:
          - play: {cards: discard, count: 1}

  - name: Deathweaver
    power: 2
    copies: 1
    keywords: [poisonous]
    abilities:
      - kind: ongoing
        do:
          - prevent: {player: opponents, from: play_effects}

  - name: Elephantopus
    power: 7
    copies: 1
    keywords: [tough]
    abilities:
      - kind: ongoing
        do:
          - prevent: {player: opponents, from: blocking, against: {creatures: any, power: {max: 4}}}

  - name: Explosive Toad
    power: 5
    copies: 2
    keywords: [frenzy]
    abilities:
      - kind: destroy
        do:
          - defeat: {creatures: any, count: 1}

  - name: Ferret Bomber
    power: 2
    copies: 2
    keywords: [sneaky]
    abilities:
      - kind: play
        do:
          - discard: {cards: hand, of: opponent, count: 2}

  - name: Giraffodile
    power: 7
    copies: 1
    abilities:
      - kind: play
        do:
          - put: {cards: discard, into: hand}

  - name: Goblin Werewolf
    power: 2
    copies: 2
    keywords: [hunter]
    abilities:
      - kind: ongoing
        if: {your_turn: true}
        do:
          - give: {creatures: this, bonus: 6}

  - name: Gorillion
    power: 10
    copies: 1

  - name: Grave Robber
    power: 7
    copies: 2
    keywords: [tough]
    abilities:
      - kind: play
        do:
          - play: {cards: discard, of: opponent, count: 1}

  - name: Harpy Mother
    power: 5
    copies: 1
    abilities:
      - kind: destroy
        do:
          - take_control: {creatures: any, power: {max: 5}, up_to: 2}

  - name: Kangasaurus Rex
    power: 7
    copies: 2
    abilities:
      - kind: play
        do:
          - defeat: {creatures: enemy, power: {max: 4}}

  - name: Killer Bee
    power: 5
    copies: 2
    keywords: [hunter]
    abilities:
      - kind: play
        do:
          - lose_life: {player: opponent, amount: 1}

  - name: Lone Yeti
    power: 5
    copies: 1
    keywords: [tough]
    abilities:
      - kind: ongoing
        if: {creatures: allied, other: true, exactly: 0}
        do:
          - give: {creatures: this, bonus: 5, keywords: [frenzy]}

  - name: Luchataur
    power: 9
    copies: 2
    keywords: [frenzy]

  - name: Mysterious Mermaid
    power: 7
    copies: 1
    abilities:
      - kind: play
        do:
          - set_life: {to: {life: opponent}}

  - name: Plated Scorpion
    power: 2
    copies: 2
    keywords: [tough, poisonous]

  - name: Rhino Turtle
    power: 8
    copies: 2
    keywords: [frenzy, tough]

  - name: Shark Dog
    power: 4
    copies: 1
    keywords: [hunter]
    abilities:
      - kind: attack
        do:
          - defeat: {creatures: enemy, power: {min: 6}, count: 1}

  - name: Sharky Crab-Dog-Mummypus
    power: 5
    copies: 1
    abilities:
      - kind: ongoing
        do:
          - give:
              creatures: this
              keywords: [hunter, sneaky, frenzy, poisonous]
              copied_from: {creatures: enemy}

  - name: Shield Bugs
    power: 4
    copies: 2
    keywords: [tough]
    abilities:
      - kind: ongoing
        do:
          - give: {creatures: allied, other: true, bonus: 1}

  - name: Snail Hydra
    aliases: [Hydrita]
    power: 9
    copies: 2
    abilities:
      - kind: attack
        if: {creatures: allied, fewer_than: {creatures: opponent}}
        do:
          - defeat: {creatures: any, count: 1}

  - name: Snail Thrower
    power: 1
    copies: 1
    keywords: [poisonous]
    abilities:
      - kind: ongoing
        do:
          - give: {creatures: allied, other: true, power: {max: 4}, keywords: [hunter, poisonous]}

  - name: Spider Owl
    power: 3
    copies: 2
    keywords: [sneaky, poisonous]

  - name: Strange Barrel
    power: 6
    copies: 1
    abilities:
      - kind: destroy
        do:
          - put: {cards: hand, of: opponent, count: 2, random: true, into: hand}

  - name: Tiger Squirrel
    power: 3
    copies: 2
    keywords: [sneaky]
    abilities:
      - kind: play
        do:
          - defeat: {creatures: enemy, power: {min: 7}, count: 1}

  - name: Turbo Bug
    power: 4
    copies: 1
    abilities:
      - kind: attack
        do:
          - set_life: {player: opponent, to: 1}

  - name: Tusked Extorter
    power: 8
    copies: 2
    abilities:
      - kind: attack
        do:
          - discard: {cards: hand, of: opponent, count: 1}

  - name: Urchin Hurler
    power: 5
    copies: 1
    keywords: [hunter]
    abilities:
      - kind: ongoing
        if: {your_turn: true}
        do:
          - give: {creatures: allied, other: true, bonus: 2}
