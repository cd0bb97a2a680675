# yaml-language-server: $schema=../../../schemas/cards.schema.json
format: 1
set: First Contact Add-On
id: first-contact-add-on
copies: 24
cards:
  - name: Bugserker
    power: 3
    copies: 2
    keywords: [tough]
    abilities:
      - kind: ongoing
        if: {life: you, exactly: 1}
        do:
          - give: {creatures: this, bonus: 8}

  - name: Count Draculeech
    power: 7
    copies: 2
    abilities:
      - kind: attack
        do:
          - lose_life: {amount: 1}
          - defeat: {creatures: any, count: 1}

  - name: Creep from the Deep
    power: 4
    copies: 2
    keywords: [poisonous, hunter]

  - name: Ferret Pacifier
    power: 4
    copies: 2
    abilities:
      - kind: ongoing
        do:
          - cannot: {creatures: enemy, power: highest, do: [block]}

  - name: Froblin Instigator
    power: 1
    copies: 2
    keywords: [hunter]
    abilities:
      - kind: ongoing
        do:
          - give: {creatures: this, bonus: 2, per: {creatures: allied, other: true}}

  - name: Goreagle Alpha
    power: 6
    copies: 2
    keywords: [frenzy, hunter, tough]
    abilities:
      - kind: play
        do:
          - lose_life: {amount: 1}

  - name: Hamster Lion
    power: 8
    copies: 2
    keywords: [frenzy]
    abilities:
      - kind: ongoing
        do:
          - cannot: {creatures: enemy, power: lowest, do: [attack]}

  - name: Hungry Hungry Hamster
    power: 2
    copies: 2
    keywords: [sneaky]
    abilities:
      - kind: play
        do:
          - reveal: {cards: hand, of: opponent, count: 1}
          - either:
              play:
                - play: {cards: it}
              keep:
                - put: {cards: it, into: hand}

  - name: Hyenix
    power: 7
    copies: 2
    keywords: [frenzy]
    abilities:
      - kind: ongoing
        in_discard: true
        when: {event: loses_life, player: you}
        do:
          - may: you
            play: {cards: this}

  - name: Majestic Manticore
    power: 6
    copies: 2
    keywords: [poisonous]
    abilities:
      - kind: attack
        do:
          - defeat: {creatures: any, power: lowest}

  - name: The Lurker
    power: 4
    copies: 2
    keywords: [tough]
    abilities:
      - kind: attack
        if: {creatures: allied, more_than: {creatures: opponent}}
        do:
          - give: {creatures: this, keywords: [sneaky]}

  - name: Turf the Surfer
    power: 8
    copies: 2
    abilities:
      - kind: attack
        do:
          - cannot: {creatures: any, count: 1, do: [block]}
