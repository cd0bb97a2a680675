format: 1
questions:
  - question: Can Brain Fly block Bee Bear?
    table:
      north: [Bee Bear]
      west: [Brain Fly]
      moves: [north attacks with Bee Bear, west blocks with Brain Fly]
  - id: shielded-gorillion
    topic: effects
    question:
      en: How strong is Gorillion next to Shield Bugs?
      ru: Какая сила у Гориллиона рядом с Жуками-щитоносцами?
    table:
      north: [Gorillion, Shield Bugs]
    look: {at: power, card: Gorillion, seat: north}
    rules: [2v2.allied]
