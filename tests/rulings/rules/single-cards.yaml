Deathweaver:
  stops the effect of a card that an opponent Mindbugs:
    north: [Deathweaver]
    moves: [north plays Axolotl Healer, west mindbugs]
    outcomes: [{Axolotl Healer: west, west.mindbugs: 0, turn: north}]
  lets its partner have the effect of an opponent's card:
    east: [Deathweaver]
    moves: [north plays Axolotl Healer, west mindbugs]
    outcomes: [{Axolotl Healer: west, west.mindbugs: 0, life: [3, 5], turn: north}]
  stops the effect of a card that an effect plays:
    north: {creatures: [Bigroot], discard: [Axolotl Healer]}
    west: [Deathweaver]
    moves: [north uses Bigroot]
    outcomes: [{Axolotl Healer: north, Bigroot: gone, Oakenmaster: north}]
  stops a granted Play effect:
    south: [Release the Puffers]
    west: [Deathweaver]
    moves: [north plays Gorillion]
    outcomes: [{}]
Sharky Crab-Dog-Mummypus:
  copies nothing from the partner or an ally:
    north: [Sharky Crab-Dog-Mummypus, Killer Bee]
    south: [Spider Owl]
    west: [Luchataur]
    board: {Sharky Crab-Dog-Mummypus: [5, frenzy]}
Goblin Werewolf:
  blocks with its printed power:
    north: [Waddling Recruit]
    east: [Goblin Werewolf]
    moves: [north attacks with Waddling Recruit, east blocks with Goblin Werewolf]
    outcomes: [{Goblin Werewolf: discard}]
Urchin Hurler:
  helps nobody on the partner's turn:
    south: [Urchin Hurler, Brain Fly]
    board: {}
    depends_on: [your-turn]
Snail Hydra:
  may defeat itself, which ends the attack:
    north: [Snail Hydra]
    east: [Gorillion, Bee Bear]
    moves: [north attacks with Snail Hydra, north chooses east, north chooses Snail Hydra]
    outcomes: [{Snail Hydra: discard}]
  defeats nothing if the smaller opponent is chosen:
    north: [Snail Hydra]
    east: [Gorillion, Bee Bear]
    moves: [north attacks with Snail Hydra, north chooses west, north chooses Gorillion]
    illegal: {move: 3}
  cannot decline to defeat:
    north: [Snail Hydra]
    east: [Gorillion, Bee Bear]
    moves: [north attacks with Snail Hydra, north chooses east, north passes]
    illegal: {move: 3}
The Lurker:
  stays Sneaky for a second attack:
    north: [The Lurker, Ram Hopper]
    east: [Gorillion, Bee Bear]
    moves: [north attacks with The Lurker, north chooses west, north attacks with The Lurker, north chooses east]
    outcomes: [{life: [3, 1]}]
Grave Robber:
  plays the card with its effect, and nobody can Mindbug it:
    east: {discard: [Axolotl Healer]}
    west: {mindbugs: 1}
    moves: [north plays Grave Robber, north chooses east]
    outcomes: [{Axolotl Healer: north, life: [5, 3]}]
Compost Dragon:
  works from the pile of the player who Mindbugs it:
    north: {discard: [Gorillion]}
    south: {discard: [Killer Bee]}
    moves: [north plays Compost Dragon, south mindbugs]
    outcomes: [{Compost Dragon: south, south.mindbugs: 0, Killer Bee: south, life: [3, 2], turn: north}]
Hungry Hungry Hamster:
  plays the gift with its effect, and nobody can Mindbug it:
    west: {hand: [Axolotl Healer], mindbugs: 1}
    moves: [north plays Hungry Hungry Hamster, north chooses west, north chooses to play]
    outcomes: [{Axolotl Healer: north, life: [5, 3]}]
  lets the giver draw before a given Alien Brain is in play:
    east: {hand: [Alien Brain, unknown, unknown, unknown, unknown], deck: [Bee Bear]}
    moves: [north plays Hungry Hungry Hamster, north chooses east, east chooses Alien Brain, north chooses to play]
    outcomes: [{Alien Brain: north, Bee Bear: hand}]
  offers no choice when nothing was given:
    east: {creatures: [Gorillion], hand: 0}
    moves: [north plays Hungry Hungry Hamster, north chooses east, north chooses to keep]
    illegal: {move: 3}
