refused: "Not allowed: {cause} Rule: {rule}."
refused.step: Move {n}, {move}, is not allowed.
caveat: "This depends on an open question: see below."
assumed: "Assumed: {what}."

# The table
table.before: "The table before the first move:"
table.after: "The table after the last move:"
seat.named: "{name}, {seat}"
seat.turn: to act
seat.out: out
seat.mindbugs: "{n} {n:Mindbug|Mindbugs}"
seat.nothing: nothing
life: "{team}: {n} life"
life.won: "{team}: {n} life, won"
zone.hand: "hand: {cards}"
zone.deck: "deck: {cards}"
zone.discard: "discard: {cards}"
zone.unknown: "{n} unknown"

# What is left out, and everything
more.outcomes: "{n} possible {n:outcome|outcomes}: see --all."
more.wide: Too many outcomes to count here; --all tells more.
more.wide.all: There are too many outcomes to list.
earlier: "{n} earlier {n:action is|actions are} left out."
cut: "The rest is left out: see --all."
stop: The rest depends on what is chosen. To go on, add a move, such as {moves}.
stop.before: The rest depends on a choice that the moves leave open. State it before move {n}, such as {moves}.
one-way: "The moves are allowed, but leave too much open to follow every way. In one that fits them: {verdict}"
more.earlier: Earlier turns are told in brief; --all tells them in full.
ending: "Outcome {n} of {count}:"
ending.only: "The outcome:"
ending.stopped: Play stops here until an unknown card is named.

# Open questions
question: "The rules leave this open, and it changes the ruling. {text}"
question.brief: "Open question: {title}. For the other reading, add --reading {id}={value}."
question.applied: Applied
question.other: With --reading {id}={value}

# How far the cited rules can be trusted
sources.draft: "Sources: the base game; the publisher's 2v2 sheet (2v2.*), which is not final."
sources.base: "Source: the base game."
sources.inferred: "Our inference: {ids}."
sources.partly: "Partly our inference: {ids}."
