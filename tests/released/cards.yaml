format: 1
set: Forest Folk
id: forest-folk
cards:
  - name: Acorn Knight
    aliases: [Sir Acorn]
    ru: Рыцарь-жёлудь
    power: 4
    copies: 2
    keywords: [tough]
    evolves_to: Oak Knight
    abilities:
      - kind: action
        do:
          - evolve: {}
  - name: Oak Knight
    ru: {name: Дубыня, gender: m, cases: [Дубыни, Дубыне, Дубыню, Дубыней, Дубыне], printed: true}
    power: 9
    abilities:
      - kind: attack
        do:
          - defeat: {creatures: enemy, power: {max: 3}}
  - name: Bog Drummer
    ru: Барабанщик
    power: 3
    copies: 1
    abilities:
      - kind: ongoing
        if: {life: you, at_most: 2}
        do:
          - give: {creatures: allied, other: true, bonus: 2, keywords: [frenzy]}
  - name: Hasty Hare
    ru: Заяц
    power: 2
    keywords: [fast]
    needs: [fast]
  - name: Slow Pumpkin
    ru: {name: Тыква, gender: f}
    power: 5
    needs: [harvest, octonite]
    abilities:
      - kind: harvest
        needs: [harvest]
