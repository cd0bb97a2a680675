# yaml-language-server: $schema=../../../schemas/cards.schema.json
format: 1
set: King of Tokyo
id: king-of-tokyo
copies: 32
cards:
  - name: Alienoid
    power: 6
    copies: 1
    keywords: [tough]
    abilities:
      - kind: play
        needs: [power_cards]

  - name: Baby Gigazaur
    power: 1
    copies: 1
    keywords: [sneaky]
    needs: [dice]

  - name: Boogie Woogie
    power: 7
    copies: 1
    needs: [dice]
    abilities:
      - kind: play
        do:
          - play: {cards: discard, of: any, with_effect: destroy, count: 1}

  - name: Bookwyrm
    power: 1
    copies: 1
    keywords: [poisonous]
    abilities:
      - kind: play
        do:
          - play: {cards: hand, power: {min: 7}, count: 1}

  - name: Captain Fish
    power: 5
    copies: 1
    abilities:
      - kind: destroy
        do:
          - take_control: {creatures: any, power: {min: 6}, count: 1}

  - name: Cosmic Joe
    power: 3
    copies: 1
    keywords: [hunter]
    abilities:
      - kind: destroy
        do:
          - defeat: {creatures: any, count: 1}

  - name: Cyber Bunny
    power: 6
    copies: 1
    keywords: [frenzy]
    abilities:
      - kind: play
        do:
          - defeat: {creatures: enemy, power: {min: 5}, count: 1}

  - name: Cyber Kitty
    power: 4
    copies: 1
    keywords: [hunter]
    abilities:
      - kind: play
        do:
          - defeat: {creatures: enemy, power: {max: 5}, count: 1}

  - name: Cybertooth
    power: 6
    copies: 1
    keywords: [tough]
    needs: [dice]
    abilities:
      - kind: ongoing
        needs: [dice]

  - name: Drakonis
    power: 7
    copies: 1
    needs: [dice]
    abilities:
      - kind: play
        needs: [energy]

  - name: Gigazaur
    power: 9
    copies: 1
    abilities:
      - kind: destroy
        do:
          - lose_life: {player: opponent, amount: 1}

  - name: H.A.D.E.S.
    power: 5
    copies: 1
    keywords: [tough]
    needs: [dice]

  - name: Iron Back
    power: 4
    copies: 1
    needs: [dice]
    abilities:
      - kind: destroy
        needs: [energy]

  - name: Kong
    power: 9
    copies: 1
    needs: [dice]

  - name: Kraken
    power: 5
    copies: 1
    needs: [dice]
    abilities:
      - kind: ongoing
        do:
          - give: {creatures: allied, power: {min: 8}, keywords: [sneaky]}

  - name: Mantis
    power: 4
    copies: 1
    keywords: [hunter]
    needs: [dice]

  - name: Mechamster
    power: 2
    copies: 1
    abilities:
      - kind: ongoing
        needs: [dice]

  - name: Mega Shark
    power: 5
    copies: 1
    keywords: [hunter]
    abilities:
      - kind: play
        needs: [energy]

  - name: Megamoth
    power: 3
    copies: 1
    keywords: [poisonous]
    abilities:
      - kind: destroy
        needs: [energy]

  - name: Megaxolot
    power: 6
    copies: 1
    keywords: [poisonous]
    needs: [dice]
    abilities:
      - kind: play
        do:
          - gain_life: {amount: 1}

  - name: Meka Dragon
    power: 7
    copies: 1
    needs: [dice]
    abilities:
      - kind: play
        do:
          - lose_life: {player: opponent, amount: 1}

  - name: Pagurah
    power: 4
    copies: 1
    keywords: [frenzy]
    needs: [dice]
    abilities:
      - kind: destroy
        do:
          - defeat: {creatures: enemy, power: {max: 5}}

  - name: Pandakaï
    power: 3
    copies: 1
    keywords: [sneaky]
    abilities:
      - kind: destroy
        needs: [energy]

  - name: Pumpkin Jack
    power: 6
    copies: 1
    needs: [dice]
    abilities:
      - kind: play
        do:
          - play: {cards: discard, with_effect: play, count: 1}

  - name: Purple Reign
    power: 4
    copies: 1
    needs: [dice]
    abilities:
      - kind: ongoing
        do:
          - cannot: {creatures: this, do: [be_blocked], against: {creatures: any, power: {min: 6}}}

  - name: Quetzalcóatl
    power: 4
    copies: 1
    keywords: [sneaky]

  - name: Rex Florae
    power: 6
    copies: 1
    keywords: [poisonous]
    abilities:
      - kind: ongoing
        do:
          - give: {creatures: allied, other: true, bonus: 1}

  - name: Rob
    power: 5
    copies: 1
    needs: [dice]
    abilities:
      - kind: destroy
        do:
          - discard: {cards: hand, of: opponent, count: 2}

  - name: Sheriff
    power: 7
    copies: 1
    keywords: [hunter]
    abilities:
      - kind: ongoing
        do:
          - cannot: {creatures: this, do: [hunt], against: {creatures: any, power: {max: 3}}}

  - name: Space Penguin
    power: 3
    copies: 1
    keywords: [sneaky]
    abilities:
      - kind: play
        do:
          - gain_life: {amount: 1}

  - name: The Globe-Smasher
    power: 6
    copies: 1
    needs: [dice]
    abilities:
      - kind: play
        do:
          - reveal: {cards: hand, of: opponent, count: 1}
          - play: {cards: it}

  - name: The King
    power: 10
    copies: 1
    keywords: [frenzy]
    needs: [dice]
    abilities:
      - kind: ongoing
        do:
          - cannot: {creatures: allied, other: true, do: [attack]}
