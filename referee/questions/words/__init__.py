"""From a player's text to clauses, with no knowledge of the rules.

1. `tokens` gives each word a concept, from the `lexicon` of a language or from `card_names`.
2. `small_talk` is left out, and `phrasings` puts the rest the plain way.
3. `phrase_grammar` groups them into players and things, and `clause_grammar` groups those around
   verbs. Both are written in `grammar`'s terms. `phrases` and `clauses` say what each group means.
4. `sentence` tells the clause that asks from those that give the facts.
"""
