# Faults of card, names and question files. A key is a code, or a code and a variant; `.fix` is its remedy.
problem: '{text} {remedy} [{code}]'
label.fix: 'Fix:'
subject.file: the file
subject.cards: the list of cards
subject.card: this card
subject.key: '`{key}`'
subject.entry: an entry of `{key}`
subject.ability: this ability
subject.step: this step
subject.selector: this selector
subject.quantity: this quantity
subject.condition: this condition
found.mapping: a mapping
found.list: a list
found.blank: an empty value

unreadable.no-cards: The file holds only text, and no cards.
unreadable.folder: The folder holds no .yaml, .yml or .json file.
unreadable.fix: Give a YAML or JSON file that holds a set or a list of cards.

unknown-key: '{subject:cap} has no key `{key}`.'
unknown-key.fix: Remove it, or use {known:or}.
unknown-key.close: '{subject:cap} has no key `{key}`.'
unknown-key.close.fix: Did you mean `{meant}`?
unknown-key.none: '{subject:cap} takes no arguments, but has `{key}`.'
unknown-key.none.fix: 'Leave its braces empty: `{{}}`.'
unknown-key.text: '{subject:cap} has no key `{key}`: a card''s text is rendered from its `abilities`.'
unknown-key.text.fix: Remove it, or make it a comment with `#`. `cardsdb show NAME --cards FILE` prints the rendered text.
duplicate-key: '`{key}` is given twice, on lines {first} and {second}.'
duplicate-key.fix: Keep one of them. If a new entry of a list starts here, begin it with a dash.
duplicate-key.one-line: '`{key}` is given twice on line {second}.'
duplicate-key.one-line.fix: Keep one of them.

missing-key: '{subject:cap} lacks {keys:or}.'
missing-key.fix: Add {keys:it|one of them}.
missing-key.companion: '`{key}` means nothing without `{companion}`.'
missing-key.companion.fix: Add `{companion}`, or remove `{key}`.
missing-key.unused: Unused cards can only be drawn at random.
missing-key.unused.fix: 'Add `count` and `random: true`.'
missing-key.watched: '`event: {event}` happens to creatures, and `creatures` must say which.'
missing-key.watched.fix: 'Write `creatures: this`, `allied`, `enemy` or `any` beside it, and no `player`.'
missing-key.octonite: A Harvest effect waits for the last Octonite token, but the card has none.
missing-key.octonite.fix: 'Add the number of tokens to the card, such as `octonite: 2`.'

wrong-type.integer: '{subject:cap} must be a whole number, not {found}.'
wrong-type.integer.fix: Write it in digits, such as `3`.
wrong-type.boolean: '{subject:cap} must be true or false, not {found}.'
wrong-type.boolean.fix: Write `true` or `false`.
wrong-type.string: '{subject:cap} must be text, not {found}.'
wrong-type.string.fix: Write one value, in quotes if it holds brackets or a colon.
wrong-type.object: '{subject:cap} must be a mapping of keys to values, not {found}.'
wrong-type.object.fix: 'Write it like this: `{example}`.'

unknown-value: '{subject:cap} cannot be {found}.'
unknown-value.fix: Use {known:or}.
unknown-value.close: '{subject:cap} cannot be {found}.'
unknown-value.close.fix: Did you mean `{meant}`?
unknown-value.power: '{subject:cap} in a selector cannot be {found}.'
unknown-value.power.fix: 'Use a range such as `{{min: 4, max: 6}}`, or {known:or}.'
unknown-value.up_to: '{subject:cap} cannot be {found}.'
unknown-value.up_to.fix: Use a number, or {known:or}.

