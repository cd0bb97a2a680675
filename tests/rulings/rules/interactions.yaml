copied effects:
  '"this" in a copied effect is the copier':
    east: [Suspicious Gift]
    moves: [north plays Utility Bug]
    outcomes: [{}, {Utility Bug: east}, {Utility Bug: west}]
  copiers that could copy each other for ever need not:
    east: [Utility Bug]
    south: [Axolotl Healer]
    moves: [north plays Utility Bug]
    outcomes: [{}, {life: [5, 3]}]
  a copied effect is read from the copier's seat:
    east: [Kangasaurus Rex, Ratomancer]
    south: [Wildsprout]
    moves: [north plays Utility Bug]
    outcomes: [{}, {Ratomancer: discard}]
  a Play/Attack effect is a Play effect to copy:
    east: [Koibra]
    west: {hand: [Gorillion]}
    moves: [north plays Utility Bug, north accepts, north chooses west, north chooses south]
    outcomes: [{Gorillion: south.discard}]
  a Play/Attack effect is stopped on play and not on attack:
    north: [Koibra]
    east: [Deathweaver]
    west: {hand: [Gorillion]}
    moves: [south plays Goat Dragon, west plays Gorillion, north attacks with Koibra, north chooses east, north chooses west, west passes]
    outcomes: [{east.hand: 4, west.discard: 1, life: [3, 2]}]
granted effects:
  playing without Play effects skips a granted one:
    north: {discard: [Brain Fly]}
    south: [Release the Puffers]
    moves: [north plays Ratomancer, north resolves Ratomancer, north chooses Brain Fly, north chooses east]
    outcomes: [{Brain Fly: north, east.hand: 4, east.discard: 1}]
  two grants give two effects:
    north: [Brain Fly]
    south: [Sweet Killers, Sweet Killers]
    life: {north-south: 3, east-west: 5}
    moves: [north attacks with Brain Fly]
    outcomes: [{life: [3, 2]}]
  a grant by power looks at power with the partner's bonus:
    north: [Octocopter]
    south: [Sweet Killers, Superhero Boot Camp]
    moves: [north attacks with Octocopter]
    outcomes: [{life: [3, 2]}, {life: [3, 1]}]
  a granted discard can empty the hand before the attacker's own effect:
    north: {creatures: [Unigon], hand: [Gorillion]}
    east: [Jean-Claw Pandamme]
    moves: [north attacks with Unigon]
    always: {Gorillion: discard}
    outcomes: [{winner: north-south}, {life: [3, 2]}, {Jean-Claw Pandamme: discard}]
attacks on another player's turn:
  the attacker's own player hunts:
    north: [Cake Trickster]
    east: [Killer Bee]
    south: [Ratomancer]
    moves: [north uses Cake Trickster, east hunts Ratomancer]
    outcomes: [{Ratomancer: discard}]
  it is not the attacker's turn:
    north: [Cake Trickster]
    east: [Goblin Werewolf]
    south: [Waddling Recruit]
    moves: [north uses Cake Trickster, south blocks with Waddling Recruit]
    outcomes: [{Goblin Werewolf: discard}]
  the Attack effect is the attacker's player's:
    north: [Cake Trickster]
    west: [Chameleon Sniper]
    moves: [north uses Cake Trickster]
    outcomes: [{life: [1, 3]}]
  Frenzy gives its second attack:
    north: [Rocket Lovers]
    south: [Luchataur]
    moves: [north uses Rocket Lovers]
    outcomes: [{life: [3, 2]}, {life: [3, 1]}]
  whether a partner's Werewolf is strong is an open question:
    north: [Rocket Lovers]
    south: [Goblin Werewolf]
    west: [Brain Fly]
    moves: [north uses Rocket Lovers, south hunts Brain Fly]
    outcomes: [{Goblin Werewolf: discard}]
    depends_on: [your-turn]
  the blocker of the partner's attack is taken at the end of your turn:
    north: [Rocket Lovers, Jazz Dog]
    south: [Brain Fly]
    west: [Gorillion]
    moves: [north uses Rocket Lovers, west blocks with Gorillion]
    outcomes: [{Brain Fly: discard, Gorillion: north}]
  a partner's blocker is no enemy to take:
    north: [Cake Trickster, Jazz Dog]
    east: [Brain Fly]
    south: [Gorillion]
    moves: [north uses Cake Trickster, south blocks with Gorillion]
    outcomes: [{Brain Fly: discard}]
  a Hunter need not hunt what must be hunted on its own turn only:
    north: [Cake Trickster, Captain Hippo]
    west: [Killer Bee]
    south: [Ratomancer]
    moves: [north uses Cake Trickster, west hunts Ratomancer]
    outcomes: [{Ratomancer: discard}]
