Applebot:
  gives its team 2 life when defeated:
    west: [Applebot]
    moves: [north plays Kangasaurus Rex]
    outcomes: [{Applebot: discard, life: [3, 5]}]
Astronuts:
  gives a Mindbug back only to a player who has none:
    east: [Astronuts]
    west: {creatures: [Astronuts], mindbugs: 1}
    moves: [north plays Kangasaurus Rex, west passes]
    outcomes: [{east's Astronuts: discard, west's Astronuts: discard, east.mindbugs: 1}]
Bean Bot:
  steals 1 life when its team has less:
    life: {north-south: 2, east-west: 3}
    moves: [north plays Bean Bot]
    outcomes: [{life: [3, 2]}]
  steals none at equal life:
    moves: [north plays Bean Bot]
    outcomes: [{}]
Caulibot:
  has power 9 on its first attack and 17 on its second:
    north: [Caulibot]
    east: [Bullet Train, Gorillion]
    moves: [north attacks with Caulibot, east blocks with Bullet Train, north attacks with Caulibot, east blocks with Gorillion]
    outcomes: [{Caulibot: exhausted, Bullet Train: discard, Gorillion: discard}]
  is small again on the next turn:
    north: [Caulibot]
    moves: [north attacks with Caulibot, east plays Kangasaurus Rex]
    outcomes: [{Caulibot: exhausted, life: [3, 2]}]
Chaotic Cabbage:
  steals one random card from one opponent when defeated:
    north: {hand: [Kangasaurus Rex, Gorillion, Bee Bear]}
    south: {hand: [Luchataur]}
    west: [Chaotic Cabbage]
    moves: [north plays Kangasaurus Rex]
    always: {Chaotic Cabbage: discard}
    outcomes: [{Gorillion: west.hand}, {Bee Bear: west.hand}, {Luchataur: west.hand}]
  leaves the pick to chance:
    east: [Chaotic Cabbage]
    south: {hand: [Bee Bear, Luchataur, Killer Bee]}
    moves: [north plays Kangasaurus Rex, east chooses south, chance picks Bee Bear]
    outcomes: [{Chaotic Cabbage: discard, Bee Bear: east.hand}]
Cinnemonk:
  plays a card with a Defeated effect from any pile:
    north: {discard: [Steelhorn, Killer Bee]}
    east: {discard: [Explosive Toad, Gorillion, Peacasus]}
    south: {discard: [Harpy Mother]}
    moves: [north plays Cinnemonk]
    outcomes: [{Steelhorn: north}, {Explosive Toad: north}, {Harpy Mother: north}]
Cornanon:
  may defeat all enemies that share a keyword with a shown card:
    north: {hand: [Cornanon, Spider Owl]}
    east: [Tiger Squirrel, Killer Bee]
    south: [Ferret Bomber]
    west: [Axolotl Healer]
    moves: [north plays Cornanon]
    outcomes: [{}, {Tiger Squirrel: discard, Axolotl Healer: discard}]
Figuru:
  goes back to hand and plays a random card of one opponent:
    north: [Figuru]
    east: {hand: [Killer Bee, Gorillion]}
    west: {hand: [Bee Bear]}
    moves: [north uses Figuru]
    always: {Figuru: hand}
    outcomes: [{Killer Bee: north, life: [3, 2]}, {Gorillion: north}, {Bee Bear: north}]
  leaves the pick to chance:
    north: [Figuru]
    west: {hand: [Bee Bear, Luchataur, Killer Bee]}
    moves: [north uses Figuru, north chooses west, chance picks Bee Bear]
    outcomes: [{Figuru: hand, Bee Bear: north}]
Grape Sentinel:
  hunts with power 6:
    north: [Grape Sentinel]
    west: [Infernostrich]
    moves: [north attacks with Grape Sentinel, north hunts Infernostrich]
    outcomes: [{Grape Sentinel: discard, Infernostrich: discard}]
