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
  told: л, ла, ло, лся, лась, ер, ох, иб, ает, яет, ует, ется  # the past and the present
  first: у, ю, усь, юсь
  plural: ли, ют, ут, ят, ат
free_order: true
genders:  # of pronouns, which tell what card they mean
  f: она, ее, нее, ей, ней, ею
  m: он, его, него, ему, нему, им, ним, нем
groups:
  WHOSE: article|quantifier|owner|number|trait|keyword*
  THING: noun.creature|noun.card|card|keyword|pronoun
  WHO: player|names
phrasings: |
  # Words with several senses
  [verb.pass=не_стал,не_стала,не_стали,отказался,отказалась,отказаться,отказывается] verb -> mark.not
  [(mark.not? verb) link.and|link.comma|link.but (player) mark.too] link|player -> 1 link.and 2 1 link.comma
  [mark.too] ->
  link.confirm|link.says [link.comma? wh.what=что] ->
  [owner.he] link|verb|modal|role|mark|player|quantifier.no|owner|wh|card:instrumental -> pronoun.it:oblique
  [owner.they] link|verb|modal|role|mark|player -> pronoun.it
  role.at [owner.own] link|verb|modal -> player.partner
  verb.attack|verb.block|verb.hunt|verb.defeat !link* [player=им,ей] -> role.with pronoun.it
  [player=им,ей] !link* verb.attack|verb.block|verb.hunt|verb.defeat -> role.with pronoun.it
  link [link.when] modal -> wh.when
  link.end [link.when] verb:plain !link* link.ask? link.end -> wh.when
  [link.confirm=да] player|verb|card|modal|role ->
  [bound.above] mark.not|quantifier.no|player.nobody ->
  [quantifier.other=еще] link|verb|modal|mark|role|trait|player ->
  [role.along] noun.hand|noun.pile|noun.deck|noun.table -> role.from
  [role.to=до] noun.block|noun.mindbug|noun.attack -> link.before
  link [mark.times] -> link.if
  [role.during] verb -> link.if
  link.after [noun.play_effect=розыгрыша,розыгрыше] -> verb.play
  verb [link.and] role.on ->
  wh [link.then] ->
  [noun.seat] !link* mark.next|player.partner=напротив -> verb.sit
  [verb.happen=получится] verb -> modal.can
  card:instrumental|keyword:instrumental|player [verb.block=в_блок] -> verb.block
  [verb.hunt=хантером] -> keyword.hunter:instrumental

  # What is left unsaid
  link|role [(owner.me)] verb|link|mark.not -> 1 noun.creature
  noun.mindbug ... verb.use|verb.take [(role.at player)] link -> noun.mindbug 1
  verb|modal [(keyword:plain)] keyword:oblique -> 1 noun.creature

  # Other ways to say it
  [mark.not trait.exhausted] -> trait.fresh
  verb.choose [link.comma] wh ->
  wh.who [player.opponents] verb ->
  noun.turn [verb.give] -> verb.go
  noun.turn verb.go [mark.next (player)] -> mark.next role.to 1
  verb.stop [link.comma verb.block] ->
  link.if|link.when [(WHOSE THING) verb.save keyword.tough] -> 1 verb.exhaust
  link.if|link.when [keyword.tough verb.save (WHOSE THING?)] -> 1 verb.exhaust
  THING modal? [trait.strongest=сильнее link.comma? wh.what=чем?] WHOSE THING -> verb.outweigh
  THING modal? [trait.weakest=слабее link.comma? wh.what=чем?] WHOSE THING -> verb.underweigh
  [verb.attack role? quantifier.specific player.opponent|player.someone] -> verb.choose wh.who:plain verb.block
  [quantifier.specific] -> article.a
  [role.at (player) role.on=по] number -> role.at quantifier.each 1
  link card [role.in|role.on] WHOSE card -> verb.engage
  wh.what [role.along] -> verb.happen role.along
  [role.on=по] number ->
  player [verb.grumble=не_хочет,не_хочу,не_хотят] verb.block|verb.mindbug|verb.take -> mark.not
  [role.at player.me mark.not? verb.have? bound.below noun.creature link.comma? wh.what=чем role.at (player)] -> role.at 1 number.3 noun.creature
  [quantifier.no player.me|player.partner link.comma? quantifier.no owner? player.me|player.partner] -> player.we:plain
  [quantifier.no player.left|player.right link.comma? quantifier.no player.left|player.right] -> player.opponents:plain
  link [(card) link.comma (wh) player.he] -> 2 1
  link [(THING) link.comma (verb:participle !link*) link.comma (!link+)] -> 3 1 2
  verb link.comma? [link.but mark.not verb] link ->
  [verb.use:participle noun.mindbug] -> noun.mindbug
  [link.if role.in noun.effect quantifier.no noun.keyword modal.can] -> link.if noun.effect verb.trigger
  [(keyword:dative) verb.bypass role.on] -> 1:plain verb.bypass
  [noun.block role.from (player) link.comma (card)] -> 1:plain verb.block role.with 2
  link [role.at verb.out player.someone?] -> player.partner:plain verb.out link.comma
  card modal? verb? [owner.own? noun.action:instrumental|noun.effect:instrumental] modal|verb|card ->
  [number.1=один,одна] verb.play|verb.keep -> mark.alone
  verb.choose [noun.creature=целью,жертвой keyword.hunter=охоты?] ->
  verb.give [(keyword=ярость,яд,скрытность,живучесть,ядовитость)] !link -> 1 noun.keyword
  [verb.count] keyword -> verb.be
  role.at !link* card [(player:dative)] modal -> link.comma 1
  [verb.go] noun.life -> verb.get
  wh.who ... [link.comma WHOSE player link.or WHOSE player] link ->
  noun.power card [wh.which|wh.amount] link ->
  [unknown] link.says ->
  [role.to quantifier.no] link -> role.to number.0
  verb.block [noun.attacker] card ->
  [keyword.tough verb.save|verb.trigger mark.again|mark.twice] link -> trait.exhausted noun.creature verb.survive
  [(verb) verb.give=дадут,даст] link -> modal.can 1

  # Where a comma was left out
  card|noun.creature|noun.life|number [(role.at WHO)] mark.only|number|quantifier.no -> link.comma 1
  role.at WHO number [(WHO)] verb -> link.comma 1
  card|noun [(wh.amount|wh.which=какая)] -> link.comma 1
