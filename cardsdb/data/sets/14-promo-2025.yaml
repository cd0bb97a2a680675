# yaml-language-server: $schema=../../../schemas/cards.schema.json
format: 1
set: Promo 2025
id: promo-2025
cards:
  - name: The Pack
    power: 4
    keywords: [hunter, tough]
    abilities:
      - kind: ongoing
        if: {creatures: this, that: is_exhausted, at_least: 1}
        do:
          - give: {creatures: this, keywords: [sneaky]}

  - name: Wheatl-E
    power: 6
    keywords: [frenzy, tough]
    abilities:
      - kind: attack
        do:
          - put: {cards: hand, of: opponent, power: chosen_number, into: hand}
