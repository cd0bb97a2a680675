show.help: |
  Show a card, and whom it reaches in 2v2.

  NAME is English or Russian; a part that fits only one card is enough.

    cardsdb show snail hydra
list.help: |
  List cards, by kind of effect, keyword or set.

    cardsdb list --set first-contact --keyword sneaky
    cardsdb list --unsupported
stats.help: Chart the cards by power, keyword and kind of effect.
export.help: |
  Write all cards as JSON, CSV or Markdown.

    cardsdb export --format csv > cards.csv
help.kinds: "Only cards with this kind of effect: play, attack, destroy, action, ongoing or harvest."
help.keywords: Only cards with this printed keyword. If repeated, with all of them.
help.sets: Only cards of this set, such as first-contact. May be repeated.
help.supported: Only the cards that the referee can, or cannot, rule on.
help.output_format: Text for people, or JSON for scripts.
export.help.output_format: JSON by default.

show.power: "power {power}"
show.set: "Set: {set}"
show.copies: "Set: {set}, {n} {n:copy|copies}"
show.english: "English name: {name}"
show.printed: "{language} name: {name} (as printed)"
show.reported: "{language} name: {name} (reported; no printed card was seen)"
show.translated: "{language} name: {name} (our own translation)"
show.user: "{language} name: {name} (from your names file)"
language.de: German
language.fr: French
language.ru: Russian
show.aliases: "Also called: {names}"
show.stages: "Stages: {stages}"
show.in_2v2: In 2v2
show.draft: >-
  The 2v2 rules come from the publisher's sheet, which is not final. Some rules are our own
  reading: "referee rules ID" says which.
unsupported: "The referee cannot rule on this card: it has no rules text for {needs}."

list.total: "{count} {count:card|cards}."
list.none: No card fits.
list.needs: "no rules for {needs}"
mark.translated: † Our own translation, not a printed name.
mark.reported: ‡ A reported name; no printed card was seen.

stats.total: "{count} {count:card|cards}, each face counted once."
stats.none: none

export.title: Mindbug cards
export.note: An unofficial list. The card text is our own wording, not the printed one.
column.name: Name
column.power: Power
column.keywords: Keywords
column.copies: Copies
column.kinds: Effect kinds
column.text: Text
