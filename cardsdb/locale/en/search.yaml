search.help: |
  Find the cards that fit every term of a query.

    cardsdb search "power<=4 keyword:sneaky kind:play"
    cardsdb search "reaches:partner -set:tag-team"

    power<=4  copies:2      numbers, with : = != < <= > >=
    keyword:sneaky,hunter   a printed keyword; a comma means "or"
    kind:play               play, attack, destroy, action, ongoing, harvest
    set:first-contact       a set
    text:"discard pile"     words in the card's abilities
    reaches:partner         in 2v2: you, partner, both-opponents,
                            chosen-opponent, left-opponent
    supported:no  needs:dice  cards that the referee cannot rule on
    yeti                    a part of the name
    -keyword:tough          a minus turns a term round
search.help.output_format: Text for people, or JSON for scripts.

too_long: "The query is longer than the limit of {limit} characters."
open_quote: The query has a quotation mark that is not closed.
bad_term: >-
  Cannot read "{term}". A term is like power<=4, -keyword:tough or a part of a name.
  For "or", use a comma: keyword:sneaky,hunter.
unknown_field: 'No one field is called "{field}". Use {choices:or}.'
unknown_value: 'For {field}, "{value}" does not name one value. Use {choices:or}.'
unknown_field.close: 'No field is called "{field}". Did you mean {meant}?'
unknown_value.close: 'For {field}, there is no "{value}". Did you mean {meant}?'
not_a_number: '{field} takes a whole number, not "{value}".'
not_a_number_field: "{field} is no number, so it takes a colon, not {sign}."
bare_words: A word without a field is looked for in names. For abilities, write text:WORD.
