when a creature attacks:
  the bonus comes before the fight:
    north: [War Drum, Brain Fly]
    east: [Infernostrich]
    moves: [north attacks with Brain Fly, east blocks with Infernostrich]
    outcomes: [{Infernostrich: discard}]
  a partner's attacker is not allied:
    south: [War Drum]
    north: [Brain Fly]
    east: [Infernostrich]
    moves: [north attacks with Brain Fly, east blocks with Infernostrich]
    outcomes: [{Brain Fly: discard}]
  an attacker that is defeated first takes no life:
    north: [Gorillion]
    west: [Pit Trap]
    moves: [north attacks with Gorillion]
    outcomes: [{Gorillion: discard}]
    cites: [2v2.enemy]
  an attacker that fails the filter sets nothing off:
    north: [Brain Fly]
    west: [Pit Trap]
    moves: [north attacks with Brain Fly, west passes]
    outcomes: [{life: [3, 2]}]
  the attacking player orders it with the Attack effect:
    life: [3, 3]
    north: [Turbo Bug]
    east: [Toll Keeper]
    moves: [north attacks with Turbo Bug, east passes]
    # Gain, fall to 1 and lose 1; or fall to 1, gain 1 and lose 1.
    outcomes: [{life: [3, 0], winner: north-south, turn: null}, {life: [3, 1]}]
  Frenzy's second attack sets it off again:
    north: [Luchataur]
    south: [Toll Keeper]
    moves: [north attacks with Luchataur, north attacks with Luchataur]
    outcomes: [{life: [5, 1]}]
when a creature blocks:
  the bonus comes before the fight:
    north: [Infernostrich]
    east: [Thorn Hedge]
    moves: [north attacks with Infernostrich, east blocks with Thorn Hedge]
    outcomes: [{Infernostrich: discard}]
  another's block does not set it off:
    north: [Infernostrich]
    east: [Thorn Hedge, Brain Fly]
    moves: [north attacks with Infernostrich, east blocks with Brain Fly]
    outcomes: [{Brain Fly: discard}]
  a hunted creature blocks:
    north: [Killer Bee]
    west: [Thorn Hedge]
    moves: [north attacks with Killer Bee, north hunts Thorn Hedge]
    outcomes: [{Killer Bee: discard}]
  with the blocker gone there is no fight, and no life is lost:
    north: [Brain Fly]
    east: [Smoke Ring, Gorillion]
    west: [Water Antler]
    moves: [north attacks with Brain Fly, east blocks with Gorillion]
    outcomes: [{Gorillion: hand}]
cannot be hunted:
  Hunter may not pick it:
    north: [Killer Bee]
    east: [Mist Hare]
    moves: [north attacks with Killer Bee, north hunts Mist Hare]
    illegal: {move: 2, rule: base.ongoing}
  it may still choose to block:
    north: [Killer Bee]
    east: [Mist Hare]
    moves: [north attacks with Killer Bee]
    outcomes: [{Mist Hare: discard}, {life: [3, 2]}]
  a narrowed ban stops a Hunter that fits it:
    north: [Killer Bee]
    east: [Tall Grass, Brain Fly]
    moves: [north attacks with Killer Bee, north hunts Brain Fly]
    illegal: {move: 2}
  and no other:
    north: [Killer Bee, Shield Bugs]
    east: [Tall Grass, Brain Fly]
    moves: [north attacks with Killer Bee, north hunts Brain Fly]
    outcomes: [{Brain Fly: discard}]
draw:
  the hand refills first, and then goes past five:
    north: {hand: [Book Worm, 4 unknown], deck: [Gorillion, Brain Fly, Octocopter, Wildsprout]}
    moves: [north plays Book Worm]
    outcomes: [{Gorillion: hand, Brain Fly: hand, Octocopter: hand}]
  a short deck gives what it has:
    north: {creatures: [Book Worm], deck: [Gorillion]}
    moves: [north uses Book Worm]
    outcomes: [{Gorillion: hand}]
  an Action with nothing to draw cannot be used:
    north: [Book Worm]
    moves: [north uses Book Worm]
    illegal: {rule: beyond.action}
  nor when taking cards is forbidden:
    north: {creatures: [Book Worm], deck: [Gorillion]}
    east: [Alien Brain]
    moves: [north uses Book Worm]
    illegal: {rule: beyond.action}
  the chosen opponent draws from their own deck:
    east: {deck: [Gorillion]}
    west: {deck: [Brain Fly]}
    moves: [north plays Post Owl]
    outcomes: [{Gorillion: hand}, {Brain Fly: hand}]
  what is drawn is `it`:
    north: {hand: [Lucky Dip, 4 unknown], deck: [Brain Fly, Gorillion]}
    moves: [north plays Lucky Dip]
    outcomes: [{Brain Fly: hand, Gorillion: north}]
swap_control:
  each goes to the other's area as it is, with no Play effect:
    east: [Axolotl Healer]
    south: [Gorillion]
    west: [Rhino Turtle (exhausted)]
    moves: [north plays Barter Sprite]
    outcomes:
      - {Barter Sprite: east, Axolotl Healer: north}
      - {Barter Sprite: west, Rhino Turtle: north exhausted}
  a move names the other creature:
    east: [Gorillion, Brain Fly]
    moves: [north plays Barter Sprite, north chooses Gorillion]
    outcomes: [{Barter Sprite: east, Gorillion: north}]
  and not this one:
    east: [Gorillion, Brain Fly]
    moves: [north plays Barter Sprite, north chooses Barter Sprite]
    illegal: {move: 2, rule: base.control}
  with one creature missing nothing moves:
    south: [Gorillion]
    moves: [north plays Barter Sprite]
    outcomes: [{}]
  an attacker that is swapped away stops attacking:
    north: [Barter Sprite]
    east: [Gorillion]
    moves: [north attacks with Barter Sprite]
    outcomes: [{Barter Sprite: east, Gorillion: north}]
  the two are of different players:
    north: [Mix Master]
    east: [Gorillion, Brain Fly]
    south: [Octocopter]
    moves: [north uses Mix Master]
    outcomes: [{Gorillion: south, Octocopter: east}, {Brain Fly: south, Octocopter: east}]
  an Action with no such pair cannot be used:
    north: [Mix Master]
    east: [Gorillion, Brain Fly]
    moves: [north uses Mix Master]
    illegal: {rule: beyond.action}
