Avocado Gunner:
  defeats one enemy of power 5 or less:
    north: [Avocado Gunner]
    east: [Octocopter, Infernostrich]
    south: [Wildsprout]
    west: [Ratomancer]
    moves: [north attacks with Avocado Gunner, west passes, north passes]
    always: {life: [3, 2]}
    outcomes: [{Octocopter: discard}, {Ratomancer: discard}]
Cherry Bug:
  takes the creature that beat it in a fight:
    north: [Gorillion, Brain Fly]
    west: [Cherry Bug]
    moves: [north attacks with Gorillion, west blocks with Cherry Bug]
    outcomes: [{Cherry Bug: discard, Gorillion: west}]
  takes nothing when an effect defeats it:
    west: [Cherry Bug]
    moves: [north plays Kangasaurus Rex]
    outcomes: [{Cherry Bug: discard}]
  takes nothing when both are defeated:
    north: [Wildsprout]
    west: [Cherry Bug]
    moves: [north attacks with Wildsprout, west blocks with Cherry Bug]
    outcomes: [{Cherry Bug: discard, Wildsprout: discard}]
Coconut Crab:
  takes 1 life on each attack:
    life: {north-south: 3, east-west: 5}
    north: [Coconut Crab]
    moves: [north attacks with Coconut Crab]
    outcomes: [{life: [3, 3]}, {life: [3, 1]}]
