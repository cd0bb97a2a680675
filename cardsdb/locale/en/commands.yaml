cardsdb.help: |
  An unofficial database of Mindbug cards: look them up, and check card data.

    cardsdb show yeti
    cardsdb search "power<=4 keyword:sneaky"
help.help: Show this help and exit.
help.version: Show the version and exit.
help.lang: Language of the answer. By default, the system's.
help.names: Show card names in this language (de, en, fr, ru), or lay a file of your own names over ours. May be repeated.
help.cards: Load your own cards too, from a file or folder. May be repeated.
no_command: "No such command '{name}'. Did you mean '{close}'?"
incomplete: "The output is incomplete: {cause}."
