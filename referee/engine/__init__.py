"""The game itself: it runs to the next decision and records events, and does nothing else.

Read in this order:

1. What there is: the `table` as plain values, `pieces`, `state`, `decisions` and `events`.
2. The flow: `turn` (with `actions`), `combat`, then `effects`, which resolves an ability by
   `picking` among `targets` and applying `deeds` and `card_verbs`.
3. What changes the table: `zones`, `defeat` and `life`, and the `triggers` that they set off.
4. What is read from it: `selection`, the `board` that `ongoing` computes, `restrictions`, and
   `prospects`.
5. Only for explanations: `journal` and `reasons`.
"""
