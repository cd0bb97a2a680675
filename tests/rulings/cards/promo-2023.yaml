Kitten Crewmate:
  evolves in place of being defeated:
    west: [Kitten Crewmate]
    moves: [north plays Kangasaurus Rex]
    outcomes: [{Kitten Crewmate: gone, '"One-Eye" Felix': west}]
'"One-Eye" Felix':
  evolves only after defeating an enemy:
    north: ['"One-Eye" Felix']
    east: [Brain Fly]
    west: [Vanilla Creature, Plated Scorpion]
    moves: [north attacks with "One-Eye" Felix]
    outcomes:
      - {life: [3, 2]}
      - {Brain Fly: discard, '"One-Eye" Felix': gone, Silver Whiskers: north}
      - {'"One-Eye" Felix': gone, Kitten Crewmate: north.discard}
      - {'"One-Eye" Felix': gone, Kitten Crewmate: north.discard, Plated Scorpion: exhausted}
  evolves after winning as a blocker too:
    north: [Brain Fly]
    west: ['"One-Eye" Felix']
    moves: [north attacks with Brain Fly, west blocks with "One-Eye" Felix]
    outcomes: [{Brain Fly: discard, '"One-Eye" Felix': gone, Silver Whiskers: west}]
  does not evolve for exhausting an enemy:
    north: ['"One-Eye" Felix']
    west: [Robopup]
    moves: [north attacks with "One-Eye" Felix, north hunts Robopup]
    outcomes: [{Robopup: exhausted}]
Silver Whiskers:
  takes any creature of power 5 or less:
    north: [Silver Whiskers]
    east: [Octocopter, Infernostrich]
    south: [Brain Fly]
    moves: [north attacks with Silver Whiskers, west passes]
    always: {life: [3, 2]}
    outcomes: [{Octocopter: north}, {Brain Fly: north}]
Alien Brain:
  stops both opponents from drawing, and not its partner:
    north: {deck: 2, discard: [Bee Bear]}
    east: {deck: 2}
    south: {deck: 2}
    west: [Alien Brain]
    moves: [north plays Giraffodile, east plays Gorillion, south plays Luchataur]
    outcomes: [{east.hand: 5, east.deck: 1}]
    depends_on: [barred-refill]
  stops an opponent from stealing cards:
    north: [Strange Barrel]
    east: [Gorillion, Alien Brain]
    moves: [north attacks with Strange Barrel, east blocks with Gorillion]
    outcomes: [{Strange Barrel: discard}]
Tuckbox Mimic:
  may boost itself, and evolves:
    north: [Tuckbox Mimic]
    east: {creatures: [Brain Fly], discard: [Gorillion]}
    moves: [north uses Tuckbox Mimic]
    always: {Tuckbox Mimic: gone, Deckbox Mimic: north}
    outcomes: [{}, {Gorillion: under Deckbox Mimic}]
  boosts only one card:
    north: [Tuckbox Mimic]
    south: {discard: [Bee Bear, Luchataur]}
    moves: [north uses Tuckbox Mimic, "north chooses Bee Bear, Luchataur"]
    illegal: {move: 2}
Deckbox Mimic:
  boosts itself and may evolve:
    north: [Deckbox Mimic]
    east: {discard: [Gorillion]}
    moves: [north uses Deckbox Mimic, north chooses Gorillion]
    outcomes:
      - {Gorillion: under Deckbox Mimic}
      - {Gorillion: under Big Box Mimic, Deckbox Mimic: gone, Big Box Mimic: north}
  boosts only one card:
    north: [Deckbox Mimic]
    south: {discard: [Bee Bear, Luchataur]}
    moves: [north uses Deckbox Mimic, "north chooses Bee Bear, Luchataur"]
    illegal: {move: 2}
Big Box Mimic:
  plays any of its own boost cards when defeated, without Play effects:
    north: {creatures: [{card: Big Box Mimic, boost: [Killer Bee, Bee Bear]}], discard: [Luchataur]}
    east: [Gorillion]
    moves: [north attacks with Big Box Mimic, east blocks with Gorillion]
    always: {Big Box Mimic: gone, Tuckbox Mimic: north.discard}
    outcomes:
      - {Killer Bee: north.discard, Bee Bear: north.discard}
      - {Killer Bee: north, Bee Bear: north.discard}
      - {Killer Bee: north.discard, Bee Bear: north}
      - {Killer Bee: north, Bee Bear: north}
Blessed Axolotl Healer:
  makes an ally's attack gain 1 life while in the pile:
    north: {creatures: [Gorillion], discard: [Blessed Axolotl Healer]}
    moves: [north attacks with Gorillion]
    outcomes: [{life: [4, 2]}]
  gives nothing in play or from the partner's pile:
    north: [Gorillion, Blessed Axolotl Healer]
    south: {discard: [Blessed Axolotl Healer]}
    moves: [north attacks with Gorillion]
    outcomes: [{life: [3, 2]}]
