"""The rules and the open questions, as data.

Read `rules.yaml` (each rule's authority) and `readings` (the open questions), then `book`, which
joins them to their wording in `locale/*/rulebook.yaml`. `teams` is the seat arithmetic.
`readings` and `teams` load no file, so that any layer can afford them.
"""
