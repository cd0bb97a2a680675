# yaml-language-server: $schema=../../../schemas/names.schema.json
# Typed by fans, and no printed card was seen. From the public repositories
# Metabolic24/Mindbug_Student_Project and HelloIAmRomain/Mindbug-AI, which agree on 30 of the 32
# First Contact names. Dragauberge is from the publisher's site, iello.fr.
format: 1
language: fr
authority: reported
names:
  # First Contact
  Axolotl Healer: Dr Axolotl
  Bee Bear: Oursabeille
  Brain Fly: Neuromouche
  Chameleon Sniper: Reptireur d'élite
  Compost Dragon: Dracompost
  Deathweaver: Veuve Noire
  Elephantopus: Pachypoulpe
  Explosive Toad: Crapaud Bombe
  Ferret Bomber: Furet Saboteur
  Giraffodile: Giraffodile
  Goblin Werewolf: Goblin-Garou
  Gorillion: Gorillion
  Grave Robber: Pilleur de tombes
  Harpy Mother: Mamie Harpie
  Kangasaurus Rex: Kangousaurus Rex
  Killer Bee: Abeille tueuse
  Lone Yeti: Yéti Solitaire
  Luchataur: Gladiataure
  Mysterious Mermaid: Sirène mystérieuse
  Plated Scorpion: Scorpion blindé
  Rhino Turtle: Rhino Tortue
  Shark Dog: Requin Toutou
  Sharky Crab-Dog-Mummypus: {name: Requin Crabe Chien Momie Pieuvre, also: [Requin Crabe]}
  Shield Bugs: Scarabouclier
  Snail Hydra: Hydrescargot
  Snail Thrower: Lanceur d'escargots
  Spider Owl: {name: Arachnibou, also: [Arachnhibou]}
  Strange Barrel: Baril étrange
  Tiger Squirrel: Tigrécureuil
  Turbo Bug: Turboustique
  Tusked Extorter: Huissiéléphant
  Urchin Hurler: Oursins hurleurs
  # First Contact Add-On
  Bugserker: Cafarbarbare
  Count Draculeech: Comte Sangsula
  Creep from the Deep: Méduse squelettique
  Ferret Pacifier: Furet pacifique
  Froblin Instigator: Instigateur Gobelouille
  Goreagle Alpha: Gorillaigle Alpha
  Hamster Lion: Hamsterlion
  Hungry Hungry Hamster: Hamster glouton
  Hyenix: Hyénix
  Majestic Manticore: Majesté Manticore
  The Lurker: Le rôdeur
  Turf the Surfer: Aqua Vachette
  # Beyond Evolution
  Bigroot: Bigroot
  Blastfish: Déflagardon
  Bullet Train: Taureau à grande vitesse
  Cake Trickster: Toxicake
  Captain Hippo: Hippopoman
  Cheeky Chimpborg: Bono-Bot méchant
  Cheery Chimpborg: Bono-Bot éméché
  Chuckling Chimpborg: Bono-Bot très méchant
  Cloud Lady: Dame Nuage
  Coach Panda: Coach Panda
  Curious Tadpole: Têtard curieux
  Dr. Orange U. Tan: Dr Orange U. Tan
  Dragon Inn: Dragauberge
  Earwig Assassin: Assassin perce-oreille
  Frog Prophet: Craporacle
  Frosty Fortress: Panzer Pingouin
  Infernostrich: Infernautruche
  Kitsunsei: Kitsunsei
  Mole Machine: Terminataupe
  Oakenmaster: Maître Chêne
  Octocopter: Hélicopoulpe
  Puffermech: Poisson-mine
  Radioactive Rabbit: Lièvre radioactif
  Robopup: Robochiot
  Sawn: Scigne
  Spiky Shinobi: Shinopik
  Steelhorn: Cornes d'acier
  Sweet Fighter: Sweet Fighter
  The Experiment: L'expérience
  Thunder Queen: Reine Tonnerre
  Turtle Toaster: Tortue Toaster
  Typhoon Princess: Princesse Tempête
  Utility Bug: Scaratoufer
  Veteran Penguin: Vétéran Empereur
  Waddling Recruit: Recrue manchot
  Westside Monster: Requin-balaise
  Wildsprout: Jeune pousse
  World Eater: Ogre-Grenouille
