fields:
  name: name, title
  power: power, strength
  copies: copies, count
  keyword: keyword, keywords, kw
  kind: kind, kinds, trigger
  set: set, pack
  text: text, ability
  reaches: reaches, reach
  supported: supported, support
  needs: needs, need
reaches:
  you: you, me, self
  partner: partner, teammate
  both-opponents: both-opponents, opponents
  chosen-opponent: chosen-opponent, one-opponent
  left-opponent: left-opponent, left
supported:
  "yes": yes, true
  "no": no, false
operators:
  and: and
  or: or
  not: not
