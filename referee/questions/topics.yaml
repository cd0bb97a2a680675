# What each rule is about, in the concepts of locale/*/questions/words.yaml. The search ranks by
# these before it looks at a rule's text. Those before the bar are what the rule is chiefly about.
2v2.setup: mark.start noun.seat | noun.deck noun.hand noun.card noun.mindbug noun.pile player.partner mark.separate mark.shared verb.shuffle wh.amount
2v2.life: noun.life mark.shared | noun.damage mark.start mark.separate player.we player.team player.partner verb.lose verb.cost verb.gain_life
2v2.win: verb.win noun.game | verb.lose verb.end noun.life player.we player.team
2v2.elimination: verb.out | player.someone quantifier.no noun.card noun.creature noun.hand player.partner verb.lose verb.keep noun.turn verb.pass noun.pile noun.mindbug
2v2.turn-order: noun.turn noun.order verb.go | mark.next verb.act mark.first verb.pass player.left player.partner
2v2.mindbug-order: verb.mindbug noun.mindbug | noun.order mark.first verb.take verb.act noun.card verb.play player.partner noun.turn mark.next verb.pass
2v2.block-order: verb.block noun.block | noun.order mark.first noun.blocker verb.attack noun.attack mark.unblocked noun.damage player.left player.right player.partner quantifier.both verb.choose player.nobody
2v2.allied: owner.allied | player.partner noun.creature verb.count verb.buff noun.bonus verb.give
2v2.enemy: owner.opponents | player.opponent player.opponents player.partner noun.creature verb.count
2v2.opponent-chosen: player.opponent | verb.choose noun.effect noun.play_effect noun.attack_effect noun.destroy_effect verb.discard quantifier.both player.opponents noun.card
2v2.opponent-ongoing: verb.stop | player.opponent player.opponents noun.effect quantifier.both verb.affect
2v2.any-creature: noun.creature | player.partner verb.choose verb.defeat verb.control verb.take
base.action: noun.turn verb.pass | modal.can verb.use noun.action verb.play verb.attack modal.must verb.go noun.card
base.draw: verb.draw noun.deck noun.hand | noun.card mark.limit quantifier.no verb.shuffle verb.discard verb.play verb.mindbug noun.mindbug
base.mindbug: verb.mindbug noun.mindbug | noun.play_effect noun.effect verb.act verb.take verb.use noun.card verb.trigger verb.get
base.effects: noun.effect noun.play_effect | modal.must modal.optional verb.choose verb.discard verb.trigger noun.card
base.order: noun.order | noun.effect noun.destroy_effect verb.trigger mark.now mark.first verb.choose verb.die quantifier.both
base.attack: verb.attack noun.attack noun.attack_effect | noun.attacker verb.block noun.block noun.damage mark.unblocked noun.order verb.trigger
base.fight: verb.fight verb.tie noun.power mark.fighting | trait.equal verb.beat verb.win verb.block verb.die noun.creature noun.attacker noun.blocker trait.weakest trait.strongest
base.defeat: verb.die verb.defeat noun.destroy_effect noun.pile | verb.go verb.discard verb.trigger noun.creature verb.take
base.control: verb.control | verb.take noun.play_effect trait.exhausted noun.creature verb.trigger
base.ongoing: noun.bonus verb.buff verb.stack | noun.effect noun.power verb.copy verb.give noun.keyword verb.stop bound.below
base.life: verb.gain_life | noun.life mark.limit verb.lose verb.get
base.win-effect: noun.game | verb.win verb.lose noun.effect noun.card player.partner
keyword.frenzy: keyword.frenzy | mark.again mark.twice mark.thrice verb.attack noun.attack verb.block mark.times
keyword.hunter: keyword.hunter verb.hunt | verb.choose noun.blocker verb.block verb.attack
keyword.poisonous: keyword.poisonous | verb.defeat verb.fight
keyword.sneaky: keyword.sneaky | verb.block
keyword.tough: keyword.tough trait.exhausted verb.exhaust | verb.refresh trait.fresh verb.survive verb.save verb.die
keyword.fast: keyword.fast | verb.attack verb.play mark.now
battlefruit.harvest: noun.harvest noun.token | verb.lose verb.cost noun.turn verb.trigger
beyond.action: noun.action | verb.use noun.turn
beyond.evolve: verb.evolve noun.stage | trait.exhausted noun.pile verb.die noun.card
beyond.boost: verb.boost noun.boost trait.boosted | noun.pile noun.power noun.card verb.die verb.go
beyond.in-discard: noun.pile | noun.effect verb.trigger noun.card
team.teammate: player.partner | noun.card verb.out mark.duel
