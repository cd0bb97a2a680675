cannot-read: "Cannot read the file: {cause}."
cannot-write: "Cannot write the file: {cause}."
missing: there is no such file
no-folder: its folder does not exist
folder: it is a folder
not-a-folder: a file stands in the place of a folder
forbidden: permission is denied
disk-full: the disk is full
size-limit: the limit on a file's size is reached
closed: the stream is closed
bad-path: this is not a valid path
exists: The file already exists. Use --force to overwrite it.
too-large: The file is larger than the limit of {kilobytes} kB.
binary: This is not a text file.
damaged: The text is damaged here, or mixes two encodings. Save the file as UTF-8.
code-page: The text seems to be in the encoding {name}, which is not read. Save the file as UTF-8.
empty: The file is empty.
control: There is a control character (U+{code}) here. Remove it.
several-documents: A second document starts here. Keep one in each file.
tag: YAML tags are not supported. Put text that starts with "!" in quotes.
unknown-alias: '"*{name}" refers to no finished "&{name}" above. If it is text, put it in quotes.'
complex-key: A key must be plain text. Put text with brackets in quotes.
merge-key: Merge keys ("<<") are not supported. Write the keys out.
duplicate-key: '"{name}" is given twice, on lines {first} and {second}. Keep one.'
too-deep: Values are nested deeper than the limit of {limit} levels.
too-many-values: The file holds more than the limit of {limit} values, counting what aliases repeat.
too-much-text: The file holds more than the limit of {limit} characters, counting what aliases repeat.
unclosed-quote: The quotation mark that opens here is never closed.
unclosed-list: The list that opens here lacks a comma or its closing "]".
unclosed-mapping: The "{{" that opens here lacks a comma or its closing "}}".
stray-colon: A colon is not expected here. Check this line's indentation and the colon on the line above, or put the text in quotes.
missing-colon: This line needs a colon and a space after its key, or "- " before it.
indentation: This line does not line up with those above it. Check its indentation, and its "- " if it is in a list.
stray-dash: A list item ("- ") must start on a line of its own.
needs-quotes: Put the whole value in single quotes, since it starts with a bracket, a quotation mark or a special sign.
escape: A backslash has a special meaning in double quotes. Use single quotes.
syntax: This is not valid YAML or JSON. Check the brackets, commas and quotes here.
