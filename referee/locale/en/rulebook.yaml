notice.draft: The publisher's 2v2 sheet is a draft and not final, so rulings that rest on it may change.
notice.tag-team: We have not seen the Tag Team rulebook, so its cards are ruled by the 2v2 sheet.
notice.reviews: Fast and Harvest rest on reviews; we have not seen the publisher's text.

authority.draft: 2v2 draft
authority.base: base game
authority.reported: reported in reviews
authority.inferred: our inference
source.draft: the publisher's Russian 2v2 sheet «Режим 2 на 2», §{section}
source.base: >-
  the publisher's 1v1 rules and FAQ (mindbug.me/rules, mindbug.me/faq), some of which we know
  only as players retell them
source.reported: a review ({review}); we have not seen the publisher's text
source.inferred: our own reading; we have no official text on this

2v2.setup.title: Seats and set-up
2v2.setup.text: >-
  Four players form two teams and sit so that each has an opponent on either side and their
  partner across the table. Everyone gets a hand of 5, a deck of 5 and 2 Mindbugs, and keeps a
  separate discard pile. With a single base game there is just 1 Mindbug per player. If you
  have two base games, you can mix their cards.
2v2.life.title: Shared life
2v2.life.text: >-
  Partners have one life total between them, 3 at the start. A card that mentions a player's life
  means that total.
2v2.win.title: Winning
2v2.win.text: As soon as a team has no life left, the game is over and the other team has won.
2v2.elimination.title: Being out
2v2.elimination.text: >-
  If you have no action to take on your turn, you are out, and your partner carries on alone. You
  get no more turns. Your hand and creatures leave the game; that is not a defeat, so it sets off
  no effect. When the second partner is out too, the team has lost.
2v2.elimination.inference: >-
  The test is made every time you have to act, including the extra action after a Mindbug. Once
  out, you can neither Mindbug nor block. Your discard pile remains on the table, but no card in
  it triggers.
2v2.turn-order.title: Turn order
2v2.turn-order.text: You take a single action, and then the player on your left (clockwise) has the turn.
2v2.mindbug-order.title: Who may Mindbug first
2v2.mindbug-order.text: >-
  When you play a card from your hand, the others are asked in order: left opponent, partner,
  right opponent. Whoever spends a Mindbug first takes the card, and the asking stops. You then
  owe a new action, no matter who took it, your partner included. If all three decline, the
  creature is yours and your turn is over.
2v2.block-order.title: Who may block first
2v2.block-order.text: >-
  The opponent on the attacker's left decides first whether to block; only if they decline does
  the one on the right decide. An attack that neither blocks costs their team 1 life. Just one
  creature can block, and never one of the attacker's partner.
2v2.allied.title: Allied creatures
2v2.allied.text: '"Allied" covers only the creatures that you control yourself. It leaves out your partner''s.'
2v2.enemy.title: Enemy creatures
2v2.enemy.text: >-
  "Enemy" covers every creature that either opponent controls. A creature of your partner does not
  count as an enemy, nor as an ally.
2v2.opponent-chosen.title: '"The opponent" in a one-off effect'
2v2.opponent-chosen.text: >-
  When a Play, Attack or Defeated effect speaks of the opponent, its controller picks one of the
  two, and picks afresh whenever the effect happens again.
2v2.opponent-chosen.inference: >-
  You pick once for the entire effect, and may pick someone it cannot hurt. If the effect touches
  nothing but life, it makes no difference whom you pick, and their team is hit only once.
  We read the "an opponent" of newer cards as this same pick, and their "each opponent" as both,
  with no pick. If the effect counts what the opponent has, such as Mindbugs or creatures, only the
  picked one's count; enemy creatures are always counted across both.
2v2.opponent-ongoing.title: '"The opponent" in an ongoing effect'
2v2.opponent-ongoing.text: >-
  An ongoing effect that speaks of the opponent holds for the two opponents alike. It leaves your
  partner alone. The sheet goes no further, and the rest is our inference: an ability that begins
  "When the opponent …" is ongoing too, so either opponent can set it off; and "opponents" or "each
  opponent" on newer cards likewise means the two of them.
