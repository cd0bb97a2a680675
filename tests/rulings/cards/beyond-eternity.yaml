Agile Rooster:
  is blocked by power 5 to 7 only:
    north: [Agile Rooster]
    east: [Brain Fly, Octocopter]
    west: [Giraffodile, Water Antler]
    moves: [north attacks with Agile Rooster, west passes, north attacks with Agile Rooster]
    outcomes: [{life: [3, 1]}, {life: [3, 2], Octocopter: discard}, {life: [3, 2], Agile Rooster: discard}]
  measures from its current power:
    north: [Agile Rooster, Shield Bugs]
    east: [Water Antler]
    moves: [north attacks with Agile Rooster, east blocks with Water Antler]
    outcomes: [{Agile Rooster: discard}]
Ant Zombie Horde:
  boosts up to two cards to itself:
    north: [Ant Zombie Horde]
    east: {discard: [Gorillion]}
    south: {creatures: [Brain Fly], discard: [Bee Bear]}
    moves: [north attacks with Ant Zombie Horde]
    always: {life: [3, 2]}
    outcomes:
      - {}
      - {Gorillion: under Ant Zombie Horde}
      - {Bee Bear: under Ant Zombie Horde}
      - {Gorillion: under Ant Zombie Horde, Bee Bear: under Ant Zombie Horde}
  does not boost three:
    north: [Ant Zombie Horde]
    south: {discard: [Bee Bear, Luchataur, Gorillion]}
    moves: [north attacks with Ant Zombie Horde, "north chooses Bee Bear, Luchataur, Gorillion"]
    illegal: {move: 2}