Bug Catcher:
  stops every Mindbug, its own player's and the partner's too:
    east: {creatures: [Bug Catcher], mindbugs: 1}
    south: {mindbugs: 1}
    west: {mindbugs: 1}
    moves: [north plays Gorillion]
    outcomes: [{}]
  can itself be Mindbugged:
    moves: [north plays Bug Catcher, east mindbugs]
    outcomes: [{Bug Catcher: east, east.mindbugs: 0, turn: north}]
Cursed Goblin Werewolf:
  stops allies with Frenzy or Hunter from attacking while in the pile:
    north: {creatures: [Luchataur, Killer Bee, Spider Owl], hand: 0, discard: [Cursed Goblin Werewolf]}
    actions: [north attacks with Spider Owl]
  stops nothing in play or from the partner's pile:
    north: {creatures: [Cursed Goblin Werewolf, Killer Bee], hand: 0}
    south: {discard: [Cursed Goblin Werewolf]}
    actions: [north attacks with Cursed Goblin Werewolf, north attacks with Killer Bee]
Future Eric:
  puts two unused cards under its player's deck:
    north: {deck: [Luchataur, Gorillion]}
    moves: [north plays Future Eric]
    outcomes: [{Luchataur: hand, north.deck: [Gorillion, unknown, unknown], unused: 6}]
  lets a short hand refill from them:
    moves: [north plays Future Eric]
    outcomes: [{north.hand: 5, north.deck: 1, unused: 6}]
    depends_on: [short-hand]
  leaves the pick to chance:
    unused: [Bee Bear, Luchataur, Killer Bee]
    north: {hand: 6}
    moves: [north plays Future Eric, "north chooses Bee Bear, Luchataur"]
    illegal: {move: 2}
Ghost Hand:
  may boost any creature:
    east: [Gorillion]
    south: {discard: [Bee Bear]}
    moves: [north plays Ghost Hand]
    outcomes: [{}, {Bee Bear: under Gorillion}, {Bee Bear: under Ghost Hand}]
  stops all boosted creatures from blocking, its own team's too:
    north: [Gorillion]
    east: [Ghost Hand, {card: Brain Fly, boost: [Bee Bear]}]
    west: [{card: Giraffodile, boost: [Luchataur]}]
    moves: [north attacks with Gorillion]
    outcomes: [{life: [3, 2]}, {Ghost Hand: discard}]
  boosts only one card:
    south: {discard: [Bee Bear, Luchataur]}
    moves: [north plays Ghost Hand, "north chooses Bee Bear, Luchataur"]
    illegal: {move: 2}
Jean-Claw Pandamme:
  makes an attacking opponent discard, and not its partner:
    north: [Gorillion]
    east: [Brain Fly]
    west: [Jean-Claw Pandamme]
    moves: [north attacks with Gorillion, east attacks with Brain Fly, north passes]
    outcomes: [{north.hand: 4, north.discard: 1, life: [2, 2]}]
Solar Bear:
  boosts any creature or takes a boosted one:
    north: [Solar Bear]
    south: {creatures: [{card: Gorillion, boost: [Ratomancer]}, Brain Fly], discard: [Bee Bear]}
    moves: [north attacks with Solar Bear]
    always: {life: [3, 2]}
    outcomes:
      - {}
      - {Bee Bear: under Solar Bear}
      - {Bee Bear: under Gorillion}
      - {Bee Bear: under Brain Fly}
      - {Gorillion: north}
  boosts only one card:
    north: [Solar Bear]
    south: {discard: [Bee Bear, Luchataur]}
    moves: [north attacks with Solar Bear, north chooses to boost, "north chooses Bee Bear, Luchataur"]
    illegal: {move: 3}
  takes only one boosted creature:
    north: [Solar Bear]
    south: [{card: Gorillion, boost: [Ratomancer]}, {card: Bee Bear, boost: [Brain Fly]}]
    moves: [north attacks with Solar Bear, north chooses to take]
    always: {life: [3, 2]}
    outcomes: [{Gorillion: north}, {Bee Bear: north}]
Suspicious Gift:
  goes to one opponent:
    moves: [north plays Suspicious Gift]
    outcomes: [{Suspicious Gift: east}, {Suspicious Gift: west}]
  costs its controller's team 2 life when defeated:
    west: [Suspicious Gift]
    moves: [north plays Kangasaurus Rex]
    outcomes: [{Suspicious Gift: discard, life: [3, 1]}]
Watts Dog:
  is blocked only by creatures with no keyword, printed or granted:
    north: [Watts Dog]
    east: [Killer Bee, Vanilla Creature, Ratomancer]
    west: [Ram Hopper, Gorillion]
    moves: [north attacks with Watts Dog, west passes, north attacks with Watts Dog]
    outcomes: [{life: [3, 1]}, {life: [3, 2], Ratomancer: discard}]
