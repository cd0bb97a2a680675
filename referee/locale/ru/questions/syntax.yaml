# The format is described in ../../en/questions/syntax.yaml.
stemmer: russian
endings:
  instrumental: ом, ем, ой, ей, ым, им, ами, ями, ыми, ими, ью
  dative: ому, ему, ам, ям, у, ю, не
  oblique: а, я, го, ов, ев, ых, их, ы, и, е, ас
uninflected: >-
  мы, ты, вы, они, она, напарница, партнерша, союзница, соседка, соперница, противница, противники,
  соперники, оппоненты, враги, оппы, команда, наша, моя, своя, другая, вражеская, чужая, каждая,
  левая, правая, слева, справа, по, все, охота, яростная, ядовитая, скрытная, живучая, большой,
  простой, ей, йети, ети, кенгуру
verb_endings:
  participle: >-
    нный, нная, нное, нные, нного, нной, нную, нным, нных, итый, итая, итое, итые, итого, итую, итых,
    вший, вшая, вшее, вшие, вшего, вшую, вших, ший, шее, шего
  first: у, ю, усь, юсь
  plural: ли, ют, ут, ят, ат
free_order: true
senses:
  - {read: link.comma, as: "", after: [link.confirm, link.says], before: [wh.what]}
  - {read: wh.what, as: "", spelt: [что], after: [link.confirm, link.says]}
  - {read: owner.he, as: pronoun.it, before: [edge, verb, modal, role, mark, player, quantifier.no, owner, wh]}
  - {read: owner.they, as: pronoun.it, before: [edge, verb, modal, role, mark, player]}
  - {read: owner.own, as: player.partner, after: [role.at], before: [edge, verb, modal]}
  - {read: player.they, as: role.with pronoun.it, spelt: [им], within: [verb.attack, verb.block, verb.hunt, verb.defeat]}
  - {read: player.he, as: role.with pronoun.it, spelt: [ей], within: [verb.attack, verb.block, verb.hunt, verb.defeat]}
  - {read: link.when, as: wh.when, after: [edge], before: [modal]}
  - {read: link.confirm, as: "", spelt: [да], before: [player, verb, card, modal, role]}
  - {read: bound.above, as: "", before: [mark.not, quantifier.no, player.nobody]}
  - {read: quantifier.other, as: "", spelt: [еще], before: [edge, verb, modal, mark, role, trait, player]}
  - {read: verb.pass, as: mark.not, spelt: [не стал, не стала, не стали, отказался, отказалась, отказаться], before: [verb]}
  - {read: role.along, as: role.from, before: [noun.hand, noun.pile, noun.deck, noun.table]}
  - {read: role.on, as: "", spelt: [по], before: [number]}
  - {read: role.to, as: link.before, spelt: [до], before: [noun.block, noun.mindbug, noun.attack]}
  - {read: mark.times, as: link.if, after: [edge]}
  - {read: role.during, as: link.if, before: [verb]}
  - {read: noun.play_effect, as: verb.play, spelt: [розыгрыша, розыгрыше], after: [link.after]}
  - {read: link.and, as: "", after: [verb], before: [role.on]}
