# The words of card, names and question files, besides those of their schemas.
yes_or_no:
  true: true, yes, y, on
  false: false, no, n, off
synonyms:  # read as our word
  destroy: defeated
near_misses:  # refused, with our word as the advice
  defeat: destroy, kill
  teammate: partner
  take_control: steal
text_keys: text, rules_text, description
# What moves are written with, so that no card can be called so.
reserved:
  north, east, south, west, frenzy, hunter, poisonous, sneaky, tough, nothing, none, nobody, no one,
  empty, unknown, card, cards, to play, to keep, to boost, to defeat, to return, to take
