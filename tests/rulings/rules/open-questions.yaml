your-turn:
  by default the partner's turn is not yours: &your-turn
    south: [Goblin Werewolf]
    board: {}
    depends_on: [your-turn]
  under "team" it is:
    <<: *your-turn
    readings: {your-turn: team}
    board: {Goblin Werewolf: [8, hunter]}
  an opponent's turn is not yours under either:
    readings: {your-turn: team}
    west: [Goblin Werewolf]
    board: {}
enemy-extremes:
  by default only the strongest of all enemies is stopped: &extremes
    north: [Ferret Pacifier, Gorillion]
    east: [Giraffodile]
    west: [Brain Fly, Ratomancer]
    moves: [north attacks with Gorillion]
    outcomes: [{life: [3, 2]}, {Brain Fly: discard}, {Ratomancer: discard}]
    depends_on: [enemy-extremes]
  under "each" the strongest of each opponent is:
    <<: *extremes
    readings: {enemy-extremes: each}
    outcomes: [{life: [3, 2]}, {Ratomancer: discard}]
out-opponent:
  by default a player who is out cannot be chosen: &out-opponent
    out: [west]
    east: {discard: [Bee Bear]}
    west: {discard: [Gorillion]}
    moves: [north plays Grave Robber]
    outcomes: [{Bee Bear: north}]
    depends_on: [out-opponent]
  under "choosable" their pile can be robbed:
    <<: *out-opponent
    readings: {out-opponent: choosable}
    outcomes: [{Bee Bear: north}, {Gorillion: north}]
hunt-nonblocker:
  by default a creature that cannot block can be hunted:
    north: [Killer Bee, Ferret Pacifier]
    east: [Brain Fly]
    moves: [north attacks with Killer Bee, north hunts Brain Fly]
    outcomes: [{Brain Fly: discard}]
    depends_on: [hunt-nonblocker]
  under "forbidden" it cannot:
    readings: {hunt-nonblocker: forbidden}
    north: [Killer Bee, Ferret Pacifier]
    east: [Brain Fly]
    moves: [north attacks with Killer Bee, north hunts Brain Fly]
    illegal: {move: 2}
    depends_on: [hunt-nonblocker]
  a ban on the opponent is overridden under either:
    readings: {hunt-nonblocker: forbidden}
    north: [Killer Bee, Elephantopus]
    east: [Brain Fly]
    moves: [north attacks with Killer Bee, north hunts Brain Fly]
    outcomes: [{Brain Fly: discard}]
return-to-hand:
  by default each opponent takes back their own: &return
    east: [Gorillion]
    west: [Brain Fly]
    moves: [north plays Dr. Orange U. Tan, north accepts]
    always: {life: [2, 3]}
    outcomes: [{Gorillion: east.hand, Brain Fly: west.hand}]
    depends_on: [return-to-hand]
  under "chosen" one opponent takes them all:
    <<: *return
    readings: {return-to-hand: chosen}
    outcomes: [{Gorillion: east.hand, Brain Fly: east.hand}, {Gorillion: west.hand, Brain Fly: west.hand}]
left-when-out:
  by default nobody gets a card meant for a player who is out: &left
    out: [south]
    north: [Chameleon Charmer]
    east: {hand: [Gorillion, Gorillion]}
    west: {hand: [Bee Bear]}
    moves: [north attacks with Chameleon Charmer, west passes]
    outcomes: [{Bee Bear: north.hand, life: [3, 2]}]
    depends_on: [left-when-out]
  under "next" it goes on round the table:
    <<: *left
    readings: {left-when-out: next}
    outcomes: [{Bee Bear: north.hand, Gorillion: west.hand, life: [3, 2]}]
  by default a Hunter that hunts only on its left has no prey:
    out: [east]
    north: [Sharkdognadodragon]
    west: [Brain Fly]
    moves: [north attacks with Sharkdognadodragon, north hunts Brain Fly]
    illegal: {move: 2}
    depends_on: [left-when-out]
  under "next" it hunts the remaining opponent's creatures:
    out: [east]
    north: [Sharkdognadodragon]
    west: [Brain Fly]
    readings: {left-when-out: next}
    moves: [north attacks with Sharkdognadodragon, north hunts Brain Fly]
    outcomes: [{Brain Fly: discard, turn: south}]
    depends_on: [left-when-out]
out-discard:
  by default the pile of a player who is out has no effect: &out-discard
    out: [east]
    north: {creatures: [Gorillion, Brain Fly], hand: 0}
    east: {discard: [Blessed Tiger Squirrel]}
    actions: [north attacks with Gorillion, north attacks with Brain Fly]
    depends_on: [out-discard]
  under "active" its always-on effects go on:
    <<: *out-discard
    readings: {out-discard: active}
    actions: [north attacks with Brain Fly]
  what has to be triggered stays silent under either:
    readings: {out-discard: active}
    out: [south]
    south: {discard: [Blessed Killer Bee]}
    moves: [north plays Killer Bee]
    outcomes: [{life: [3, 2]}]
