rules.help: |
  Look up a rule, with its authority and source.

  Give the id that a ruling cites, or words to look for. With neither, lists all the rules and
  the open questions.

    referee rules 2v2.block-order
    referee rules hunter
rules.help.output_format: Text for people, or JSON for scripts.
heading.draft: From the publisher's 2v2 sheet (a draft)
heading.base: From the 1v1 rules and FAQ
heading.reported: Reported in reviews, without the publisher's text
heading.inferred: Our inference, where we have no official text
heading.questions: Open questions, each with two readings
index-hint: 'To read one: referee rules ID'
see-also: 'Also mentioned in {ids}.'
label.inference: 'Our inference, not official:'
label.authority: 'Authority:'
label.source: 'Source:'
label.default: '{name} (default):'
label.reading: '{name}:'
label.open: 'Open question.'
open: No official text that we have settles it. To rule the other way, use --reading {id}={other}
nothing: No rule matches "{query}". "referee rules" lists them all; for a card, use "cardsdb show".
nothing-but-close: No rule matches "{query}". Did you mean {close}?
