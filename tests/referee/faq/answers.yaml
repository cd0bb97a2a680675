# The short answer to each built-in question, worked out from the rules.
# A list gives the answer under the default reading, then under the other one.
shared-life: 2 life
healing-the-partner: 5 life
life-lost-once: 2 life
partners-mindbug: No
partners-discard-pile: No
last-life: North–South
win-before-the-block: No
both-partners-out: North–South
win-alone: North–South
cannot-act: Yes
empty-hand: No
out-only-on-your-turn: No
last-card-mindbugged: Yes
skipped-turn: South
mindbug-when-out: No
next-player: East
passing: No
attack-with-partners: No
mindbug-order: East, then South, then West
mindbug-the-partner: Yes
turn-after-mindbug: North
draw-before-mindbug: 5 cards
mindbug-back: No
change-of-mind: No
mindbugged-effect: North's Spider Owl and South's Brain Fly
mindbug-from-discard: No
block-order: East, then West
attack-one-opponent: Yes
double-block: No
block-after-passing: No
block-the-partner: No
partner-is-no-ally: Power 10
partner-is-no-enemy: No
enemies-of-both: East's Gorillion or West's Giraffodile
which-opponent: East or West
one-opponent-only: 5 cards
opponent-without-cards: Yes
deathweaver-and-partner: Yes
forced-on-the-partner: Yes
extorter-each-time: Yes
extorter-who-picks: West
elephantopus-both: No
elephantopus-partners-attack: No
elephantopus-partner-blocks: Yes
yeti-power: Power 10
yeti-with-company: No
kangasaurus-both: East's Spider Owl and West's Brain Fly
hydra-other-opponent: Yes
hydra-adds-up: No
hydra-and-partner: Yes
brain-fly-partner: Yes
harpy-two-players: Yes
hunter-either-opponent: East's Brain Fly or West's Tiger Squirrel
hunter-rescue: No
hunter-and-elephantopus: Yes
frenzy-block-order: Yes
frenzy-twice: 1 life
sneaky-and-partner: No
poisonous-blocker: North's Gorillion and West's Spider Owl
tough-against-effects: Yes
tough-changes-hands: No
sharky-and-partner: No
order-of-effects: North
taken-play-effect: No
whose-discard-pile: Yes
deathweaver-and-mindbug: Yes
mermaid-life: 3 life
removed-not-defeated: No
hyenix-in-partners-pile: Yes
boost-from-partner: Yes
partners-action: No
teammate-is-out: No
win-by-effect: North–South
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
skipped-turn-wins: [Nobody yet, North–South]
short-hand: [Yes, No]
barred-refill: [No, Yes]
fast-off-turn: [No, Yes]
extra-turn: [3 life, 5 life]
