# Plain questions, each with the ways to ask it, in the concepts of locale/*/questions/words.yaml.
# A way is "needed / allowed", where `a|b` is either. It fits a text that has each needed item, in
# any order, and nothing but those, the allowed ones and ANYWHERE, less any `-concept`. So list a way
# only where no order of its words would turn the answer over. A denial of it all needs no entry.
groups:
  ANYWHERE: >-
    article role.with role.along role.at role.by role.from role.to role.in role.on role.for role.of
    role.during role.against link.and link.but link.then link.if link.when link.after link.comma
    link.stop link.ask link.says link.confirm link.relative modal.will modal.whether verb.be
    verb.have pronoun.it owner.it noun.game player.me owner.me player.someone
  ANYONE: US|THEM|player.he|owner.he|owner.own|names
  US: player.we|player.team|player.partner|owner.we
  THEM: player.opponent|player.opponents|player.they|owner.they|owner.opponents|player.left|player.right
  EACH: quantifier.each|quantifier.both|player.everyone
  THING: noun.creature|noun.card
  ZERO: number.0|quantifier.no
  ATTACK: verb.attack|noun.attack|verb.hit
  BLOCK: verb.block|noun.block
  MINDBUG: verb.mindbug|noun.mindbug
  AGAIN: mark.again|mark.twice
  MAY: modal.can|modal.optional