hunts:
  a Hunter that cannot reach the creature to be hunted is free:
    north: {creatures: [Sharkdognadodragon], hand: [Gorillion]}
    west: [Captain Hippo]
    actions: [north attacks with Sharkdognadodragon, north plays Gorillion]
  a Hunter that cannot attack binds nobody:
    north: {creatures: [Killer Bee], hand: [Gorillion]}
    west: [Captain Hippo, Pomelozilla]
    actions: [north plays Gorillion]
  either of two creatures to be hunted will do:
    north: {creatures: [Sheriff], hand: 0}
    east: [Captain Hippo, Ratomancer]
    west: [Captain Hippo]
    moves: [north attacks with Sheriff]
    always: {Sheriff: discard}
    outcomes: [{east's Captain Hippo: discard}, {west's Captain Hippo: discard}]
  an opponent who cannot block can be hunted:
    north: [Squirtoise Scout, Ratomancer, Killer Bee]
    west: [Brain Fly]
    moves: [north attacks with Killer Bee]
    outcomes: [{life: [3, 2]}, {Brain Fly: discard}]
  a printed "cannot block" raises the open question:
    north: [Sheriff]
    west: [Boar-Zooka]
    moves: [north attacks with Sheriff]
    outcomes: [{life: [3, 2]}, {Boar-Zooka: discard, Sheriff: discard}]
    depends_on: [hunt-nonblocker]
life:
  leaving 1 life and then 2 more wins:
    north: {creatures: [Turbo Bug], discard: [Blessed Killer Bee]}
    east: [Gorillion]
    moves: [north attacks with Turbo Bug]
    outcomes: [{life: [3, 0], winner: north-south}]
  a loss that is prevented sets nothing off:
    north: {discard: [Blessed Killer Bee]}
    east: {creatures: [Knightmare], discard: [Hyenix]}
    moves: [north plays Killer Bee]
    outcomes: [{}]
  life that cannot be lost cannot be stolen:
    life: {north-south: 1, east-west: 3}
    west: [Knightmare]
    moves: [north plays Bean Bot]
    outcomes: [{}]
  a bonus at 1 life arrives in time for the block:
    life: {north-south: 3, east-west: 2}
    north: [Coconut Crab]
    east: [Bugserker]
    moves: [north attacks with Coconut Crab, east blocks with Bugserker]
    outcomes: [{Coconut Crab: discard, life: [3, 1]}]
  paying the last life loses before anything is gained:
    life: {north-south: 1, east-west: 1}
    west: {discard: [Killer Bee]}
    moves: [north plays Okra Shaman, north accepts]
    outcomes: [{life: [0, 1], winner: east-west}]
  two effects that lose the game are ordered by the player whose turn it is:
    north: [Knightmare (exhausted)]
    east: [Knightmare (exhausted)]
    moves: [north attacks with Knightmare, east blocks with Knightmare]
    always: {north's Knightmare: discard, east's Knightmare: discard}
    outcomes: [{winner: north-south}, {winner: east-west}]
  a team that cannot lose life Mindbugs for free:
    north: [Mindbug Bug]
    west: [Knightmare]
    moves: [north plays Gorillion, east mindbugs]
    outcomes: [{Gorillion: east, east.mindbugs: 0, turn: north}]
hands that take no cards:
  a creature is not returned to such a hand:
    north: [Killer Bee]
    east: [Alien Brain]
    moves: [north plays Spinachia]
    outcomes: [{}]
  the partner's hand is closed too:
    north: [Elemantlers]
    east: [Alien Brain]
    moves: [north uses Elemantlers]
    outcomes: [{life: [3, 2]}]
  a gift can still be played:
    east: [Alien Brain]
    west: {hand: [Gorillion]}
    moves: [north plays Hungry Hungry Hamster, north chooses west]
    outcomes: [{Gorillion: north}]
  the hand refills once the ban is gone:
    north: {deck: 2}
    east: [Alien Brain]
    moves: [north plays Kangasaurus Rex]
    outcomes: [{Alien Brain: discard, north.hand: 5, north.deck: 1}]
  a player with only a deck is out:
    north: [Alien Brain]
    east: {hand: 0, deck: 3}
    moves: [north plays Gorillion]
    outcomes: [{out: [east], turn: south}]
    depends_on: [barred-refill]
bans on playing from hand:
  a creature taken into hand is played from there:
    south: [Going Bananas]
    moves: [north plays Trick-Taking Hamster]
    outcomes: [{Going Bananas: north.hand}, {Going Bananas: north}]
  and so falls under a ban that stays in play:
    east: [Wolfman Steve]
    north: {creatures: [Mangolorean], mindbugs: 1}
    west: [Ratomancer]
    moves: [north uses Mangolorean, north chooses Ratomancer]
    outcomes: [{Ratomancer: north.hand, north.mindbugs: 0}]
  a card from an opponent's hand is not played from yours:
    north: [Figuru]
    east: [Wolfman Steve]
    west: {hand: [Spider Owl]}
    moves: [north uses Figuru, north chooses west]
    outcomes: [{Figuru: hand, Spider Owl: north}]
