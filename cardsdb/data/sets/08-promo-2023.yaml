# yaml-language-server: $schema=../../../schemas/cards.schema.json
format: 1
set: Promo 2023
id: promo-2023
copies: 12
cards:
  - name: '"One-Eye" Felix'
    power: 7
    copies: 1
    keywords: [hunter]
    evolves_to: Silver Whiskers
    abilities:
      - kind: ongoing
        when: {event: turn_ends, player: any}
        if: {creatures: this, that: defeated_an_enemy, at_least: 1}
        do:
          - evolve: {}

  - name: Alien Brain
    power: 3
    copies: 1
    keywords: [poisonous]
    abilities:
      - kind: ongoing
        do:
          - prevent: {player: opponents, from: taking_cards}

  - name: Big Box Mimic
    power: 6
    copies: 1
    keywords: [frenzy]
    abilities:
      - kind: destroy
        do:
          - play: {cards: boost, of: this, up_to: all, without_play_effects: true}

  - name: Blessed Axolotl Healer
    power: 6
    copies: 1
    keywords: [poisonous]
    abilities:
      - kind: ongoing
        in_discard: true
        do:
          - give:
              creatures: allied
              ability:
                kind: attack
                do:
                  - gain_life: {amount: 1}

  - name: Bug Catcher
    power: 9
    copies: 1
    keywords: [frenzy, tough]
    abilities:
      - kind: ongoing
        do:
          - prevent: {player: any, from: using_mindbugs}

  - name: Cursed Goblin Werewolf
    power: 8
    copies: 1
    keywords: [frenzy, hunter]
    abilities:
      - kind: ongoing
        in_discard: true
        do:
          - cannot: {creatures: allied, with: [frenzy, hunter], do: [attack]}

  - name: Deckbox Mimic
    power: 5
    copies: 1
    evolves_to: Big Box Mimic
    abilities:
      - kind: action
        do:
          - boost: {creatures: this, amount: 1}
          - may: you
            evolve: {}

  - name: Future Eric
    power: 3
    copies: 1
    keywords: [sneaky]
    abilities:
      - kind: play
        do:
          - put: {cards: unused, count: 2, random: true, into: deck}

  - name: Ghost Hand
    power: 2
    copies: 1
    keywords: [sneaky]
    abilities:
      - kind: play
        do:
          - boost: {creatures: any, count: 1, amount: 1}
      - kind: ongoing
        do:
          - cannot: {creatures: any, that: is_boosted, do: [block]}

  - name: Jean-Claw Pandamme
    power: 5
    copies: 1
    abilities:
      - kind: ongoing
        do:
          - give:
              creatures: enemy
              ability:
                kind: attack
                do:
                  - discard: {cards: hand, count: 1}

  - name: Kitten Crewmate
    power: 2
    copies: 1
    keywords: [sneaky]
    evolves_to: '"One-Eye" Felix'
    abilities:
      - kind: ongoing
        when: {event: would_be_defeated}
        do:
          - evolve: {}

  - name: Silver Whiskers
    power: 6
    copies: 1
    keywords: [tough]
    abilities:
      - kind: attack
        do:
          - take_control: {creatures: any, power: {max: 5}, count: 1}

  - name: Solar Bear
    power: 5
    copies: 1
    keywords: [tough]
    abilities:
      - kind: attack
        do:
          - either:
              boost:
                - boost: {creatures: any, count: 1, amount: 1}
              take:
                - take_control: {creatures: any, that: is_boosted, count: 1}

  - name: Suspicious Gift
    power: 1
    copies: 1
    abilities:
      - kind: play
        do:
          - take_control: {creatures: this, by: opponent}
      - kind: destroy
        do:
          - lose_life: {amount: 2}

  - name: Tuckbox Mimic
    power: 2
    copies: 1
    evolves_to: Deckbox Mimic
    abilities:
      - kind: action
        do:
          - boost: {creatures: this, amount: 1}
          - evolve: {}

  - name: Watts Dog
    power: 5
    copies: 1
    keywords: [frenzy]
    abilities:
      - kind: ongoing
        do:
          - cannot: {creatures: this, do: [be_blocked], except: {creatures: any, with: no_keywords}}
