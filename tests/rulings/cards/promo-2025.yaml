The Pack:
  is Sneaky only while exhausted:
    north: [The Pack (exhausted)]
    board: {The Pack: [4, hunter, sneaky, tough]}
  can be blocked by anything while fresh:
    north: [The Pack]
    east: [Gorillion]
    moves: [north attacks with The Pack, east blocks with Gorillion]
    outcomes: [{The Pack: exhausted}]
  is Sneaky as soon as an effect exhausts it:
    north: [Leeklings]
    east: [The Pack]
    moves: [north plays Kangasaurus Rex, east attacks with The Pack, north blocks with Leeklings]
    illegal: {move: 3, rule: keyword.sneaky}
Wheatl-E:
  takes all of one power from one opponent, or nothing:
    north: [Wheatl-E]
    east: {hand: [Gorillion, Gorillion, Brain Fly]}
    west: {hand: [Giraffodile, Giraffodile], creatures: [Octocopter]}
    moves: [north attacks with Wheatl-E, north chooses east, north passes]
    always: {life: [3, 2]}
    outcomes: [{}, {Brain Fly: north.hand}, {north.hand: [Gorillion, Gorillion, unknown, unknown, unknown, unknown, unknown], east.hand: [Brain Fly]}]
  may be told the number first, as the card has it:
    north: [Wheatl-E]
    west: {hand: [Gorillion, Brain Fly]}
    moves: [north attacks with Wheatl-E, north chooses 4, north chooses west, north passes]
    outcomes: [{Brain Fly: north.hand, life: [3, 2]}]
  may name a number that no card has:
    north: [Wheatl-E]
    west: {hand: [Gorillion]}
    moves: [north attacks with Wheatl-E, north chooses west, north chooses 50, north passes]
    outcomes: [{life: [3, 2]}]
  lets the opponent say which unknown cards fit:
    north: [Wheatl-E]
    moves: [north attacks with Wheatl-E, north chooses west, north chooses 10, west gives Gorillion, north passes]
    outcomes: [{Gorillion: north.hand, west.hand: 4, life: [3, 2]}]
  or that none does:
    north: [Wheatl-E]
    moves: [north attacks with Wheatl-E, north chooses west, north chooses 10, west chooses nothing, north passes]
    outcomes: [{life: [3, 2]}]
  but not give one of another power:
    north: [Wheatl-E]
    moves: [north attacks with Wheatl-E, north chooses west, north chooses 10, west gives Brain Fly]
    illegal: {move: 4}
  nor keep back one that is known to fit:
    north: [Wheatl-E]
    west: {hand: [Gorillion, unknown]}
    moves: [north attacks with Wheatl-E, north chooses west, north chooses 10, west gives Rhubarbarian]
    illegal: {move: 4}
  otherwise needs the hand to be known:
    north: [Wheatl-E]
    moves: [north attacks with Wheatl-E, north chooses west]
    outcomes: []
    stopped: 1