out-of-range.number: '{subject:cap} cannot be {value}.'
out-of-range.number.fix: Use a number from {low} to {high}.
out-of-range.format: This program does not read format {value}.
out-of-range.format.fix: 'Write `format: {high}`, or update the program.'
out-of-range.empty: '{subject:cap} is empty.'
out-of-range.empty.fix: Fill it in, or remove it.
out-of-range.long: '{subject:cap} is {size} characters long.'
out-of-range.long.fix: Shorten it to {limit}.
out-of-range.few: '{subject:cap} has only {size} {size:entry|entries}.'
out-of-range.few.fix: Give it {limit}.
out-of-range.many: '{subject:cap} has {size} entries.'
out-of-range.many.fix: Keep at most {limit}.
repeated-value: '{subject:cap} lists `{word}` twice.'
repeated-value.fix: Remove the repeat.

conflicting-keys: '{keys} cannot be used together.'
conflicting-keys.fix: Keep one of them.
conflicting-keys.verbs: 'One step has several verbs: {keys}.'
conflicting-keys.verbs.fix: Begin each verb's step with a dash of its own.

misplaced-key.selector: '{subject:cap} does not take `{key}`.'
misplaced-key.selector.fix: Use {known:or}.
misplaced-key.indentation: '{keys} {keys:stands|stand} beside `{owner}`, but {keys:belongs|belong} inside it.'
misplaced-key.indentation.fix: Indent {keys:it|them} further than `{owner}`, or put {keys:it|them} inside its braces.
misplaced-key.companion: '`{key}` works only with `{companion}`.'
misplaced-key.companion.fix: Write `{companion}`, or remove `{key}`.
misplaced-key.picking: Nobody picks in an always-on ability, so it cannot have `{key}`.
misplaced-key.picking.fix: Remove it, or use a triggered kind such as `play`.
misplaced-key.modifier: A step of an always-on ability cannot have `{key}`.
misplaced-key.modifier.fix: Remove it. A condition goes in the ability's own `if`.
misplaced-key.of: '`of` goes only with `cards: hand`, `discard`, `deck` or `boost`.'
misplaced-key.of.fix: Remove it. Whose creatures are meant is the value of `creatures`.
misplaced-key.creatures-only: '`{key}` is for creatures in play, not for cards.'
misplaced-key.creatures-only.fix: Remove it, or select `creatures`.
misplaced-key.copied-from: Keywords can be copied only by an always-on ability.
misplaced-key.copied-from.fix: 'Use `kind: ongoing` without `when`, or remove `copied_from`.'
misplaced-key.nested-ability: A given ability cannot give an ability in turn.
misplaced-key.nested-ability.fix: Give a bonus or keywords there, or give both abilities directly.
misplaced-key.granted-needs: A given ability cannot have `needs`.
misplaced-key.granted-needs.fix: Move `needs` to the card that gives it.
misplaced-key.limit: '`{key}` narrows only `be_blocked`, `hunt` and `be_hunted`.'
misplaced-key.limit.fix: Remove it, or forbid the rest in a step of its own.
misplaced-key.against: This `against` does not suit what is prevented.
misplaced-key.against.fix: 'Use `creatures` with `from: blocking` and `cards` with `from: playing`; otherwise remove it.'

misplaced-verb.always-on: '`{verb}` happens once, so an always-on ability cannot use it.'
misplaced-verb.always-on.fix: Use a triggered kind such as `play`, add `when`, or use {known:or}.
misplaced-verb.lasting: '`{verb}` lasts for the turn, which the event `{event}` cannot start.'
misplaced-verb.lasting.fix: Use another event, or remove `when` to make the ability always on.
misplaced-verb.attack: '`attack_with` works only in an Action.'
misplaced-verb.attack.fix: 'Use `kind: action`.'
misplaced-verb.evolve: '`evolve` works only in a creature''s own ability, while it is in play.'
misplaced-verb.evolve.fix: Move it to such an ability. To evolve in place of a defeat, use the event `would_be_defeated`.
misplaced-verb.octonite: The creature is not in play when this ability applies, so it cannot take tokens.
misplaced-verb.octonite.fix: Use another kind of ability.