Figuru:
  lets its victim draw before their Alien Brain is in play:
    north: [Figuru]
    east: {hand: [Alien Brain, unknown, unknown, unknown, unknown], deck: [Bee Bear]}
    moves: [north uses Figuru, north chooses east, chance picks Alien Brain]
    outcomes: [{Figuru: hand, Alien Brain: north, Bee Bear: hand}]
Chuck:
  rolls again when the last enemy has gone:
    east: [Gorillion]
    moves: [north plays Chuck, chance picks 6, chance picks 5, chance picks 1]
    outcomes: [{Gorillion: discard}]
  does not roll again after a 3:
    moves: [north plays Chuck, chance picks 3, chance picks 1]
    illegal: {move: 3}
Giraffodile:
  draws the pile after the hand has refilled:
    north: {deck: [Luchataur], discard: [Gorillion, Bee Bear]}
    moves: [north plays Giraffodile]
    outcomes: [{Luchataur: hand, Gorillion: hand, Bee Bear: hand}]
Mysterious Mermaid:
  sets the life of the team that Mindbugs it:
    life: {north-south: 1, east-west: 4}
    moves: [north plays Mysterious Mermaid, west mindbugs]
    outcomes: [{Mysterious Mermaid: west, west.mindbugs: 0, life: [1, 1], turn: north}]
Turbo Bug:
  takes nothing from a team at 1:
    life: {north-south: 3, east-west: 1}
    north: [Turbo Bug]
    east: {creatures: [Gorillion], discard: [Hyenix]}
    moves: [north attacks with Turbo Bug, east blocks with Gorillion]
    outcomes: [{Turbo Bug: discard}]
Hyenix:
  triggers in the piles of both partners, and nobody can Mindbug it:
    north: {mindbugs: 1}
    east: {discard: [Hyenix]}
    west: {discard: [Hyenix]}
    moves: [north plays Killer Bee]
    always: {life: [3, 2]}
    outcomes: [{}, {east's Hyenix: east}, {west's Hyenix: west}, {east's Hyenix: east, west's Hyenix: west}]
  does not trigger on the last life:
    life: {north-south: 3, east-west: 1}
    east: {discard: [Hyenix]}
    moves: [north plays Killer Bee]
    outcomes: [{life: [3, 0], winner: north-south}]
  does not trigger if it reaches the pile after the loss:
    north: [Count Draculeech, Hyenix]
    moves: [north attacks with Count Draculeech, north chooses Hyenix]
    outcomes: [{Hyenix: discard, life: [2, 2]}]
  cannot be played once it has left the pile:
    north: [Fire Antler]
    east: {creatures: [Gorillion], discard: [Hyenix]}
    moves: [north attacks with Fire Antler, east blocks with Gorillion, north chooses Hyenix]
    outcomes: [{Fire Antler: discard, Hyenix: under Gorillion, life: [3, 2]}]
  can block the attack whose effect brought it back:
    north: [World Eater]
    west: {discard: [Hyenix]}
    moves: [north attacks with World Eater, west accepts, west blocks with Hyenix]
    outcomes: [{life: [3, 2], Hyenix: west.discard}]
Majestic Manticore:
  defeats itself when it is the weakest:
    north: [Majestic Manticore]
    east: [Giraffodile]
    south: [Gorillion]
    moves: [north attacks with Majestic Manticore]
    outcomes: [{Majestic Manticore: discard}]
Turf the Surfer:
  may pick the partner's creature:
    north: [Turf the Surfer]
    east: [Brain Fly]
    south: [Gorillion]
    moves: [north attacks with Turf the Surfer, north chooses Gorillion]
    outcomes: [{life: [3, 2]}, {Brain Fly: discard}]
Strange Barrel:
  puts the stolen cards in its player's hand, and the victim refills:
    north: [Strange Barrel]
    east: {creatures: [Gorillion], deck: 3}
    moves: [north attacks with Strange Barrel, east blocks with Gorillion, north chooses east]
    outcomes: [{Strange Barrel: discard, north.hand: 7, east.deck: 1}]
