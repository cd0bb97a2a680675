check.help: |
  Check card files and names files, or the built-in ones.

  PATH is a YAML or JSON file, a folder of them, or - for standard input.
  Exit status: 0 clean, 1 findings, 2 unreadable.

    cardsdb check my-cards.yaml
    cardsdb check sets/ --format github
check.help.output_format: Text, a JSON list, or annotations for GitHub Actions.
explain.help: |
  Explain a code that `check` reports.

  Without CODE, list all codes.

    cardsdb explain matches-nothing
clean.cards: "No findings in {n} {n:card|cards} ({files} {files:file|files})."
clean.names: "No findings in {n} {n:name|names} ({files} {files:file|files})."
found: "{findings} {findings:finding|findings}. For more on a code: cardsdb explain {code}"
no-code: "There is no code “{code}”. `cardsdb explain` lists them."
no-code.close: "There is no code “{code}”. Did you mean {meant}?"

# Each code: a summary, the reason, then a wrong and a right example. These are not templates.
unreadable: |
  the file cannot be read as cards

  The file is missing, is not valid YAML or JSON, or is past a limit on size. Nothing else in it
  is checked until this is put right; other files still are.

  Wrong:

    - {name: Imp, power: 3

  Right:

    - {name: Imp, power: 3}
unknown-key: |
  a key that the vocabulary does not have

  An unknown key is refused, because ignoring it would silently change the card. It is usually
  misspelt, or indented to the wrong level.

  Wrong:

    - {name: Imp, powr: 3}

  Right:

    - {name: Imp, power: 3}
duplicate-key: |
  a key that is given twice

  It is unclear which value is meant; only the first is checked. Letter case, spaces and hyphens
  do not tell keys apart.

  Wrong:

    - {name: Imp, power: 3, power: 4}

  Right:

    - {name: Imp, power: 3}
missing-key: |
  something required is left out

  A card needs a name and a power, an ability a kind and steps, and a step a verb. Some keys need
  another beside them: `random` needs `count`.

  Wrong:

    - {name: Imp}

  Right:

    - {name: Imp, power: 3}
wrong-type: |
  a value of the wrong sort

  The key takes a number, true or false, text or a mapping, and has something else. Quotes around
  a number do no harm.

  Wrong:

    - {name: Imp, power: three}

  Right:

    - {name: Imp, power: 3}
unknown-value: |
  a word that the key does not take

  The key takes one of a few words, in any letter case. The finding names the likeliest one, or
  lists them all.

  Wrong:

    - {name: Imp, power: 3, keywords: [flying]}

  Right:

    - {name: Imp, power: 3, keywords: [sneaky]}
out-of-range: |
  a number, text or list that is too large or too small

  Every number and length has bounds, well beyond what printed cards need.

  Wrong:

    - {name: Imp, power: 300}

  Right:

    - {name: Imp, power: 30}
repeated-value: |
  a list that holds the same thing twice

  A repeat changes nothing, so it is probably a slip for another word.

  Wrong:

    - {name: Imp, power: 3, keywords: [tough, tough]}

  Right:

    - {name: Imp, power: 3, keywords: [tough]}
conflicting-keys: |
  keys that exclude each other

  A step has one verb, a selector one zone and one way to pick, and a condition one comparison.

  Wrong:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          do:
            - defeat: {creatures: any, count: 1, up_to: 2}

  Right:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          do:
            - defeat: {creatures: any, up_to: 2}
misplaced-key: |
  a known key where it has no meaning

  The key exists, but not for this verb, zone or kind of ability. An always-on ability, for one,
  picks nothing and offers no choice.

  Wrong:

    - name: Imp
      power: 3
      abilities:
        - kind: ongoing
          do:
            - give: {creatures: allied, count: 1, bonus: 2}

  Right:

    - name: Imp
      power: 3
      abilities:
        - kind: ongoing
          do:
            - give: {creatures: allied, bonus: 2}
misplaced-verb: |
  a verb that this kind of ability cannot use

  An ongoing ability without `when` is always on: it can say how things are, but cannot make
  something happen. `attack_with` needs an Action, and `evolve` a creature in play.

  Wrong:

    - name: Imp
      power: 3
      abilities:
        - kind: ongoing
          do:
            - gain_life: {amount: 1}

  Right:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          do:
            - gain_life: {amount: 1}
misplaced-value: |
  a known value that does not work here

  The key takes this value elsewhere, but the referee could not apply it with this verb or zone.

  Wrong:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          do:
            - discard: {cards: hand, power: highest}

  Right:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          do:
            - discard: {cards: hand, power: {min: 7}}
matches-nothing: |
  a selector that can never match

  At no table could it find a creature or a card, so its step would never do anything.

  Wrong:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          do:
            - defeat: {creatures: enemy, power: {min: 6, max: 4}}

  Right:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          do:
            - defeat: {creatures: enemy, power: {min: 4, max: 6}}
never-true: |
  a condition that can never hold

  Counts are never below 0, and life is at least 1 while the game goes on.

  Wrong:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          if: {cards: hand, fewer_than: 0}
          do:
            - gain_life: {amount: 1}

  Right:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          if: {cards: hand, exactly: 0}
          do:
            - gain_life: {amount: 1}
dangling-it: |
  `it` with nothing to refer to

  `it`, `same_as_it` and `its_keywords` mean what the latest step of the same ability picked or
  moved.

  Wrong:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          do:
            - play: {cards: it}

  Right:

    - name: Imp
      power: 3
      abilities:
        - kind: play
          do:
            - reveal: {cards: hand, count: 1}
            - play: {cards: it}
bad-name: |
  a name that table files and moves cannot hold

  Moves part cards with commas, mark their state in parentheses, and give seats, numbers and a few
  words a meaning of their own.

  Wrong:

    - {name: Imp (big), power: 3}

  Right:

    - {name: Big Imp, power: 3}
duplicate-name: |
  two cards with one name

  Names are compared without case, punctuation or accents, across all the files given and the
  built-in sets. To change a built-in card, copy its set's file and keep the `id`: the copy
  replaces the original.

  Wrong:

    - {name: Imp, power: 3}
    - {name: IMP!, power: 4}

  Right:

    - {name: Imp, power: 3}
    - {name: Big Imp, power: 4}
alias-clash: |
  a name that would find two cards

  Aliases and Russian names, in each of their cases, find a card just as its name does, so each
  must belong to one card.

  Wrong:

    - {name: Imp, power: 3}
    - {name: Big Imp, power: 4, aliases: [Imp]}

  Right:

    - {name: Imp, power: 3}
    - {name: Big Imp, power: 4, aliases: [Biggie]}
duplicate-set: |
  two sets with one name or id

  A set that has no `set` or `id` takes them from its file's name. Only an edited copy of a
  built-in set may keep that set's id.

  Wrong:

    set: Promo
    cards: [{name: Imp, power: 3}]

  Right:

    set: My Promo
    cards: [{name: Imp, power: 3}]
missing-card: |
  a reference to a card that is not there

  `evolves_to` must give the name of a card in the same file. A key of a names file must be the
  whole name of a card that is built in, or in a card file checked with it.

  Wrong:

    - {name: Imp, power: 3, evolves_to: Big Imp}

  Right:

    - {name: Imp, power: 3, evolves_to: Big Imp}
    - {name: Big Imp, power: 6}
bad-evolution: |
  stages that do not form a line

  A creature that leaves play goes back to its first stage, so every stage must lead back to
  exactly one. A card with an `evolve` step needs `evolves_to`.

  Wrong:

    - {name: Imp, power: 3, evolves_to: Imp}

  Right:

    - {name: Imp, power: 3, evolves_to: Big Imp}
    - {name: Big Imp, power: 6}
copies-mismatch: |
  a set whose copies do not add up

  The set's `copies` must be the sum of its cards', later stages of an evolution left out. A
  mismatch often means a forgotten card. `--cards` still loads the set.

  Wrong:

    copies: 3
    cards: [{name: Imp, power: 3, copies: 2}]

  Right:

    copies: 2
    cards: [{name: Imp, power: 3, copies: 2}]
missing-translation: |
  a card without a Russian name

  In a card file it is a finding only when other cards there have one, and in a names file only with
  `complete: true`. The file still loads, and the card keeps the name that it had.

  Wrong:

    - {name: Imp, power: 3, ru: Бесёнок}
    - {name: Big Imp, power: 6}

  Right:

    - {name: Imp, power: 3, ru: Бесёнок}
    - {name: Big Imp, power: 6, ru: Бес}