must-hunt:
  by default the turn must be spent on the hunt: &must-hunt
    north: {creatures: [Killer Bee, Gorillion], hand: [Luchataur]}
    west: [Captain Hippo]
    actions: [north attacks with Killer Bee]
    depends_on: [must-hunt]
  under "target" any action is allowed:
    <<: *must-hunt
    readings: {must-hunt: target}
    actions: [north attacks with Killer Bee, north attacks with Gorillion, north plays Luchataur]
  under "target" a Hunter that attacks still has no other prey:
    readings: {must-hunt: target}
    north: {creatures: [Killer Bee], hand: 0}
    west: [Captain Hippo, Brain Fly]
    moves: [north attacks with Killer Bee, north hunts Brain Fly]
    illegal: {move: 2}
defeated-together:
  by default the Defeated effect works: &together
    north: [Applebot, Potadore the Wise]
    east: [Peach Police (exhausted), Rex Florae]
    moves: [east attacks with Peach Police, north blocks with Applebot]
    outcomes: [{Applebot: discard, Peach Police: discard, life: [5, 3]}]
    depends_on: [defeated-together]
  under "stopped" it does not:
    <<: *together
    readings: {defeated-together: stopped}
    outcomes: [{Applebot: discard, Peach Police: discard}]
blocked-swap:
  by default there is no swap: &swap
    north: {creatures: [Macaw Dagon], hand: [Gorillion]}
    east: {hand: [Bee Bear]}
    south: [Alien Brain]
    moves: [north attacks with Macaw Dagon, north chooses east]
    outcomes: [{life: [3, 2]}]
    depends_on: [blocked-swap]
  under "one-way" the free player takes both hands:
    <<: *swap
    readings: {blocked-swap: one-way}
    outcomes: [{Bee Bear: north.hand, life: [3, 2], out: [east], turn: south}]
skipped-turn:
  by default a partner who is already out wins nothing: &skipped
    out: [south]
    north: [Radioactive Race]
    moves: [east plays Gorillion]
    outcomes: [{turn: west}]
    depends_on: [skipped-turn]
  under "each" the skipped turn wins:
    <<: *skipped
    readings: {skipped-turn: each}
    outcomes: [{winner: north-south}]
  an opponent's skipped turn wins under neither:
    readings: {skipped-turn: each}
    out: [east]
    moves: [north plays Radioactive Race]
    outcomes: [{turn: south}]
short-hand:
  by default a short hand draws the new cards at once: &short
    north: {hand: [Future Eric, Gorillion]}
    moves: [north plays Future Eric]
    outcomes: [{north.hand: 3, unused: 6}]
    depends_on: [short-hand]
  under "waits" they stay in the deck, also in later turns:
    <<: *short
    readings: {short-hand: waits}
    moves: [north plays Future Eric, east plays Bee Bear]
    outcomes: [{north.deck: 2, unused: 6}]
  under "waits" it draws when a card next leaves it:
    readings: {short-hand: waits}
    north: {hand: [Gorillion], deck: 2}
    moves: [north plays Gorillion]
    outcomes: [{north.hand: 2, north.deck: 0}]
barred-refill:
  by default the hand is not refilled: &barred
    north: {deck: [Luchataur]}
    east: [Alien Brain]
    moves: [north plays Gorillion]
    outcomes: [{}]
    depends_on: [barred-refill]
  under "allowed" it is:
    <<: *barred
    readings: {barred-refill: allowed}
    outcomes: [{Luchataur: hand}]
  an effect's draw is stopped under either:
    readings: {barred-refill: allowed}
    north: {discard: [Luchataur]}
    east: [Alien Brain]
    moves: [north plays Giraffodile]
    outcomes: [{}]
fast-off-turn:
  a Mindbugged Fast creature waits:
    moves: [north plays Carrot Cleric, east mindbugs]
    outcomes: [{Carrot Cleric: east, east.mindbugs: 0, turn: north}]
    depends_on: [fast-off-turn]
  or may attack before the player acts again:
    readings: {fast-off-turn: "yes"}
    moves: [north plays Carrot Cleric, east mindbugs]
    always: {Carrot Cleric: east, east.mindbugs: 0, turn: north}
    outcomes: [{}, {life: [2, 3]}]
    depends_on: [fast-off-turn]
extra-turn:
  no token comes off after a Mindbug:
    north: [Captain Cucodile]
    moves: [north plays Gorillion, east mindbugs]
    outcomes: [{Gorillion: east, east.mindbugs: 0, turn: north}]
    depends_on: [extra-turn]
  or one does:
    readings: {extra-turn: new}
    north: [Captain Cucodile]
    moves: [north plays Gorillion, east mindbugs]
    outcomes: [{Gorillion: east, east.mindbugs: 0, turn: north, north.tokens: 0, life: [5, 3]}]
    depends_on: [extra-turn]
