# What holds in every language, after its own phrasings. locale/en/questions/syntax.yaml has the format.
phrasings: |
  # The same twice
  verb.block [link.and? verb.block] ->
  verb.pass [link.and verb.pass] ->
  verb.defeat [verb.hit] ->
  !link.end [role.as|wh.how role.in foreign] ->

  # Several at once
  [(WHOSE card) link.and (WHOSE card) verb.defeat|verb.beat pronoun.other] -> 1 verb.fight 2
  [player.me=me,i,я link.and owner.me? names] -> player.we
  [owner.me? names link.and player.me=me,i,я] !modal|verb.play|verb.attack|verb.block|verb.mindbug|verb.have -> player.we
  [link.comma player.me link.and owner? player.partner] link ->
  [link.comma number.1 quantifier.each] link ->
  verb.cause|verb.hit|verb.affect|verb.stop [player.left link.and player.right] -> quantifier.both player.opponents
  [(number.1 noun.card|noun.creature?) role.from|role.at player.left link.and number.1? noun.card|noun.creature? role.from|role.at player.right] -> 1 role.from quantifier.each player.opponent
  link [(WHOSE card) link.and (WHOSE card) verb.tie|verb.fight] -> 1 verb.fight 2
  link [(owner? WHO) link.and (owner? WHO) quantifier.both? (!link|verb|modal* verb.pass|verb.block|verb.mindbug !link*)] -> 1 3 link.and 2 3
  wh.whose|wh.which noun.effect|noun.destroy_effect verb? [mark.first] -> mark.first role.in noun.order
  [(owner? WHO) (verb.block|verb.mindbug) link.after (owner? WHO)] link -> 3 2 link.before 1
  [mark.alone role.of player.we] verb -> player.partner
  [mark.alone role.of player.they] verb -> player.left

  # The score, with ours first
  number.1 link.comma|role.to number [mark.behind] ->
  number.2 link.comma|role.to number.3|number.4|number.5 [mark.behind] ->
  number link.comma|role.to number.1 [mark.ahead] ->
  number.3|number.4|number.5 link.comma|role.to number.2 [mark.ahead] ->
  noun.life [role.on noun.life] number ->
  [noun.life verb.be? (number) role.for|role.to|role.at? player.we link? (number) role.for|role.to|role.at? player.they|player.opponents] -> player.we verb.have 1 noun.life link.and player.they verb.have 2 noun.life
  [noun.life verb.be? (number) noun.life player.we link? (number) noun.life player.they|player.opponents] -> player.we verb.have 1 noun.life link.and player.they verb.have 2 noun.life
  link [noun.life verb.be? (number) link.comma|role.to|verb.fight? (number)] link -> player.we verb.have 1 noun.life link.and player.they verb.have 2 noun.life

  # What goes without saying
  verb.trigger !link* [role.from owner.me noun.pile] link.if|link.when -> link.if pronoun.it verb.be role.in owner.me noun.pile
  verb.draw !link* [role.to number.5 noun.card?] ->
  trait.exhausted [role.from|role.with|role.by keyword.tough] ->
  verb.survive [article? verb.fight role.along|role.with|role.against] -> mark.fighting role.against
  verb.choose WHOSE THING [role.as article? noun.blocker] ->
  mark.first [verb.choose link.comma? modal.whether?] verb.block|verb.mindbug ->
  [verb.choose (mark.first) link.comma? modal.whether?] verb.block|verb.mindbug -> 1
  [link.comma? quantifier.no verb.evolve] link ->
  noun.effect !link* [link.comma? quantifier.no verb.fight] link ->
  [number.1] mark.unblocked ->
  [(mark.unblocked) (card|noun.creature)] -> 2 1
  [link.if role.at player.they|player.opponents bound.below noun.life?] link -> link.if role.at player.they number.1 noun.life
  [link.if|link.when player.we verb.have bound.above|quantifier.other=more noun.life] link -> link.if player.they verb.have number.1 noun.life
  [link.if|link.when player.they verb.have bound.below noun.life?] link -> link.if player.they verb.have number.1 noun.life
  [link.if|link.when pronoun.it? verb.be noun.table] link -> link.if pronoun.it verb.be noun.table
  verb.be|verb.have|card [mark.next role.to|role.along?] WHOSE card -> role.along
  [link.if|link.when verb.have number.2 player.opponents|player.opponent] link ->
  [link.if|link.when verb.have player.opponents=two_of_them] link ->
  verb.out ... verb.keep [role.against player.opponents|player.they] ->
  [(verb.exhaust) mark.only] -> 1
  [mark.only (verb.exhaust)] -> 1
  verb.hunt|verb.choose !link* [role.during|role.on quantifier.each noun.attack|verb.attack] ->
  owner.allied !link* link.and|role.from [player.opponent] -> owner.opponents
  link [noun.seat] link.comma ->
  [(verb.block|verb.mindbug) verb.pass] -> mark.not 1
  modal.can WHO? [verb.pass article? verb.block|noun.block] link -> mark.not verb.block
  [link.if|link.when|link.comma player.we verb.be? role? article? quantifier.same|number.1? player.team] link ->
  verb.attack !link* [link.and|link.comma? quantifier.no? noun.creature? mark.not|quantifier.no verb.hunt|verb.choose article? noun.creature|player.someone?] link -> link.and verb.pass
  [mark.jointly link.and?] mark.jointly ->
  [role.with|role.along number.2 player.opponents] link ->
  verb.affect [number.2 player.opponents] link ->
  [link.if|link.when|link.comma player.we verb.be player.team] link ->
  link [link.after owner.it|owner.he noun.effect link.comma?] link.before ->
  modal.can WHO? role.to? [verb.take|verb.defeat quantifier.no noun.creature] link -> verb.pass noun.effect
  modal.can ... [link.if|link.when|link.after player.everyone=everyone_else,everybody_else,the_other_three verb.pass] link ->
  [mark.not (role.in|role.on|role.during) owner.me|owner.own noun.turn] -> 1 player.opponent:owning noun.turn
  [(WHOSE card) verb.survive verb.fight|role.against (WHOSE card)] link -> 1 verb.survive mark.fighting role.against 2
  !card|keyword|noun.creature [mark.always] ->
  [player.they|player.opponents (modal.will?) verb.win] link -> player.we 1 verb.lose noun.game
  link [(owner? player.me|player.partner|player.left|player.right|names) verb.have? verb.use|verb.spend number.2|quantifier.both|quantifier.each owner? noun.mindbug|verb.mindbug] link.comma|link.stop|link.and !wh -> 1 verb.have quantifier.no noun.mindbug
  link [(owner? player.me|player.partner|player.left|player.right|names) verb.have? verb.use|verb.spend number.1 noun.mindbug|verb.mindbug] link.comma|link.stop owner? WHO verb.play -> 1 verb.have number.1 noun.mindbug

  # A card that another card plays
  [article? noun.creature|noun.card|pronoun link.comma? link.relative? (WHOSE card) noun.effect|noun.play_effect? verb.play|verb.revive|verb.take] noun.table|role.from|link|modal|verb -> noun.card role.with 1
  [article? noun.creature|noun.card|pronoun link.comma? link.relative verb.play|verb.revive|verb.take (WHOSE card)] -> noun.card role.with 1
  [article? noun.card link.comma? link.relative? player.me? verb.play role.with|role.by (WHOSE card)] -> noun.card role.with 1
  link [(noun.card role.with card) (modal.can verb.mindbug)] link -> 2 1
  link [noun.card role.with (card) link.comma (!link+)] -> 2 noun.card role.with 1
  [noun.card link.comma? link.relative player.me verb.take|verb.revive role.with? (card:instrumental)] link -> noun.card role.with 1
  verb.return !link* noun.pile mark.now? [noun.table] link -> unknown.
