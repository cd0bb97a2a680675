too_many_branches: >-
  Too much is left open here to follow every branch. Add moves that state some of the choices,
  such as which cards are picked or who blocks{example}.
for_example: ' (for example, "{move}")'
endless_loop: >-
  This never ends: {cards} {cards:sets itself|set each other} off for ever, and no rule says how
  such a loop stops.
name_cards: >-
  {card} looks at cards that nobody has named. Write their names in place of "unknown" or a count.
correction.open: >-
  Correction {n} comes in the middle of an action. Add the moves that finish it, passes too, or put
  the correction before it.
correction.over: The game is over before correction {n}. Put the correction before the last action.