2v2.any-creature.title: Any creature
2v2.any-creature.text: >-
  An effect that says just "a creature" can reach all four play areas: yours, your partner's and
  each opponent's.

base.action.title: The turn's action
base.action.text: >-
  Each turn you either play one card from your hand or send one of your creatures to attack;
  skipping the turn is not an option. In a 1v1 game the players take turns, and you lose when your
  life runs out or when neither action is possible; your cards then remain on the table.
base.draw.title: Refilling the hand
base.draw.text: >-
  The moment your hand loses cards, top it up to five from your deck, as far as the deck allows.
  This comes before any Mindbug decision. Having more than five is fine.
base.draw.inference: >-
  If an effect takes several cards, they all go first and you draw afterwards. When you give a card
  away, you draw before it is played or kept.
base.mindbug.title: Using a Mindbug
base.mindbug.text: >-
  A Mindbug can take a card only when someone spends their action to play it from hand; cards put
  into play by effects are safe. Each Mindbug works once. The taker gets the creature and its Play
  effect, with "you", "allied" and "enemy" seen from the taker's seat. The player who lost the card
  takes a new action.
base.effects.title: Resolving an effect
base.effects.text: >-
  Carry out every part of an effect that is possible. Only "may" and "up to" let you decline, so an
  effect can force you to hit your own or your partner's creature. Choices belong to the effect's
  controller, except that whoever has to discard or hand over a card selects it. Check powers and
  conditions as they are on resolving.
base.order.title: Several effects at once
base.order.text: >-
  When more than one effect is waiting, the player whose turn it is decides which goes next, even
  among other players' effects. Finish one effect before starting another.
base.order.inference: >-
  Whatever an effect sets off is added to the waiting ones.
  An effect that is already waiting still happens after its creature is gone.
base.attack.title: The steps of an attack
base.attack.text: >-
  First name the attacker. Next comes its Attack effect, with everything that follows from it.
  Last, the defenders may block. An unblocked attack costs them 1 life.
base.attack.inference: >-
  A Hunter picks its prey after the Attack effect and before the blocks.
  Should the attacker be gone from its player's area before the blocks, the attack is simply over:
  nobody blocks and nobody loses life.
base.fight.title: Fights
base.fight.text: >-
  Attacker and blocker compare power. The weaker one is defeated, and equal powers defeat both.
  The fate of the two is settled, and carried out, simultaneously.
base.defeat.title: Defeated creatures
base.defeat.text: >-
  The player who controlled a defeated creature puts it in their own discard pile and then resolves
  its Defeated effect, so the effect finds the card in that pile.
base.defeat.inference: >-
  An effect first settles which creatures it defeats and then defeats them all at once; a creature
  that gets weaker as a result is not added. Discarding a card does not count as defeating it.
base.control.title: Taking control
base.control.text: >-
  Move the creature into your play area unchanged: if it was exhausted, it still is. This is not
  playing it, so there is no Play effect.
base.control.inference: Your own creatures are not valid picks for taking control.
base.ongoing.title: Ongoing effects
base.ongoing.text: >-
  An ongoing effect lasts for as long as its creature stays in play, and follows every change on
  the table immediately. No creature has less than 1 power.
base.ongoing.inference: >-
  Work them out in four steps. One: add all bonuses to the printed power.
  Two: grant keywords, using that power. Three: copy keywords; a copy may be copied in turn, but
  the chain must start at a creature that has the keyword without copying. Four: apply bans on
  attacking and blocking.
base.life.title: Gaining and losing life
base.life.text: There is no maximum life.
base.life.inference: >-
  Each time the total drops, that is one loss of life, however large the
  drop and even if a card "sets" the total.
base.win-effect.title: Winning or losing by an effect
base.win-effect.text: When a card makes you win or lose the game, your partner wins or loses with you.

keyword.frenzy.title: Frenzy
keyword.frenzy.text: >-
  A creature with Frenzy may make a second attack in the same turn. Check once the first attack and
  its effects are over: you must still control the creature, and it must have Frenzy and be able to
  attack then. The second attack runs through every step again, from the Attack effect and Hunter
  to the left opponent's first chance to block.
