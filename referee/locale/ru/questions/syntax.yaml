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
feminine: а, я  # the endings of such nicknames
groups:
  LASTING: verb.keep|verb.out|verb.mindbug|verb.take|verb.spend|verb.defeat|verb.die|verb.exhaust|trait.exhausted
  WHOSE: article|quantifier|owner|number|trait|keyword*
  THING: noun.creature|noun.card|card|keyword|pronoun
  WHO: player|names
phrasings: |
  # Words with several senses
  noun.pile [verb.defeat:participle] link -> unknown.
  role.at WHO [verb.keep=остался,остались] noun.mindbug -> verb.have
  role.at WHO [(number noun.creature) mark.now=вместе? role.along (card)] link -> 1 link.and 2:plain mark.among
  verb.discard|verb.defeat|verb.take [modal.must=обязательно] player|owner -> unknown.
  [quantifier.other=лишние] noun.card+ link.comma? link.if owner.they -> unknown.
  verb.attack player [mark.now=напрямую] -> unknown.
  verb.stop [verb.block link.and? (owner=моим,нашим,вражеским,чужим trait|keyword* noun.creature)] link -> 1 verb.block
  [verb.go=хожу,сходил,походил] WHOSE card:instrumental !verb.block|verb.hunt|verb.pass|verb.attack|noun.attack|noun.block|mark.unblocked|role.in|role.on|noun.hand* link.end -> unknown.
  role.at owner? player [verb.be=был,была] card -> unknown.
  card !link* [verb.spend:participle] noun.mindbug -> unknown.
  verb.discard [player.he=тот,того|article=тот,того] wh.who -> unknown.
  verb.stop verb.block [card=\w*у|trait=\w*му] link -> unknown.
  modal.can player [link.then] !link* verb ->
  modal.can !link* verb.play|verb.use|verb.attack !link* [mark.loose] -> unknown.
  modal.can !link* [mark.loose] !link* verb.play|verb.use|verb.attack -> unknown.
  [mark.loose=в_любой_момент] -> unknown.
  [mark.loose] ->
  LASTING ... [mark.lasting] ->
  [mark.lasting] ... LASTING ->
  [mark.lasting] -> unknown.
  link [mark.only] role.at owner? player|names -> mark.sole
  [link.if verb.have noun.creature=цель] link ->
  verb.attack mark.twice link.comma modal.can [quantifier.other=еще] link -> unknown.
  modal.can verb.attack [quantifier.other=еще] link -> mark.again
  verb.attack|verb.mindbug [quantifier.no=без] noun.mindbug|noun.creature=цели -> unknown.
  wh.amount noun.card|noun.life|noun.mindbug !card|link* [mark.total] -> unknown.
  wh.amount noun.card|noun.mindbug? [mark.total] noun.card|noun.mindbug|role -> unknown.
  player.someone [mark.total] number -> unknown.
  [mark.total] ->
  [link.after] card modal.can verb.play -> unknown.
  [role.at (trait.exhausted) verb.keep] keyword -> 1:plain noun.creature:plain verb.keep
  noun.card link.comma? link.relative [(verb.play:told)] link -> player.me:plain 1
  verb.stop [verb.attack (trait:dative noun.creature player?)] link -> unknown. verb.attack 1
  verb.out [quantifier.other=еще] -> unknown.
  verb.mindbug:participle [player:instrumental|player.me=мной] -> unknown.
  verb.take|verb.use [noun.mindbug role.at (player)] -> noun.mindbug 1
  link modal.can [verb.take=взять] noun.card role.at player.partner link -> unknown.
  modal.can verb.mindbug [mark.again=вторую] link -> unknown.
  verb.defeat card noun.effect link.comma player.he [verb.die] -> unknown.
  wh.amount noun.mindbug|noun.card [modal.must] link -> unknown.
  verb.block [quantifier.other:instrumental] link -> quantifier.other:instrumental noun.creature:instrumental
  link [quantifier.other=другую,новую mark.too?] modal|verb -> quantifier.other noun.card:oblique
  trait.exhausted [link.after] verb.return|verb.revive -> unknown.
  link [(keyword|trait noun.creature=существо) (mark.not? modal.can=можно,нельзя verb.block|verb.defeat|verb.take|verb.mindbug)] -> 2 1:oblique
  link [(keyword|trait noun.creature=существо) (modal.can verb.block|verb.defeat) (keyword.hunter=охотник)] link -> 3:plain 2 1:oblique
  card verb.defeat|verb.beat [(card) link.comma? link.if player.he=тот,та] -> 1 link.if 1:plain
  player.me ... link.if|link.after|link.when [(verb.use:told|verb.spend:told)] noun.mindbug -> player.me:plain 1
  verb.attack [quantifier.specific] noun.creature -> unknown.
  verb.take|verb.defeat [mark.not quantifier.each] -> unknown.
  modal.can [quantifier.no noun.creature] mark.not verb.defeat|verb.take ->
  card|noun|verb [mark.okay] link.end|link.ask -> link.allowed
  [mark.okay] ->
  link [(WHOSE card) verb.block=в_блоке|role.in noun.block?] verb.defeat|verb.survive|verb.die|verb.cause|verb.cost -> 1 verb.block link.comma pronoun.it
  [verb.pass=не_стал,не_стала,не_стали,отказался,отказалась,отказаться,отказывается] verb -> mark.not
  [(mark.not? verb) link.and|link.comma|link.but (player) mark.too] link|player -> 1 link.and 2 1 link.comma
  [mark.too] ->
  [verb.grumble=спорит,спорю,спорят link.comma wh.what=что] -> link.says
  link.confirm|link.says [link.comma? wh.what=что] ->
  link [owner.he] player.partner|player.team -> owner.they
  verb.get [owner.he] player.team -> owner.they
  [owner.he] link|verb|modal|role|mark|player|quantifier.no|owner|wh|card:instrumental -> pronoun.it:oblique
  [owner.they=их] link|verb|modal|role|mark|player -> pronoun.it
  role.at [owner.own] link|verb|modal -> player.partner
  verb.attack|verb.block|verb.hunt|verb.defeat !link* [player=им,ей,ею] -> role.with pronoun.it
  [player=им,ей,ею] !link|modal* verb.attack|verb.block|verb.hunt|verb.defeat -> role.with pronoun.it
  link [link.when] modal -> wh.when
  link.end [link.when] !link+ link.after? !link* link.ask? link.end -> wh.when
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
  [noun.seat] !link* mark.next|mark.across|player.partner=напротив -> verb.sit
  [verb.happen=получится] verb -> modal.can
  card:instrumental|keyword:instrumental|player [verb.block=в_блок] -> verb.block
  [verb.hunt=хантером] -> keyword.hunter:instrumental
  verb.block|noun.blocker|verb.attack|verb.trigger|verb.hunt|verb.affect|verb.save !link* [verb.fight=против] -> role.against
  verb.go|verb.take|verb.defeat|verb.hit|verb.affect|verb.buff|verb.give|verb.count [link.and] !verb|modal|link* link ->
  [verb.block=поставить_в_блок,ставлю_в_блок,ставит_в_блок,выставить_в_блок,поставил_в_блок,кинуть_в_блок,кидаю_в_блок] owner|trait* card -> verb.block role.with
  mark.now [link.comma? wh.how|link.if|link.when player.me? pronoun.it|owner.he? verb.play] link ->
  [wh.amount mark.fighting=по_силе] -> wh.amount noun.power
  noun.effect|noun.destroy_effect [link.before=раньше] link -> mark.first
  verb.keep [number.1=один,одна] link -> mark.alone
  link [verb.mean=значит] !link ->
  modal [modal.can=реально] ->
  [modal.can=реально] !verb ->
  [modal.can=реально] verb:told|verb:first|verb:plural ->
  [link.instead noun.play_effect=розыгрыша] ->
  link player? [verb.go (WHOSE card:instrumental) role.in? noun.attack?] link -> verb.attack 1
  [verb.block=подставил,подставила,подставляю,подставляет,подставить,подставлю] owner|trait* card -> verb.block role.with
  noun.game [quantifier.no=заканчивается,кончается,закончится,кончится] -> verb.end
  [quantifier.no=заканчивается,кончается,закончится,кончится] noun.game|noun.turn|owner.me -> verb.end
  noun.turn [quantifier.no=заканчивается,кончается,закончится,кончится] -> verb.end
  [verb.mean] wh.amount|wh.who|wh.which ->
  card owner? player? names? [verb.mean=делает,делают] WHOSE noun.creature|card|owner|keyword:instrumental -> verb.give
  verb.give [(owner) (keyword)] -> 1 noun.creature 2:plain
  verb.give [(keyword:instrumental) (noun.creature owner? player?)] -> 2 1:plain
  [link.if verb.play] link.end|link.ask ->
  [verb.happen=выйдет,получится] bound|number -> verb.be
  card [link.comma role.at link.relative noun.power? number] link ->
  [modal.can=годится,подойдет role.in noun.blocker] -> modal.can verb.block
  [verb.stop (!link*) role.in? noun.block (card:oblique)] -> verb.block 1 role.with 2
  [verb.stop (!link*) role.in noun.block] link -> verb.block 1
  [(card:oblique|card) modal.can verb.stop] card:instrumental -> 1:oblique modal.can verb.block
  [role.in=под] WHOSE card -> role.during
  [role.during verb.defeat=уничтожении|verb.die] -> link.comma link.when pronoun.it verb.die link.comma
  [verb.count verb.defeat=уничтожением|verb.die] -> verb.count verb.die
  [link.if pronoun.it|owner.he verb.pass] -> link.if mark.unblocked
  verb.defeat|verb.take modal? [player.someone=кого_то] -> noun.creature
  [player.someone=кого_то] verb.defeat|verb.take -> noun.creature
  [role.at quantifier.each role.from] player -> role.at quantifier.each
  [role.at (names) link.comma (owner? player:oblique|player) link.comma] -> 1:plain verb.be 2:plain link.comma role.at 1
  [(noun.card) (role.in|role.on noun.hand) quantifier.no] -> quantifier.no 1 2
  [wh.what verb.be=станет,станется role.along] -> wh.what verb.happen role.along
  [verb.stop=не_дает,не_даст] noun.bonus|bonus|keyword -> mark.not verb.give
  [link.then] verb:plural ->
  link.relative [link.and verb.play] link -> player.me:plain verb.play
  card [role.at player.me number.1=один,одна] link -> role.at player.me mark.alone
  link.and [mark.next=рядом] card ->
  modal.can modal.whether? [(player:dative)] verb -> 1:plain
  [mark.not verb.stop] link -> mark.not modal.can verb.block
  [verb.play=ставить,выставлять] role.on|mark.shared -> mark.start
  [link.if|link.when verb.play:plural|verb.play=играем,играешь] link ->
  card [owner.own? noun.attack_effect|noun.play_effect] modal|verb ->
  [article.the=того link.comma? wh.who=кто (trait.strongest|trait.weakest) pronoun|owner.he|player.he?] -> 1 noun.creature
  link [wh.who trait.strongest=сильнее] link -> wh.who verb.win
  [noun.block (mark.not?) verb.play] -> 1 verb.block
  mark.start|noun.life [number.2=пара,пары] link -> player.team
  verb.give|verb.stop|verb.affect|verb.buff !link* [link.and] owner|player !link|verb|modal* link ->
  verb.block !link* [role.in number.1? noun.attack] ->
  verb.choose !link* wh.who [role.from? number.2] player.opponents ->
  [verb.give=добавить owner.own noun.blocker] -> verb.block
  link names [role.for player.me] link -> verb.be player.partner:plain
  [verb.play=выходит,выйдет] noun.power|number ->
  [verb.evolve=эволюцию] noun.creature|card? modal -> noun.action
  link [verb.mean] role.in wh.which ->
  [link.then=то wh.what=что] player -> noun.card link.relative
  [verb.use=пользоваться link.comma? link.but verb.attack] link -> verb.use
  [(keyword.hunter:instrumental) modal.can link.and? mark.not verb.use] -> 1:plain verb.attack link.comma modal.can player.me:plain verb.pass
  number noun.life [mark.shared] ->
  link [role.on noun.life] number -> noun.life
  [verb.play=ставлю,ставит,поставил role.in=под pronoun|player.he|owner.he] card -> verb.block role.with
  wh.how [unknown=проходит] ->
  card [role.at player.me] verb.attack ->
  link [verb.discard] verb.choose player ->
  link [verb.play=выходит link.comma] ->
  role.on player.we|player.me [verb.go] card -> verb.attack
  link [verb.play=выходит] card:oblique ->
  [link.but mark.not player] link ->
  card modal? [noun.attack:instrumental] verb ->
  keyword|card [verb.block=защищает,защитит,защищают,прикроет] role.from -> verb.save
  role.from [verb.defeat=уничтожения] noun.effect ->
  noun.effect [noun.card=карты] ->
  [unknown=прошел,прошла,прошло] mark.twice? mark.unblocked ->
  [player.he link.and? trait.strongest|trait.weakest] link ->
  [link.comma? quantifier.no=без keyword.hunter=охоты] link -> link.and verb.pass
  verb.block !link* link.stop|link.comma owner? player modal.can [verb.give=добавить quantifier.other? link.and? owner.own noun.creature] -> verb.block
  [(wh.whose noun.creature) modal.can (verb) (card:instrumental)] -> 1 modal.can 3:plain 2
  verb.take [role.to=до] wh.amount -> mark.limit
  link [role.to=до] wh.amount noun.creature -> mark.limit
  [verb.go=ушел,ушла,попал,попала role.in owner? noun.pile] link.comma -> verb.die
  verb.discard|verb.take [role.on=по] noun.card ->
  noun.life ... verb.defeat=добьет,добивает [owner.they=их|pronoun.it=их] -> player.they:oblique
  player [noun.block=блок] WHOSE card:instrumental|card -> verb.block
  verb.play !link* player [noun.mindbug=перехват,мозгохват] link -> verb.mindbug
  link [noun.attack=атака] card:instrumental -> verb.attack
  role.at WHO card [noun.block=блок] card:instrumental -> link.comma verb.block
  link [noun.block=блок] mark.jointly|card:instrumental -> verb.block
  [(noun.hand|noun.deck) quantifier.no] verb|player -> quantifier.no 1 link.comma
  [verb.out quantifier.both] link|verb -> player.we:plain quantifier.both verb.out
  verb.take !link* [player=им,ей] card|noun.creature -> role.with pronoun.it
  [player=им,ей] verb.take -> role.with pronoun.it
  modal.can [mark.next=дальше] verb.attack|verb.block ->
  [link.but mark.not mark.fighting] link ->
  [(mark.jointly) role.along player.partner] -> 1
  [(names) link.and (names) link.comma? owner.we? player.opponents link.comma?] verb|quantifier -> 1 verb.be player.opponent:plain link.comma 2 verb.be player.opponent:plain link.comma player.opponents:plain
  [player.opponent=против_нас (names) link.and (names)] link -> 1 verb.be player.opponent:plain link.comma 2 verb.be player.opponent:plain
  [(names) link.comma link.relative (player.left|player.right|player.partner)] link -> 1 2
  verb.block ... [verb.play=поставить] link -> verb.block
  link [(names) (player:place|player.partner) link.comma] -> 1 verb.be 2 link.stop
  link names? player:place? [verb.go (WHOSE card:instrumental)] link -> verb.attack 1
  link.comma|link.stop [modal.can=могу,смогу] !player|modal|verb.cause* link -> player.me:plain modal.can
  link names [(owner.me? player.partner|player.opponent)] link.comma owner|modal|card|player -> verb.be 1
  link [(player.he) (player.opponent|player.partner|player:place) verb.be?] link -> 1 verb.be 2
  [player.me role.in unknown=паре role.along (names)] -> 1:plain verb.be player.partner:plain
  [player.we role.along (names|player.he) role.in unknown=паре] -> 1:plain verb.be player.partner:plain
  [verb.defeat=\w+ся,\w+лась] -> verb.die
  link [(card link.and card) (role.at WHO)] link -> 2 1
  verb.attack !link* link.comma !link* [verb.play=ставит,ставлю,поставил,выставляет] WHOSE card link.end -> verb.block role.with
  verb.be|noun.table|role.at !link* [role.from noun.creature] mark.only ->
  verb.block !link* [role.in noun.block] link ->
  link [mark.next role.along (WHOSE card)] WHOSE card -> 1:plain link.and
  [verb.pass=отказаться player.someone|noun.creature? verb.defeat player.someone|noun.creature?] -> verb.pass noun.effect
  card modal.can [verb.go=отправить role.in noun.attack] link -> verb.attack
  [(owner.me=мои,моих)] role|verb -> 1 noun.creature
  noun.pile [role.to=к] WHO -> role.of
  role.in noun.pile role.at WHO card link.comma role.at WHO [(card)] link -> 1 role.in noun.pile
  verb.block ... [verb.play=поставить mark.again] link -> verb.block
  link [(card) (wh.who=кого) (verb)] link -> 2 3 1:plain
  verb.survive [link.after verb.fight role.along] -> mark.fighting role.against
  [noun.attacker] card -> history.attack
  [verb.attack=пускаю,посылаю,отправляю role.in noun.attack] card -> verb.attack role.with
  [(card) link.after (trait.exhausted=истощения)] -> 2:plain 1
  noun.power|wh.amount [verb.play=выходит,выйдет] role.at ->
  [noun.turn=очередь (owner? player) verb.choose] link -> mark.next 1:plain verb.choose
  [(keyword:dative) (mark.not? modal.can)] verb -> 1:plain 2
  [verb.play (number) noun.blocker] -> verb.block role.with 1 noun.creature
  [verb.beat=перебить] noun.mindbug:instrumental -> verb.mindbug
  verb.take [owner.he noun.mindbug:instrumental] -> pronoun.it noun.mindbug:instrumental
  verb.discard !link* [link.instead noun.turn|noun.action] -> unknown.
  verb.have=имеем,имею,имеет,имеют,имеешь [player.right=право] -> modal.can
  [verb.have=имеем,имею,имеет,имеют,имеешь] modal.can ->
  [wh.what=чем] modal.can verb.block -> wh.who:instrumental
  role.in mark.first [verb.fight] -> noun.attack
  link [keyword.hunter=охота] role.on -> verb.hunt
  [role.along noun.power number bound] mark.only card ->
  link [verb.play=выходит] card !link* mark.not|quantifier.no|verb ->
  verb.give [(keyword) (card:dative)] -> 1:plain noun.keyword role.to 2
  link.after [noun.pile=сброса] role.from card -> verb.discard
  link|link.end [(mark.again|mark.next) noun.card link.after noun.mindbug|verb.mindbug] -> player.left verb.mindbug owner.me noun.card link.comma quantifier.other noun.card
  [wh.what=чем modal.can verb.stop] -> wh.who:instrumental modal.can verb.block
  role.at WHO [role.along (card) number.2 noun.creature] -> 1:plain link.and number.1 noun.creature
  role.at WHO [role.along (card) number.3 noun.creature] -> 1:plain link.and number.2 noun.creature
  link [(!link* verb:plain !link*) verb.happen=получится,выйдет] link -> modal.can 1
  role.at WHO [role.from noun.creature] number.1|mark.only? card ->
  role.at WHO [number.1=один,одна] card -> mark.only
  [noun.creature=целью keyword.hunter=охоты verb.choose] -> verb.hunt
  link [role.on player.we|player.me verb.go|verb.attack (player)] link -> 1 verb.attack
  link [role.on (player.we|player.me) verb.attack (card)] link -> player.opponent verb.attack role.with 2
  verb.attack|verb.mindbug|verb.block|verb.use|player.me [link.then=то] card|player|noun|modal ->
  link [player.me link.and] verb -> player.me
  card verb.go [role.at player.me] role.in noun.attack ->
  wh.amount !link* noun.attack mark.now? [verb.mean=делает] card -> verb.have
  link [verb.play=выходит] noun.life|player ->
  link [wh.amount] card|player.he|pronoun verb.be? mark.fighting=по_силе -> wh.amount noun.power
  wh.amount noun.power !link* [mark.fighting=по_силе] ->
  [role.along wh.which noun.power (card) verb.block] link -> wh.amount noun.power 1
  [role.on wh.amount (player.he|card) verb.attack] link -> wh.amount noun.power role.at 1
  [wh.amount=на_сколько (player.he|card) verb.attack] link -> wh.amount noun.power role.at 1
  link [link.unless (WHOSE card) (role.at WHO)] -> 2 1:plain link.and
  [noun.block verb.choose] player -> verb.block
  mark.first [verb.choose noun.block] -> verb.block
  wh.who [role.from number.2] ->
  wh.amount [mark.times] mark.limit ->
  modal.must [quantifier.each mark.times] ->
  verb.choose [player.me=себе] ->
  card|verb.hit [owner.own noun.attack:instrumental] modal ->
  link [verb.happen=бывает link.comma wh.what=что] -> modal.can verb.have
  [link.if=хотя mark.first verb.block player] link ->
  wh.amount !link* noun.power [verb.play=выходит] link ->
  player [role.from noun.block verb.pass] -> mark.not verb.block
  player [role.from noun.mindbug verb.pass] -> mark.not verb.mindbug
  [(card) modal.can=по_зубам,по_силам,хватит_силы,хватает_силы,хватит_сил,хватит_ли_силы,по_силе_проходит link.comma? link.purpose?] verb -> 1:plain modal.can
  verb.play=захожу_с_руки,зашел_с_руки [(card:instrumental)] -> 1:oblique
  [verb.use=отвечаю,отвечает,ответил (card:instrumental) role.along|role.from noun.hand] -> verb.play 1:oblique
  [role.on article.the|verb.be=это] verb.use=отвечаю,отвечает,ответил|verb.play ->
  link [mark.next=рядом] role.at WHO ->
  wh.amount [role.in player.he=ней,нем|pronoun.it=нем,ней] noun.power ->
  [verb.copy=списыва\w+] noun.life -> verb.cost
  [(verb.block) verb.affect=пройдет] link -> modal.can 1
  [link.comma? link.but mark.not role.on player] link ->
  verb.choose|verb.block !link* wh.who [role.from number.2] ->
  wh.which [number.2] noun.card verb.discard ->
  [(card) verb.cause=заставили verb.discard] -> player.me:plain verb.discard 1
  wh.amount !link* [verb.play=выходит] link ->
  wh.amount [mark.limit] card:plain|card verb.attack -> mark.times
  [mark.not mark.fighting link.comma link.but] noun.effect:instrumental ->
  link [(verb.hunt) owner.own|owner.me? keyword.hunter] role.on -> 1
  noun.life [verb.go role.at? WHO? role.in quantifier.no=ноль] link -> number.0
  noun.power number [role.on] noun.power number -> verb.fight
  [link.comma mark.not verb.keep=доигрывая noun.turn] link ->
  [role.during (WHOSE card)] player.me verb.choose wh.which -> role.from 1
  verb.cost [role.along player.team=команды] link ->
  player modal.can [verb.be=это] verb.mindbug|verb.take -> noun.action
  link [(card) (owner.me)] verb.attack|verb.block|verb.play -> 2 1
  link [(verb.block|verb.attack|verb.mindbug) link.but=при_этом (modal.can player)] link -> 2 1
  [verb.go (WHOSE card:instrumental) role.from noun.hand] link -> verb.play 1:oblique
  [noun.creature=целью keyword.hunter=охоты verb.take] -> verb.hunt
  link [verb.play=выходит] owner|card|noun|player !link* quantifier.no|mark.not|verb ->
  verb.stop [noun.block:instrumental] -> role.in noun.block
  [(keyword) verb.keep|verb.get (role.at? WHOSE card)] link -> 2 verb.have 1
  [(keyword) role.at (WHOSE card) verb.keep] link -> 2:plain verb.have 1
  link [verb.play role.to (card) (card)] link -> role.at player.me 1:plain link.comma player.me:plain verb.play 2
  link [role.to (card) verb.play (card)] link -> role.at player.me 1:plain link.comma player.me:plain verb.play 2
  [link.comma? link.but mark.not number] link ->
  [link.comma verb.have|link.if number.2 player.opponents] link ->
  [link.when player.opponents|player.opponent number.2] link ->
  wh.who [role.from number.3] ->
  role.from quantifier.each [role.from number.2] ->
  role.at quantifier.each [role.from number.2] link -> player.opponent
  link [(WHOSE card:dative) verb.end=конец] link -> 1:plain verb.die
  [noun.effect (WHOSE card) link.if|role.during verb.defeat=уничтожении|verb.die] link -> noun.destroy_effect 1
  [role.to article.the=того link.comma wh.how] -> link.before
  link.after [noun.pile=сброса noun.card?] role.from -> verb.discard
  [role.at player.me noun.creature bound.below link.comma? wh.what=чем? role.at (player)] -> role.at 1 number.3 noun.creature
  [verb.count=считается] verb:participle ->
  verb.block role.with? !link* [role.in noun.block|verb.block=в_блоке] link ->
  noun.mindbug ... verb.take [number.1=один] role.at -> noun.mindbug
  link|player.me [role.along (card) role.from noun.hand] link -> verb.play 1
  link [(trait:dative noun.creature) (player?) verb.attack modal.can] -> modal.can 1:plain 2 verb.attack
  modal.can verb.pass noun.turn [link.comma? link.if verb.grumble quantifier.no? noun.creature? verb.play|verb.attack] link ->
  link [role.in=под|role.during=под (card) (number) noun.boost] link -> 1:plain verb.have 2 noun.boost
  verb.mindbug|noun.mindbug ... [verb.beat=перебить owner.own] link -> verb.mindbug pronoun.it
  verb.give [(bonus|keyword|noun.bonus|noun.power) player.me=себе|pronoun.itself] -> 1 role.to pronoun.itself
  verb.give !link* [pronoun.other] -> unknown.
  [noun.effect=постоянный_эффект,постоянные_эффекты,пассивка] ... verb.die -> unknown.
  link [(trait.weakest|trait.strongest)] verb.defeat|verb.beat -> 1:plain noun.creature:plain
  noun.card [verb.take=взятую] card -> unknown.
  verb.play [link.after player.he] link -> unknown.
  verb.exhaust [link.after mark.first noun.attack] ->
  modal.must verb.take|verb.defeat|verb.choose WHOSE noun.creature player [link.comma? link.if quantifier.other quantifier.no] link -> mark.only
  verb.block [role.during=под] WHOSE card -> role.against
  mark.not [number.1=один,одна] link -> mark.alone
  [role.at player.me bound.below noun.creature] link -> role.at player.opponent number.3 noun.creature
  role.at player [bound.above noun.creature] link -> number.3 noun.creature
  link.if [(verb.mindbug:told)] noun.card link -> player.me:plain 1
  link.and modal? verb.hunt role.on [quantifier.other] link -> unknown.
  noun.creature link.comma? link.relative player.he|pronoun [verb.defeat] link -> unknown.
  [verb.stop=отменить] noun.attack -> unknown.
  verb.block|verb.mindbug [mark.again=вторым] link -> unknown.
  verb.mindbug [noun.mindbug=мозгохват] link -> role.on noun.mindbug
  verb.take|verb.defeat|verb.choose [article.a=любое,любого] noun.creature link -> quantifier.any
  verb.block [article.a=любой] link -> unknown.
  card [verb.die=взорвала,взорвал,взрывает,взорвет (WHOSE card:oblique WHO?)] -> verb.defeat 1 role.with noun.effect
  link [(noun.creature=цель|noun.card) verb.choose (player:plain)] link -> 2 verb.choose mark.deciding wh.which 1
  link [(player:plain) verb.choose (noun.card|noun.creature=цель)] link|role.for -> 1 verb.choose mark.deciding wh.which 2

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
  [trait.strongest=сильнее] WHOSE card -> verb.outweigh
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
  verb.give [(keyword=ярость,яд,скрытность,живучесть,ядовитость)] !link -> 1 noun.keyword role.to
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
  [(role.at WHO) (!link+) link.but|link.and|link.comma (role.in? noun.pile|noun.hand|noun.table)] card -> 1 2 link.comma 1 3
  [player.we role.along (names) role.in number.1 player.team] -> 1:plain verb.be player.partner:plain
  link [(role.at?) player.we role.along (names)] -> 2:plain verb.be player.partner:plain link.comma 1 player.we:plain
  [player.we role.along names|player.partner] -> player.we
  [role.on owner.me noun.table] -> role.at player.me
  verb.mindbug|verb.take ... [verb.cost=отнять,отниму,отнимет] pronoun|owner.he|noun.card -> verb.take
  link.end link.if? [(verb.mindbug:told)] noun.mindbug? card|noun.card link|role.along -> player.me 1
  link.end [verb.out:participle] modal -> player.partner verb.out link.comma player.partner
  verb.block|noun.block [link.comma? link.but mark.not role.in noun.attack] link ->
  [mark.next role.along (owner.me card) verb.be owner.me (card)] link -> player.me verb.have 1 link.and 2
  card verb.play [role.to player.me] link ->
  link [(card:instrumental) mark.earlier verb.discard player link.comma mark.now? modal.can verb.choose (player)] link -> modal.can 1:plain verb.affect 2
  mark.not|verb.pass verb.mindbug !link* link.comma [mark.now? noun.turn=очередь (owner? player|owner)] link -> 1:plain verb.mindbug mark.next
  [wh.whose noun.creature modal.can verb.defeat (card)] link -> wh.who:oblique modal.can verb.defeat role.with 1
  [modal.can verb.block mark.now? number.2 owner.own? noun.creature] link -> modal.can player.me verb.block role.with number.2 noun.creature
  verb.play card [role.along quantifier.no noun.pile] link -> link.comma role.at player.me quantifier.no noun.pile
  player [(verb.block|verb.mindbug) verb.grumble=не_хочет,не_хочу,не_хотят] -> mark.not 1
  link [verb.play role.to owner.own|owner.me (card) (card)] link -> role.at player.me 1:plain link.comma player.me:plain verb.play 2
  [role.at (player) link.and (player) (number noun.creature?)] link -> role.at 1 3 link.comma role.at 2 3
  link !player|names|card|pronoun|keyword|link* [modal.can=могут,смогут] verb.block|verb.mindbug link -> modal.can mark.agentless
  verb.attack noun.creature [quantifier.no keyword.hunter] link -> unknown.

  # Where a comma was left out
  card|noun.creature|noun.life|number [(role.at WHO)] mark.only|number|quantifier.no -> link.comma 1
  role.at WHO number [(WHO)] verb -> link.comma 1
  card|noun [(wh.amount|wh.which=какая)] -> link.comma 1
  card [(link.comma) (card)] wh|modal -> link.stop 2
  card|number [(noun.power card)] link.end|link.ask -> link.comma 1
  verb.play|verb.attack card [(role.at WHO)] role.in|noun.table -> link.comma 1
  verb.play|verb.attack card [(role.at WHO)] verb.be|verb.have -> link.comma 1
  verb !link|modal* [(modal.can modal.whether)] -> link.comma 1
