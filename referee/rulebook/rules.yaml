# The rules that rulings cite, in reading order. Their wording is in locale/*/rulebook.yaml.
# `section` is the 2v2 sheet's own number. `inference` marks a rule to which we add a reading.
2v2.setup: {authority: draft, section: 1}
2v2.life: {authority: draft, section: 1}
2v2.win: {authority: draft, section: 2}
2v2.elimination: {authority: draft, section: 3, inference: true}
2v2.turn-order: {authority: draft, section: 4}
2v2.mindbug-order: {authority: draft, section: 4}
2v2.block-order: {authority: draft, section: 4}
2v2.allied: {authority: draft, section: 5}
2v2.enemy: {authority: draft, section: 5}
2v2.opponent-chosen: {authority: draft, section: 5, inference: true}
2v2.opponent-ongoing: {authority: draft, section: 5}
2v2.any-creature: {authority: draft, section: 5}
base.action: {authority: base}
base.draw: {authority: base, inference: true}
base.mindbug: {authority: base}
base.effects: {authority: base}
base.order: {authority: base, inference: true}
base.attack: {authority: base, inference: true}
base.fight: {authority: base}
base.defeat: {authority: base, inference: true}
base.control: {authority: base, inference: true}
base.ongoing: {authority: base, inference: true}
base.life: {authority: base, inference: true}
base.win-effect: {authority: inferred}
keyword.frenzy: {authority: base}
keyword.hunter: {authority: base}
keyword.poisonous: {authority: base}
keyword.sneaky: {authority: base}
keyword.tough: {authority: base}
beyond.action: {authority: base, inference: true}
beyond.evolve: {authority: base, inference: true}
beyond.boost: {authority: base, inference: true}
beyond.in-discard: {authority: inferred}
team.teammate: {authority: inferred}
keyword.fast: {authority: reported, review: meeplemountain.com/reviews/mindbug-battlefruit-kingdom, inference: true}
battlefruit.harvest: {authority: reported, review: vindjeu.eu/prd/2025/07/02/mindbug-bataille-de-fruits-royale, inference: true}
