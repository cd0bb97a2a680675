# For each cause: its rule, and what holds if some of its cards reach the partner, or none does.
# A ban has no title here: the ban itself is its title.
ban: "{cards}: {text}"
other-cards: "{n} more {n:card|cards}"

stops-play.rule: >-
  The card is still played, and keeps its power, keywords and other abilities. Only its Play effect
  is skipped. What counts is who controls the card as it enters play, also after a Mindbug.
stops-play.partner: "The ban holds for your partner's Play effects."
stops-play.no-partner: Your partner's Play effects work as usual.
stops-play.surprise: "A Play effect that hurts its own player is skipped too, as on {cards}."

stops-defeated.rule: >-
  The creature is still defeated and goes to the discard pile. Only its Defeated effect is skipped.
stops-defeated.partner: "The ban holds for your partner's Defeated effects."
stops-defeated.no-partner: Your partner's Defeated effects work as usual.
stops-defeated.surprise: "A Defeated effect that hurts its own player is skipped too, as on {cards}."

stops-playing.rule: >-
  The ban covers playing a card from one's own hand, as the turn's action or by an effect. Such a
  card can still be taken with a Mindbug, or played from a discard pile.
stops-playing.partner: The ban is on your partner's own plays; what they already have in play stays.
stops-playing.no-partner: The ban does not apply to your partner.

stops-life-loss.rule: >-
  While this holds, the team loses no life, whether to an unblocked attack or to an effect.
stops-life-loss.partner: >-
  Life is shared, so it covers your partner too, even against the cost of their own cards.
stops-life-loss.no-partner: You and your partner lose life as usual.

stops-taking-cards.rule: >-
  No effect can put a card into the hand of a player under this ban. The card stays where it is.
  Whether the ban also stops the draw up to five, and what becomes of a swap of hands, are open
  questions.
stops-taking-cards.partner: "The ban holds for your partner."
stops-taking-cards.no-partner: "The ban does not apply to your partner."

stops-mindbugs.rule: >-
  A player under this ban cannot take a card with a Mindbug. Since none is used, a card that reacts
  to a Mindbug does nothing.
stops-mindbugs.partner: "The ban holds for your partner."
stops-mindbugs.no-partner: Your partner uses Mindbugs as usual.

escapes-defeat.rule: >-
  This holds against effects as well as in fights. A creature that is not defeated has no Defeated
  effect.
escapes-defeat.partner: "{cards} can save your partner's creatures."
escapes-defeat.no-partner: It does nothing for your partner's creatures.

stops-attack.title: A creature that cannot attack cannot use its Attack effect
stops-attack.rule: >-
  An Attack effect needs an attack. A ban by power or keyword goes by what the creature has at that
  moment, with all its bonuses.
stops-attack.partner: "{cards} can keep your partner's creatures from attacking."
stops-attack.no-partner: These bans leave your partner's creatures alone.

changes-power.title: Cards go by a creature's power as it is now, not as it is printed
changes-power.rule: >-
  Add up every bonus first, and then see whether the creature fits. So a bonus can lift it out of
  one card's reach and into another's.
changes-power.partner: "{cards} can change the power of your partner's creatures."
changes-power.no-partner: A bonus for allied creatures does not go to your partner's.
changes-power.surprise: "With {cards}, it matters whose turn it is."

changes-keywords.title: A keyword that a creature is given counts like a printed one
changes-keywords.rule: >-
  A card that picks, bars or copies by keyword sees every keyword that a creature has at that
  moment, wherever it came from.
changes-keywords.partner: "{cards} can give keywords to your partner's creatures."
changes-keywords.no-partner: A keyword for allied creatures does not go to your partner's.
changes-keywords.surprise: "With {cards}, it matters whose turn it is."

repeats-attack.title: A creature that is given Frenzy uses its Attack effect on both attacks
repeats-attack.rule: >-
  The second attack is a whole new one. The Attack effect happens again, and its player makes every
  choice afresh, that of an opponent too.
repeats-attack.partner: "{cards} can give Frenzy to your partner's creatures."
repeats-attack.no-partner: Frenzy for allied creatures does not go to your partner's.

sets-off-play.title: >-
  A card that an effect plays has its Play effect, unless some card says otherwise
sets-off-play.rule: >-
  The Play effect belongs to the player who gets the creature, wherever the card came from. Nobody
  can take that card with a Mindbug.
sets-off-play.partner: "{cards} can play a card that was your partner's."
sets-off-play.no-partner: None of these effects can play your partner's cards.
sets-off-play.surprise: "{cards} {cards:says|say} otherwise."

copies-play.title: A copied Play effect belongs to the player who copies it
copies-play.rule: >-
  Read "you", "allied" and "enemy" from the copier's seat. The card that is copied stays where it is.
copies-play.partner: "{cards} can copy from your partner's cards."
copies-play.no-partner: None of these effects can copy from your partner's cards.

sets-off-defeated.title: >-
  A creature that an effect defeats has its Defeated effect, just as after a fight
sets-off-defeated.rule: >-
  The Defeated effect belongs to the player who controlled the creature, and waits until the first
  effect is over. A card that stops Defeated effects stops this one too.
sets-off-defeated.partner: "Your partner's creature can be defeated by {cards}."
sets-off-defeated.no-partner: None of these effects can defeat your partner's creatures.
sets-off-defeated.surprise: >-
  {cards} {cards:is|are} Tough: the first defeat only exhausts such a creature, with no Defeated
  effect.

sets-off-life-loss.title: Life lost to an effect sets off the cards that wait for a loss of life
sets-off-life-loss.rule: >-
  Any fall in life counts, also when a card sets the total lower. It counts once, however far the
  total falls.
sets-off-life-loss.partner: >-
  Life is shared, so a card that costs you life costs your partner too, and can set off their
  cards: {cards}.
sets-off-life-loss.no-partner: Life is shared, so both players of a team lose it at once.

sets-off-discard.title: A card that acts on reaching a discard pile does so however it gets there
sets-off-discard.rule: >-
  It may be defeated, discarded or put there. Its effect belongs to the player whose pile it is.
sets-off-discard.partner: "Your partner's card can be sent there by {cards}."
sets-off-discard.no-partner: None of these effects can send your partner's cards there.
