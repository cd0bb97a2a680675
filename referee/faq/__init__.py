"""Questions, cards and pairs of cards into rulings, and rulings into documents.

Read in this order:

1. `book` is the way in. It lists the `topics`, searches them with the `finder`, and has `entries`
   write one, with an `illustration` and `citations`. `model` is the result, and `build` joins
   entries into a document. `handout` is the short one.
2. A question: `questions`, then `answers`.
3. A card: `notes` say what differs in 2v2. `examples` tries tables (`staging`, filled with
   `extras`) and moves (`probes`) until `contrast` shows that the card matters. `ability_parts` and
   `table_edits` serve them all.
4. A pair: `causes` finds it from the cards' `roles`, and `groups` words those of one heading. For
   the example, `meetings` seats a pair and `interactions` compares its `deeds`.
5. Output: `markdown_view`, `html_view`, `json_view` and `text_view`. `written` guards a file that
   exists.
"""
