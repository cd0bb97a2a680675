gift: "{who} has {gift}"
with_reason: "{text}: {why}"
not_the_partners: "{why} (the partner's do not count)"
from: "{gift} from {source}"
from.this_turn: "{gift} this turn from {source}"
own_ability: its own ability
bonus: "{bonus} power"
gains_keywords: "{keywords}"
gains_ability: '"{ability}"'
copied: it copies from {models}
copied.both: it copies from the creatures of both opponents