fights:
  two creatures that reverse a fight reverse it once:
    north: [Sawn, Shield Bugs]
    east: [Sawn]
    moves: [north attacks with Sawn, east blocks with Sawn]
    outcomes: [{north's Sawn: exhausted}]
  a creature taken by its victim still evolves:
    north: ['"One-Eye" Felix']
    west: [Cherry Bug]
    moves: [north attacks with "One-Eye" Felix, north hunts Cherry Bug]
    outcomes: [{Cherry Bug: discard, '"One-Eye" Felix': gone, Silver Whiskers: west}]
  a Frenzy creature that changed sides does not attack again:
    north: [Luchataur]
    west: [Cherry Bug]
    moves: [north attacks with Luchataur, west blocks with Cherry Bug]
    outcomes: [{Cherry Bug: discard, Luchataur: west}]
  a blocker that is only exhausted is still in play to be taken:
    north: [Jazz Dog]
    west: [Robopup]
    moves: [north attacks with Jazz Dog, west blocks with Robopup]
    outcomes: [{Robopup: north exhausted}]
  a creature that cannot be defeated is not exhausted or poisoned:
    north: [Blastfish]
    west: [Puffermech]
    moves: [north attacks with Blastfish, west blocks with Puffermech]
    outcomes: [{Puffermech: discard}]
  each roll is a defeat of its own, so two get through Tough:
    east: [Vanilla Creature]
    moves: [north plays Chuck]
    outcomes: [{}, {Vanilla Creature: exhausted}, {Vanilla Creature: discard}]
discard piles:
  a card discarded from the deck reaches the pile "from anywhere":
    north: [Catalisk]
    west: {deck: [Peacasus]}
    moves: [north attacks with Catalisk, north chooses west]
    outcomes: [{Peacasus: discard, life: [3, 3]}]
  stopping Defeated effects does not stop one on reaching the pile:
    north: [Peach Police]
    east: [Peacasus]
    moves: [north plays Kangasaurus Rex]
    outcomes: [{Peacasus: discard, life: [3, 4]}]
  one discard can set off another:
    north: {hand: [Ferret Bomber, Peacasus]}
    west: {hand: [Rockyphant]}
    moves: [north plays Ferret Bomber, north chooses west]
    outcomes: [{Rockyphant: discard, Peacasus: discard, south.hand: 4, south.discard: 1, life: [4, 3]}]
  a card put into the pile of a player who is out triggers nothing:
    out: [south]
    west: {hand: [Peacasus]}
    moves: [north plays Koibra, north chooses west, north chooses south]
    outcomes: [{Peacasus: south.discard}]
  a card played from a pile can play another:
    north: {discard: [Grave Robber]}
    west: {discard: [Killer Bee]}
    moves: [north plays Compost Dragon, north chooses west]
    outcomes: [{Grave Robber: north, Killer Bee: north, life: [3, 2]}]
going out:
  a ban goes with the player who is out:
    north: [Pomelozilla]
    east: {creatures: [Hamster Lion], hand: 0, discard: [Cursed Goblin Werewolf]}
    south: {creatures: [Ratomancer], hand: 0}
    moves: [north plays Gorillion]
    outcomes: [{Hamster Lion: gone, out: [east], turn: south}]
  two players in a row can go out:
    east: {hand: 0}
    south: {hand: 0}
    moves: [north plays Gorillion]
    outcomes: [{out: [east, south], turn: west}]
  a partner who cannot act again after a Mindbug wins the race:
    north: {hand: [Gorillion]}
    south: [Radioactive Race]
    moves: [north plays Gorillion, east mindbugs]
    outcomes: [{Gorillion: east, east.mindbugs: 0, winner: north-south}]
  a player can win the race by Mindbugging it from their partner's last card:
    north: {hand: [Radioactive Race]}
    moves: [north plays Radioactive Race, south mindbugs]
    outcomes: [{Radioactive Race: south, south.mindbugs: 0, winner: north-south}]
  the opponent who is left blocks alone:
    out: [east]
    north: [Gorillion]
    west: [Brain Fly]
    moves: [north attacks with Gorillion]
    always: {turn: south}
    outcomes: [{life: [3, 2]}, {Brain Fly: discard}]
  a creature is not given to an opponent who is out:
    out: [east]
    moves: [north plays Suspicious Gift]
    outcomes: [{Suspicious Gift: west, turn: south}]
    depends_on: [out-opponent]
  an opponent who is out is not there to be outnumbered:
    out: [east]
    north: [Steamforger, Ratomancer, Wildsprout]
    west: [Gorillion]
    moves: [north attacks with Steamforger]
    always: {turn: south}
    outcomes: [{life: [3, 2]}, {Steamforger: discard}]
    depends_on: [out-opponent]
