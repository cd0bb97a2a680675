format: 1
mode: 2v2
life: {north-south: 4, east-west: 2}
turn: east
out: [south]
readings:
  your-turn: team
  out-opponent: choosable
starting_mindbugs: 1
unused: [Killer Bee, unknown, Spider Owl]
north:
  name: Аня
  creatures:
    - {card: Sea-Rex, exhausted: false, boost: [Gorillion, unknown]}
    - {card: Sluggernaut, exhausted: true, side: frenzy}
  hand: [Bee Bear, unknown]
  discard: [Brain Fly]
  mindbugs: 1
east:
  name: "No"
  creatures: [Snail Hydra, Plated Scorpion (exhausted)]
  hand: 5
  deck: [Lone Yeti, unknown]
  mindbugs: 0
south:
  discard: [Gorillion]
west:
  creatures: [Luchataur]
  hand: 3
moves:
  - east attacks with Snail Hydra
  - east chooses north
