# The words of people's card lists, in lower case. "*" stands for any letters, "#" for a number.

# Column titles, without their punctuation.
titles:
  name: name, card name, card, title, creature, display name, creature name, card title, names, cards
  power: power, strength, pow, pwr, str, base power, card power
  keywords: keywords, keyword, keyword s, key words, traits, kw
  copies:
    copies, count, quantity, qty, amount, number of copies, no of copies, of copies, num copies,
    copy count, card count, deck count, copies in deck, copies in box, copies per box,
    copies per deck, in box, nb copies
  double: double, is double, two copies, doubled
  unique: unique, is unique, single, single copy, singleton, one copy
  kinds:
    kinds, kind, triggers, trigger, timing, effect kind, effect kinds, effect type, ability type,
    ability kind, trigger type, trigger condition, ability trigger, effect trigger, activation,
    when, event, on
  text:
    text, card text, rules text, ability text, effect text, description, desc, rules,
    ability description, effect description
  set: set, pack, expansion, box, edition, set name
  image:
    image, img, picture, art, artwork, image name, image file, image path, image url, file,
    filename, file name, src, slug, key
  translation: translation, translated name, local name, localized name, localised name
  prose: ability, abilities, effect, effects  # keywords, kinds or text: the values tell which
  type: type, tags
language_tags: en, eng, english, ru, rus, russian, fr, french, de, german
wrappers:  # keys that only group a card's own fields
  stats, attributes, attrs, properties, props, fields, values, data, details, info, meta, metadata,
  base, printed, front, face, characteristics, numbers, deck, print, printing
labels: id, code, value, key  # under "keywords", each of them is the keyword
grants: grant, grants, granted, gain, gains, gained, gives, given, bonus  # not a card's own
image_words: webp, jpeg, avif, card, cards, creature, front, thumb, small, large, mindbug
holders: cards, creatures, items  # keys with the cards under them
totals: total, totals, sum, grand total, subtotal

keywords:
  frenzy: frenzy, frenzied
  hunter: hunter
  poisonous: poisonous, poison
  sneaky: sneaky, sneak
  tough: tough
  fast: fast
kinds:
  play: play, played
  attack: attack, attacks, attacking
  destroy: defeated, defeat, destroy, destroyed, death, dies
  action: action
  harvest: harvest
  ongoing: ongoing, passive, static, constant, continuous, permanent
  in_discard: discard pile, discard
fillers:  # they may stand beside a keyword or kind
  keyword, keywords, kw, trigger, triggers, effect, effects, kind, kinds, ability, is, has, on,
  when, in, this, octonite
ticked: yes, x, v, y, true, t
unticked: no, n, false, f, none, null, nil, nan, na, n/a
times: x
pieces: pcs, copy, copies
and: and
or: or

# In a card's text.
timings: when, whenever, on, upon, after
other_creatures: creature*, enem*, ally*, allie*
numbers:
  max_power: "power # or less, power # or lower, power of # or less, power of # or lower"
  min_power: "power # or more, power # or higher, power of # or more, power of # or higher"
  give: "# power"
  gain_life: "gain # life, gains # life"
  lose_life: "lose # life, loses # life"
  discard: "discard # card, discards # card"
  boost: "boost # card"