Fennel Trickster:
  has +6 with two cards in its player's hand, and not with three:
    north: {creatures: [Fennel Trickster], hand: 2}
    south: {creatures: [Fennel Trickster], hand: 3}
    board: {north's Fennel Trickster: [8, sneaky]}
Kiwing Juicer:
  plays power 7 or more from its own player's pile:
    north: {discard: [Infernostrich, Kangasaurus Rex, Gorillion]}
    east: [Brain Fly]
    south: {discard: [Luchataur]}
    moves: [north plays Kiwing Juicer]
    outcomes: [{Kangasaurus Rex: north, Brain Fly: discard}, {Gorillion: north}]
Lord Watermelon:
  must play another card from hand, which nobody can Mindbug:
    north: {hand: [Lord Watermelon, Killer Bee, Gorillion]}
    east: {mindbugs: 1}
    moves: [north plays Lord Watermelon, east passes]
    outcomes: [{Killer Bee: north, life: [3, 2]}, {Gorillion: north}]
  cannot play what a ban on playing from hand forbids:
    north: {hand: [Lord Watermelon, Spider Owl, Gorillion]}
    east: [Wolfman Steve]
    moves: [north plays Lord Watermelon]
    outcomes: [{Gorillion: north}]
Okra Shaman:
  may pay 1 life to play a card from any pile:
    north: {discard: [Gorillion]}
    south: {discard: [Killer Bee]}
    west: {discard: [Bee Bear]}
    moves: [north plays Okra Shaman]
    outcomes: [{}, {Gorillion: north, life: [2, 3]}, {Killer Bee: north, life: [2, 2]}, {Bee Bear: north, life: [2, 3]}]
Orange Owlmancer:
  arms exactly two other allies:
    north: [Orange Owlmancer, Brain Fly, Gorillion]
    east: [Orange Owlmancer, Ratomancer, Wildsprout, Bee Bear]
    south: [Orange Owlmancer, Giraffodile]
    board: {Brain Fly: [4, poisonous, sneaky], Gorillion: [10, poisonous, sneaky]}
Pepperwing:
  makes an opponent who will not discard defeat a creature of their own:
    north: [Pepperwing]
    east: [Gorillion, Brain Fly]
    west: [Ratomancer]
    moves: [north attacks with Pepperwing, north chooses east, east passes, east chooses Brain Fly, west passes]
    outcomes: [{Brain Fly: discard, life: [3, 2]}]
  spares the creatures of an opponent who discards:
    north: [Pepperwing]
    east: [Gorillion]
    moves: [north attacks with Pepperwing, north chooses east, east accepts, west passes]
    outcomes: [{east.hand: 4, east.discard: 1, life: [3, 2]}]
  leaves no choice to an opponent with no cards:
    north: [Pepperwing]
    west: {creatures: [Gorillion], hand: 0}
    moves: [north attacks with Pepperwing, north chooses west]
    outcomes: [{Gorillion: discard, life: [3, 2]}]
  threatens only the chosen opponent's creatures:
    north: [Pepperwing]
    east: [Gorillion]
    west: {creatures: [Brain Fly, Ratomancer], hand: 0}
    moves: [north attacks with Pepperwing, north chooses west, west chooses Gorillion]
    illegal: {move: 3}
Pesky Peas:
  has +3 on an opponent's turn and not on its player's:
    north: [Pesky Peas]
    east: [Pesky Peas]
    board: {east's Pesky Peas: [5, sneaky]}
  has +3 on the partner's turn:
    south: [Pesky Peas]
    board: {Pesky Peas: [5, sneaky]}
    depends_on: [your-turn]
Pomelozilla:
  stops enemy Hunters from attacking:
    north: {creatures: [Killer Bee, Luchataur], hand: 0}
    west: [Pomelozilla]
    actions: [north attacks with Luchataur]
  lets the partner's attack:
    north: {creatures: [Killer Bee], hand: 0}
    south: [Pomelozilla]
    actions: [north attacks with Killer Bee]
Potadore the Wise:
  gives +2 to other allies only:
    north: [Potadore the Wise, Brain Fly]
    east: [Ratomancer]
    south: [Gorillion]
    board: {Brain Fly: [6]}
Prime Fungus:
  has its keywords beside an equal ally, and not beside a stronger one:
    north: [Prime Fungus, Infernostrich]
    east: [Prime Fungus, Giraffodile]
    south: [Gorillion]
    board: {north's Prime Fungus: [6, frenzy, hunter, poisonous]}
Rad Radish:
  defeats one enemy Hunter:
    east: [Killer Bee, Luchataur]
    south: [Shark Dog]
    west: [Grape Sentinel]
    moves: [north plays Rad Radish]
    outcomes: [{Killer Bee: discard}, {Grape Sentinel: discard}]
Raspberry Ranger:
  hunts, and survives one defeat:
    north: [Raspberry Ranger]
    west: [Octocopter]
    moves: [north attacks with Raspberry Ranger, north hunts Octocopter]
    outcomes: [{Raspberry Ranger: exhausted, Octocopter: discard}]
Spinachia:
  may take another ally back, and may then play it:
    north: [Killer Bee]
    south: [Gorillion]
    moves: [north plays Spinachia]
    outcomes: [{}, {Killer Bee: hand}, {life: [3, 2]}]
The Broccoli Bards:
  plays power 5 or less from its own player's pile:
    north: {discard: [Killer Bee, Infernostrich]}
    south: {discard: [Spider Owl]}
    moves: [north plays The Broccoli Bards]
    outcomes: [{Killer Bee: north, life: [3, 2]}]
  plays only one card:
    north: {discard: [Spider Owl, Robopup]}
    moves: [north plays The Broccoli Bards]
    outcomes: [{Spider Owl: north}, {Robopup: north}]
Tomageddon:
  steals one random card from one opponent when defeated:
    north: [Tomageddon]
    east: {creatures: [Gorillion], hand: [Killer Bee, Bee Bear]}
    west: {hand: [Brain Fly]}
    moves: [north attacks with Tomageddon, east blocks with Gorillion]
    always: {Tomageddon: discard}
    outcomes: [{Killer Bee: north.hand}, {Bee Bear: north.hand}, {Brain Fly: north.hand}]
  leaves the pick to chance:
    north: [Tomageddon]
    east: [Gorillion]
    west: {hand: [Bee Bear, Luchataur, Killer Bee]}
    moves: [north attacks with Tomageddon, east blocks with Gorillion, north chooses west, chance picks Bee Bear]
    outcomes: [{Tomageddon: discard, Bee Bear: north.hand}]
Alluring Oyster:
  takes anyone's creature of power 6 or more:
    east: [Alluring Oyster (octonite 1)]
    south: [Octocopter, Infernostrich]
    west: [Giraffodile]
    moves: [north plays Wildsprout]
    always: {east.tokens: 0}
    outcomes: [{Infernostrich: east}, {Giraffodile: east}]
Artimist:
  enters with five tokens:
    moves: [north plays Artimist]
    outcomes: [{north.tokens: 5}]
  wins with the last:
    east: [Artimist (octonite 1)]
    moves: [north plays Wildsprout]
    outcomes: [{east.tokens: 0, winner: east-west}]
Bananapus:
  defeats one creature of either opponent:
    east: [Bananapus (octonite 1)]
    south: [Gorillion]
    west: [Giraffodile]
    moves: [north plays Wildsprout]
    always: {east.tokens: 0}
    outcomes: [{Gorillion: discard}, {Wildsprout: discard}]
Calm Cole:
  keeps other allies from defeat:
    north: [Gorillion]
    east: [Calm Cole, Brain Fly]
    moves: [north attacks with Gorillion, east blocks with Brain Fly]
    outcomes: [{east.tokens: 1}]
  defeats itself with the last token:
    east: [Calm Cole (octonite 1), Gorillion]
    moves: [north plays Wildsprout]
    outcomes: [{Calm Cole: discard, east.tokens: 0}]
Captain Cucodile:
  gains 2 life as its player's next turn begins:
    east: [Captain Cucodile]
    moves: [north plays Wildsprout]
    outcomes: [{east.tokens: 0, life: [3, 5]}]
Carrot Cleric:
  may attack at once:
    east: [Gorillion]
    moves: [north plays Carrot Cleric]
    outcomes: [{}, {life: [3, 2]}, {Carrot Cleric: north exhausted}]
Dragon Fruit:
  attacks at once, and takes the weakest enemy with it:
    east: [Gorillion, Brain Fly]
    moves: [north plays Dragon Fruit, north attacks with Dragon Fruit, east blocks with Gorillion]
    outcomes: [{Dragon Fruit: discard, Brain Fly: discard}]
Duradillo:
  hunts at once:
    west: [Gorillion]
    moves: [north plays Duradillo, north attacks with Duradillo, north hunts Gorillion]
    outcomes: [{Duradillo: north exhausted, Gorillion: discard}]
  costs its own team a life when defeated:
    north: [Duradillo (exhausted)]
    west: [Gorillion]
    moves: [north attacks with Duradillo, north hunts Gorillion]
    outcomes: [{Duradillo: discard, Gorillion: discard, life: [2, 3]}]
Fearberry:
  bans blocks for the turn, and gets two tokens again:
    east: [Fearberry (octonite 1)]
    moves: [north plays Wildsprout]
    outcomes: [{east.tokens: 2, harvested: [Fearberry]}]
  so that neither opponent can block:
    east: [Fearberry (octonite 1)]
    moves: [north plays Wildsprout, east attacks with Fearberry, north blocks with Wildsprout]
    illegal: {move: 3, rule: battlefruit.harvest}
  also at a table that begins in that turn, and with a creature that came later:
    north: [Fearberry (octonite 2)]
    harvested: [Fearberry]
    moves: [north plays Gorillion, east mindbugs, north attacks with Fearberry]
    outcomes: [{Gorillion: east, east.mindbugs: 0, life: [3, 2], harvested: []}]
    depends_on: [extra-turn]
Icecube Dragon:
  melts with the last token:
    east: [Icecube Dragon (octonite 1)]
    moves: [north plays Wildsprout]
    outcomes: [{Icecube Dragon: discard, east.tokens: 0}]
Lychee King:
  costs the other team one life:
    east: [Lychee King (octonite 1)]
    moves: [north plays Wildsprout]
    outcomes: [{east.tokens: 0, life: [2, 3]}]
Mangonade:
  defeats both opponents' creatures, and not the partner's:
    east: [Mangonade (octonite 1)]
    south: [Gorillion]
    west: [Giraffodile]
    moves: [north plays Wildsprout]
    outcomes: [{east.tokens: 0, Gorillion: discard, Wildsprout: discard}]
Pineapple Paladin:
  gains a life by attacking at once:
    moves: [north plays Pineapple Paladin]
    outcomes: [{}, {life: [4, 2]}]
Sporeweaver:
  draws two cards from any piles:
    east: [Sporeweaver (octonite 1)]
    south: {discard: [Gorillion]}
    west: {discard: [Giraffodile]}
    moves: [north plays Wildsprout]
    outcomes: [{east.tokens: 0, Gorillion: east.hand, Giraffodile: east.hand}]
