diff.help: |
  Compare somebody's card list with the database.

  FILE is CSV, TSV, xlsx, JSON, YAML, Markdown, JavaScript or TypeScript; - reads standard
  input. Only the fields that the list has are compared. Exit status: 0 the same,
  1 differences, 2 unreadable.

    cardsdb diff cards.xlsx
    cardsdb diff cards.csv --map name=Monster --map power=3
    cardsdb diff cards.yaml --fix -o corrected.yaml
diff.help.overrides: >-
  Say which column, by title or number, holds a field: name, power, keywords, copies, double,
  unique, kinds, text, set, image, translation, or one keyword or kind. With no column, the field
  is not compared. May be repeated.
diff.help.fix: Write a corrected copy of a CSV, xlsx, JSON or YAML list. The original is untouched.
diff.help.language: Write a translated list's card names as a file for --names, in this language.
diff.help.output: The file that --fix or --write-names writes.
diff.help.force: Overwrite the file that is written, if it exists.
diff.help.output_format: Text for people, or JSON for scripts.

same: "No differences in {entries} {entries:entry|entries}."
different: "{count} {count:difference|differences} in {entries} {entries:entry|entries}."
line: "line {line}"
sheet_line: "{sheet}:{line}"
nowhere: missing
none: none
in_discard: In Discard Pile
strange_word: '"{word}" (an unknown word)'

finding.name: '"{theirs}" is probably {card}.'
finding.unknown: '"{theirs}" is not a card in the database.'
finding.missing: "{card} ({ours}) is not in the list."
finding.duplicate: "{card} is listed more than once, on lines {theirs}."
finding.power: "{card}: the list gives power {theirs}; the card has {ours}."
finding.copies: "{card}: the list counts {theirs}; the box holds {ours}."
finding.keywords: "{card}: the list's keywords are {theirs}; the card's are {ours}."
finding.kinds: "{card}: the list's effect kinds are {theirs}; the card's are {ours}."
finding.set: "{card}: the list puts it in {theirs}; it is from {ours}."
finding.text-keywords: "{card}: the list's text gives the keywords {theirs}; the card's are {ours}."
finding.text-kinds: "{card}: the list's text gives the effect kinds {theirs}; the card's are {ours}."
finding.text-number: '{card}: the list''s text says "{theirs}"; on the card that number is {ours:or}.'
finding.word: '"{theirs}" is not a keyword or effect kind. The list has it {count} {count:time|times}.'
finding.word.meaning: >-
  "{theirs}" is not a keyword or effect kind. The list has it {count} {count:time|times}; it is
  read as {ours}.
another: another like them
suggested: "By its power and keywords it may be {cards:or}."
only_gained: "It can gain {keywords} in play, but does not start with {keywords:it|them}."
printed_name: 'Its printed name is "{name}".'
our_name: 'Our name for it, "{name}", is not from a printed card, so yours may be right.'
names_are_ours: Few of our translated names are from printed cards; an English name is surer.

compared: "Compared: {fields}."
field.name: names
field.power: power
field.keywords: keywords
field.copies: copies
field.kinds: effect kinds
field.set: sets
field.text: text (its keywords, labels and numbers)
covered: "Checked for missing cards: {sets}."
partial: "Not checked for missing cards, as the list has half or less: {sets}."
sheets: "Sheets or groups read: {titles}."
guessed: "Columns known by their values, not their title: {titles}."
unused: "Columns not used: {titles}."
by_image: "Cards known by their image or id, not their name: {count}."
unread: "Lines with a value that is not understood, and so not compared: {lines}."
skipped: "Lines not taken for cards: {lines}."

fixed: "Wrote {file} with {count} {count:correction|corrections}."
changed: "{card}: {field} changed from {theirs} to {ours}."
changed.name: '"{theirs}" changed to {ours}.'
left: "{count} {count:difference is|differences are} left to a person."
none_left: Nothing is left to correct.

names.written: "Wrote {file} with {count} {count:name|names} unlike ours. Use it with --names."
names.doubtful: >-
  Wrote {file} with {count} {count:name|names} unlike ours, and {doubtful} more in comments for you
  to check. Use it with --names.
names.check: "Not sure of these. Remove the # before each that is right."
names.none: >-
  The list has no names unlike ours whose cards are known. Give each its English name or its
  image's name in another column, and if need be --map translation=COLUMN.

needs_output: "Give one of --fix and --write-names, with the name of a new file: --fix -o FILE."
bad_language: --write-names takes the code of a language other than English, such as ru or fr.
not_fixable: Only CSV, TSV, xlsx, JSON and YAML lists can be corrected.
cannot_fix: >-
  This file cannot be corrected without harm to its layout, so nothing was written. Run without
  --fix to see the differences.
same_file: This is the list itself, which is never changed. Name another file.
other_format: The copy is in the format of the list. Give it the same suffix.
not_read: >-
  This format ({name}) is not read. A list can be CSV, TSV, xlsx, JSON, YAML, a Markdown table, or
  a JavaScript or TypeScript array.
no_table: There is no table in this Markdown file.
not_a_script: This is not valid JavaScript or TypeScript.
no_literal: This file has no array or object of plain values, and its code is never run.
too_much_code: "The file has more pieces of code than the limit of {limit}."
too_deep: "Values are nested deeper than the limit of {limit} levels."
too_many_sheets: "The workbook has more sheets than the limit of {limit}."
bad_map: >-
  "{pair}" should be FIELD=COLUMN, with each field given once. A field is {fields},
  or a keyword or effect kind.
no_cards: There are no cards in this file.
no_name: This entry has no card name.
no_name_column: >-
  No column holds card names. The columns are: {titles}. Say which one does with
  --map name=COLUMN.
no_column: '--map asks for the column "{title}", but the columns are: {titles}.'
no_header: >-
  There is no header row above this line. Add one, or give the columns by number:
  --map name=1 --map power=2.
two_columns: "Columns {numbers} could each be {field}. Choose one with --map {field}=NUMBER."
uncomputed: >-
  Cell {cell} of the sheet "{sheet}" has a formula with no saved result. Open the file in a
  spreadsheet program and save it again.
too_many_cells_in_row: >-
  This row has more cells than the header. Put a cell in quotes if it contains the separator.
open_quote: A quotation mark opens a cell here and is not closed, or the cell is far too long.
not_a_workbook: >-
  This is not an xlsx workbook that can be read: it is damaged, has a password, or is in
  a format that is not read. Save it as xlsx or CSV.
unpacks_too_large: "This workbook unpacks to more than the limit of {limit} MB. Save the cards as CSV."
too_many_rows: "The list has more rows than the limit of {limit}."
too_many_lines: "The file has more lines than the limit of {limit}."
too_many_columns: "The list has more columns than the limit of {limit}."
too_many_cells: "The file spans more cells than the limit of {limit}. Save the cards as CSV."
too_many_elements: >-
  The workbook has more cells, values and styles than the limit of {limit}. Save the cards as CSV.
cell_too_long: "A value here is longer than the limit of {limit} characters."