misplaced-value.chosen-keyword: A keyword can be chosen only for the target of a triggered step.
misplaced-value.chosen-keyword.fix: 'List the keywords, as in `with: [sneaky]`.'
misplaced-value.chosen-number: A number is named only for the target of a triggered step.
misplaced-value.chosen-number.fix: 'Write a range, such as `power: {{max: 4}}`.'
misplaced-value.uncounted: '`cards: {word}` can only be the target of a triggered step.'
misplaced-value.uncounted.fix: Use another zone here.
misplaced-value.rank: '`power: {word}` compares creatures in play, not cards.'
misplaced-value.rank.fix: 'Use a range such as `{{min: 7}}`.'
misplaced-value.boost: Boost cards lie under a creature, and `of` must say which.
misplaced-value.boost.fix: 'Write `of: this` or `of: any`.'
misplaced-value.of-this: '`of: this` is for boost cards; other zones belong to players.'
misplaced-value.of-this.fix: 'Write `of: you`.'
misplaced-value.zone: '`{verb}` cannot take `cards: {word}`.'
misplaced-value.zone.fix: Use `play` for cards set aside, and `put` to move any others.
misplaced-value.aside: Only creatures in play can be set aside.
misplaced-value.aside.fix: Select `creatures`, or put the cards elsewhere.
misplaced-value.one: '`{verb}` takes exactly one target.'
misplaced-value.one.fix: 'Write `count: 1`.'
misplaced-value.swapped: '`swap_control` exchanges one creature for one.'
misplaced-value.swapped.fix: 'Write `count: 1`.'
misplaced-value.boosted: '`boost` must say which creature gets the cards.'
misplaced-value.boosted.fix: 'Write `creatures: this`, `count: 1` or `split: true`.'
misplaced-value.one-opponent: '`{key}` needs one player, but in an ongoing ability `opponent` means both opponents.'
misplaced-value.one-opponent.fix: Name another player, or use a kind such as `play`, in which one opponent is chosen.
misplaced-value.whose-hand: '`player` already says whose hand is meant.'
misplaced-value.whose-hand.fix: Remove `of`.
misplaced-value.granted: This kind of ability cannot be given to a creature.
misplaced-value.granted.fix: Use `play`, `attack`, `destroy` or `action`.
misplaced-value.ongoing: '`ongoing` cannot share an ability with another kind.'
misplaced-value.ongoing.fix: Write two abilities.

matches-nothing.power: No power lies in this range.
matches-nothing.power.fix: Make `max` at least 1, and no less than `min`.
matches-nothing.count: '`count: 0` picks nothing.'
matches-nothing.count.fix: Use 1 or more, or remove `count` to take all that match.
matches-nothing.draw: '`count: 0` draws nothing.'
matches-nothing.draw.fix: Use 1 or more.
matches-nothing.swap: Both creatures belong to one player, so there is nothing to swap.
matches-nothing.swap.fix: Select another player's creatures here.
matches-nothing.victor: There is a victor only when this creature has been defeated.
matches-nothing.victor.fix: 'Use `kind: destroy` alone, or other creatures.'
matches-nothing.this-creature: This card is in a discard pile when the ability applies, so it is not a creature.
matches-nothing.this-creature.fix: Select other creatures, or use another kind of ability.
matches-nothing.this-card: '`cards: this` finds the card only in an `in_discard` ability.'
matches-nothing.this-card.fix: 'Write `creatures: this` for the creature in play.'
matches-nothing.itself: This filter rules out this creature, the only one selected.
matches-nothing.itself.fix: 'Remove the filter, or select `creatures: allied`.'
matches-nothing.controlled: Nobody can take control of a creature that they already control.
matches-nothing.controlled.fix: Select other creatures, or name another player in `by`.
matches-nothing.playing: Only playing from the hand can be prevented.
matches-nothing.playing.fix: 'Write `cards: hand`.'
never-true: This condition can never hold.
never-true.fix: Change the number or the comparison.

