# Our readings of single cards. Their wording is in locale/*/card-readings.yaml.
# A ruling rests on one if a line of play has, in this order, the events of any entry in `when`.
# An event is about one of the `cards`, unless `any` or another card follows its name.
# Every line begins with `in_play` for each creature, and with `out` if a player is out.
alien-brain:
  cards: [Alien Brain]
  when:
    - [defeated, draws any]
    - [moves_creature, draws any]
    - [takes_control, draws any]
    - [eliminated, draws any]
alpacoodle: {cards: [Alpacoodle], when: [[resolves]]}
big-box-mimic: {cards: [Big Box Mimic], when: [[resolves, played_by_effect any]]}
blessed-killer-bee: {cards: [Blessed Killer Bee], when: [[resolves]]}
boost-when-out: {cards: [], when: [[boosted any, eliminated any], [boosts any, eliminated any]]}
buddy-barrel: {cards: [Buddy Barrel], when: [[resolves, player_cannot any]]}
captain-hippo:
  cards: [Captain Hippo]
  when: [[in_play, stops_attacking any], [in_play, must_attack any], [in_play, declines_fast any]]
chuck: {cards: [Chuck], when: [[repeats]]}
deathweaver:
  cards: [Deathweaver]
  when:
    - [mindbugs any, effect_stopped]
    - [played_by_effect any, effect_stopped]
    - [in_play, mindbugs any, resolves any]
dr-orange: {cards: [Dr. Orange U. Tan], when: [[resolves, player_cannot Alien Brain]]}
forced-attack:
  cards: [Cake Trickster, Rocket Lovers]
  when: [[resolves, stops_attacking any], [resolves, creature_cannot any]]
ghost-hand: {cards: [Ghost Hand], when: [[creature_cannot]]}
giraffodile: {cards: [Giraffodile], when: [[draws any, resolves]]}
hamster:
  cards: [Hungry Hungry Hamster]
  when: [[in_play Alien Brain, resolves, played_by_effect any]]
hyenix: {cards: [Hyenix], when: [[resolves]]}
if-you-do:
  cards: [Slugapult, Duel of the Fruits]
  when: [[resolves, exhausted any], [resolves, defeat_replaced any]]
jazz-dog:
  cards: [Jazz Dog]
  when: [[hunts any, resolves], [blocks any, blocks any, resolves]]
kitten-crewmate: {cards: [Kitten Crewmate], when: [[defeat_replaced, evolves, evolves any]]}
koibra: {cards: [Koibra], when: [[out any, resolves]]}
manticore: {cards: [Majestic Manticore], when: [[resolves, defeated, attacker_gone]]}
mindbug-bug:
  cards: [Mindbug Bug]
  when: [[resolves, wins any], [resolves, resolves any]]
picked-first:
  cards: [Tornado Dragon, Quadranut]
  when: [[resolves, exhausted any]]
refresh:
  cards: [Lurker Island, Zencats, Astronuts]
  when: [[resolves, mindbug_unchanged any]]
romindesco: {cards: [Romindesco], when: [[impossible]]}
the-experiment: {cards: [The Experiment], when: [[takes_control, takes_control]]}
unused-pile: {cards: [Undead Trio, Future Eric], when: [[resolves]]}
utility-bug:
  cards: [Utility Bug]
  when: [[in_play Release the Puffers, copies]]
