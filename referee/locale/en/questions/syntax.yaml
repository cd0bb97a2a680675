stemmer: english
# The form of an inflected word, by its ending. The first that fits holds.
endings:
  owning: s
uninflected: us, hes, shes  # these only seem to have an ending
verb_endings:
  continuous: ing
  participle: ed, en, ght
irregular: >-  # as "form=plain", for the verbs that begin set phrases
  goes=go, went=go, gone=go, came=come, took=take, taken=take, threw=throw, thrown=throw, got=get,
  ran=run, brought=bring, blew=blow, stood=stand, sent=send, laid=lay, ate=eat, held=hold,
  gave=give, made=make, stuck=stick, sat=sit, kept=keep, shot=shoot, struck=strike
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
  wh.whose|owner|article|card:owning|keyword [verb.trigger=trigger,triggers] link|verb|modal|role -> noun.effect
  article.the|owner [verb.cost|verb.gain_life|verb.discard|verb.defeat|verb.take|verb.draw] verb.trigger -> noun.effect
  owner [verb.mindbug=mindbugs,bugs,mbs] verb.be -> noun.mindbug
  link [(verb.mindbug|verb.block) noun.order] link -> wh.who 1 mark.first
  [verb.take=snap,snaps] verb ->
  noun.creature [noun.table] verb.be ->
  [quantifier.no=out_of] owner|article.the|player|names:owning -> role.from
  [link.after] link ->
  article|owner|modal [verb.use=used,spent,burned,burnt verb.mindbug] -> noun.mindbug

  # What is left unsaid
  [(owner.me=mine,yours|owner.they=theirs|owner.we=ours|owner.he=hers)] !noun.creature -> 1 noun.creature
  noun.mindbug|verb.mindbug ... verb.use number.1? role.of? owner? [(player:owning)] link -> 1 noun.mindbug
  verb.use [number.1 role.of] owner? player? noun.mindbug|verb.mindbug ->
  pronoun.it|player [verb.get mark.again] link -> verb.attack mark.again
  [verb.get article.the|article.a|owner.it mark.again verb.attack|noun.attack] -> verb.attack mark.again
  [link.comma trait.plain role.on article.a|quantifier.both] ->
  verb.die|verb.survive|verb.exhaust [role.in|role.on owner.it|pronoun.it|article.the verb.be? mark.first? noun.attack|verb.attack] -> link.when pronoun.it verb.attack
  link [(card) unknown=mirror] -> 1 verb.fight quantifier.other 1
  [quantifier.both|quantifier.each? (owner) noun.mindbug verb.be verb.use|verb.die=gone] -> verb.have 1 quantifier.no noun.mindbug

  [quantifier.no=out_of,run_out_of,ran_out_of (noun.card|noun.creature) link.and (noun.card|noun.creature)] -> verb.have quantifier.no 1 link.and quantifier.no 2

  # What we would misread: the card that a card plays, a past Harvest, a turn that passes somebody by
  card [noun.card] -> unknown.
  link.after card [noun.harvest] -> unknown.
  noun.turn verb.get [verb.pass:participle] -> unknown.

  # Other ways to say it
  [verb.choose mark.not verb.use|verb.trigger] -> verb.pass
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
  [role.on|role.in|role.for quantifier.both|quantifier.each verb.attack|noun.attack] -> mark.twice
  link [role.on owner.me verb.attack] link -> link.when player.me verb.attack
  [verb.take (WHOSE card|noun.creature) role.with pronoun.it] -> verb.defeat 1
  verb.get|verb.be [trait.exhausted=tapped,exhausted link.instead verb.die|verb.defeat] -> verb.exhaust
  keyword.tough noun.creature? [verb.get trait.exhausted] -> verb.be verb.exhaust
  [verb.go] trait.exhausted|trait.fresh -> verb.keep
  verb.choose [link.comma modal.whether] verb ->
  link.before player [verb.choose role.on? ] verb.mindbug|verb.block ->
  [(player.they|player.we|player.opponents) verb.have (number noun.creature?) quantifier.each] -> quantifier.each 1 verb.have 2
  names [wh.who verb.be] owner? player ->
  [verb.grumble=doesnt_want,dont_want] verb.block|verb.mindbug|verb.take -> mark.not
  player [verb.grumble=doesnt_want,dont_want] WHOSE noun.card|card|pronoun -> verb.pass
  noun.creature [link.relative modal.can verb.attack] link|verb|modal|wh ->
  [(number) role.of (owner|article.the player?)] noun.creature|noun.card -> 2 1
  [(noun.creature=something,anything,one) (trait|keyword)] link|modal|verb -> article.a 2 1
  verb.survive [article.the mark.first noun.creature|number.1|noun.attack|verb.attack|verb.fight] ->
  mark.back [role.in] link ->
  [verb.take|verb.get|verb.use owner|article verb.act] -> verb.act
  [(noun.harvest|noun.play_effect|noun.attack_effect|noun.destroy_effect) (noun.creature|noun.card)] -> 2 role.with 1
  [player.me verb.have bound.below|trait.weakest noun.creature role.than owner|article? (player)] -> 1 verb.have number.3 noun.creature
  article [noun.mindbug|verb.mindbug] verb.be verb.mindbug -> unknown.
  link.and [verb.be mark.not verb.block] link -> mark.unblocked
  noun.power|bonus|verb.be [role.of? quantifier.each] link ->
  [player.nobody=neither owner? player.partner|player.me quantifier.no=nor owner? player.partner|player.me] -> player.we mark.not
  [player.nobody=neither player.left|player.right quantifier.no=nor player.left|player.right] -> player.opponents mark.not
  link [(card) link.comma (wh modal) pronoun.it] -> 2 1
  [link.if|link.relative|link.when pronoun.it? modal.will mark.not link.if=say modal.can=may] ->
  [role.on verb.attack|noun.attack number.2] -> mark.again
  [link.comma? link.and|link.but? mark.not link.when? verb:continuous] link.ask|link.end ->
  [(mark.not verb) link.and|link.comma player.nobody=neither|quantifier.no=nor modal.will (owner? player)] -> 1 link.and 2 1
  [article.the noun.creature=one] verb:continuous ->
  [verb.be (WHOSE THING) role.as article? noun.blocker] -> modal.can 1 verb.block
  link [verb.have=has,have (WHOSE THING|WHO) verb.have=got] -> modal.will 1 verb.have
  [(player:owning) noun.creature=board,creatures,guys,dudes verb.be] card -> 1:plain verb.have
  [owner.me noun.creature=board,creatures,guys,dudes verb.be] card -> player.me verb.have
  link WHOSE card [role.to=into] WHOSE card -> verb.engage
  verb.choose [article.the noun.card link.relative|role.to? verb.get|verb.be? verb.discard] -> wh.which noun.card verb.discard
  [verb.get article.the (verb.defeat|verb.take|verb.gain_life|verb.draw)] link -> 1
  modal.will player [verb.pass=take_the_damage,take_the_hit,takes_the_hit,eat_the_damage] -> verb.lose noun.life
  [article? player.someone wh.who|link.relative verb.be+ (verb.out)] modal|verb -> article.a 1:participle player.someone
  link [(card) link.comma wh.what verb.be article|owner noun.effect] link -> wh.what 1 verb.mean
  noun.deck [verb.be verb.end] -> verb.be quantifier.no
  card [verb.be verb.out] link -> verb.be noun.table
  [link.relative verb.be? noun.table link.if? mark.earlier?] -> noun.table
  article [player.opponent] card -> owner.opponents
  [player.he=hes,shes] verb:participle -> player.he verb.be
  [role.as owner|article? verb.hunt? verb.choose=target] link ->
  wh.who ... [link.comma WHOSE player link.or WHOSE player] link ->
  noun.power verb.be? [wh.what|wh.amount] link ->
  [unknown] link.says ->
  [role.to quantifier.no=zero] link -> role.to number.0
  noun.creature [player.left=left] verb.be ->
  [mark.not modal.can verb.play link.or verb.attack] -> verb.have quantifier.no noun.card quantifier.no noun.creature
  article.the [number.2] player.opponents ->
  player.opponent|player.someone [wh.who|link.relative verb.be role.on? article?] player.left|player.right ->
  [verb.cause=make,makes,take article? (mark.again?) verb.attack|noun.attack] -> verb.attack 1
  mark.limit [role.on|role.to wh.amount (noun) player modal.can verb.have] -> 1
  link [role.with] card role.in WHOSE noun.table|noun.pile link ->
  [verb.get|verb.be? verb.save role.by keyword.tough] -> verb.be verb.exhaust
  [keyword.tough verb.save|verb.trigger THING? mark.again|mark.twice] link -> trait.exhausted noun.creature verb.survive
  link.after [modal.must (verb.discard)] -> player.me 1
  link.after [verb.be modal.must (verb.discard)] -> player.me 1
  card [verb.go=goes_in,went_in] link|role.from -> verb.attack

  # Where a comma was left out
  noun|card|pronoun [(wh.what|wh.amount|wh.how|wh.why)] -> link.comma 1
  link.if|link.when !link|modal|wh+ [(modal.can|modal.will|modal.must)] player|pronoun|owner|article|card -> link.comma 1
  owner noun.turn [(modal)] -> link.comma 1