dangling-it: '`{word}` refers to an earlier step, but none has picked anything.'
dangling-it.fix: Put a step such as `reveal` before it.
dangling-it.creatures: '`creatures: it` refers to creatures that an earlier step left in play, but there are none.'
dangling-it.creatures.fix: Put it after `take_control`, `play`, `give` or `cannot`.
dangling-it.cards: '`cards: it` refers to cards that an earlier step showed or moved, but there are none.'
dangling-it.cards.fix: Put it after `draw`, `reveal`, `put` or `discard`.

bad-name.characters: The name “{name}” has a comma, a semicolon, a parenthesis or an unprintable character, which moves cannot hold.
bad-name.characters.fix: Leave that character out.
bad-name.no-letters: The name “{name}” has no letters, so a table file could not tell it from a count.
bad-name.no-letters.fix: Add a word to it.
bad-name.reserved: “{name}” already means something in table files and moves.
bad-name.reserved.fix: Choose another name, or add a word to it.
bad-name.label: The label “{name}” is not one word in Latin letters.
bad-name.label.fix: Use up to 20 letters, such as `keep`.
bad-name.id: The id “{name}” has a space or a comma.
bad-name.id.fix: Join its words with hyphens.
bad-name.link: The id “{name}” cannot end a link.
bad-name.link.fix: Use only Latin letters and digits, with single hyphens between them.
duplicate-name: '“{name}” is already a card: {other}, in {set}.'
duplicate-name.fix: Rename it or remove it. Letter case and punctuation do not tell names apart.
alias-clash: '“{name}” already finds another card: {other}, in {set}.'
alias-clash.fix: Change one of the two names.
duplicate-set: “{name}” already names the set {set}.
duplicate-set.fix: Give this set a `set` name and an `id` of its own.
missing-card: This file has no card called “{name}”.
missing-card.fix: Add that stage to the file, or correct the name.
missing-card.close: This file has no card called “{name}”.
missing-card.close.fix: Did you mean {meant}?
bad-evolution.no-stage: The card evolves, but does not say into what.
bad-evolution.no-stage.fix: Add `evolves_to` to the card.
bad-evolution.two-parents: '{other} already evolves to {name}.'
bad-evolution.two-parents.fix: Give each stage one earlier stage only.
bad-evolution.cycle: 'The evolution goes in a circle: {chain}.'
bad-evolution.cycle.fix: Remove `evolves_to` from the last stage.
copies-mismatch: The set says {stated} {stated:copy|copies}, but its cards add up to {total}.
copies-mismatch.fix: 'Correct a card''s `copies`, or write `copies: {total}`. Later stages of an evolution do not count.'
copies-mismatch.uncounted: The set says {stated} {stated:copy|copies}, but {name} has no `copies`; the cards that do add up to {total}.
copies-mismatch.uncounted.fix: Give every card its `copies`, or remove the set's.
missing-translation: The card has no Russian name.
missing-translation.fix: Add `ru:` with the name.
missing-translation.names: '{card} has no name here.'
missing-translation.names.fix: Add it, or remove `complete`.
missing-card.names: No card is called “{name}”.
missing-card.names.fix: Use the card's whole English name, as `cardsdb list` shows it.
duplicate-key.card: '{card} already has a name in this file.'
duplicate-key.card.fix: Keep one of the two entries.
out-of-range.cases: A name in `{language}` has {n} {n:case|cases} besides the nominative.
out-of-range.cases.fix: Give each of them, or leave `cases` out.
no-names: We have no card names in “{language}”. Give {known:or}, or a names file.
unknown-value.language: “{language}” is no language code.
unknown-value.language.fix: Use two or three Latin letters, such as `ru` or `fr`.
unreadable.no-names: A names file must be a mapping, with `language` and `names`.
