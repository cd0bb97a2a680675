beyond.action:
  an Action that would do nothing is not on offer:
    north: {creatures: [Infernostrich, Curious Tadpole], hand: 0}
    east: [Brain Fly]
    south: [Gorillion]
    actions: [north attacks with Infernostrich, north attacks with Curious Tadpole, north uses Curious Tadpole]
  evolving alone is doing something:
    north: [Cloud Lady]
    moves: [north uses Cloud Lady]
    outcomes: [{Cloud Lady: gone, Typhoon Princess: north}]
    cites: [beyond.action]
  a usable Action keeps a player in the game:
    north: [Hamster Lion]
    east: {creatures: [Infernostrich], hand: 0}
    moves: [north plays Gorillion]
    outcomes: [{turn: east}]
  an Action that would do nothing does not:
    north: [Hamster Lion]
    east: {creatures: [Dragon Inn], hand: 0}
    moves: [north attacks with Hamster Lion, west passes, north passes]
    outcomes: [{life: [3, 2], Dragon Inn: gone, out: [east], turn: south}]
beyond.evolve:
  an exhausted creature stays exhausted:
    north: [Frog Prophet (exhausted)]
    moves: [north uses Frog Prophet]
    outcomes: [{Frog Prophet: gone, World Eater: north exhausted, life: [4, 3]}]
    cites: [beyond.evolve]
  a defeated creature lies in the pile as its first stage:
    east: [Thunder Queen]
    moves: [north plays Tiger Squirrel]
    outcomes: [{Thunder Queen: gone, Cloud Lady: east.discard}]
  it goes to a hand as its first stage too:
    south: [Oakenmaster]
    moves: [north plays Trick-Taking Hamster]
    always: {Oakenmaster: gone}
    outcomes: [{Wildsprout: north.hand}, {Wildsprout: north}]
beyond.boost:
  each card gives +1 and nothing else:
    north: [{card: Brain Fly, boost: [Luchataur, Shield Bugs]}, Ratomancer]
    board: {Brain Fly: [6]}
    cites: [beyond.boost]
  all four piles are open:
    north: {creatures: [Sea-Rex], discard: [Gorillion]}
    east: {discard: [Bee Bear]}
    south: {discard: [Luchataur]}
    west: {discard: [Killer Bee]}
    moves: [north attacks with Sea-Rex]
    always: {life: [3, 2]}
    outcomes: [{}, {Gorillion: under Sea-Rex}, {Bee Bear: under Sea-Rex}, {Luchataur: under Sea-Rex}, {Killer Bee: under Sea-Rex}]
  boost cards go to the controller's pile when the creature goes to another's hand:
    south: [{card: Gorillion, boost: [Bee Bear]}]
    moves: [north plays Trick-Taking Hamster]
    always: {Bee Bear: south.discard}
    outcomes: [{Gorillion: north.hand}, {Gorillion: north}]
beyond.in-discard:
  the effect belongs to the pile's player:
    north: [Gorillion]
    west: {creatures: [Brain Fly], discard: [Blessed Shield Bugs]}
    board: {Brain Fly: [5]}
    cites: [beyond.in-discard]
  it ends when the card leaves the pile:
    north: [Sea-Rex]
    east: {creatures: [Octocopter], discard: [Blessed Shield Bugs]}
    moves: [north attacks with Sea-Rex, north chooses Blessed Shield Bugs, north hunts Octocopter]
    outcomes: [{Blessed Shield Bugs: under Sea-Rex, Octocopter: discard}]
team.teammate:
  only the teammate's part is skipped once the partner is out:
    out: [south]
    north: [Elemantlers]
    moves: [north uses Elemantlers]
    outcomes: [{life: [3, 2]}]
    cites: [team.teammate]
  the pile of a partner who is out is closed to "your teammate":
    out: [south]
    south: {discard: [Gorillion]}
    moves: [north plays Compost Dragon Robber]
    outcomes: [{}]
  a granted ability is used by the controller of the creature that has it:
    south: [Release the Puffers]
    moves: [north plays Gorillion, north chooses west]
    outcomes: [{west.hand: 4, west.discard: 1}]
keyword.fast:
  the attack may be declined:
    moves: [north plays Carrot Cleric, north passes]
    outcomes: [{}]
    cites: [keyword.fast]
  no other creature may make it:
    north: [Gorillion]
    moves: [north plays Carrot Cleric, north attacks with Gorillion]
    illegal: {move: 2, rule: keyword.fast}
  a card that an effect plays is Fast too:
    north: {discard: [Carrot Cleric]}
    moves: [north plays Compost Dragon]
    always: {Carrot Cleric: north}
    outcomes: [{}, {life: [3, 2]}]
  a creature that only returns from being set aside is not:
    north: [{card: Alpacoodle, aside: {north: [Carrot Cleric]}}]
    east: [Gorillion]
    moves: [north attacks with Alpacoodle, east blocks with Gorillion]
    outcomes: [{Alpacoodle: discard, Carrot Cleric: north}]
  it is a whole attack, Frenzy included:
    south: [Superhero Boot Camp]
    moves: [north plays Carrot Cleric]
    outcomes: [{}, {life: [3, 2]}, {life: [3, 1]}]
  a creature that cannot attack gets none:
    east: [Pomelozilla]
    moves: [north plays Duradillo, north attacks with Duradillo]
    illegal: {move: 2, rule: base.ongoing}
  each of two gets its own:
    north: {discard: [Duradillo, Duradillo]}
    moves: [north plays Ratomancer, "north chooses Duradillo, Duradillo"]
    always: {north.discard: [], north: [Ratomancer, Duradillo, Duradillo]}
    outcomes: [{}, {life: [3, 2]}, {life: [3, 1]}]
  it can be named as a keyword:
    north: [Madam Mystique]
    east: [Gorillion, Pineapple Paladin]
    moves: [north attacks with Madam Mystique, east blocks with Pineapple Paladin, north chooses fast]
    outcomes: [{Madam Mystique: discard, Pineapple Paladin: discard}]
battlefruit.harvest:
  only the controller's own turn takes a token:
    north: [Artimist (octonite 3)]
    south: [Mangonade (octonite 3)]
    moves: [north plays Wildsprout, east plays Gorillion]
    outcomes: [{south.tokens: 2}]
    cites: [battlefruit.harvest]
  with no token left nothing more happens:
    east: [Lychee King (octonite 0)]
    moves: [north plays Wildsprout]
    outcomes: [{}]
  it comes before the test that the player can act:
    east: {creatures: [Icecube Dragon (octonite 1)], hand: 0}
    moves: [north plays Wildsprout]
    outcomes: [{Icecube Dragon: discard, east.tokens: 0, out: [east], turn: south}]
  it follows a skipped turn:
    out: [east]
    south: [Captain Cucodile]
    moves: [north plays Wildsprout]
    outcomes: [{south.tokens: 0, life: [5, 3], turn: south}]
  the turn's player orders two that ripen together:
    east: [Saltemental (octonite 1), Lychee King (octonite 1)]
    moves: [north plays Wildsprout]
    outcomes: [{east.tokens: 0, Lychee King: discard, life: [2, 3]}]
  tokens stay through a change of control:
    east: [Lychee King (octonite 1)]
    moves: [north plays Brain Fly]
    outcomes: [{Lychee King: north, east.tokens: 0, north.tokens: 1}]
  copies with different tokens are different targets:
    west: [Lychee King (octonite 1), Lychee King (octonite 2)]
    moves: [north plays Tiger Squirrel]
    always: {Lychee King: discard}
    outcomes: [{west.tokens: 1}, {west.tokens: 2}]
