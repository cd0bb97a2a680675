"""The interactive referee: a table and its moves, asked for one decision at a time.

Read `sitting` (the state), then `dialogue` (the loop and its commands). That reads a line with
`interpreter` and prints with `view`; both number the answers with `options`. A line that is no
move goes to `dealing` (a new game), `correcting` (the table is not as we have it), `naming` (cards
that were unknown) or `asking`. `terminal` and `completion` supply the lines.
"""
