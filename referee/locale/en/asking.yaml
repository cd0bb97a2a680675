understood: "Understood as: {question}"
closest: "I did not follow all of that. The closest question that I can answer: {question}"
closest.words: "I did not follow {words}. The closest question that I can answer: {question}"
rules: "[{ids}]"
title: '"{title}"'
no-rule: No rule of ours covers that.
no-card: No rule of ours covers that, and we know no card or term "{text}".
try: "You could ask: {question}"
suggest.term: What does "{term}" mean?
which-card: '"{text}" fits several cards: {cards}. Type more of the name.'
too-long: A question may have {limit} characters at most.
card.plain: "{card}: power {n}."
card.keywords: "{card}: power {n}; {keywords}."
card.only: '{card} says only: "{text}"'
card.says: '{card} says: "{text}"'
source: "Source: {source}."
inference: "Our inference, not official: {text}"
caveat: 'The rules leave "{title}" open. Under the other reading: {answer}'
caveat.defender: "That is if the other defender does not block either."
caveat.hunt: "That is only if the Hunter picks that creature."
caveat.frenzy: "That is for one attack: with Frenzy it may attack again."
caveat.mindbug: "That is if nobody else Mindbugs it either."
caveat.reread: "Or did you mean this? {question} {answer}"
caveat.owner: "If it is an opponent who has {card}, {answer}."
caveat.gone: "An effect or a fight has removed it by then."
caveat.picked: "That is if the effect picks another creature."
caveat.both: "Both creatures are defeated."
caveat.fight: "That is about its effect: a fight between the two is another matter."
legend: "Step by step ({seats}):"
legend.plain: "Step by step:"
legend.seat: "{who} = {seat}"
legend.stand-ins: "{cards} {cards:stands|stand} in for what you did not name."

