diff.help: |
  Compare somebody's card list with the database.

  FILE is JSON, YAML, CSV, TSV or xlsx; - reads standard input. Only the fields that the
  list has are compared. Exit status: 0 the same, 1 differences, 2 unreadable.

    cardsdb diff cards.xlsx
    cardsdb diff cards.csv --map name=Monster --map power=3
diff.help.overrides: >-
  Say which column, by title or number, holds a field: name, power, keywords, copies, double,
  kinds, text, set, or one keyword or kind. With no column, the field is not compared.
  May be repeated.
diff.help.output_format: Text for people, or JSON for scripts.

same: "No differences in {entries} {entries:entry|entries}."
different: "{count} {count:difference|differences} in {entries} {entries:entry|entries}."
line: "line {line}"
sheet_line: "{sheet}:{line}"
nowhere: missing
none: none
in_discard: In Discard Pile
strange_word: '"{word}" (an unknown word)'

finding.name: '"{theirs}" is probably {ours}.'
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
only_gained: "It can gain {keywords} in play, but does not start with {keywords:it|them}."
printed_name: 'Its printed name is "{name}".'
our_name: 'Our name for it, "{name}", is our own translation, so yours may be right.'
names_are_ours: Most of our translated names are our own; an English name is surer.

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
unused: "Columns not used: {titles}."
skipped: "Lines not taken for cards: {lines}."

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
not_a_flag: '"{value}" in the column "{column}" is neither a yes (x, yes, 1) nor a no (blank, no, 0).'
uncomputed: >-
  Cell {cell} of the sheet "{sheet}" has a formula with no saved result. Open the file in a
  spreadsheet program and save it again.
too_many_cells_in_row: >-
  This row has more cells than the header. Put a cell in quotes if it contains the separator.
open_quote: A quotation mark opens a cell here and is not closed, or the cell is far too long.
not_a_workbook: >-
  This is not an xlsx workbook that can be read: it is damaged, has a password, or is in
  another format. Save it as xlsx or CSV.
unpacks_too_large: "This workbook unpacks to more than the limit of {limit} MB. Save the cards as CSV."
too_many_rows: "The list has more rows than the limit of {limit}."
too_many_lines: "The file has more lines than the limit of {limit}."
too_many_columns: "The list has more columns than the limit of {limit}."
too_many_cells: "The workbook spans more cells than the limit of {limit}. Save the cards as CSV."
too_many_elements: >-
  The workbook has more cells, values and styles than the limit of {limit}. Save the cards as CSV.
cell_too_long: "A value here is longer than the limit of {limit} characters."
