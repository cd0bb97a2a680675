# yaml-language-server: $schema=../../../schemas/cards.schema.json
format: 1
set: Promo
id: promo
copies: 1
cards:
  - name: Short-Neck Giraffodile
    power: 7
    copies: 1
    abilities:
      - kind: attack
        do:
          - put: {cards: discard, count: 2, into: hand}
