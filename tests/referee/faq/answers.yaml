# The short answer to each built-in question, worked out from the rules.
# A list gives the answer under the default reading, then under the other one.
set-up-seats: Opposite you, so that both your neighbours are opponents
set-up-cards: 5 in hand, and 5 in a deck of their own
set-up-mindbugs: 2, or 1 if you have only one base game
set-up-boxes: One is enough; two can be shuffled together
set-up-life: 3 for the team, shared
shared-life: 2 life
healing-the-partner: 5 life
life-lost-once: 2 life
partners-mindbug: No
partners-discard-pile: No
last-life: Your team
win-before-the-block: No
both-partners-out: Your team
win-alone: Your team
cannot-act: Yes
empty-hand: No
out-only-on-your-turn: No
last-card-mindbugged: Yes
skipped-turn: Your partner
mindbug-when-out: No
next-player: The opponent on your left
passing: No
attack-with-partners: No
mindbug-order: The opponent on your left, then your partner, then the opponent on your right
mindbug-the-partner: Yes
turn-after-mindbug: You
draw-before-mindbug: 5 cards
mindbug-back: No
change-of-mind: No
mindbugged-effect: Your Spider Owl and your partner's Brain Fly
mindbug-from-discard: No
block-order: The opponent on your left, then the opponent on your right
attack-one-opponent: Yes
double-block: No
block-after-passing: No
block-the-partner: No
partner-is-no-ally: Power 10
partner-is-no-enemy: No
enemies-of-both: The left opponent's Gorillion or the right opponent's Giraffodile
which-opponent: The opponent on your left or the opponent on your right
one-opponent-only: 5 cards
opponent-without-cards: Yes
deathweaver-and-partner: Yes
forced-on-the-partner: Yes
extorter-each-time: Yes
extorter-who-picks: The opponent on your right
elephantopus-both: No
elephantopus-partners-attack: No
elephantopus-partner-blocks: Yes
yeti-power: Power 10
yeti-with-company: No
kangasaurus-both: The left opponent's Spider Owl and the right opponent's Brain Fly
hydra-other-opponent: Yes
hydra-adds-up: No
hydra-and-partner: Yes
brain-fly-partner: Yes
harpy-two-players: Yes
hunter-either-opponent: The left opponent's Brain Fly or the right opponent's Tiger Squirrel
hunter-on-the-right: Yes
hunter-rescue: No
hunter-and-elephantopus: Yes
frenzy-block-order: Yes
frenzy-twice: 1 life
sneaky-and-partner: No
poisonous-blocker: Your Gorillion and the right opponent's Spider Owl
tough-against-effects: Yes
poisonous-against-tough: Yes
tough-changes-hands: No
sharky-and-partner: No
order-of-effects: You
taken-play-effect: No
whose-discard-pile: Yes
deathweaver-and-mindbug: Yes
mermaid-life: 3 life
removed-not-defeated: No
hyenix-in-partners-pile: Yes
boost-from-partner: Yes
partners-action: No
fast-attack: Yes
teammate-is-out: No
win-by-effect: Your team
your-turn: [Power 2, Power 8]
out-opponent: [No, Yes]
enemy-extremes: [Yes, No]
hunt-nonblocker: [Yes, No]
return-to-hand: [No, Yes]
left-when-out: [No, Yes]
out-discard: [Yes, No]
must-hunt: [No, Yes]
defeated-together: [5 life, 3 life]
blocked-swap: [No, Yes]
skipped-turn-wins: [Nobody yet, Your team]
short-hand: [Yes, No]
barred-refill: [No, Yes]
fast-off-turn: [No, Yes]
extra-turn: [3 life, 5 life]
