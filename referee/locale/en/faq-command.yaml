faq.help: |
  Write a rules FAQ or a two-page handout, or look something up in it.

  The FAQ has players' questions, an entry for each card, and the ways in which cards change each
  other. The referee works out its answers.

    referee faq --handout --sets first-contact -o handout.html
    referee faq --sets first-contact -o faq.html
    referee faq --search "partner block"
    referee faq --card "Lone Yeti"
faq.help.handout: Write the short sheet for printing, as Markdown or HTML.
faq.help.output_format: By default, what the output file's name suggests; else text for a look-up, or markdown.
faq.help.output: Write to this file. An earlier FAQ there is replaced.
faq.help.sets: Only these sets, such as first-contact,tag-team. By default, all.
faq.help.card_names: Only entries about this card. May be repeated.
faq.help.search: The entries that fit these words, the best first.
faq.help.question_files: Add your own questions from this file. May be repeated.
faq.help.check: Write nothing, and exit with status 1 if the output file is out of date.
faq.help.force: Replace the output file even if it is not an FAQ.
faq.help.readings: Answer an open question your way, as in your-turn=team. May be repeated.
check-needs-output: --check needs the file to compare with. Name it with -o PATH.
not-an-faq: This file exists and is not a generated FAQ. Choose another name, or replace it with --force.
unreadable: "Cannot read this file: {cause}."
nothing: No entry fits. Try other words or more sets.
handout-alone: --handout is written as Markdown or HTML, and takes neither --search nor --card.
too-many: >-
  {n} cards of your own are more than the limit of {limit} for a whole FAQ. Choose fewer with --sets,
  or use --card, --search or --handout.
found: 'Found for "{words}"'
about: About {cards}
out-of-date: "{file} is missing or out of date. Run the same command without --check."
working: Working out the answers
