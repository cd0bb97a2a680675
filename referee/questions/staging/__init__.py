"""From clauses to a table and a query.

Staging a clause makes it true, or possible, with as little else as that takes: a block needs an
attack, and an effect needs its card to be played, to attack or to be defeated. Nothing here says
what the rules allow. The engine does that.

1. `scene` is the table being built, and `stage` finds the player or piece that a phrase means.
2. What is left unsaid is one of the `suppositions`, and a creature without a name has `stand_ins`.
3. `clauses` hands each clause to its verb: `facts`, `states` and `stocks` for how things stand;
   `moves` and `combat` for what players do; `effects`, `triggers`, `tolls` and `results` for what
   comes of it. `senses` picks among those, and `circumstances` takes what any clause may add.
4. They share the `premises`, which bring about what a clause takes for granted.
5. `echoes` accounts for the words left over that the table bears out.
"""
