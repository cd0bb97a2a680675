format: 1
mode: 2v2
life: {north-south: 3, east-west: 3}
turn: west
starting_mindbugs: 1
unused:
  - Spider Owl
  - Strange Barrel
  - Tiger Squirrel
  - Axolotl Healer
  - Turbo Bug
  - Tusked Extorter
  - Plated Scorpion
  - Shark Dog
  - Blastfish
  - Grave Robber
  - Bullet Train
  - Cake Trickster
  - Cake Trickster
  - Captain Hippo
  - Compost Dragon
  - Cheery Chimpborg
  - Shield Bugs
  - Cloud Lady
  - Coach Panda
  - Coach Panda
  - Kangasaurus Rex
  - Rhino Turtle
  - Dragon Inn
  - Mysterious Mermaid
  - Snail Thrower
  - Earwig Assassin
  - Luchataur
  - Kitsunsei
  - Lone Yeti
  - Giraffodile
  - Octocopter
  - Puffermech
  - Puffermech
  - Radioactive Rabbit
  - Robopup
  - Robopup
  - Sawn
  - Bee Bear
  - Snail Hydra
  - Explosive Toad
  - Plated Scorpion
  - Luchataur
  - Sweet Fighter
  - Kangasaurus Rex
  - Turtle Toaster
  - Turtle Toaster
  - Goblin Werewolf
  - Utility Bug
  - Harpy Mother
  - Westside Monster
  - Westside Monster
  - Axolotl Healer
north:
  creatures: []
  hand: [Compost Dragon, Wildsprout, Gorillion, Goblin Werewolf, Sweet Fighter]
  deck: [Grave Robber, Cheeky Chimpborg, Dragon Inn, Killer Bee, Brain Fly]
  discard: []
  mindbugs: 1
east:
  creatures: []
  hand: [Spiky Shinobi, The Experiment, Bullet Train, Mole Machine, Elephantopus]
  deck: [Chuckling Chimpborg, Sawn, Rhino Turtle, Tiger Squirrel, Waddling Recruit]
  discard: []
  mindbugs: 1
south:
  creatures: []
  hand: [Curious Tadpole, Ferret Bomber, Utility Bug, Deathweaver, Mole Machine]
  deck: [Chameleon Sniper, Infernostrich, Killer Bee, Snail Hydra, Tusked Extorter]
  discard: []
  mindbugs: 1
west:
  creatures: []
  hand: [Spider Owl, Sharky Crab-Dog-Mummypus, Urchin Hurler, Dr. Orange U. Tan, Shield Bugs]
  deck: [Explosive Toad, Spiky Shinobi, Steelhorn, Earwig Assassin, Ferret Bomber]
  discard: []
  mindbugs: 1
moves:
  - west plays Urchin Hurler
  - north passes
  - east mindbugs
  - west plays Sharky Crab-Dog-Mummypus
  - north mindbugs
  - west plays Dr. Orange U. Tan
  - south mindbugs
  - south accepts
  - west plays Steelhorn
  - north plays Compost Dragon
  - west passes
  - east plays Elephantopus
  - west passes
  - south plays Deathweaver
  - west mindbugs
  - south plays Ferret Bomber
  - west attacks with Deathweaver
  - north blocks with Sharky Crab-Dog-Mummypus
  - north plays Wildsprout
  - east attacks with Elephantopus
  - south passes
  - south plays Chameleon Sniper
  - west plays Explosive Toad
  - north attacks with Wildsprout
  - east blocks with Elephantopus
  - east plays Spiky Shinobi
  - south plays Mole Machine
  - west plays Earwig Assassin
  - west accepts
  - west chooses Shield Bugs
  - west chooses south's Chameleon Sniper
  - north plays Grave Robber
  - north chooses east
  - east plays Urchin Hurler
  - south attacks with Dr. Orange U. Tan
  - west blocks with Earwig Assassin
  - west plays Spiky Shinobi
  - north attacks with Compost Dragon
  - north hunts east's Elephantopus
  - east attacks with Urchin Hurler
  - east hunts north's Grave Robber
  - south plays Curious Tadpole
  - west attacks with Explosive Toad
  - north blocks with Grave Robber
  - west chooses east's Elephantopus
  - north plays Gorillion
  - east attacks with Spiky Shinobi
