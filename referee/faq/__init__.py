"""Questions, cards and pairs of cards into rulings, and rulings into documents.

Read in this order:

1. `model` is the result. `build` makes it from the `entries` that `scope` wants; each has an
   `illustration` and `citations`.
2. A question: `questions`, then `answers`.
3. A card: `examples` tries tables (`staging`, filled with `extras`) and moves (`probes`) until
   `contrast` shows that the card matters. `ability_parts` and `table_edits` serve them all.
4. A pair: `causes` proposes it, `meetings` seats it, `interactions` compares its `deeds`, and
   `pairings` words the result.
5. Output: `markdown_view`, `html_view` and `json_view`. `written` guards a file that exists.
"""
