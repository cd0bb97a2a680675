"""Answers a question in a player's own words, by asking the engine.

1. `words` turns the text into clauses, and `staging` turns those into a table and a `query`.
2. `trials` rules on that table, once for each way to fill in what was left unsaid, and applies
   the query's look (`looks`, over `happenings`).
3. `audit` makes sure that every weighty word made a difference, and `trust` that no guess did.
   Where a pronoun or an owner was guessed, the `rereadings` are tried too.
4. `wording` and `replies` say the question and its answer as the `asker` would, and `grounds` finds
   the reason and the rules.
5. `answers` is the way in. It tries the `restatements` of general doubts first. Where the words do
   not add up, it turns to `terms` and the `search`.

`gate` decides whether a text comes here at all, without loading the rest.
"""