questions:
  # Seats and turns
  do we sit across from each other?:
    - noun.seat|verb.sit mark.across / US modal.must pronoun.other
  does my partner sit next to me?:
    - noun.seat|verb.sit mark.next US / modal.must pronoun.other
  does my partner go next?:
    - verb.take|verb.go noun.turn mark.twice player.we / modal.can owner.we player.team
    - verb.go|noun.turn mark.twice|mark.next player.we|player.partner / pronoun.other
  does left go next?:
    - noun.turn|noun.order mark.next player.left / verb.go verb.pass
  can I skip my turn?:
    - modal.can verb.pass noun.turn / owner.own verb.keep noun.card verb.have
    - modal.can verb.pass verb.keep|verb.have noun.card / owner.own
  can I play a card and attack in the same turn?:
    - modal.can verb.play ATTACK mark.now quantifier.other|quantifier.both / THING
  can I use an action and attack in the same turn?:
    - noun.action ATTACK mark.now / modal.can verb.use noun.creature quantifier.both
  can I use {card}'s action and attack in the same turn?:
    - modal.can card noun.action ATTACK mark.now / verb.use quantifier.both
  I use an action. does my turn end?:
    - noun.action noun.turn verb.use|verb.spend|verb.cost|verb.take|verb.end|verb.count|quantifier.each / noun.creature owner.own role.as
  I use {card}'s action. does my turn end?:
    - card noun.action noun.turn verb.spend|verb.cost|verb.take|verb.end|verb.count|quantifier.each / verb.use owner.own role.as
  can I attack with two creatures?:
    - modal.can ATTACK player.we mark.now|mark.jointly / quantifier.both
    - modal.can ATTACK quantifier.each noun.table|noun.creature mark.now / owner.own

  # Life
  do we share life?:
    - noun.life mark.shared|quantifier.same / US number.1 modal.must
  do we have separate life?:
    - mark.separate verb.defeat player.they|player.opponent|player.opponents / modal.must quantifier.each player.we noun.life number.3 role.as
    - noun.life mark.separate / US EACH owner.own number.3 verb.count verb.keep
    - noun.life EACH number.3 / player.we mark.start verb.get
    - noun.life EACH owner.own / US number.3 verb.count verb.keep verb.get
    - noun.life quantifier.other player.we player.partner / modal.can
  can we have more than 3 life?:
    - modal.can verb.revive|verb.go bound.above mark.start / number noun.life verb.happen
    - modal.can noun.life bound.above mark.start|number.3 / US verb.gain_life verb.go verb.get
    - modal.can verb.gain_life bound.above mark.start|number.3 / US
  they have 0 life. do we win?:
    - verb.win noun.life ZERO THEM / player.we player.team modal.can verb.get verb.go verb.cost verb.hit mark.now mark.only
  they have 0 life. does the game end?:
    - verb.end noun.life ZERO / ANYONE verb.get verb.go verb.hit mark.now
  I attack with a 10 unblocked. do they lose 10 life?:
    - verb.cost|verb.lose|noun.damage noun.power|trait.equal mark.unblocked / ANYONE noun.life noun.creature noun.attacker ATTACK quantifier.same
  they attack unblocked. do we lose 2 life?:
    - verb.lose player.nobody BLOCK EACH number.1 / noun.life US number.2
    - verb.lose number.2 mark.unblocked|player.nobody / noun.life ANYONE BLOCK ATTACK number.1 EACH -verb.have
  I attack and left blocks. do they lose life?:
    - noun.blocker|BLOCK noun.damage noun.life quantifier.other|trait.weakest / noun.attacker verb.go verb.lose noun.card noun.creature
    - verb.lose|verb.cost noun.life|noun.damage history.block / ATTACK ANYONE

  # Being out
  both opponents are out. do we win?:
    - verb.out verb.win player.opponent|player.opponents|player.they quantifier.both|quantifier.each|number.2 / player.we player.team noun.life mark.now
  my partner is out. do his creatures stay on the table?:
    - verb.out noun.creature verb.keep|verb.survive / ANYONE noun.table -player.me -owner.me
  my partner is out. do I get his creatures?:
    - verb.out THING verb.get|verb.take|verb.give|verb.control player.partner|player.me / ANYONE modal.can -owner.me
  I am out. does my creature's defeated effect trigger?:
    - verb.out noun.destroy_effect|noun.effect player.me|owner.me / verb.trigger noun.creature verb.defeat verb.get
  my partner is out. does his creature's defeated effect trigger?:
    - verb.out noun.destroy_effect|noun.effect / verb.trigger noun.creature ANYONE verb.defeat verb.get -owner.me
  my partner is out. is his turn skipped?:
    - verb.out noun.turn verb.pass owner.he|owner.they / player.partner player.he verb.get

  # Mindbugs
  I use a mindbug. is it spent?:
    - MINDBUG verb.spend|verb.die|verb.lose / verb.use owner.own number.1 mark.once
  I use a mindbug. do I get my mindbug back?:
    - MINDBUG verb.return|verb.refresh|verb.revive|mark.back mark.later|mark.next|verb.use|verb.spend|quantifier.no / verb.get noun.turn player.they quantifier.both
  can I mindbug a creature that is in play?:
    - modal.can MINDBUG noun.creature|noun.card noun.table|mark.earlier / verb.use verb.take verb.play verb.keep THEM
    - modal.can MINDBUG noun.play_effect verb.trigger link.after / verb.use THING THEM
  can I mindbug a card from the discard pile?:
    - modal.can MINDBUG noun.pile|verb.revive / verb.use verb.play verb.take THING noun.effect quantifier.other player.opponent player.opponents player.they player.partner noun.table
    - modal.can MINDBUG verb.play noun.effect / verb.use THING quantifier.other player.opponent player.opponents player.they noun.table
  left mindbugs my card and I play another card. can right mindbug it?:
    - modal.can verb.mindbug mark.first quantifier.other noun.card / verb.take verb.play verb.get player.they player.opponent player.opponents mark.again
    - modal.can MINDBUG verb.act mark.again|quantifier.other / THING verb.play verb.get THEM
  who is asked first to mindbug?:
    - wh.who MINDBUG number.2 verb.get|verb.take / mark.now noun.card verb.play verb.use verb.spend
    - wh.who MINDBUG mark.now verb.get|verb.take|mark.first / ANYONE noun.card verb.play verb.use verb.spend number.2 quantifier.both
  left mindbugs my card. does he get its play effect?:
    - noun.play_effect player.taker verb.get|verb.go|verb.trigger / MINDBUG
  left mindbugs my card. can right mindbug it?:
    - modal.can noun.mindbug owner.own owner.opponents / verb.use verb.mindbug verb.take

  # Cards
  I attack. do I draw?:
    - verb.draw mark.start noun.turn|mark.now / noun.card number.1 quantifier.each modal.must owner.own
    - verb.draw mark.each_turn / noun.card number.1 modal.must mark.start
  my deck has 5 cards and I play a card. how many cards do I have in hand?:
    - wh.amount verb.draw role.to noun.card|noun.hand / modal.must mark.back
  is there a hand limit?:
    - verb.cause|noun.hand number.6|number.7|number.8|number.9 modal.must verb.discard / card noun.card noun.hand quantifier.other number.2
    - modal.must verb.discard noun.hand number.6|number.7|number.8|number.9 / noun.card quantifier.other number.5
    - mark.limit noun.hand / noun.card modal.must verb.discard quantifier.other
  does the discard pile get shuffled?:
    - verb.draw noun.pile noun.deck quantifier.no / modal.can modal.must verb.keep verb.have noun.card owner.own
    - verb.shuffle noun.pile noun.deck verb.have number / quantifier.no noun.card
    - verb.shuffle noun.pile / noun.deck quantifier.no verb.cause number.1 noun.creature modal.must modal.can mark.back owner.own verb.end verb.draw noun.card
  do we have separate discard piles?:
    - noun.pile EACH owner.own / US verb.get
  I discard a card. does its defeated effect trigger?:
    - verb.discard noun.destroy_effect / verb.trigger THING noun.hand modal.must verb.get
  do we share a deck?:
    - noun.deck quantifier.same US / verb.use verb.draw noun.card
    - modal.can verb.draw|verb.take noun.deck player.partner / noun.card quantifier.no owner.own verb.end
  how many cards do I start with in my deck?:
    - wh.amount noun.card noun.deck EACH / verb.go verb.get verb.play verb.give verb.cost mark.start modal.must
  can {card} make both opponents discard?:
    - modal.can verb.split card verb.discard|noun.pile|noun.card / verb.discard noun.pile noun.card number.1 number.2 EACH THEM noun.effect verb.play
  can I have 8 cards in hand?:
    - verb.cause|noun.hand number.6|number.7|number.8|number.9 modal.can / card noun.card noun.hand
  do we share a discard pile?:
    - noun.pile quantifier.same US / verb.use verb.go verb.discard noun.card

  # Effects and power
  is an effect compulsory?:
    - modal.must noun.effect|noun.play_effect / verb.use verb.trigger THING mark.unworded
  can I skip an effect?:
    - MAY noun.effect|noun.play_effect verb.pass / verb.use verb.trigger THING mark.unworded player.he
  I steal a creature. does its play effect trigger?:
    - verb.control noun.play_effect / verb.take verb.trigger THING noun.effect mark.again verb.get THEM
    - verb.take noun.creature noun.play_effect / verb.trigger noun.effect mark.again verb.get THEM
  cursed gorillion is in my discard pile. does my 1 have 0 power?:
    - modal.can noun.power ZERO / noun.creature verb.go verb.buff verb.take verb.cost verb.get verb.lose noun.bonus noun.effect bound.below
    - modal.can noun.power bound.below number.1 / noun.creature verb.go verb.buff verb.take verb.cost verb.get noun.bonus noun.effect
  does a boosted 4 have power 5?:
    - noun.boost verb.give bonus.+1 / noun.power quantifier.each THING

  # Fights and keywords
  two creatures of equal power fight. do both die?:
    - quantifier.both noun.power number verb.die / noun.creature trait.plain mark.fighting verb.fight player.they
    - trait.equal|verb.tie quantifier.both verb.die|verb.defeat / noun.creature noun.power number.2 verb.fight mark.fighting trait.plain BLOCK ATTACK noun.attacker noun.blocker player.they
  I attack with a creature. can it block?:
    - modal.can BLOCK ATTACK mark.earlier / noun.creature noun.turn
  must a frenzy creature attack again?:
    - modal.must keyword.frenzy AGAIN / ATTACK noun.creature verb.take verb.use verb.cause
  I attack with a frenzy creature. can I attack with another creature?:
    - keyword.frenzy quantifier.other noun.creature ATTACK mark.again / modal.can verb.give verb.let verb.use verb.take
  my frenzy creature attacks and dies. can it attack again?:
    - keyword.frenzy verb.die AGAIN / modal.can ATTACK noun.creature mark.first mark.fighting verb.fight verb.get verb.take player.he
  my {card} attacks and dies. can it attack again?:
    - card verb.die keyword.frenzy|mark.again ATTACK / modal.can mark.first mark.fighting verb.fight verb.get verb.take player.he
  I attack with a hunter. can I pass?:
    - MAY keyword.hunter quantifier.no|link.instead verb.choose|verb.hunt / ATTACK noun.creature trait.plain noun.blocker
  left hunts my creature. can I pass?:
    - modal.can keyword.hunter|verb.hunt verb.pass BLOCK / ATTACK verb.choose noun.creature
  does a tough creature survive an effect?:
    - keyword.tough verb.save noun.effect|noun.destroy_effect mark.only mark.fighting mark.not / modal.can
    - keyword.tough verb.exhaust|verb.save|verb.survive noun.effect / modal.can THING verb.defeat
  does my exhausted shield bugs give +1?:
    - trait.exhausted verb.keep|verb.trigger noun.effect / noun.creature keyword.tough owner.own
  does my exhausted rhino turtle lose frenzy?:
    - trait.exhausted verb.lose noun.effect|noun.keyword / noun.creature keyword.tough owner.own
  my poisonous 1 blocks a 10. does the 10 die?:
    - keyword.poisonous verb.trigger|verb.defeat BLOCK / noun.creature noun.attacker noun.blocker
  how many creatures can block an attack?:
    - wh.amount noun.blocker ATTACK / modal.can number.1 bound.most mark.limit
    - wh.amount verb.block noun.creature mark.limit|modal.can / ATTACK number.1 noun.attacker mark.now
  how many times can {card} attack?:
    - wh.amount card noun.attack mark.limit|mark.now / modal.can
  must {card} attack again?:
    - modal.must card AGAIN ATTACK / keyword.frenzy
  can a frenzy hunter hunt a second time?:
    - modal.can keyword.hunter|verb.hunt keyword.frenzy mark.again / ATTACK verb.use noun.creature verb.choose quantifier.other
  does an exhausted creature survive a fight with a poisonous creature?:
    - keyword.tough verb.save mark.again mark.twice / noun.creature
    - keyword.tough verb.save|verb.trigger|verb.survive trait.exhausted|mark.again / noun.creature player.he
  can we both block?:
    - modal.can BLOCK player.we mark.now|quantifier.same / ATTACK noun.attacker
    - mark.jointly player.we noun.blocker quantifier.each / modal.can number.1 noun.attacker
    - mark.jointly noun.blocker|verb.block / modal.can player.we number.1 number.2 noun.creature noun.attacker ATTACK quantifier.same quantifier.both
