stemmer: english
# The form of an inflected word, by its ending. The first that fits holds.
endings:
  owning: s
uninflected: us, hes, shes  # these only seem to have an ending
verb_endings:
  continuous: ing
  participle: ed, en, ght
free_order: false  # whether a subject may follow its verb
# Names for parts of the patterns below.
groups:
  WHOSE: article|quantifier|owner|player|names|number|trait|keyword*
  THING: noun.creature|noun.card|card|keyword|pronoun
  WHO: player|names
# `before [read] after -> instead`, in this order, once the fillers are gone. What is in square
# brackets is replaced by the concepts after the arrow, where 1 and 2 are what was in round ones.
# An item is `kind`, `kind.meaning`, `kind=spelling,spelling` or `kind:form`; `a|b` is either, `!a`
# any other, and `?`, `*` and `+` repeat it. `...` is anything. A text starts and ends in `link.end`.
phrasings: |
  # Words with several senses
  [bound.above=over] link -> verb.end
  [owner.it] mark|verb|trait.exhausted|trait.fresh|role -> pronoun.it verb.be
  modal [verb.mindbug] verb -> noun.mindbug
  verb.play|verb.attack|verb.block|pronoun|card [player.me=myself,yourself] ->
  link.if|link.when|link.and [link.relative] -> pronoun.it verb.be
  noun.life|noun.card|noun.mindbug|verb.mindbug=mindbugs,bugs,mbs|noun.creature|number|noun.hand [player.left=left] link|role|noun.table|modal|wh ->
  quantifier.no|number|article.a verb.mindbug [player.left=left] ->
  wh.amount ... verb.have|verb.be [player.left=left] link|role.in ->
  link [player.right=right] link.ask -> link.confirm
  card|noun|verb.block|verb.die|verb.survive|verb.attack|verb.act|verb.trigger|mark|keyword|pronoun|bonus|trait [player.right=right] link.ask|link.end -> link.confirm
  verb|THING [player.right=right] link.after|link.before|mark.next|mark.back ->
  player|verb.be|verb.go|mark.not|mark.now [out] -> verb.out
  [out] -> noun.table
  verb.have|verb.use|verb.lose|verb.get|verb.give|verb.play|wh.amount|role.with|mark.start [verb.mindbug=mindbug,mindbugs,mind_bug,mind_bugs,mb,mbs,bug,bugs] link|role|modal|verb|player|mark|noun.table -> noun.mindbug
  wh.whose|wh.which|mark.shared|mark.separate [verb.discard] -> noun.pile
  role.to|verb.go [verb.discard=discard] link -> noun.pile
  [owner.it] owner|player|article|trait.exhausted ->
  [owner.he=her] link|role|mark -> player.he
  noun.creature|noun.card|card|keyword [article.the=that] -> link.relative
  [article.the] link|verb.be|verb.trigger|verb.count|verb.mean|verb.stop|verb.defeat|modal -> pronoun.it
  [player.opponent] noun.creature|keyword -> owner.opponents
  link [link.when] modal|verb.be -> wh.when
  link [verb.be=were] -> player.we verb.be
  [role.to] verb ->
  [role.from] verb.block|verb.attack|verb.play|verb.trigger|verb.use|verb.die|verb.be|verb.lose|verb.get|verb.draw|verb.gain_life|verb.hunt ->
  verb.stop ... [role.from] verb.mindbug ->
  player [link.and] mark.shared ->
  trait.small|trait.big|trait.weakest|trait.strongest|trait.plain|trait.exhausted|keyword|article.the|role.with [number.1=one] !noun -> noun.creature
  mark.again|mark.first|mark.thrice [verb.attack=attack] link|modal|verb|role.of -> noun.attack
  player.opponent|player.someone [player.me verb.choose] verb ->
  [verb.choose=chosen] player ->
  link.relative|verb.be|noun.creature [verb.block=in_front_of] player|owner -> role.of
  [verb.have=got] verb -> verb.get
  [link.if=once] link ->
  [mark.first=the_first_time,first_time] player|pronoun|owner -> link.if
  noun.creature|noun.card [wh.which] -> link.relative
  card|pronoun|noun.creature|wh.who [noun.life=lives] -> verb.survive
  player.me|player.we [owner.own] number|article -> verb.have
  player.me|player.we mark.only [owner.own] -> verb.have
  [trait.weakest=lower] owner|article* noun.life -> verb.cost
  [verb.affect=work_on] WHOSE noun.turn -> verb.trigger role.on
  [noun.seat=sit,sits,sitting] mark.next|player -> verb.sit
  verb.sit mark.next [role.to] ->
  wh [link.then] ->

  # What is left unsaid
  [(owner.me=mine,yours|owner.they=theirs|owner.we=ours|owner.he=hers)] !noun.creature -> 1 noun.creature
  noun.mindbug|verb.mindbug ... verb.use number.1? role.of? owner? [(player:owning)] link -> 1 noun.mindbug
  verb.use [number.1 role.of] owner? player? noun.mindbug|verb.mindbug ->
  verb.get [mark.again] link -> verb.attack mark.again
  verb.get [article.the mark.again verb.attack|noun.attack] -> verb.attack mark.again
  [link.comma trait.plain role.on article.a|quantifier.both] ->
  verb.die|verb.survive|verb.exhaust [role.in|role.on owner.it|pronoun.it|article.the verb.be? mark.first? noun.attack|verb.attack] -> link.when pronoun.it verb.attack

  # Other ways to say it
  [verb.be mark.not trait.exhausted] -> verb.be trait.fresh
  [verb.be|verb.get (pronoun.it|article.the?) verb.be:continuous trait.exhausted] -> verb.be 1 trait.exhausted
  link.after [verb.be|verb.get trait.exhausted] -> pronoun.it verb.be trait.exhausted
  [verb.pass=decline,declines,declined] verb.block|verb.mindbug|verb.hunt|verb.attack -> mark.not
  [mark.twice=double] verb.block -> mark.jointly
  [verb.be pronoun.it (WHOSE WHO|THING) article.the=that|link.relative|wh.who] verb -> modal.will 1
  [verb.be pronoun.it (player) article.the=that|link.relative|wh.who] verb|modal -> modal.will 1
  mark.now [article.the=that|link.when|link.relative] player|pronoun -> link.if
  link.comma [modal|verb.be mark.not? pronoun.it|player.me|player.he|player.they|player.we] link.ask -> link.confirm
  link.if|link.when [keyword.tough verb.save (WHOSE THING)] -> 1 verb.be verb.exhaust
  [(role.of) article.the|owner* mark.now] ->
  [verb.be pronoun.it? noun.game verb.end] -> modal.will noun.game verb.end
  [noun.game verb.end verb.end] -> noun.game verb.end
  verb.be WHOSE THING [trait.strongest role.than] -> verb.outweigh
  verb.be [trait.strongest role.than] -> verb.outweigh
  verb.be WHOSE THING [trait.weakest role.than] -> verb.underweigh
  verb.be [trait.weakest role.than] -> verb.underweigh
  [verb.have trait.strongest role.than] -> verb.outweigh
  verb.attack|verb.hit [role? article? quantifier.specific player.opponent|player.someone] -> verb.choose wh.who verb.block
  [verb.attack|verb.hit verb.choose wh.who] -> verb.choose wh.who
  [quantifier.specific] -> article.a
  [modal.must (WHOSE THING) verb.be verb.block role.by article? (keyword) noun.creature?] -> modal.can 1 mark.only verb.be verb.block role.by 2
  [modal.will (WHOSE THING) modal.must verb.be verb.block role.by article? (keyword) noun.creature?] -> modal.can 1 mark.only verb.be verb.block role.by 2