# Players, from the asker's seat
you: {nom: you, gen: your, gender: pl}
left: {nom: left, gen: left's}
partner: {nom: your partner, gen: your partner's}
right: {nom: right, gen: right's}
opponent: {nom: your opponent, gen: your opponent's}
named: {nom: "{name}", gen: "{name}'s"}
us: your team
us.every: {nom: both of you, gender: pl}
team: the other team
them: an opponent
them.every: {nom: both opponents, gender: pl}
anyone: anyone
anyone.every: everyone
place.left: on {who:gen} left
place.partner: "{who:gen} partner"
place.right: on {who:gen} right
place.opponent: "{who:gen} opponent"
somebody: somebody
nobody: nobody
then: ", then "

# Around the {name} of a card, which is already in the right case
creature: creature
card: card
a-card: a card
that-card: that card
that-player: that player
some: a {name}
others: "{n} more creatures"
creatures: "{n} creatures"
cards: "{n} cards"
owned: "{owner}'s {name}"
discarded: "{name} in {owner:gen} discard pile"
with.keyword: "{keyword} {name}"
without.keyword: "{name} without {keyword}"
with.power: "{name} of power {n}"
with.exhaustion: "{name} (exhausted)"
with.boost: "{name} with {n} boost {n:card|cards}"
with.play: "{name} with a Play effect"
with.attack: "{name} with an Attack effect"
with.destroy: "{name} with a Defeated effect"
with.action: "{name} with an Action"
with.harvest: "{name} with a Harvest effect"
place.creatures: "{card} is in {owner:gen} play area"
place.hand: "{card} is in {owner:gen} hand"
place.deck: "{card} is in {owner:gen} deck"
place.discard: "{card} is in {owner:gen} discard pile"

# What is given
fact.seat: "{name} is {seat}"
fact.turn: it is {who:gen} turn
fact.out: "{who} {who:is|are} out"
fact.creatures: "{who} {who:has|have} {cards}"
fact.no-creatures: "{who} {who:has|have} no creatures"
fact.hand: "{who} {who:has|have} {cards} in hand"
fact.discard: "{who} {who:has|have} {cards} in the discard pile"
fact.count.life: "{who} {who:has|have} {n} life"
fact.count.mindbugs: "{who} {who:has|have} {n} {n:Mindbug|Mindbugs}"
fact.count.hand: "{who} {who:has|have} {n} {n:card|cards} in hand"
fact.count.deck: "{who} {who:has|have} a deck of {n}"
fact.count.discard: "{who} {who:has|have} {n} {n:card|cards} in the discard pile"
fact.play: "{who} {who:plays|play} {cards}"
fact.attack: "{who} {who:attacks|attack} with {cards}"
fact.use: "{who} {who:uses|use} the Action of {cards}"
fact.mindbug: "{who} {who:Mindbugs|Mindbug} it"
fact.hunt: "{who} {who:hunts|hunt} {cards}"
fact.block: "{who} {who:blocks|block} with {cards}"
fact.player: "{who} {who:chooses|choose} {chosen}"
fact.cards: "{who} {who:chooses|choose} {cards}"
fact.pass: "{who} {who:passes|pass}"
given.defeat: "{it} is defeated"
given.discard: "{who} {who:discards|discard} {it}"
given.out: "{who} {who:goes|go} out"

# Questions, and their answers
ask.can: "{can} {who} {deed}?"
ask.will: will {who} {deed}?
ask.must: must {who} {deed}?
ask.claim: is it true that {claim}?
ask.everything: what happens?
ask.card: What {cards:does|do} {cards} do?
ask.rule: What do the rules say under {titles}?
can: can
ask.who.can: who {can} {deed}?
ask.who.will: who will {deed}?
ask.who.must: who must {deed}?
ask.count.can: how many creatures {can} {deed}?
ask.count.will: how many creatures will {deed}?
about.can: "{can} {who} {deed}"
about.will: will {who} {deed}
about.must: must {who} {deed}
ask.whom: what {clause}?
ask.where: where {clause}?
ask.power: what is the power of {who}?
ask.bonus: how much power is added to {who}?
ask.times: how many times {clause}?
ask.life: how much life {clause}?
ask.mindbugs: how many Mindbugs {clause}?
ask.cards: how many cards {clause}?
ask.hand: how many cards in hand {clause}?
ask.deck: how many cards in the deck {clause}?
ask.discard: how many cards in the discard pile {clause}?
ask.creatures: how many creatures {clause}?
ask.tokens: how many tokens {clause}?
yes.can: "{who} {can} {deed}"
no.can: "{who} {can}not {deed}"
yes.will: "{who} will {deed}"
no.will: "{who} will not {deed}"
yes.must: "{who} must {deed}"
no.must: "{who} need not {deed}"
not-all: it is not so that {claim}
none.can: nobody {can} {deed}
none.will: nobody will {deed}
count.power: "{who} has power {n}"
count.bonus: "{who} gets +{n} power"
count.times: "{n} {n:time|times}"
count.life: "{n} life"
count.mindbugs: "{n} {n:Mindbug|Mindbugs}"
count.cards: "{n} {n:card|cards}"
count.hand: "{n} {n:card|cards}"
count.deck: "{n} {n:card|cards}"
count.discard: "{n} {n:card|cards}"
count.creatures: "{n} {n:creature|creatures}"
count.tokens: "{n} {n:token|tokens}"
lead.yes: "Yes, {answer}"
lead.no: "No, {answer}"
lead.right: "That is right: {answer}"
lead.wrong: "That is not so: {answer}"
depends: It depends.
occasion: "{answer} when {occasion}"
occasion.list: "when {occasion}: {answer}"
when.attack: "{who} {who:attacks|attack}"
when.play: "{who} {who:plays|play} a card"
either-seat: The same holds for the other player.
one-box: With a single base game, half as many.
only-exhausted: It is only exhausted; if it were exhausted already, it would be defeated.
case: if {condition}, {answer}.
case.any: on some choices, {answer}.
exception: "But not if, say, {condition}."
if.owner: "{who} {who:has|have} that card"
if.turn: it is {who:gen} turn
if.attacker: "{it} attacks"
if.creature: the creature is {it}
if.power: "{it} has power {n}"
if.keyword: "{it} has {keyword}"
if.crowd: "{who} {who:has|have} three more creatures"
if.crowd.none: there are no other creatures
if.deck.some: the deck has cards
if.deck.none: the deck is empty
if.board.some: that player has a creature
if.board.none: that player has no creatures
if.life: "{who} {who:is|are} at 1 life"
if.life.none: both teams have 3 life

# What somebody can, will or must do. A language may give a verb's forms, and what follows them, as
# "infinitive / it will / you will / they will + more words". A `.some` entry needs no object.
to.play: play
to.play.some: play a card
to.attack: attack
to.use: use the Action
to.mindbug: Mindbug
to.mindbug.borrow: use
to.mindbug.some: use a Mindbug
to.mindbug.first: be asked first to Mindbug
to.mindbug.first.some: be asked first to use a Mindbug
to.mindbug.next: be asked next to Mindbug
to.mindbug.next.some: be asked next to use a Mindbug
to.mindbug.last: be asked last to Mindbug
to.mindbug.last.some: be asked last to use a Mindbug
to.hunt: hunt
to.hunt.whom: hunt
to.hunt.some: hunt
to.block: block
to.block.first: be asked first to block
to.pass: pass
to.pass.hunt: attack without hunting
to.skip: be skipped
to.pass.turn: skip the turn
to.act: take the next action
to.wait: have finished the turn
to.decide: make the choice
to.order: choose which effect goes first
to.waive: decline the effect
to.defeat: defeat
to.exhaust: exhaust
to.control: take control of
to.take: take
to.take.cards: take cards
to.revive: bring back
to.return: return
to.boost: boost
to.tuck: boost with
to.copy: copy
to.swap: swap hands with
to.affect: affect
to.choose: choose
to.die: be defeated
to.survive: survive
to.be.exhausted: be exhausted
to.refresh: recover from exhaustion
to.be.out: be out
to.stay: stay in the game
to.gain_life: gain life
to.lose_life: lose life
to.change_life: gain or lose life
to.gain: gain
to.lose: lose
to.draw: draw
to.reshuffle: turn the discard pile into a new deck
to.draw.some: draw
to.discard: discard
to.discard.some: discard
to.win: win
to.be.beaten: lose the game
to.end: end the game
to.trigger: trigger its effect
to.resolve: get the effect
to.evolve: evolve
to.keep.tokens: keep its tokens
to.lose.token: lose a token
to.go: end up
to.spend: use up a Mindbug
to.recover: get a used Mindbug back
to.have: have
to.lack: be without
to.start: start with
to.stop: be limited to
to.share: share
to.count: count
to.count.allied: count as allied
to.count.enemy: count as an enemy
to.sit.beside: sit next to you
to.sit.across: sit across from you
to.outweigh: have more power than that
to.underweigh: have less power than that
part.object: "{it}"
part.own: "{it}"
part.something: something
part.nothing: anything
part.with: with {it}
part.from: from {it}
part.of: of {it}
part.by: from the effect of {it}
part.second: with a second creature
part.for: for {it}
part.and: and
part.again: a second time
part.together: at once
part.same-turn: in the same turn
part.thrice: a third time
part.before: before {it} {it:has|have} decided
part.before.deed: before anyone gets to {it}
part.mindbug_of: "{it:gen} Mindbug"
part.in.creatures: in {it:gen} play area
part.in.hand: in {it:gen} hand
part.in.discard: in {it:gen} discard pile
part.keyword: "{it}"
part.bonus: "{it} power"
part.gift: a bonus
part.gifts: the bonuses of both {it}
part.least: at least
part.most: at most
part.above: more than
part.below: less than
part.power: "{it} power"
part.life: "{it} life"
part.mindbugs: "{it} {it:Mindbug|Mindbugs}"
part.cards: "{it} {it:card|cards}"
part.hand: "{it} {it:card|cards} in hand"
part.deck: "{it} {it:card|cards} in the deck"
part.discard: "{it} {it:card|cards} in the discard pile"
part.creatures: "{it} {it:creature|creatures}"
part.the.life: your life with your partner
part.the.mindbug: your Mindbugs with your partner
part.the.pile: a discard pile with your partner
part.the.deck: a deck with your partner

# "pattern -> replacement", in order, in the referee's own sentences, where the asker is you*
retold: |
  (?i)(left–right|right–left) -> the other team
  (?i)(you\*–your partner|your partner–you\*) -> your team
  ([Yy])ou\*'s(?=[,.:]) -> \1ours
  ([Yy])ou\*'s -> \1our
  (ou\* [^.:]*?)\btheir\b -> \1your
  (?i)(your partner is your|you\* is your partner's) partner, and only -> only
  ou\* (has|is|does|was|passes)\b -> ou <\1>
  ou\*(, whose turn it is,)? ([a-z][a-z]+)s\b -> ou\1 \2
  (?i)(both opponents), (your partner and you\*|you\* and your partner) -> \1 (\2)
  <has> -> have
  <is> -> are
  <was> -> were
  <(do|pass)es> -> \1
  \* ->
