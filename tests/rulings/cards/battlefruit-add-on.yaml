A Hug of Ice and Fire:
  lets a partner with no creatures draw from its player's pile:
    north: {creatures: [A Hug of Ice and Fire], discard: [Gorillion, Bee Bear]}
    south: {discard: [Luchataur]}
    moves: [north attacks with A Hug of Ice and Fire, south accepts, south chooses Gorillion, north passes]
    outcomes: [{Gorillion: south.hand, life: [3, 2]}]
  gives nothing to a partner with a creature:
    north: {creatures: [A Hug of Ice and Fire], discard: [Gorillion]}
    south: [Brain Fly]
    moves: [north attacks with A Hug of Ice and Fire]
    outcomes: [{life: [3, 2]}, {life: [3, 1]}]
Cutecat:
  steals two cards from one opponent on attacking:
    north: [Cutecat]
    moves: [north attacks with Cutecat]
    always: {north.hand: 7, life: [3, 2]}
    outcomes: [{east.hand: 3}, {west.hand: 3}]
  evolves as its Action:
    north: [Cutecat]
    moves: [north uses Cutecat]
    outcomes: [{Cutecat: gone, Zencats: north}]
  leaves the pick to chance:
    north: [Cutecat]
    west: {hand: [Bee Bear, Luchataur, Killer Bee]}
    moves: [north attacks with Cutecat, north chooses west, "chance picks Bee Bear, Luchataur"]
    outcomes: [{Bee Bear: north.hand, Luchataur: north.hand, life: [3, 2]}]
Zencats:
  regains a Mindbug and costs one opponent theirs:
    north: [Zencats]
    east: {mindbugs: 1}
    west: {mindbugs: 2}
    moves: [north attacks with Zencats]
    always: {north.mindbugs: 1, life: [3, 2]}
    outcomes: [{east.mindbugs: 0}, {west.mindbugs: 1}]
  evolves as its Action:
    north: [Zencats]
    moves: [north uses Zencats]
    outcomes: [{Zencats: gone, Evilcat: north}]
Evilcat:
  wins before anyone can block:
    north: [Evilcat]
    east: [Gorillion]
    moves: [north attacks with Evilcat]
    outcomes: [{winner: north-south}]
Mangolorean:
  spends a Mindbug to take an enemy into hand, and may play it:
    north: {creatures: [Mangolorean], mindbugs: 2}
    south: [Gorillion]
    west: [Killer Bee]
    moves: [north uses Mangolorean]
    always: {north.mindbugs: 1}
    outcomes: [{Killer Bee: north.hand}, {Killer Bee: north, life: [3, 2]}]
  cannot be used with only the partner's Mindbug:
    north: {creatures: [Mangolorean], mindbugs: 0}
    south: {mindbugs: 1}
    west: [Killer Bee]
    moves: [north uses Mangolorean]
    illegal: {move: 1, rule: beyond.action}
  cannot be used while Mindbugs are forbidden:
    north: {creatures: [Mangolorean], mindbugs: 1}
    west: [Bug Catcher]
    moves: [north uses Mangolorean]
    illegal: {move: 1}
  pays the price that a card puts on using a Mindbug:
    north: {creatures: [Mangolorean], mindbugs: 1}
    west: [Mindbug Bug]
    moves: [north uses Mangolorean]
    always: {north.mindbugs: 0, life: [2, 3]}
    outcomes: [{Mindbug Bug: north.hand}, {Mindbug Bug: north}]
Duel of the Fruits:
  trades a partner's creature for a life:
    south: [Brain Fly]
    moves: [north plays Duel of the Fruits]
    outcomes: [{}, {Brain Fly: discard, life: [3, 1]}]
  takes no further life if the creature is only exhausted:
    north: [Duel of the Fruits]
    south: [Rhino Turtle]
    moves: [north attacks with Duel of the Fruits]
    outcomes: [{Rhino Turtle: exhausted, life: [3, 2]}]
Saltemental:
  goes to an opponent with its tokens, and counts that player's turns:
    moves: [north plays Saltemental]
    outcomes: [{Saltemental: east, east.tokens: 1}, {Saltemental: west, west.tokens: 2}]
  defeats its controller's other creatures:
    east: [Saltemental (octonite 1), Gorillion]
    west: [Giraffodile]
    moves: [north plays Wildsprout]
    outcomes: [{east.tokens: 0, Gorillion: discard}]
Shakes Pear:
  stops even the partner's Mindbug for the turn:
    east: [Shakes Pear (octonite 1)]
    moves: [north plays Wildsprout, east plays Gorillion, west mindbugs]
    illegal: {move: 3}
  and no longer:
    east: [Shakes Pear (octonite 1)]
    moves: [north plays Wildsprout, east plays Gorillion, south plays Octocopter, west mindbugs]
    outcomes: [{east.tokens: 0, Octocopter: west, west.mindbugs: 0, turn: south}]
