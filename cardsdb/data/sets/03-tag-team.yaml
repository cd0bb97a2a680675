# yaml-language-server: $schema=../../../schemas/cards.schema.json
format: 1
set: Tag Team
id: tag-team
copies: 32
cards:
  - name: Bazoocarrot
    power: 7
    copies: 2
    keywords: [tough]
    abilities:
      - kind: attack
        do:
          - prevent: {player: opponent, from: blocking}

  - name: Buddy Barrel
    power: 6
    copies: 2
    keywords: [frenzy]
    abilities:
      - kind: play
        do:
          - put: {cards: hand, of: teammate, count: 1, into: hand}
          - may: you
            play: {cards: it}

  - name: Chameleon Charmer
    power: 6
    copies: 2
    abilities:
      - kind: attack
        do:
          - put: {cards: hand, of: opponents, count: 1, into: hand, for: their_left}

  - name: Compost Dragon Robber
    power: 3
    copies: 2
    keywords: [tough]
    abilities:
      - kind: play
        do:
          - play: {cards: discard, of: teammate, count: 1}

  - name: Elemantlers
    power: 5
    copies: 2
    abilities:
      - kind: action
        do:
          - lose_life: {player: opponent, amount: 1}
          - put: {creatures: this, into: hand, for: teammate}

  - name: Going Bananas
    power: 10
    copies: 2
    keywords: [frenzy, tough]
    abilities:
      - kind: ongoing
        do:
          - prevent:
              player: teammate
              from: playing
              against: {cards: hand, of: any, power: {min: 5}}

  - name: Kung-Fu Buddies
    power: 7
    copies: 2
    keywords: [frenzy]
    abilities:
      - kind: attack
        do:
          - reveal: {cards: hand, of: teammate, count: 1}
          - defeat: {creatures: any, power: same_as_it, count: 1}

  - name: Lurker Island
    power: 2
    copies: 2
    keywords: [poisonous]
    abilities:
      - kind: attack
        do:
          - mindbug: {player: teammate, change: refresh}

  - name: Radioactive Race
    power: 6
    copies: 2
    keywords: [poisonous]
    abilities:
      - kind: ongoing
        when: {event: cannot_act, player: teammate}
        do:
          - end_game: {result: win}

  - name: Release the Puffers
    power: 7
    copies: 2
    keywords: [poisonous]
    abilities:
      - kind: ongoing
        do:
          - give:
              creatures: teammate
              ability:
                kind: play
                do:
                  - discard: {cards: hand, of: opponent, count: 1}

  - name: Rocket Lovers
    power: 8
    copies: 2
    abilities:
      - kind: action
        do:
          - attack_with: {creatures: teammate, count: 1}

  - name: Sharkdognadodragon
    power: 8
    copies: 2
    keywords: [hunter]
    abilities:
      - kind: ongoing
        do:
          - cannot: {creatures: this, do: [hunt], except: {creatures: left}}

  - name: Superhero Boot Camp
    power: 3
    copies: 2
    keywords: [tough]
    abilities:
      - kind: ongoing
        do:
          - give: {creatures: teammate, bonus: 1, keywords: [frenzy]}

  - name: Sweet Killers
    power: 5
    copies: 2
    abilities:
      - kind: ongoing
        do:
          - give:
              creatures: teammate
              power: {max: 5}
              ability:
                kind: attack
                do:
                  - lose_life: {player: opponent, amount: 1}

  - name: Trick-Taking Hamster
    power: 2
    copies: 2
    keywords: [sneaky]
    abilities:
      - kind: play
        do:
          - put: {creatures: teammate, count: 1, into: hand}
          - may: you
            play: {cards: it}

  - name: Undead Trio
    power: 6
    copies: 2
    keywords: [poisonous]
    abilities:
      - kind: play
        do:
          - reveal: {cards: unused, count: 3, random: true}
          - put: {cards: it, count: 1, into: hand, for: teammate}
