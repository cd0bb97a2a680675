# The words of people's card lists, in lower case. "*" stands for any letters, "#" for a number.
# French and German words come last: we have card names in those languages, but do not speak them.

# Column titles, without their punctuation.
titles:
  name:
    name, card name, card, title, creature, display name, creature name, card title, names, cards,
    nom, carte, karte, kreatur
  power: power, strength, pow, pwr, str, base power, card power, puissance, stärke
  keywords: keywords, keyword, keyword s, key words, traits, kw, mots clés, schlüsselwörter
  copies:
    copies, count, quantity, qty, amount, number of copies, no of copies, of copies, num copies,
    copy count, card count, deck count, copies in deck, copies in box, copies per box,
    copies per deck, in box, in deck, nb copies, card copies, exemplaires, quantité, anzahl
  double: double, is double, two copies, doubled, duplicate, is duplicate, has duplicate, twice
  unique: unique, is unique, single, single copy, singleton, one copy
  kinds:
    kinds, kind, triggers, trigger, timing, effect kind, effect kinds, effect type, ability type,
    ability kind, trigger type, trigger condition, ability trigger, effect trigger, activation,
    when, event, on
  text:
    text, card text, rules text, ability text, effect text, description, desc, rules,
    ability description, effect description, texte, beschreibung
  set: set, pack, expansion, box, edition, set name
  image:
    image, img, picture, art, artwork, image name, image file, image path, image url, file,
    filename, file name, src, slug, key
  translation: translation, translated name, local name, localized name, localised name
  prose: ability, abilities, effect, effects, effet, effekt  # keywords, kinds or text: the values tell which
  type: type, tags
language_tags:
  en: en, eng, english, original
  ru: ru, rus, russian
  fr: fr, french, français
  de: de, german, deutsch
wrappers:  # keys that only group a card's own fields
  stats, attributes, attrs, properties, props, fields, values, data, details, info, meta, metadata,
  base, printed, front, face, characteristics, numbers, deck, print, printing
labels: id, code, value, key  # under "keywords", each of them is the keyword
grants: grant, grants, granted, gain, gains, gained, gives, given, bonus  # not a card's own
image_words: webp, jpeg, avif, card, cards, creature, front, thumb, small, large, mindbug
holders: cards, creatures, items  # keys with the cards under them
totals: total, totals, sum, grand total, subtotal
no_creatures: mindbug, mindbugs, mindbug card, card back  # other cards of the box

keywords:
  frenzy: frenzy, frenzied, furie, raserei
  hunter: hunter, chasseur, jäger
  poisonous: poisonous, poison, venimeux, giftig
  sneaky: sneaky, sneak, furtif, raffiniert
  tough: tough, coriace, robust
  fast: fast
kinds:
  play: play, played, jouer, ausspielen
  attack: attack, attacks, attacking, attaque, angriff
  destroy: defeated, defeat, destroy, destroyed, death, dies, détruit, besiegt
  action: action, aktion
  harvest: harvest
  ongoing: ongoing, passive, static, constant, continuous, permanent, passif
  in_discard: discard pile, discard
fillers:  # they may stand beside a keyword or kind
  keyword, keywords, kw, trigger, triggers, effect, effects, kind, kinds, ability, is, has, on,
  when, in, this, octonite
ticked: yes, x, v, y, true, t, oui, ja
unticked: no, n, false, f, none, null, nil, nan, na, n/a, non, nein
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
