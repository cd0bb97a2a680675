"""What there is to tell of an action, and its numbered steps.

`scenes` walks the ruling's graph as far as a reader could follow, comparing events and never their
wording. `steps` words the result, with `certain` for what is settled and `options` for each open
decision. `board` is for a table with no moves.
"""
