stemmer: english
# The form of an inflected word, by its ending. The first that fits holds.
endings:
  owning: s
uninflected: us  # these only seem to have an ending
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
  LASTING: verb.keep|verb.out|verb.mindbug|verb.take|verb.spend|verb.defeat|verb.die|verb.exhaust|trait.exhausted
  WHOSE: article|quantifier|owner|player|names|number|trait|keyword*
  THING: noun.creature|noun.card|card|keyword|pronoun
  WHO: player|names
# `before [read] after -> instead`, in this order, once the fillers are gone. What is in square
# brackets is replaced by the concepts after the arrow, where 1 and 2 are what was in round ones.
# An item is `kind`, `kind.meaning`, `kind=spelling,spelling` or `kind:form`; `a|b` is either, `!a`
# any other, and `?`, `*` and `+` repeat it. `...` is anything. A text starts and ends in `link.end`.
phrasings: |
  # Words with several senses
  modal.can player !link* [role.to verb.survive] link ->
  [verb.play] player.right=right? mark.next=after_me -> verb.go
  verb.block article? keyword.hunter role.with article? [quantifier.other] -> unknown.
  wh.where !link* [verb.hunt=go_after,goes_after] -> verb.go link.after
  [(card) link.if owner.it|pronoun.it verb.be? owner.me=mine noun.creature?] link -> owner.me 1
  [(verb.survive=immune,immune_to)] -> 1 mark.unharmed
  verb.mindbug article [noun.mindbug=mindbugged_card|verb.mindbug=mindbugged] -> unknown.
  [(number) noun.creature mark.loose=besides (owner? card)] -> 2 link.and 1 quantifier.other noun.creature
  verb.play !link* [mark.loose=face_down] -> unknown.
  [link.if verb.have article? noun.creature=target|verb.choose=target] link ->
  verb.be [mark.loose=up,down] number -> unknown.
  modal.can ... verb.play|verb.use|verb.attack !link* [mark.loose=in_response,in_return] -> unknown.
  modal.can ... [mark.loose=at_any_point,at_any_time] -> unknown.
  [mark.loose] ->
  LASTING ... [mark.lasting] ->
  [mark.lasting] -> unknown.
  link [mark.only] owner? player|names verb.have -> mark.sole
  [player.nobody=neither_opponent,neither_of_them] verb.block -> player.opponents mark.not
  noun.creature role.with|role.along [mark.total] noun.power -> unknown.
  modal.will [(card)] !link|card* mark.too -> owner.me 1
  [mark.too] ->
  link.if owner? player [mark.wish] verb.block|verb.mindbug -> unknown.
  [mark.wish] verb.block|verb.mindbug ... mark.first -> unknown.
  [mark.wish] ->
  wh.amount noun.card|noun.mindbug|verb.mindbug !card|link* [mark.total] -> unknown.
  [mark.total] ->
  [mark.always] verb !link* link.before -> unknown.
  verb.take WHOSE THING link.relative|article.the [verb.defeat player.he|owner.he|pronoun] link -> unknown.
  verb.take WHOSE card [player.he verb.block] link -> unknown.
  modal.will [owner.me? player.team] !link* noun.life quantifier.each link -> player.we
  link.if|link.when [owner.it] owner mark.only -> pronoun.it verb.be
  [link.if player modal.can] link ->
  verb.attack article? [quantifier.specific] noun.creature -> unknown.
  verb.choose [wh.which] role.of owner.me noun.creature -> unknown.
  verb.choose [owner.me] noun.blocker -> unknown.
  modal.can player.me mark.not [verb.be] verb.mindbug -> unknown.
  verb.hunt [quantifier.no] keyword.hunter -> unknown.
  card [verb.affect=work_for,works_for] WHOSE verb.attack -> unknown.
  [verb.stop=turn_off,turns_off,shut_off,switch_off,disable] WHOSE card -> verb.stop mark.disabling
  !article|owner|number [mark.not=non] keyword -> article.a mark.not
  verb.stop WHOSE card [role.from verb.take|verb.defeat|verb.gain_life|verb.cause !link*] link ->
  wh.which noun.card [role.to verb.discard=discard] -> verb.discard
  [link.if=once mark.now] -> unknown.
  card|noun|verb [mark.okay] link.end|link.ask -> link.allowed
  [mark.okay] ->
  [bound.above=over] link -> verb.end
  [owner.it] mark.first|mark.again verb.attack|noun.attack|verb.fight -> article.the
  [owner.it] mark|verb|trait.exhausted|trait.fresh|role -> pronoun.it verb.be
  modal [verb.mindbug] verb -> noun.mindbug
  verb.play|verb.attack|verb.block|pronoun|card [player.me=myself,yourself] ->
  link.if|link.when|link.and [link.relative] -> pronoun.it verb.be
  noun.life|noun.card|noun.mindbug|verb.mindbug=mindbugs,bugs,mbs|noun.creature|number|noun.hand [player.left=left] link|role|noun.table|modal|wh ->
  quantifier.no|number|article.a verb.mindbug [player.left=left] ->
  wh.amount ... verb.have|verb.be [player.left=left] link|role.in ->
  link.comma|link.stop|link.ask|link.but [player.right=right] link.ask -> link.confirm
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
  [(noun.creature) link.relative verb.attack mark.earlier] -> history.attack 1
  modal.will [article.the=that,this] verb.cost ->
  [verb.get article.the|owner.it (verb.defeat|verb.take|verb.gain_life|verb.draw)] link -> 1
  [article.the] link|verb.be|verb.trigger|verb.count|verb.mean|verb.stop|verb.defeat|modal -> pronoun.it
  [player.opponent] noun.creature|keyword -> owner.opponents
  link [link.when] modal|verb.be -> wh.when
  link [verb.be=were] -> player.we verb.be
  [role.to] verb ->
  [role.from] verb.block|verb.attack|verb.play|verb.trigger|verb.use|verb.die|verb.be|verb.lose|verb.get|verb.draw|verb.gain_life|verb.hunt ->
  verb.stop ... [role.from] verb.mindbug ->
  player [link.and] mark.shared ->
  noun.mindbug|verb.mindbug ... verb.take !link* role.with [number.1=one] link -> noun.mindbug
  trait.small|trait.big|trait.weakest|trait.strongest|trait.plain|trait.exhausted|keyword|article.the|role.with [number.1=one] !noun|role.of -> noun.creature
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
  [noun.seat=sit,sits,sitting] mark.next|mark.across|player -> verb.sit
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
  mark.not [article.a=either] link ->
  role.from|role.in|role.to|verb.shuffle WHOSE [verb.discard=discard,discards] -> noun.pile
  [modal.must=had_to,was_forced_to] verb.discard ->
  wh.where|wh.amount !link* [foreign=should] !link* noun.seat|verb.sit|verb.get|verb.draw|verb.lose|verb.discard|mark.start ->
  [verb.bypass=get_through,gets_through,got_through mark.unblocked?] link|wh -> mark.unblocked
  [verb.use=put (pronoun.it|WHOSE card)] link|mark -> verb.play 1
  [verb.spend=used_up] owner|quantifier|verb.mindbug|noun -> quantifier.no
  noun.boost|noun.card|noun.token [bound.below=under] pronoun|card|owner|article -> role.in
  [role.on owner.me|owner.he owner.own] link -> mark.alone
  verb.get [mark.now=a_turn] -> noun.turn
  noun.turn [verb.get|verb.be verb.pass:participle] -> mark.passive verb.pass
  verb.have !link* link.and? !link* [verb.block=in_front_of player.me] -> noun.table
  [verb.draw=pick_up,picks_up] keyword|bonus|article.the -> verb.get
  [verb.end=finish,finishes (WHOSE THING|player.he) role.from=off] -> verb.defeat 1
  [verb.use=put (WHOSE noun.card|noun.creature)] link -> verb.play 1
  [unknown=wave,waves,waved article? verb.attack|noun.attack role.with] -> verb.pass
  [verb.get|verb.be unknown=asked? article? verb.mindbug|noun.mindbug] link.before|mark.first -> verb.mindbug
  [verb.bypass=gets_past,get_past,got_past player.we] -> mark.unblocked
  verb.have WHOSE card [mark.next=next_to,beside role.to?] WHOSE card -> link.and
  [wh.how modal.will article.the|pronoun.it verb.end|verb.go] link -> wh.what verb.happen
  link [quantifier.no=used_up quantifier.both|quantifier.each? owner? verb.mindbug|noun.mindbug] -> player.me verb.have quantifier.no noun.mindbug
  card:owning [verb.defeat|verb.cost|verb.take|verb.discard] verb.happen|verb.trigger -> noun.effect
  noun.effect [verb.happen] link.before -> verb.trigger
  modal.will player [verb.pass=take_the_damage,take_the_hit,takes_the_hit,eat_the_damage noun.attack] -> verb.lose noun.life
  [verb.go=go_in,goes_in] mark.twice|mark.again|mark.unblocked -> verb.attack
  verb.be player [player.left=left role.with] link ->
  [card=fish] article|card -> verb.take
  [(noun.card|noun.creature|card) verb.block=in_front_of] owner|article? player -> 1 role.of
  [unknown=bring,brings|verb.have=brought (WHOSE THING) mark.back] -> verb.revive 1
  [verb.take article.the (verb.block|noun.block)] -> verb.block
  player [(WHOSE card) role.as article? noun.attacker] -> verb.attack role.with 1
  [verb.be (WHOSE THING) article.a modal.can=legal|unknown=valid noun.blocker role.for|role.against?] -> modal.can 1 verb.block
  [verb.be article.a modal.can=legal|unknown=valid noun.blocker role.for|role.against?] -> modal.can verb.block
  [verb.be (WHOSE THING) article.the number.1|noun.creature=one link.relative verb.be?] verb:participle -> modal.will 1 mark.passive
  [verb.be (WHOSE THING|WHO) article.the? (mark.first|mark.last|mark.next?) number.1|noun.creature=one link.relative|article.the=that|wh.who verb.be? modal.can?] verb -> modal.will 1 2
  [noun.power (number) noun.creature] -> 1 noun.power noun.creature
  [owner.it=its] noun.table -> pronoun.it verb.be
  [wh.what modal.will (WHOSE card|player.he|pronoun) verb.hit|verb.attack role.for] -> wh.amount noun.power verb.be 1
  [verb.stop (WHOSE card) verb.attack|noun.attack? role.by verb.block] -> verb.block 1
  card [verb.die:continuous] verb -> noun.destroy_effect
  link [player.right=right link.comma] ->
  role.with WHOSE card [role.on owner.me noun.creature=board] -> noun.table
  [(player) verb.have (number noun.creature) link.and modal.will (quantifier.each player.opponent)] -> 1 verb.have 2 link.and 3 verb.have 2
  verb.have !link* link.comma|link.and|link.but owner? player [verb.have owner.he|owner.they] link -> verb.have noun.mindbug
  [wh.what verb.be (owner.we|owner.they)] link -> wh.amount verb.be 1 noun.life
  verb.be [article.the (noun.pile|verb.discard=discard)] modal -> noun.effect
  card modal.will? mark.not? [noun.bonus=pump,buff] owner|player|article|card|noun.creature|quantifier -> verb.buff
  [article.the? mark.only !verb|link|player* noun.creature (player) verb.have verb.be] WHOSE card -> 1 verb.have mark.only
  verb.choose [article.the noun.card link.relative? (player) verb.discard] -> wh.which noun.card 1 verb.discard
  [player.opponent] verb.be WHOSE noun.power? card -> owner.opponents noun.creature
  article.the|article.a [unknown] player:place -> player.someone
  [(card) noun.card] verb.be|verb.get verb.mindbug -> noun.card role.with 1
  verb.mindbug article? [(card) noun.card] -> noun.card role.with 1
  link [role.with=using] WHOSE card? noun.action -> verb.use
  card:owning|card [verb.attack=attack] verb.defeat|verb.hit|verb.take|verb.cause|verb.cost -> noun.attack_effect
  [verb.use=put,puts (player) role.on|role.to] number -> verb.cause 1 verb.have
  [verb.play=play] verb.pass|verb.go mark.next -> noun.turn
  verb.have|verb.use|quantifier.no quantifier.both|quantifier.each? owner [verb.mindbug=mindbugs,bugs,mbs] -> noun.mindbug
  verb.have [quantifier.no quantifier.both|quantifier.each owner] noun.mindbug -> quantifier.no
  [article.the|article.a? mark.next|mark.again number.1=one|noun.creature=one] -> quantifier.other noun.card
  verb.mindbug ... [link.if player verb.have number.1=one] link ->
  [names=grandma,grandpa,uncle,aunt,cousin,granny] names ->
  [mark.jointly (number role.of? owner? noun.creature) verb.block] -> verb.block role.with 1
  link.and [verb.keep pronoun.it|player.he|owner.he] link -> player.nobody verb.mindbug
  [(player.me link.and quantifier.both player.opponents) verb.have] -> quantifier.each player.everyone verb.have
  link.if [owner.it=its] keyword|trait -> pronoun.it verb.be
  [role.on (owner? player:owning|owner) noun.creature=board] -> role.of 1
  [verb.choose role.on article? (verb.block|verb.mindbug|noun.block|noun.mindbug)] link.before -> 1
  link.before player [verb.choose modal.whether|link.comma* modal.whether? verb.take article? noun.card|pronoun.it] -> verb.mindbug
  link.before owner? player [modal.will] link ->
  [modal.will verb.get verb.mindbug (role.by !verb*) (verb.end)] -> link.if mark.passive verb.mindbug 1 link.comma modal.will 2
  link.after [player.me verb.end] owner.me noun.turn ->
  verb.have number? [role.on player.he] link ->
  [verb.be (WHOSE THING) modal.can mark.passive] -> modal.can 1 mark.passive
  [verb.be=sitting,lying] role.in|noun.table ->
  [verb.play=drop,drops,dropped] role.from number -> verb.go
  [owner.me? (names) link.comma quantifier.same player.team link.comma] -> 1 verb.be player.partner link.comma 1
  link [owner.me? (names) link.and player.me verb.be player.team] link -> 1 verb.be player.partner
  [verb.choose=answers role.by] verb ->
  card [role.by] verb:continuous -> link.when
  [role.by] verb ->
  verb.choose WHOSE WHO [role.as article.the? player.opponent] ->
  [unknown=wave,waves,waved (WHOSE card) role.with] -> verb.pass 1
  verb.keep [verb.take:continuous noun.turn] ->
  link.when|link.if pronoun.it [verb.go role.in|role.to WHOSE noun.pile] -> verb.die
  [verb.use=put (WHOSE mark.again? noun.creature|noun.card|card) role.in|role.to WHOSE noun.table] -> verb.play 1
  [mark.again=second] noun.creature -> quantifier.other
  [(noun.creature) role.from|role.in (owner? player:owning) noun.table] -> 2 1
  [verb.have=runs,run (WHOSE card) role.to] -> verb.attack role.with 1 role.to
  [verb.cause (WHOSE THING) verb.fight pronoun.it?] -> verb.cause 1 verb.block
  verb.have [quantifier.both owner? verb.mindbug|noun.mindbug] -> number.2 noun.mindbug
  [verb.spend=spent quantifier.both|quantifier.each owner? verb.mindbug|noun.mindbug] link.comma|link.stop|link.and -> verb.have quantifier.no noun.mindbug
  [verb.attack=send_it] role.to WHOSE noun.pile|verb.discard -> verb.attack pronoun.it
  [verb.attack=send_it,send,sends (WHOSE THING) role.to WHOSE noun.pile] -> verb.defeat 1
  [verb.be (WHOSE THING) article.a modal.can=legal|unknown=valid verb.choose=target] link -> modal.can player.me verb.choose 1
  player [link.comma wh.who] verb.block|verb.mindbug|verb.pass -> link.and player.he
  noun.pile|verb.discard verb.have card [role.in pronoun.it] ->
  verb.cause WHOSE WHO [modal.will article.the] verb:continuous ->
  [verb.lose=paid,pay article.the noun.pile|verb.discard] -> verb.discard
  [(wh.which) player.someone=players] -> wh.who
  link link.if? player.me [(card)] owner|player|article card|trait -> role.with 1 verb.choose
  player [verb.stop] WHOSE THING role.with -> verb.block
  [verb.bypass=gets_through,get_through,got_through] modal -> mark.unblocked
  [verb.hunt=drag,drags (player.we|player.they) role.to] -> verb.cause 1 verb.have
  [verb.defeat=off_one role.of] -> verb.defeat number.1 role.of
  card [verb.go=lands] link|wh -> verb.trigger
  link [(WHOSE card) verb.be quantifier.each player.me verb.have] -> player.me verb.have mark.only 1
  [article.the? mark.only number bound.least noun.table verb.be (owner? player) (card)] link -> 1:plain verb.have mark.only 2
  [verb.keep=come_over,comes_over|verb.go=come_over,comes_over] trait.fresh|trait.exhausted -> verb.be
  [role.in? wh.which|wh.what noun.order modal.will article.the? player.everyone|player.we|player.someone verb.get] verb.mindbug|noun.mindbug -> wh.who mark.first
  [unknown=leave article? verb.attack|noun.attack mark.unblocked] -> verb.pass noun.attack
  verb.be [bound.most=up_to] number -> role.to
  player.they|player.we [bound.most=up_to] number noun.life -> role.to
  [verb.block=block,blocks] WHOSE noun.effect|noun.play_effect|noun.attack_effect|noun.destroy_effect -> verb.stop
  card modal.can? [verb.draw=pick_up,picks_up] WHOSE card|noun.creature -> verb.take
  wh.who|player [verb.hunt=go_after,goes_after] owner? player link -> verb.go link.after
  [verb.use|verb.go role.with? (WHOSE card) role.as article? noun.blocker] -> verb.block role.with 1
  [verb.use|verb.go role.with? (WHOSE card) role.as article? noun.attacker] -> verb.attack role.with 1
  [(player) link.comma (player) link.and (player) quantifier.each? verb.have (number noun.creature?)] -> 1 verb.have 4 link.and 2 verb.have 4 link.and 3 verb.have 4
  [verb.get article.a verb.defeat] link -> verb.defeat
  [verb.have (player.they|player.we) verb.have=got] -> modal.will 1 verb.have
  [(owner? player verb.pass) link.after (owner? player verb.pass)] -> 2 link.comma 1
  [article.the? verb.discard|noun.pile] noun.effect ->
  [(card) quantifier.other=extra noun.card] -> noun.card role.with 1
  modal.can player.me verb.use [role.on mark.now] -> role.in noun.turn
  [player.opponent=enemy] card -> owner.opponents
  link.end [(player.we) (number) (player.they) (number)] -> 1 verb.have 2 link.and 3 verb.have 4 link.comma
  noun.effect|noun.play_effect|noun.destroy_effect [verb.stop:participle] link -> mark.passive verb.stop
  verb.defeat !link* [noun.destroy_effect=on_death,on_defeat] ->
  [role.as=like] verb|modal|number|wh|link|mark|quantifier ->
  [modal.can mark.not] -> mark.not modal.can
  link [verb.mean] wh.amount|wh.who|wh.which ->
  [quantifier.no=out_of] article.a player:owning|player -> role.from
  verb.use [(article? noun.action) role.on (owner? card)] link -> 2 noun.action
  link.comma|link.if|link.end [player.we verb.be noun.seat] ->
  link [(names) link.and player.me verb.be player.partner|player.team] link -> 1 verb.be player.partner
  [player.me link.and owner.me player.partner (names)] verb -> 1 verb.be player.partner link.comma player.we
  [(names) link.and (names) verb.be player.opponents] link -> 1 verb.be player.opponent link.comma 2 verb.be player.opponent
  [(names) link.and (names)] verb.be? role.on|role.to number -> 1 verb.be player.opponent link.comma 2 verb.be player.opponent link.comma player.opponents
  verb.be quantifier.both [noun.table=out] -> verb.out
  [quantifier.no=out_of] names -> role.from
  verb.block ... [verb.give=add article.a mark.again|quantifier.other noun.blocker] -> verb.block
  [owner.it=its] owner? player? names? noun.turn ->
  [verb.have=sitting_on,sits_on owner.me] player.left|player.right -> verb.be
  card|pronoun [verb.have=got trait.exhausted] link -> verb.exhaust
  [verb.affect=including] -> unknown.
  player.we|player.they [verb.play=drop,drops] role.to number -> verb.be
  [unknown=wave,waves,waved (WHOSE noun.card) role.with] -> verb.pass 1
  [verb.be (WHOSE WHO) article.the (mark.first|mark.last|mark.next) number.1=one] verb -> modal.will 1 2
  [verb.be (WHOSE WHO) quantifier.other noun.card=the_next_one wh.who modal.can? verb.take pronoun.it] -> modal.will 1 mark.next verb.mindbug
  verb.be [player.left=left] noun.table ->
  wh.amount noun.power modal.will WHOSE card [verb.hit|verb.attack] link -> verb.be
  [player.right=right] link.after ->
  [verb.keep] WHOSE WHO role.from verb -> verb.stop
  [verb.hunt=drag,drags (player.we|player.they)] link -> verb.cost 1 noun.life
  verb.choose [pronoun.it role.to] player ->
  player:owning [unknown=side] -> noun.creature
  [(role.with) (article.a? quantifier.other) number.1=one] -> 1 2 noun.creature
  noun.creature [link.relative modal.can verb.block] link ->
  [link.if player.me verb.choose pronoun.it] link.end|link.ask ->
  quantifier.other [noun.creature=victim] link.when|link.if -> player.opponent
  verb.survive [verb.be:continuous verb.block] role.by -> link.if pronoun.it mark.passive verb.block
  verb.take [noun.table=out] link ->
  names ... [link.if player.we verb.be role? article? quantifier.same player.team] -> link.if player.he verb.be player.partner
  noun.pile ... link [(owner? player:owning)] verb.have -> 1 noun.pile
  verb.mindbug|noun.mindbug ... verb.use|verb.spend [pronoun.it|number.1=one] link -> noun.mindbug
  verb.have article.a|number [verb.mindbug] link|player -> noun.mindbug
  verb.play ... link [quantifier.no noun.mindbug|verb.mindbug] link -> player.nobody verb.mindbug
  [(owner? player verb.pass) link.and modal.will (player.me)] link -> 1 link.and 2 verb.pass
  [quantifier.no noun.creature=nothing] role.in WHOSE noun.pile|noun.hand|noun.deck -> quantifier.no noun.card
  link [verb.have=have,has] player verb.win|verb.lose -> modal.will
  [player.someone=anybodys,anyones] noun.pile|verb.discard|noun.hand -> player.everyone
  verb.attack [role.with owner.me verb.act] ->
  article|owner [verb.spend=spent verb.mindbug] -> noun.mindbug
  [role.on article.a quantifier.no=empty] noun.hand -> role.with quantifier.no
  verb.choose player [role.to? noun.pile|verb.discard] link ->
  [verb.play=drop,drops (player.we|player.they) role.to] number -> verb.cause 1 verb.have
  verb.attack role.with [owner.he=her|player.he] mark|link -> pronoun.it
  player.we verb.have [(number)] player.they -> 1 link.comma
  [mark.only] verb.block|verb.attack link ->
  verb.have [mark.only=just_one,only_one|mark.alone=only_one] noun.card|noun.life|noun.mindbug -> number.1
  player.me|player.we [owner.own] quantifier.both -> verb.have
  [quantifier.both] WHOSE card link.and WHOSE card ->
  link [link.relative=which_is] mark.first -> wh.which verb.be
  card|pronoun [verb.have=got trait.exhausted] role -> verb.exhaust
  noun.life !link* link.comma|link.and [owner.they=theirs] verb.have|verb.be role? number -> player.they
  noun.life !link* link.comma|link.and [owner.we=ours] verb.have|verb.be role? number -> player.we
  link [verb.give=give player.me] !link* noun.power|noun.life link -> wh.what verb.be
  verb.play WHOSE card [role.to=into] owner|player -> link.comma
  [verb.copy=copies,copy role.of] card ->
  [verb.refresh=healed_up role.to|bound.most?] number -> verb.be role.to
  [verb.play=put (WHOSE noun.creature|card)] mark.next -> verb.play 1
  [verb.use=put,puts (WHOSE mark.again? noun.creature|card)] link|mark.next -> verb.play 1
  [verb.play=drop,drops] number noun.life -> verb.lose
  [verb.use=throw] number|quantifier.other -> verb.discard
  verb.get !link* [noun.token] mark.back -> noun.mindbug
  [verb.use=put,puts (WHOSE THING) role.in article.the noun.pile] -> verb.defeat 1
  noun.pile|verb.discard verb.be [unknown=open role.to] -> modal.can mark.passive verb.take role.by
  card:owning [verb.defeat=blast,bite,explosion|unknown=explosion] verb -> noun.effect
  [role.for number noun.turn] link -> mark.earlier
  modal.can !link* [mark.earlier=this_round] link ->
  verb.be [role.on] role.to number ->
  [verb.be bound.above=over] role.on -> verb.be
  verb.hunt [role.for player.me] link ->
  [unknown=top owner? noun.hand mark.back?] link -> verb.draw
  [(player) noun.turn=turns (WHOSE card) role.on player.we|player.me] -> 1 verb.attack role.with 2
  verb.attack !link* [role.to article? verb.attack|noun.attack] ->
  verb.attack WHOSE card [verb.attack] link ->
  modal.can player.me [verb.attack=send (owner? player:owning noun.creature)] -> verb.attack role.with 1
  verb.pass [role.with article.a noun.hand] link ->
  [bound.least=at_least] verb ->
  [verb.trigger=fire_off,fire] WHOSE noun.mindbug|verb.mindbug -> verb.use
  link.if [player.he verb.be verb.block] link -> player.opponent verb.block
  [verb.stack=stack] number -> verb.use
  verb.attack ... player [verb.use=answer_with,answers_with,respond_with,responds_with] WHOSE card -> verb.block role.with
  verb.play ... player [verb.use=answer_with,answers_with,respond_with,responds_with] WHOSE card -> verb.play
  number noun.life [verb.fight=vs,versus,v owner.they] number -> link.comma player.they verb.have
  [verb.be article.the|pronoun.it role.from] player.opponents|player.they|player.team|player.we -> verb.cost
  owner.he|owner.they [owner.own] player.partner ->
  link WHOSE THING [(verb:participle)] role.by -> mark.passive 1
  link.comma|link.and [(verb.mindbug:participle|verb.block:participle|verb.take:participle)] role.by -> pronoun.it mark.passive 1
  [verb.play=drop,drops] article.a noun.life -> verb.lose
  verb.defeat !link* [role.on? player.left link.and player.right] -> role.of quantifier.both player.opponents
  modal.will [number.1=one] card verb -> article.a
  [quantifier.each number.3=three] verb.pass -> player.everyone
  card|pronoun mark.only? [verb.have=got trait.exhausted] role -> verb.exhaust
  verb.exhaust [role.in|role.on article.the mark.first noun.attack|verb.attack] -> link.when pronoun.it verb.attack
  [(WHOSE card) role.of owner.me=mine noun.creature] verb -> owner.me 1
  verb.attack [role.by|role.from player.me] link -> role.for player.me
  link [(player) verb.have=run,runs (WHOSE card) role.in] link -> 1 verb.attack role.with 2
  player [verb.give=add,adds,added] WHOSE card -> verb.play
  link.and [verb.give=add,adds,added] WHOSE card -> verb.play
  player.me|player.we [owner.own] card -> verb.have
  [noun.hand link.and noun.deck verb.be? verb.die=gone|quantifier.no] -> player.me verb.have quantifier.no noun.card
  card [link.relative|link.but modal.can verb.attack] link ->
  [verb.cost=dealing noun.hand|noun.card?] link -> mark.start
  wh.how|wh.where !link* [foreign=should] noun.seat|verb.be ->
  [verb.hunt=drag,drags (WHOSE player.team|player.opponents|player.they) role.to] number -> verb.cause player.they verb.have
  [unknown=push,pushes|verb.take=take (player.we) role.to] number -> verb.cause 1 verb.have
  verb.play WHOSE card [role.with player.everyone role.on|role.to (number noun.life)] -> link.comma player.we verb.have 1 link.and player.they verb.have 1
  verb.play WHOSE card [role.with player.we role.to owner.we? (number noun.life)] -> link.comma player.we verb.have 1
  verb.take|verb.control WHOSE THING [bound.above=over] role|link ->
  verb.be article.the|pronoun.it [mark.enough] verb.give|verb.cause ->
  link [(WHO) article? (card)] link.comma WHOSE player verb.spend|verb.mindbug|verb.use -> 1 verb.play 2
  link [(modal) (card) player.team] -> player.me verb.have 2 link.comma 1 player.we
  player.someone !link* verb.spend|verb.use|verb.trigger [owner.they] noun.mindbug|verb.mindbug -> owner.own
  verb.attack !verb.block* [link.allowed=is_that_a_legal_block,is_the_block_legal,is_that_block_legal,is_that_a_valid_block] -> unknown.
  verb.spend [mark.later=my_next_turn,next_turn] -> unknown.
  [verb.survive verb.block:continuous (WHOSE card)] link -> verb.survive link.if pronoun.it verb.block 1
  card [verb.discard] verb.happen|verb.trigger -> noun.effect
  noun.effect [verb.happen] link -> verb.trigger
  [verb.lose article.the mark.first? verb.fight link.and] verb.die ->
  [(WHOSE card) link.relative trait.exhausted] -> trait.exhausted 1
  [(article? player.opponent? card) link.relative verb.be? trait.fresh] -> trait.fresh 1
  link.if|link.when [player.we verb.be unknown=ahead] link -> player.they verb.have number.1 noun.life
  [verb.stop link.after number.1 noun.attack|verb.attack role.with] card -> mark.not verb.attack mark.again role.with
  [wh.what verb.be (player) modal.can verb.block (WHOSE THING) role.with] link -> wh.who modal.can verb.block 2
  verb.die [role.in article.the mark.first number.1|noun.creature=one] link -> link.when pronoun.it verb.attack
  link [noun.creature=board] link ->
  player [link.says] verb.mindbug|verb.block link ->
  mark.only [(number bound.least) noun.creature=creature,guy,dude] -> noun.power 1 noun.creature
  [(WHOSE card) verb.die=goes_down,went_down role.on player.me=my_side] -> player.me verb.play 1
  verb.attack [link.and verb.fight (WHOSE card) role.as article? noun.blocker] -> link.comma 1 verb.block
  verb.have [article.the mark.only trait* noun.creature link.comma (article? card)] link -> mark.only 1
  [link.relative verb.be* verb.have=sitting_on article.the noun.table] -> noun.table
  [verb.be (WHOSE THING) article.a modal.can=legal verb.take|verb.choose role.for (WHOSE card)] link -> modal.can 2 verb.take 1
  [wh.what modal.will (keyword|card) verb.let player modal.will] link -> wh.what 1 verb.mean
  link.if [owner.it=its noun.order=way?] trait -> pronoun.it verb.be
  wh.amount noun.power [verb.have (WHOSE card) verb.have=got] -> verb.be 1
  [wh.what verb.be (player.they|player.we) role.to=at] link -> wh.amount noun.life modal.will 1 verb.have
  [wh.who link.says|verb.choose wh.which verb.be|verb.go|verb.trigger mark.first] link -> wh.who verb.choose noun.order
  [verb.be|modal.will (WHOSE THING) verb.get? trait.exhausted role.by|role.from] -> modal.will 1 verb.exhaust role.from
  modal.will WHOSE card [trait.exhausted=hurt] owner|player -> verb.affect
  [verb.be (owner? player) verb.pass=skipped] -> verb.be 1:owning noun.turn verb.pass
  verb.mindbug [article.a|quantifier.other|owner|player:owning+ verb.mindbug=mindbug] link -> role.on noun.mindbug
  [quantifier.each (player) verb.have verb.be] article? verb.mindbug|noun.mindbug -> 1 verb.have mark.only
  verb.stop WHOSE card [verb.die=exploding] -> verb.trigger
  link.after owner? player? noun.turn [verb.end] link ->
  verb.have [quantifier.other=more noun.creature] link -> number.3 noun.creature
  [player.me verb.have bound.below noun.creature] link -> player.opponent verb.have number.3 noun.creature
  noun.power number [quantifier.each] link ->
  link.after [verb.mindbug:continuous] link.comma? modal player.me -> player.me verb.mindbug link.comma
  noun.creature [link.relative verb.block mark.earlier] ->
  verb.attack article.a noun.creature [quantifier.no] keyword.hunter link -> unknown.
  modal.will WHOSE card [verb.die=lose_the_fight] -> verb.lose
  link.after [owner.me=mine noun.creature?] link -> owner.me noun.turn
  [verb.have=there_is,theres (article? card) noun.table] link -> 1 verb.be noun.table
  verb.take|verb.defeat|verb.choose [article.a=any] noun.creature link -> quantifier.any
  [verb.trigger=do_anything] link.if !link* mark.only|quantifier.no -> unknown.
  link.when|link.if keyword.tough [verb.be trait.exhausted] link -> noun.creature verb.exhaust
  card [verb.revive=come_back,comes_back] -> verb.revive pronoun.itself

  # What is left unsaid
  [(owner.me=mine,yours|owner.they=theirs|owner.we=ours|owner.he=hers)] !noun.creature -> 1 noun.creature
  noun.mindbug|verb.mindbug ... verb.use|verb.spend number.1? role.of? owner? [(player:owning)] link -> 1 noun.mindbug
  verb.use|verb.spend [number.1 role.of] owner? player? noun.mindbug|verb.mindbug ->
  pronoun.it|player [verb.get mark.again] link -> verb.attack mark.again
  [verb.get article.the|article.a|owner.it mark.again verb.attack|noun.attack] -> verb.attack mark.again
  [link.comma trait.plain role.on article.a|quantifier.both] ->
  verb.die|verb.survive|verb.exhaust [role.in|role.on owner.it|pronoun.it|article.the verb.be? mark.first? noun.attack|verb.attack] -> link.when pronoun.it verb.attack
  link [(card) unknown=mirror] -> 1 verb.fight quantifier.other 1
  [quantifier.both|quantifier.each? (owner) noun.mindbug verb.be verb.use|verb.die=gone] -> verb.have 1 quantifier.no noun.mindbug

  [quantifier.no=out_of,run_out_of,ran_out_of (noun.card|noun.creature) link.and (noun.card|noun.creature)] -> verb.have quantifier.no 1 link.and quantifier.no 2

  # What we would misread: the card that a card plays, a past Harvest, a turn that passes somebody by
  link.after card [noun.harvest] -> unknown.
  verb.play WHOSE THING? [link.then=afterwards|mark.later=later] link -> unknown.
  [verb.buff=buffed] card -> unknown.
  verb.block|verb.mindbug [mark.again=second] link -> unknown.
  player [mark.again=second] verb -> unknown.
  [quantifier.no=without verb.be:continuous] -> unknown.
  verb.stop noun.life [verb.lose=loss] -> unknown.
  verb.get [keyword=poisoned] -> unknown.
  [noun.effect=ongoing_effect,passive_effect,constant_effect,passive] ... verb.die -> unknown.
  verb.be pronoun.it [modal.can=free_to] -> unknown.
  modal.can [article=any|quantifier.each] noun.creature verb.block WHOSE card -> unknown.
  player.me [verb.stop] owner.me verb.attack|noun.attack -> unknown.
  mark.twice [mark.now=the_turn_it_is_played,the_turn_its_played,the_turn_i_play_it,the_turn_it_was_played] -> unknown.
  modal.can [noun.creature=anything] verb.block WHOSE card link.if -> unknown.
  article.the [noun.order=ways] -> unknown.
  verb.defeat|verb.block article? trait|keyword+ noun.creature [role.with keyword.poisonous=poison] link -> unknown.
  modal.can player.me|player.we [verb.pass=refuse] article? noun.mindbug|verb.mindbug -> unknown.

  # Other ways to say it
  [verb.choose mark.not verb.use|verb.trigger] -> verb.pass
  modal.can WHO [verb.choose] mark.not ->
  [verb.be mark.not trait.exhausted] -> verb.be trait.fresh
  [verb.be|verb.get (pronoun.it|article.the?) verb.be:continuous trait.exhausted] -> verb.be 1 trait.exhausted
  link.after [verb.be|verb.get trait.exhausted] -> pronoun.it verb.be trait.exhausted
  [verb.pass=decline,declines,declined] verb.block|verb.mindbug|verb.hunt|verb.attack -> mark.not
  [mark.twice=double] verb.block -> mark.jointly
  [verb.be pronoun.it (WHOSE WHO|THING) article.the=that|link.relative|wh.who] verb -> modal.will 1
  [verb.be pronoun.it (player) article.the=that|link.relative|wh.who] verb|modal -> modal.will 1
  mark.now [article.the=that|link.when|link.relative] player|pronoun -> link.if
  [(owner? player.partner|player.left|player.right modal? mark.not modal?) (verb.block|verb.mindbug) link.comma modal.can player.me] link -> 1 2 link.comma modal.can player.me 2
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
  verb.take|verb.cost !link* role.on [quantifier.each] verb.attack|noun.attack ->
  [role.on|role.in|role.for quantifier.both|quantifier.each verb.attack|noun.attack] -> mark.twice
  link [role.on owner.me verb.attack] link -> link.when player.me verb.attack
  !player.me [verb.take (WHOSE card|noun.creature) role.with pronoun.it] -> verb.defeat 1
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
  [verb.be (WHOSE THING) trait.big|trait.small mark.enough role.for (WHOSE THING noun.effect|noun.play_effect|noun.attack_effect?) (verb) pronoun.it?] -> modal.can 2 3 1
  [verb.be (WHOSE noun.power? THING) trait.big|trait.small mark.enough] verb -> modal.can 1
  [modal.will? (WHOSE THING) verb.have mark.enough noun.power] verb -> modal.can 1
  [verb.be trait.big|trait.small mark.enough] verb -> modal.can
  [noun.turn=turn,turns (WHOSE card) trait.exhausted=sideways] -> verb.attack role.with 1
  link.end [(owner? WHO) verb.let (WHOSE card) role.with=through,thru] -> 2 verb.attack link.comma 1 verb.pass
  modal.can WHO? role.to? [verb.let article=a,an noun.attack|verb.attack role.with=through,thru] -> verb.pass noun.attack
  [verb.let WHOSE noun.attack|verb.attack|THING role.with=through,thru] -> verb.pass
  [link.says mark.unblocked] -> verb.pass
  [(noun.creature) link.relative verb.be? (keyword|trait)] link|modal|verb -> 2 1
  [(noun.creature) link.relative verb.have (keyword)] -> 2 1
  [trait.plain? (noun.creature) link.relative verb.be|modal.will? mark.not verb.have? (keyword)] -> quantifier.no 2 1
  [(owner?) (noun.pile|noun.hand|noun.deck) quantifier.no=empty] -> quantifier.no 2
  link [(number? card link.and? article? card?) quantifier.both|quantifier.each? role.on player.me=my_side] -> player.me verb.have 1 link.comma
  link [(number? card link.and? article? card?) verb.be? quantifier.both|quantifier.each? owner.me=mine noun.creature] -> player.me verb.have 1 link.comma
  [verb.use quantifier.both|quantifier.each owner noun.mindbug|verb.mindbug] link.comma|link.stop|link.and -> verb.have quantifier.no noun.mindbug
  [verb.attack|noun.attack unknown=number? number.2] link -> verb.attack mark.again
  [verb.get article? keyword.frenzy verb.attack|noun.attack] -> verb.attack mark.again
  [role.in article.the mark.first verb.fight] -> link.when pronoun.it verb.attack
  mark.now [link.relative? player verb.play|verb.use pronoun.it] link ->
  verb.have [(card link.and card) noun.table] -> 1
  [wh.what modal.will article.the|pronoun.it verb.cause] WHOSE card -> wh.amount noun.power verb.be
  [verb.block article? noun.blocker] -> verb.block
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
  [article? player.someone wh.who|link.relative verb.be+ (verb.out)] modal|verb -> article.a 1:participle player.someone
  link [(card) link.comma wh.what verb.be article|owner noun.effect] link -> wh.what 1 verb.mean
  noun.deck [verb.be verb.end] -> verb.be quantifier.no
  card [verb.be verb.out] link -> verb.be noun.table
  [link.relative verb.be? noun.table link.if? mark.earlier?] -> noun.table
  article [player.opponent] card -> owner.opponents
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
  [verb.be=belonging,belongs role.to] WHOSE player -> role.of
  [verb.be article? verb.block|noun.block modal.can=legal,allowed] link -> modal.can player.opponent verb.block
  verb.mindbug link.after|link.if [player.someone quantifier.other? verb.have|modal.will] link -> player.opponent verb.mindbug
  [role.to|role.on (number noun.life) quantifier.each] -> link.and player.we verb.have 1 link.and player.they verb.have 1 link.comma
  link [player.someone? modal.can player.someone|player.me verb.mean] wh ->
  link [(card) role.from player.me owner.me? noun.hand?] link -> player.me verb.play 1
  link [(card) role.from owner.me noun.hand] link -> player.me verb.play 1
  link [(owner.me? card) verb.go=goes_in role.for player.me] link -> player.me verb.attack role.with 1
  link [(owner.me? card) verb.play|verb.go=lands role.for|role.on player.me] link -> player.me verb.play 1
  modal.will article THING [verb.get trait.exhausted] -> verb.exhaust
  card [verb.stop=lock,ban,lockdown] verb.trigger -> noun.effect
  [verb.get article mark.first verb.block|noun.block] link -> verb.block mark.first
  [verb.get article mark.first role.to verb.block] link -> verb.block mark.first
  card [noun.hand=hand,hands] keyword -> verb.give
  player [verb.play (WHOSE card) role.along (owner.me card)] link -> verb.have 2 link.comma player.me verb.play 1
  [(verb.attack role.with? WHOSE card) role.to (player|owner) (card) link.comma player.he verb.block role.with? pronoun.it?] link -> 1 link.comma 2 3 verb.block
  verb.win article? noun.game? [role.for player.we] link ->
  [quantifier.each number.3 role.of? player.they] verb.pass -> player.everyone
  [verb.take article (mark.again) verb.attack|noun.attack] role.with -> verb.attack 1
  [article? player.someone (verb.get? verb.out link? modal?) owner.they] -> player.partner 1 owner.he
  verb.cause|verb.hunt !link* [link.if=even_tho,even_though,even_if player verb.block:plain|verb.block:owning mark.first?] link ->
  [(card) verb.be? quantifier.each (player) verb.have] link -> 2 verb.have 1
  [wh.when=how_long !link* noun.game] -> foreign.
  [(WHOSE card verb.attack) role.to (player|owner) (card) link.comma player.he verb.block role.with? pronoun.it?] link -> 1 link.comma 2 3 verb.block
  [(player:owning|owner) verb.discard|noun.pile verb.have (article? card) role.in pronoun.it] link -> 2 verb.be role.in 1 noun.pile
  wh.amount noun.power modal.will WHOSE card [verb.hit] -> verb.have
  [verb.be (article number noun.power card|noun.creature) mark.enough] verb.block -> modal.can 1
  verb.have [number.2 noun.creature verb.count:continuous (card)] link -> 1 link.and number.1 noun.creature
  verb.have [number.3 noun.creature verb.count:continuous (card)] link -> 1 link.and number.2 noun.creature
  verb.attack [role.on|role.in number.1 noun.turn] link -> mark.now
  player verb.get=gain,gains [(number)] link -> 1 noun.life
  [link modal.can=legal verb.play|verb.attack|verb.block] link.ask|link.end -> link.allowed
  [wh.what (modal.can player) verb.block (WHOSE THING) role.with] link -> wh.who modal.can verb.block 2
  player.nobody [unknown=wants,wanted] pronoun.it -> verb.mindbug
  player [verb.pass verb.block=block] link -> mark.not verb.block
  [verb.have] verb.have ->
  role.from [(owner? player) role.of article.the noun.table] -> 1
  role.with [article.a noun.creature role.from (owner? player)] -> 1 noun.creature
  player.they|player.we [player.left=left] role.on|role.with ->
  [modal.can verb.gain_life verb.take player.team|player.we] bound.above -> modal.can player.we verb.go
  [link.after verb.cost=dealing noun.hand|noun.card link.comma] -> mark.start
  link [(!link+ verb.cost player?) (wh.amount noun.life)] link -> 2 modal.will 1
  [verb.be article mark.again verb.attack|noun.attack role.on] link -> modal.can pronoun.it verb.attack mark.again
  [(verb.pass) link.comma|link.and modal.will (owner? player)] link.end -> 1 link.and 2 1
  [(mark.not verb) link.comma|link.and modal.will (owner? player)] link.end -> 1 link.and 2 1
  link [(WHOSE card) verb.be owner.me noun.attacker] link -> player.me verb.attack role.with 1
  link [(WHOSE card) verb.be owner.me noun.blocker role.against (owner? player) verb.attack? (card)] link -> 2:plain verb.attack role.with 3 link.comma player.me verb.block role.with 1
  verb.attack role.with? WHOSE card [owner.we noun.order=way] ->
  [verb.fight=meets,meet pronoun.it] role.with -> verb.block
  role.with WHOSE card [role.as article? noun.blocker] link ->
  link [player.me verb.play (WHOSE card|noun.creature) mark.next role.to? (owner.me card|player.he)] link -> player.me verb.have 2 link.comma player.me verb.play 1
  link.and [pronoun.it verb.keep role.with player.me] link -> player.nobody verb.mindbug
  [modal.can (WHO) verb.spend|verb.use number.1 role.of (owner? player:owning)] -> modal.can 1 verb.use 2 noun.mindbug
  [verb.be (WHO) article.the noun.creature=one,ones wh.who|link.relative] verb -> modal.will 1
  [(WHO) verb.be article.the noun.creature=one,ones wh.who|link.relative?] verb -> 1
  [verb.be pronoun.it? (WHO) wh.who] verb -> 1
  link [(wh.amount noun.power) verb.be (WHOSE card) role.as article? noun.blocker] -> 1 verb.be 2
  [(wh.amount noun.power) modal.will (WHOSE card|player.he|pronoun) verb.block|verb.fight|verb.attack role.with] link -> 1 verb.be 2
  [(WHOSE card) verb.be article? number link.comma verb.be article.the|pronoun.it trait.big? mark.enough] verb -> modal.can 1
  [(WHOSE card) verb.be article? number link.comma verb.be article.the|pronoun.it trait.big? mark.enough role.for (WHOSE card) (verb)] link -> modal.can 2 3 1
  verb.attack !link* [quantifier.no|mark.not verb.choose article? noun.creature] link -> link.and verb.pass
  link [(player) (number) link.comma] -> 1 verb.have 2 link.comma
  link [(player) (number)] link -> 1 verb.have 2
  link [(number noun.creature?) role.for (player)] link|verb.count -> 2 verb.have 1
  link [(player) number.2 noun.creature verb.count:continuous (article? card)] link -> 1 verb.have 2 link.and number.1 noun.creature
  verb.have [number.2 noun.creature verb.count:continuous (article card)] link -> 1 link.and number.1 noun.creature
  link [quantifier.no noun.mindbug|verb.mindbug role.for (player)] link -> 1 verb.have quantifier.no noun.mindbug
  link [(player) article? (card)] link.comma|link.and|link.stop player verb.mindbug|verb.spend|verb.pass -> 1 verb.play 2
  link [(player.me) (card) role.from owner? noun.hand] link -> 1 verb.play 2
  link [verb.play (owner.me card)] link -> player.me verb.play 1
  verb.play WHOSE card [role.with (player.team|player.we) role.on|role.to (number noun.life?)] -> link.comma player.we verb.be role.on 2
  link [noun.life verb.be player.we (number) player.they (number)] -> player.we verb.have 1 noun.life link.and player.they verb.have 2 noun.life
  link.if [player.we unknown=lead,trail (number) role.to (number)] -> player.we verb.have 1 noun.life link.and player.they verb.have 2 noun.life
  link [link.when owner.me mark.later|noun.turn mark.start] link -> mark.later
  [link.when mark.later mark.start] -> mark.later
  verb.refresh [mark.back] ->
  verb.refresh [role.from trait.exhausted] ->
  link [number.2 player.opponents link.comma] modal ->
  link.before player [modal.can? verb.choose article? noun.blocker] -> verb.block
  [verb.get article.the mark.first link.if=say role.on] verb.block|verb.mindbug -> mark.first
  [verb.be (WHOSE card) article.a modal.can=legal verb.play] link -> modal.can player.me verb.play 1
  [verb.be article.the|pronoun.it article.a modal.can=legal noun.blocker role.against|role.for] -> modal.can pronoun.it verb.block
  verb.shuffle WHOSE noun.pile [verb.cause article.a number.1|noun.deck] link ->
  verb.keep [bound.least] ->
  [link.and verb.attack link.comma? quantifier.each mark.now] -> link.and verb.attack mark.now
  link.comma [quantifier.each] mark.now link ->
  [verb.be (player.me) unknown|verb.stack=stuck] verb:continuous -> modal.must 1
  [verb.take (pronoun.it|player.he|owner.he) noun.table=out] link -> verb.defeat 1
  verb.take !link* [role.for player.me] role.with ->
  link [verb.have (number noun.boost) role.in (WHOSE card)] -> 2 verb.have 1
  verb.get keyword [role.from article? player.opponent] link ->
  noun.boost [verb.boost role.in|bound.below player.he|pronoun] ->
  link [player.me? verb.have=got|verb.get verb.hit role.by (article? card)] link -> player.opponent verb.attack role.with 1
  link [(WHO) verb.mindbug (!link+) link.stop|link.comma modal.can player.he|player.they] link -> modal.can 1 verb.mindbug 2
  [(WHOSE card) verb.block role.for (player)] link -> 2 verb.block role.with 1
  [article.a noun.creature (player) (verb.mindbug|verb.take) verb.get|verb.have? verb.defeat|verb.die] link -> 1 2 article.a noun.creature link.comma pronoun.it verb.die
  link.after [verb.lose owner.me noun.card role.to article.a verb.mindbug|noun.mindbug] -> player.opponent verb.mindbug owner.me noun.card
  [modal.can article.the|owner.me mark.next? noun.action verb.be article.a verb.attack|noun.attack] link -> modal.can player.me verb.attack
  [modal.can article.the mark.again keyword.frenzy? verb.attack|noun.attack verb.be verb.cause role.by (article.a quantifier.other noun.creature) role.of? owner.me? noun.creature?] -> player.me verb.attack role.with article.a keyword.frenzy noun.creature link.stop modal.can player.me verb.attack role.with 1
  link [(player) verb.have quantifier.both] link -> 1 verb.have number.2 noun.mindbug
  noun.boost link.comma [noun.power] link.ask -> wh.amount noun.power verb.be pronoun.it
  verb.have WHOSE card role.in WHOSE noun.table [mark.next role.to?] card -> link.and
  link [(WHOSE card) verb.go=landed,lands role.on player.me] link -> player.me verb.play 1
  [link.comma? link.and verb.have number.2 role.of player.they] link ->
  link [role.with (owner.me player.partner verb.out)] -> 1 link.comma
  [(WHOSE card) verb.be role.on (player:owning|player)] link -> 2:plain verb.have 1
  link [owner.me noun.turn verb.be article.a verb.attack|noun.attack] role.with -> player.me verb.attack
  [verb.take (owner? player:owning) noun.pile link.and=along_with owner.me noun.creature?] link -> verb.take noun.card role.from 1 noun.pile
  verb.be|verb.get trait.exhausted [link.after article.a verb.fight] link ->
  [verb.pass article? verb.hunt link.and verb.attack] link -> verb.attack link.and verb.pass
  link [verb.mindbug=mindbugs player.everyone] link -> wh.amount noun.mindbug modal.will player.everyone verb.get
  link [(WHO) article.a (card)] role.to|role.on number -> 1 verb.play 2
  verb.block role.with WHOSE card [verb.block] link ->
  link [quantifier.both|quantifier.each role.of? owner.me noun.mindbug|verb.mindbug verb.be verb.spend] link -> player.me verb.have quantifier.no noun.mindbug

  # Where a comma was left out
  noun|card|pronoun [(wh.what|wh.amount|wh.how|wh.why)] -> link.comma 1
  link.if|link.when !link|modal|wh+ [(modal.can|modal.will|modal.must)] player|pronoun|owner|article|card -> link.comma 1
  owner noun.turn [(modal)] -> link.comma 1
  card|noun|number [(owner? card noun.power)] link.end|link.ask -> link.comma 1
  link.end [(card noun.power)] player -> 1 link.comma
  card noun.power [(owner|player:owning noun.turn)] -> role.on 1
  verb.play card [(card role.in WHOSE noun.pile)] -> link.comma 1
  verb.trigger [(owner noun.life)] link.end|link.ask -> link.comma 1
  role.on|role.at number [(player.they|player.we)] verb.be? role.on|role.at number -> link.comma 1
