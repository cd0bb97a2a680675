turn: A turn at a glance
turn.action: One action.
turn.action.text: Play a card, or attack with one of your own creatures. You cannot pass.
turn.action.or-action: >-
  Play a card, attack with one of your own creatures, or use the Action of one. You cannot pass.
turn.play: Playing a card.
turn.play.text: >-
  Draw back up to five at once. Then the others may Mindbug it, in order: left opponent, partner,
  right opponent.
turn.mindbug: After a Mindbug.
turn.mindbug.text: >-
  The taker gets the creature and its Play effect. You act again, even if your partner took it.
turn.attack: Attacking.
turn.attack.text: >-
  The left opponent may block; if not, the right one may. If neither does, their team loses 1 life.
turn.next: Who is next.
turn.next.text: The player on your left.
turn.out: Being out.
turn.out.text: >-
  If you cannot act on your turn, you are out. Your hand and creatures leave the game, and your
  partner plays on.
turn.win: Winning.
turn.win.text: You win when the other team has no life left, or both its players are out.
questions: Common questions
open: Open questions
open.intro: The rules do not settle these. Unless you agree otherwise, play them this way.
cards: Cards that play differently in 2v2
cards.intro: >-
  "Allied" means your own creatures, and "enemy" those of both opponents. Your partner's are
  neither. A card that is not listed needs only the rules above.
notice: >-
  Unofficial. It follows the publisher's 2v2 sheet, which is a draft and may change, and the base
  game's rules.
inferred: "{text}†"
notice.inferred: † Rests at least in part on our own reading of the rules.
