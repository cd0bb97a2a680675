"""Follows the stated moves, maps what is still open, and finds why a move is refused.

Read in this order:

1. `judge`: what a ruling is, and `rule_on`, which makes one. Its parts are in `model`.
2. `graph` holds the open decisions, and `search` finds the ways through them.
3. At each decision, `answers` lists the answers, `following` says which the stated moves leave,
   and `matching` reads a move as one of them.
4. Why a move is refused: `objections` if it is a wrong answer, `untimely` if nothing asked for it.
5. Support: `likeness` (what counts as the same), `limits`, `record` (a line back into moves).
6. `progress`: the stated moves up to the next decision, for whoever plays one at a time.
"""
