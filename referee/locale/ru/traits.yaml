gift: "{who} {who:получает|получают} {gift}"
with_reason: "{text}: {why}"
not_the_partners: "{why} (существа партнёра не в счёт)"
from: "{gift} от {source:gen}"
from.this_turn: "{gift} до конца хода от {source:gen}"
own_ability: собственного эффекта
bonus: "{bonus} к силе"
gains_keywords: "{keywords:свойство|свойства} {keywords}"
gains_ability: эффект «{ability}»
copied: свойства копируются у {models:gen}
copied.both: свойства копируются у существ обоих противников