keyword.hunter.title: Hunter
keyword.hunter.text: >-
  When a Hunter attacks, you may name any enemy creature as its blocker, and then no other can
  block. The named creature blocks in spite of Sneaky, of "cannot be blocked by" and of "the
  opponent cannot block with". If you name none, the defenders choose as normal.
keyword.poisonous.title: Poisonous
keyword.poisonous.text: >-
  Whatever fights a Poisonous creature is defeated, however strong it is. A creature that would
  have lost on power anyway is still defeated only once.
keyword.sneaky.title: Sneaky
keyword.sneaky.text: >-
  Only another Sneaky creature can block a Sneaky attacker. The keyword puts no limit on what its
  own creature can block.
keyword.tough.title: Tough
keyword.tough.text: >-
  A Tough creature survives its first defeat, whether from a fight or an effect: it becomes
  exhausted, and its Defeated effect does not happen. Once exhausted it attacks, blocks and works
  as usual, but the next defeat is real. Leaving play clears the exhaustion. If its card has sides,
  its controller turns it to one of them as it becomes exhausted, and cannot change that later.

beyond.action.title: Actions
beyond.action.text: >-
  Instead of playing a card or attacking, you may spend your turn on the Action of one of your
  creatures, provided that it would do something.
beyond.action.inference: >-
  You are not out while you have an Action that you can use. If it speaks of the opponent, you
  pick one, just as for a Play effect.
beyond.evolve.title: Evolving
beyond.evolve.text: >-
  Evolving swaps a creature's card for the next stage. It counts as the same creature, so
  exhaustion carries over. Later stages exist only in play: whatever goes to a hand, deck or
  discard pile is the first stage.
beyond.evolve.inference: When an evolved creature is defeated, use the Defeated effect of the stage it had reached.
beyond.boost.title: Boost
beyond.boost.text: >-
  To boost a number of cards, take at most that many out of any discard piles and tuck them under
  the creature, or under several if the card allows. A creature has +1 power per card under it.
  If it leaves play, its controller puts those cards in their own discard pile.
beyond.boost.inference: In a 2v2 game you can take the cards from the pile of any of the four players.
beyond.in-discard.title: In Discard Pile
beyond.in-discard.text: >-
  Such an ability is off while the creature is in play. It works as an ongoing effect of whoever
  has the card in their discard pile.
team.teammate.title: Your teammate
team.teammate.text: >-
  Printed cards call your partner "your teammate". If you have none, in 1v1 or because they are
  out, skip what the card says about them. When a card gives an ability to a creature, the ability
  is used by whoever controls that creature.
keyword.fast.title: Fast
keyword.fast.text: A Fast creature may attack in the same turn in which it is played.
keyword.fast.inference: >-
  The chance comes once its Play effect and all that follows from it are over, if the creature is
  still in that play area and can attack. It is a whole attack, Frenzy included, and may be declined.
battlefruit.harvest.title: Harvest
battlefruit.harvest.text: >-
  A Harvest creature starts with the Octonite tokens printed on it, and loses one whenever its
  controller's turn comes. Its Harvest effect happens when the last token is taken off.
battlefruit.harvest.inference: >-
  The token comes off at the very start of the turn, before the test that the player can act. Tokens
  stay on a creature that changes sides, and are lost when it leaves play. If the effect speaks of
  the opponent, you pick one. A ban that it lays on the turn also covers creatures that arrive later.

your-turn.title: Whose turn is "your turn"?
your-turn.text: Does a card that works "while it is your turn" also work in your partner's turn?
your-turn.reading.player: Only your own turn counts.
your-turn.reading.team: Both your turn and your partner's count.
enemy-extremes.title: The strongest or weakest enemy
enemy-extremes.text: >-
  When a card picks out the enemy creatures with the highest or the lowest power, which creatures
  are compared?
