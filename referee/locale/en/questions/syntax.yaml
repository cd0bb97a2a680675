stemmer: english
# The form of an inflected word, by its ending. The first that fits holds.
endings:
  owning: s
uninflected: us, hes, shes  # these only seem to have an ending
verb_endings:
  continuous: ing
  participle: ed, en, ght
free_order: false  # whether a subject may follow its verb
# A word with several senses is `read` as other concepts (or as none) where its neighbours say so.
# A concept is `kind` or `kind.meaning`; `edge` is either end of a clause.
senses:
  - {read: bound.above, as: verb.end, spelt: [over], before: [edge]}
  - {read: owner.it, as: pronoun.it verb.be, before: [mark, verb, trait.exhausted, trait.fresh, role]}
  - {read: verb.mindbug, as: noun.mindbug, after: [modal], before: [verb]}
  - {read: player.me, as: "", spelt: [myself, yourself], after: [verb.play, verb.attack, verb.block, pronoun, card]}
  - {read: link.relative, as: pronoun.it verb.be, after: [link.if, link.when, link.and]}
  - {read: player.left, as: "", spelt: [left], after: [noun.life, noun.card, noun.mindbug, verb.mindbug, noun.creature, number, noun.hand], before: [edge, role, noun.table, modal, wh]}
  - {read: player.left, as: "", spelt: [left], after: [verb.have, verb.be], before: [edge, role.in], within: [wh.amount]}
  - {read: player.right, as: link.confirm, spelt: [right], after: [edge], before: [link.ask]}
  - {read: player.right, as: link.confirm, spelt: [right], after: [card, noun, verb.block, verb.die, mark, keyword, pronoun, bonus], before: [link.ask, end]}
  - {read: out, as: verb.out, after: [player, verb.be, verb.go, mark.not, mark.now]}
  - {read: out, as: noun.table}
  - {read: verb.mindbug, as: noun.mindbug, spelt: [mindbug, mindbugs, mind bug, mind bugs, mb, mbs, bug, bugs], after: [verb.have, verb.use, verb.lose, verb.get, verb.give, verb.play, wh.amount, role.with, mark.start], before: [edge, role, modal, verb, player, mark, noun.table]}
  - {read: verb.discard, as: noun.pile, after: [wh.whose, wh.which, mark.shared, mark.separate]}
  - {read: verb.discard, as: noun.pile, after: [role.to, verb.go], within: [verb.go]}
  - {read: owner.it, as: "", before: [owner, player, article, trait.exhausted]}
  - {read: owner.he, as: player.he, before: [edge, role, mark]}
  - {read: article.the, as: link.relative, spelt: [that], after: [noun.creature, noun.card, card, keyword]}
  - {read: article.the, as: pronoun.it, before: [edge, verb.be, verb.trigger, verb.count, verb.mean, modal]}
  - {read: player.opponent, as: owner.opponents, before: [noun.creature, keyword]}
  - {read: link.when, as: wh.when, after: [edge], before: [modal, verb.be]}
  - {read: role.to, as: "", before: [verb]}
  - {read: role.from, as: "", before: [verb.block, verb.attack, verb.play, verb.trigger, verb.use, verb.die, verb.be, verb.lose, verb.get, verb.draw, verb.gain_life, verb.hunt]}
  - {read: role.from, as: "", before: [verb.mindbug], within: [verb.stop]}
  - {read: link.and, as: "", after: [player], before: [mark.shared]}
  - {read: number.1, as: noun.creature, after: [trait, keyword]}
  - {read: verb.attack, as: noun.attack, after: [mark.again, mark.first, mark.thrice], spelt: [attack], before: [edge, modal, verb, role.of]}
  - {read: verb.be, as: player.we verb.be, spelt: [were], after: [edge]}
  - {read: player.me, as: "", after: [player.opponent, player.someone], before: [verb.choose]}
  - {read: verb.choose, as: "", after: [player.opponent, player.someone], before: [verb]}
  - {read: verb.choose, as: "", spelt: [chosen], before: [player]}
  - {read: verb.block, as: role.of, spelt: [in front of], after: [link.relative, verb.be, noun.creature], before: [player, owner]}
  - {read: verb.have, as: verb.get, spelt: [got], before: [verb]}
  - {read: link.if, as: "", spelt: [once], before: [edge]}
  - {read: mark.first, as: link.if, spelt: [the first time, first time], before: [player, pronoun, owner]}
  - {read: wh.which, as: link.relative, after: [noun.creature, noun.card]}
  - {read: noun.life, as: verb.survive, spelt: [lives], after: [card, pronoun, noun.creature, wh.who]}
