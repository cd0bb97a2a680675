# yaml-language-server: $schema=../../../schemas/cards.schema.json
format: 1
set: Promo 2024
id: promo-2024
cards:
  - name: Alpacoodle
    power: 2
    keywords: [frenzy]
    abilities:
      - kind: play
        do:
          - put: {creatures: any, other: true, into: aside}
      - kind: destroy
        do:
          - play: {cards: aside, for: owner, without_play_effects: true}

  - name: Battle Beetle
    power: 8
    abilities:
      - kind: attack
        if: {mindbugs: you, exactly: {mindbugs: opponent}}
        do:
          - lose_life: {player: opponent, amount: 2}

  - name: Knightmare
    power: 5
    keywords: [tough]
    abilities:
      - kind: ongoing
        do:
          - prevent: {player: you, from: losing_life}
      - kind: destroy
        do:
          - end_game: {result: lose}

  - name: Steamforger
    power: 9
    abilities:
      - kind: attack
        if: {creatures: allied, at_least: {creatures: opponent, plus: 3}}
        do:
          - end_game: {result: win}

  - name: Wolfman Steve
    power: 8
    abilities:
      - kind: ongoing
        do:
          - prevent:
              player: opponents
              from: playing
              against: {cards: hand, of: any, power: {max: 4}}