Leeklings:
  defeats all Sneaky or Poisonous enemies:
    north: [Leeklings]
    east: [Tiger Squirrel, Killer Bee]
    south: [Ferret Bomber]
    west: [Axolotl Healer, Spider Owl]
    moves: [north attacks with Leeklings, west passes, north passes]
    outcomes: [{Tiger Squirrel: discard, Axolotl Healer: discard, Spider Owl: discard, life: [3, 2]}]
Melon Master:
  takes 1 life if the discarded card has power 4 or more:
    east: {hand: [Brain Fly, Waddling Recruit]}
    moves: [north plays Melon Master, north chooses east]
    outcomes: [{Brain Fly: discard, life: [3, 2]}, {Waddling Recruit: discard}]
Olive Orbiter:
  takes every enemy with it if its player has nothing left, whatever the partner has:
    east: [Olive Orbiter]
    south: [Brain Fly]
    west: [Gorillion]
    moves: [north plays Kangasaurus Rex]
    outcomes: [{Olive Orbiter: discard, Kangasaurus Rex: discard, Brain Fly: discard}]
  does nothing if an ally is left:
    east: [Olive Orbiter, Gorillion]
    moves: [north plays Kangasaurus Rex]
    outcomes: [{Olive Orbiter: discard}]
Peach Police:
  stops an opponent's Defeated effect and not the partner's:
    north: [Sweet Fighter]
    east: [Gigazaur]
    south: [Peach Police]
    moves: [north attacks with Sweet Fighter, east blocks with Gigazaur]
    outcomes: [{Sweet Fighter: discard, Gigazaur: discard, life: [5, 3]}]
Pear Patrol:
  may use the Play effect of a card that stays in hand:
    north: {hand: [Pear Patrol, Axolotl Healer, Killer Bee]}
    moves: [north plays Pear Patrol]
    outcomes: [{}, {life: [5, 3]}, {life: [3, 2]}]
Quadranut:
  defeats one ally, which may be itself, and one enemy:
    north: [Brain Fly]
    east: [Gorillion]
    south: [Ratomancer]
    west: [Giraffodile]
    moves: [north plays Quadranut]
    outcomes:
      - {Brain Fly: discard, Gorillion: discard}
      - {Brain Fly: discard, Giraffodile: discard}
      - {Quadranut: discard, Gorillion: discard}
      - {Quadranut: discard, Giraffodile: discard}
Radisher:
  is Sneaky on an opponent's turn and not on its player's:
    north: [Radisher]
    east: [Radisher]
    board: {east's Radisher: [9, sneaky]}
Romindesco:
  may discard two cards to take any creature:
    north: {hand: [Romindesco, Killer Bee, Bee Bear]}
    east: [Gorillion]
    south: [Brain Fly]
    moves: [north plays Romindesco]
    outcomes:
      - {}
      - {Killer Bee: discard, Bee Bear: discard, Gorillion: north}
      - {Killer Bee: discard, Bee Bear: discard, Brain Fly: north}
  takes nothing for one card:
    north: {hand: [Romindesco, Killer Bee]}
    east: [Gorillion]
    moves: [north plays Romindesco, north accepts, north chooses Gorillion]
    illegal: {}
Vanilla Creature:
  survives a tie at power 9:
    north: [Vanilla Creature]
    west: [Bullet Train]
    moves: [north attacks with Vanilla Creature, west blocks with Bullet Train]
    outcomes: [{Vanilla Creature: exhausted, Bullet Train: discard}]
Aubergalactic Whale:
  attacks at once, and takes the enemies of power 7 or more with it:
    east: [Gorillion, Infernostrich]
    south: [Water Antler]
    west: [Giraffodile]
    moves: [north plays Aubergalactic Whale, north attacks with Aubergalactic Whale, east blocks with Gorillion]
    outcomes: [{Aubergalactic Whale: discard, Gorillion: discard, Giraffodile: discard}]
Rhubarbarian:
  attacks at once, and costs its player a card when defeated:
    north: {hand: [Rhubarbarian, Brain Fly]}
    east: [Gorillion]
    moves: [north plays Rhubarbarian, north attacks with Rhubarbarian, east blocks with Gorillion]
    outcomes: [{Rhubarbarian: discard, Gorillion: discard, Brain Fly: discard}]