Berserker Rabbit:
  looks at its own player's pile, not the partner's:
    north: [Berserker Rabbit]
    south: {creatures: [Berserker Rabbit], discard: 1}
    board: {north's Berserker Rabbit: [10, frenzy, tough]}
Blessed Killer Bee:
  adds 2, once, to the other team's loss while in the pile:
    life: {north-south: 3, east-west: 6}
    north: [Gorillion]
    south: {discard: [Blessed Killer Bee]}
    moves: [north attacks with Gorillion]
    outcomes: [{life: [3, 3]}]
  adds nothing in play, or to its own team's loss:
    north: [Gorillion, Blessed Killer Bee]
    west: {discard: [Blessed Killer Bee]}
    moves: [north attacks with Gorillion]
    outcomes: [{life: [3, 2]}]
  adds 2 for each copy, and two copies do not set each other off:
    life: {north-south: 3, east-west: 9}
    north: {creatures: [Gorillion], discard: [Blessed Killer Bee]}
    south: {discard: [Blessed Killer Bee]}
    moves: [north attacks with Gorillion]
    outcomes: [{life: [3, 4]}]
Blessed Shield Bugs:
  gives allies +1 from the pile, and nothing in play:
    north: {creatures: [Brain Fly], discard: [Blessed Shield Bugs]}
    east: [Blessed Shield Bugs, Ratomancer]
    south: [Gorillion]
    board: {Brain Fly: [5]}
Blessed Tiger Squirrel:
  stops enemies of power 7 from attacking while in the pile:
    north: {creatures: [Giraffodile, Grape Sentinel], hand: 0}
    west: {discard: [Blessed Tiger Squirrel]}
    actions: [north attacks with Grape Sentinel]
  stops them from blocking, and leaves the partner alone:
    north: [Gorillion]
    east: [Giraffodile, Infernostrich]
    south: {discard: [Blessed Tiger Squirrel]}
    west: [Water Antler]
    moves: [north attacks with Gorillion]
    outcomes: [{life: [3, 2]}, {Infernostrich: discard}]
Catalisk:
  discards one opponent's deck:
    north: [Catalisk]
    east: {deck: [Gorillion, Bee Bear]}
    south: {deck: 2}
    west: {deck: [Luchataur]}
    moves: [north attacks with Catalisk]
    always: {life: [3, 2]}
    outcomes: [{Gorillion: discard, Bee Bear: discard}, {Luchataur: discard}]
Cave Lizard:
  cannot attack:
    north: {creatures: [Cave Lizard, Gorillion], hand: 0}
    actions: [north attacks with Gorillion]
  can block:
    north: [Tiger Squirrel]
    west: [Cave Lizard]
    moves: [north attacks with Tiger Squirrel, west blocks with Cave Lizard]
    outcomes: [{Tiger Squirrel: discard}]
Cursed Gorillion:
  gives allies -2 from the pile, and nothing in play:
    north: {creatures: [Brain Fly], discard: [Cursed Gorillion]}
    east: [Cursed Gorillion, Giraffodile]
    south: [Gorillion]
    board: {Brain Fly: [2]}
Duckdra:
  may defeat any Poisonous creature:
    north: [Duckdra]
    east: [Spider Owl, Gorillion]
    south: [Axolotl Healer]
    moves: [north attacks with Duckdra, north accepts, west passes]
    always: {life: [3, 2]}
    outcomes: [{Spider Owl: discard}, {Axolotl Healer: discard}]
  need not:
    north: [Duckdra]
    south: [Axolotl Healer]
    moves: [north attacks with Duckdra]
    always: {life: [3, 2]}
    outcomes: [{}, {Axolotl Healer: discard}]
Fire Antler:
  takes 1 life when defeated, and can be the card that it boosts:
    north: [Fire Antler]
    east: [Gorillion]
    south: [Brain Fly]
    moves: [north attacks with Fire Antler, east blocks with Gorillion]
    always: {life: [3, 2]}
    outcomes: [{Fire Antler: discard}, {Fire Antler: under Gorillion}, {Fire Antler: under Brain Fly}]
  boosts only one card:
    north: [Fire Antler]
    east: [Gorillion]
    south: {discard: [Bee Bear, Luchataur]}
    moves: [north attacks with Fire Antler, east blocks with Gorillion, "north chooses Bee Bear, Luchataur"]
    illegal: {move: 3}
Ghostly Underdog:
  defeats all enemies below its current power:
    north: [Ghostly Underdog, Shield Bugs]
    east: [Brain Fly, Octocopter]
    south: [Wildsprout]
    west: [Ratomancer]
    moves: [north attacks with Ghostly Underdog, west passes]
    outcomes: [{Brain Fly: discard, Ratomancer: discard, life: [3, 2]}]
Goat Dragon:
  boosts any creature or defeats a boosted one when played:
    east: [{card: Gorillion, boost: [Ratomancer]}]
    south: {creatures: [Brain Fly], discard: [Bee Bear]}
    moves: [north plays Goat Dragon]
    outcomes:
      - {}
      - {Bee Bear: under Goat Dragon}
      - {Bee Bear: under Gorillion}
      - {Bee Bear: under Brain Fly}
      - {Gorillion: discard, Ratomancer: east.discard}
  does so on attacking too:
    north: [Goat Dragon]
    south: {creatures: [{card: Gorillion, boost: [Ratomancer]}], discard: [Bee Bear]}
    moves: [north attacks with Goat Dragon, north chooses to defeat]
    outcomes: [{Gorillion: discard, Ratomancer: south.discard, life: [3, 2]}]
  boosts only one card:
    north: [Goat Dragon]
    south: {discard: [Bee Bear, Luchataur]}
    moves: [north attacks with Goat Dragon, north chooses to boost, "north chooses Bee Bear, Luchataur"]
    illegal: {move: 3}
  defeats only one boosted creature:
    east: [{card: Gorillion, boost: [Ratomancer]}, {card: Bee Bear, boost: [Brain Fly]}]
    moves: [north plays Goat Dragon, north chooses to defeat]
    outcomes: [{Gorillion: discard, Ratomancer: east.discard}, {Bee Bear: discard, Brain Fly: east.discard}]
Hiss Holiness:
  may split its boost among creatures:
    east: {discard: [Bee Bear, Luchataur]}
    south: [Gorillion]
    moves: [north plays Hiss Holiness, "north chooses Bee Bear, Luchataur"]
    outcomes:
      - {Bee Bear: under Gorillion, Luchataur: under Gorillion}
      - {Bee Bear: under Gorillion, Luchataur: under Hiss Holiness}
      - {Bee Bear: under Hiss Holiness, Luchataur: under Gorillion}
      - {Bee Bear: under Hiss Holiness, Luchataur: under Hiss Holiness}
  may split its boost between two identical creatures:
    east: {discard: [Bee Bear, Luchataur]}
    south: [Gorillion, Gorillion]
    moves: [north plays Hiss Holiness, "north chooses Bee Bear, Luchataur", north chooses Gorillion, north chooses Gorillion (2nd)]
    outcomes: [{Bee Bear: under Gorillion, Luchataur: under Gorillion}]
  boosts four cards:
    east: {discard: [Bee Bear, Luchataur, Gorillion, Brain Fly, Ratomancer]}
    moves: [north plays Hiss Holiness, "north chooses Bee Bear, Luchataur, Gorillion, Brain Fly"]
    outcomes:
      - Bee Bear: under Hiss Holiness
        Luchataur: under Hiss Holiness
        Gorillion: under Hiss Holiness
        Brain Fly: under Hiss Holiness
  does not boost five:
    east: {discard: [Bee Bear, Luchataur, Gorillion, Brain Fly, Ratomancer]}
    moves: [north plays Hiss Holiness, "north chooses Bee Bear, Luchataur, Gorillion, Brain Fly, Ratomancer"]
    illegal: {move: 2}
Hypnotic Mouse:
  stops every creature that shares its power with any other, even an ally:
    north: {creatures: [Hypnotic Mouse, Brain Fly, Giraffodile, Gorillion], hand: 0}
    south: [Turbo Bug]
    west: [Kangasaurus Rex]
    actions: [north attacks with Hypnotic Mouse, north attacks with Gorillion]
Koibra:
  puts a random card of one opponent into any pile when played:
    west: {hand: [Gorillion]}
    moves: [north plays Koibra, north chooses west]
    outcomes: [{Gorillion: north.discard}, {Gorillion: east.discard}, {Gorillion: south.discard}, {Gorillion: west.discard}]
  does so on attacking too:
    north: [Koibra]
    west: {hand: [Gorillion, Bee Bear]}
    moves: [north attacks with Koibra, north chooses west, chance picks Bee Bear, north chooses south]
    outcomes: [{Bee Bear: south.discard, life: [3, 2]}]
Madam Mystique:
  takes all enemies with one keyword with it:
    north: [Madam Mystique]
    east: [Gorillion, Spider Owl]
    south: [Ferret Bomber]
    west: [Tiger Squirrel, Killer Bee]
    moves: [north attacks with Madam Mystique, east blocks with Gorillion]
    always: {Madam Mystique: discard}
    outcomes: [{}, {Spider Owl: discard}, {Spider Owl: discard, Tiger Squirrel: discard}, {Killer Bee: discard}]
Peacasus:
  gives 1 life when defeated:
    west: [Peacasus]
    moves: [north plays Kangasaurus Rex]
    outcomes: [{Peacasus: discard, life: [3, 4]}]
  gives 1 life when discarded:
    west: {hand: [Peacasus]}
    moves: [north plays Ferret Bomber, north chooses west]
    outcomes: [{Peacasus: discard, life: [3, 4]}]
  gives it to the team whose pile it enters:
    west: {hand: [Peacasus]}
    moves: [north plays Koibra, north chooses west, north chooses south]
    outcomes: [{Peacasus: south.discard, life: [4, 3]}]
  gives it on falling from under a creature:
    west: [{card: Ratomancer, boost: [Peacasus]}]
    moves: [north plays Kangasaurus Rex]
    outcomes: [{Ratomancer: discard, Peacasus: west.discard, life: [3, 4]}]
Porcupine Teacher:
  makes other allies Poisonous:
    north: [Porcupine Teacher, Brain Fly]
    east: [Ratomancer]
    south: [Gorillion]
    board: {Brain Fly: [4, poisonous]}
Pyro Salamancer:
  boosts first, then defeats a pair of equal power if there is one:
    north: {discard: [Ratomancer]}
    east: [Octocopter]
    south: [Gorillion]
    moves: [north plays Pyro Salamancer]
    outcomes:
      - {}
      - {Ratomancer: under Gorillion}
      - {Ratomancer: under Pyro Salamancer}
      - {Ratomancer: east.discard, Octocopter: discard, Pyro Salamancer: discard}
  defeats exactly two of three equals:
    east: [Brain Fly]
    south: [Turbo Bug]
    west: [Axolotl Healer]
    moves: [north plays Pyro Salamancer]
    outcomes:
      - {Brain Fly: discard, Turbo Bug: discard}
      - {Brain Fly: discard, Axolotl Healer: discard}
      - {Turbo Bug: discard, Axolotl Healer: discard}
  boosts only one card:
    south: {discard: [Bee Bear, Luchataur]}
    moves: [north plays Pyro Salamancer, "north chooses Bee Bear, Luchataur"]
    illegal: {move: 2}
Radioactive Pest:
  defeats one enemy of power 7 or more:
    north: [Radioactive Pest]
    east: [Infernostrich, Giraffodile]
    south: [Gorillion]
    west: [Water Antler]
    moves: [north attacks with Radioactive Pest, west passes]
    always: {life: [3, 2]}
    outcomes: [{Giraffodile: discard}, {Water Antler: discard}]
Rockyphant:
  makes both opponents discard on reaching the pile:
    west: {hand: [Rockyphant]}
    moves: [north plays Ferret Bomber, north chooses west]
    outcomes: [{Rockyphant: discard, north.hand: 3, north.discard: 1, south.hand: 4, south.discard: 1}]
  does nothing when only exhausted:
    west: [Rockyphant]
    moves: [north plays Tiger Squirrel]
    outcomes: [{Rockyphant: exhausted}]
Sea-Rex:
  boosts itself before it hunts:
    north: [Sea-Rex]
    east: {creatures: [Octocopter], discard: [Gorillion]}
    moves: [north attacks with Sea-Rex, north chooses Gorillion, north hunts Octocopter]
    outcomes: [{Gorillion: under Sea-Rex, Octocopter: discard}]
Soul Manipulator:
  boosts any creature or takes any boost card into hand when played:
    east: [{card: Gorillion, boost: [Ratomancer]}]
    south: {discard: [Bee Bear]}
    moves: [north plays Soul Manipulator]
    outcomes: [{}, {Bee Bear: under Gorillion}, {Bee Bear: under Soul Manipulator}, {Ratomancer: north.hand}]
  does so on attacking too:
    north: [Soul Manipulator]
    south: {creatures: [{card: Gorillion, boost: [Ratomancer, Brain Fly]}], discard: [Bee Bear]}
    moves: [north attacks with Soul Manipulator, north chooses to return]
    always: {life: [3, 2]}
    outcomes: [{Ratomancer: north.hand}, {Brain Fly: north.hand}]
  boosts only one card:
    north: [Soul Manipulator]
    south: {discard: [Bee Bear, Luchataur]}
    moves: [north attacks with Soul Manipulator, north chooses to boost, "north chooses Bee Bear, Luchataur"]
    illegal: {move: 3}
Spirit Cheetah:
  takes any creature of power 2 or less when defeated:
    north: [Spirit Cheetah]
    east: [Gorillion, Ratomancer, Waddling Recruit]
    south: [Wildsprout]
    moves: [north attacks with Spirit Cheetah, north hunts Gorillion]
    always: {Spirit Cheetah: discard}
    outcomes: [{Ratomancer: north}, {Wildsprout: north}]
Spirit Maki:
  takes any creature of power 9 or more when defeated:
    north: [Bullet Train, Water Antler]
    east: [Spirit Maki]
    west: [Gorillion]
    moves: [north plays Kangasaurus Rex]
    always: {Spirit Maki: discard}
    outcomes: [{Bullet Train: east}, {Gorillion: east}]
Squirtoise Scout:
  stops both opponents from blocking while two allies are equal:
    north: [Squirtoise Scout, Ratomancer, Gorillion]
    east: [Brain Fly]
    west: [Giraffodile]
    moves: [north attacks with Gorillion]
    outcomes: [{life: [3, 2]}]
  does not count a partner's or an enemy's equal:
    north: [Squirtoise Scout, Gorillion]
    east: [Ferret Bomber]
    south: [Ratomancer]
    moves: [north attacks with Gorillion]
    outcomes: [{life: [3, 2]}, {Ferret Bomber: discard}]
Tiger Wasp:
  makes its own player discard at random:
    north: {hand: [Tiger Wasp, Gorillion, Bee Bear]}
    moves: [north plays Tiger Wasp, chance picks Gorillion]
    outcomes: [{Gorillion: discard}]
Tornado Dragon:
  defeats any one creature for each card discarded:
    north: {hand: [Tornado Dragon, Killer Bee, Bee Bear]}
    east: [Gorillion]
    south: [Brain Fly]
    moves: [north plays Tornado Dragon, "north chooses Killer Bee, Bee Bear"]
    always: {Killer Bee: discard, Bee Bear: discard}
    outcomes:
      - {Gorillion: discard, Brain Fly: discard}
      - {Gorillion: discard, Tornado Dragon: discard}
      - {Brain Fly: discard, Tornado Dragon: discard}
  may discard one card or none:
    north: {hand: [Tornado Dragon, Killer Bee]}
    east: [Gorillion]
    moves: [north plays Tornado Dragon]
    outcomes: [{}, {Killer Bee: discard, Gorillion: discard}, {Killer Bee: discard, Tornado Dragon: discard}]
  does not discard three:
    moves: [north plays Tornado Dragon, "north chooses Bee Bear, Luchataur, Gorillion"]
    illegal: {move: 2}
Trash Diver:
  draws two cards from one opponent's pile:
    north: [Trash Diver]
    east: {discard: [Gorillion, Bee Bear, Luchataur]}
    south: {discard: [Killer Bee]}
    west: {discard: [Brain Fly]}
    moves: [north attacks with Trash Diver]
    always: {life: [3, 2]}
    outcomes:
      - {Gorillion: north.hand, Bee Bear: north.hand}
      - {Gorillion: north.hand, Luchataur: north.hand}
      - {Bee Bear: north.hand, Luchataur: north.hand}
      - {Brain Fly: north.hand}
Trash Flier:
  plays a card from either opponent's pile when defeated:
    north: {discard: [Killer Bee]}
    east: [Trash Flier]
    south: {discard: [Gorillion]}
    west: {discard: [Bee Bear]}
    moves: [north plays Kangasaurus Rex]
    always: {Trash Flier: discard}
    outcomes: [{Killer Bee: east, life: [2, 3]}, {Gorillion: east}]
  plays only one card:
    east: [Trash Flier]
    south: {discard: [Bee Bear, Luchataur]}
    moves: [north plays Kangasaurus Rex, east chooses south]
    always: {Trash Flier: discard}
    outcomes: [{Bee Bear: east}, {Luchataur: east}]
Water Antler:
  gains 1 life and may boost any creature:
    east: [Gorillion]
    south: {discard: [Bee Bear]}
    moves: [north plays Water Antler]
    always: {life: [4, 3]}
    outcomes: [{}, {Bee Bear: under Gorillion}, {Bee Bear: under Water Antler}]
  boosts only one card:
    south: {discard: [Bee Bear, Luchataur]}
    moves: [north plays Water Antler, "north chooses Bee Bear, Luchataur"]
    illegal: {move: 2}