enemy-extremes.reading.together: All the creatures of the two opponents are compared at once.
enemy-extremes.reading.each: Each opponent's creatures are compared among themselves.
out-opponent.title: Choosing an opponent who is out
out-opponent.text: Can an effect that asks for an opponent be aimed at a player who is out?
out-opponent.reading.gone: Only an opponent who is still in the game can be chosen.
out-opponent.reading.choosable: An opponent who is out can be chosen, which opens their discard pile to effects.
hunt-nonblocker.title: Hunting a creature that cannot block
hunt-nonblocker.text: Can a Hunter pick a creature of which an effect says that it cannot block?
hunt-nonblocker.reading.allowed: A creature that cannot block can still be hunted, and then it fights.
hunt-nonblocker.reading.forbidden: A creature that cannot block cannot be hunted either.
return-to-hand.title: Returning enemies to "the opponent's hand"
return-to-hand.text: When an effect returns all enemy creatures to the opponent's hand, who gets them?
return-to-hand.reading.controller: Each opponent takes back the creatures that they controlled.
return-to-hand.reading.chosen: One chosen opponent takes all the returned creatures.
left-when-out.title: The player on the left is out
left-when-out.text: Whom does a card mean by "the player on the left" once that player is out?
left-when-out.reading.nobody: With the left neighbour out, the words refer to nobody.
left-when-out.reading.next: >-
  The words refer to the next player clockwise who is still in the game, or to the next opponent
  where the card is about enemy creatures.
out-discard.title: The discard pile of a player who is out
out-discard.text: >-
  Does an always-on In Discard Pile effect keep working when the card lies in the pile of a player
  who is out?
out-discard.reading.inactive: Cards in the pile of a player who is out have no effect.
out-discard.reading.active: Always-on effects keep working from the pile of a player who is out.
must-hunt.title: A creature that must be hunted
must-hunt.text: >-
  A card says that opponents must attack it with a Hunter if they can. Does that dictate their
  whole turn?
must-hunt.reading.attack: An opponent with a Hunter that can hunt the creature has to spend the turn on that attack.
must-hunt.reading.target: The opponent may take any action, but a Hunter that does attack has to hunt that creature.
defeated-together.title: Defeated together with what stops Defeated effects
defeated-together.text: >-
  A creature that stops Defeated effects is defeated at the same moment as another creature. Does
  the other one's Defeated effect happen?
defeated-together.reading.works: The Defeated effect happens, as the creature that would stop it has already left play.
defeated-together.reading.stopped: The Defeated effect is stopped, as the ban still held at the moment of the defeat.
blocked-swap.title: Swapping hands with someone who cannot take cards
blocked-swap.text: >-
  Two players are to swap hands, but one of them cannot put cards into their hand. What happens?
blocked-swap.reading.cancelled: There is no swap, and both players keep their hands.
blocked-swap.reading.one-way: The player who can take cards ends up with both hands.
skipped-turn.title: The skipped turns of a player who is out
skipped-turn.text: >-
  A card waits for a player to be unable to take their turn. Does a turn that is skipped, because
  that player is already out, set it off?
skipped-turn.reading.once: It goes off only at the moment when the player goes out.
skipped-turn.reading.each: It also goes off each time that player's turn is skipped.
short-hand.title: A short hand whose deck gets cards
short-hand.text: You hold fewer than five cards, and an effect puts cards into your empty deck. When do you draw?
short-hand.reading.refills: A short hand draws as soon as its deck has cards.
short-hand.reading.waits: A short hand draws only when a card next leaves it.
barred-refill.title: Refilling a hand that cannot take cards
barred-refill.text: A card says that you cannot put cards into your hand. Do you still draw up to five?
barred-refill.reading.stopped: The ban also stops the draw up to five.
barred-refill.reading.allowed: The draw up to five goes on in spite of the ban.
fast-off-turn.title: Fast on another player's turn
fast-off-turn.text: >-
  May a Fast creature attack at once if it was taken with a Mindbug, or played by an effect on
  another player's turn?
fast-off-turn.reading.no: Fast works only on its controller's own turn.
fast-off-turn.reading.yes: A Fast creature may attack at once on anybody's turn.
extra-turn.title: The action after a Mindbug, and Harvest
extra-turn.text: Is the extra action after a Mindbug a new turn, so that an Octonite token comes off?
extra-turn.reading.same: It belongs to the same turn, and no token comes off.
extra-turn.reading.new: It is a new turn, and a token comes off.
