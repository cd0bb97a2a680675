undeclined:
  nom: "{name}"
  gen: игрока {name}
  dat: игроку {name}
  acc: игрока {name}
  ins: игроком {name}
  prep: игроке {name}

# Phrases around a {card}, which is already in the right case
plain: "{card}"
owned:  # two genitives in a row, as in «Мозгита Юга», cannot be told apart
  nom: "{card} {owner:gen}"
  gen: "{card} ({owner})"
  dat: "{card} ({owner})"
  acc: "{card} ({owner})"
  ins: "{card} ({owner})"
  prep: "{card} ({owner})"
own: "{own} {card}"
in_discard: "{card} из стопки сброса {owner:gen}"
with_power: "{card} с силой {number}"
exhausted: "{card} с истощением"
fresh: "{card} без истощения"
nth: "{card} номер {number}"
copies: "{card} ×{number}"

# Cards that nobody has named
unknown:
  nom: неизвестная карта
  gen: неизвестной карты
  dat: неизвестной карте
  acc: неизвестную карту
  ins: неизвестной картой
  prep: неизвестной карте
  gender: f
cards.one: {nom: карта, gen: карты, acc: карту, ins: картой, gender: f}
cards:
  nom: "{n} {n:карта|карты|карт}"
  gen: "{n} {n:карты|карт|карт}"
  acc: "{n} {n:карту|карты|карт}"
  ins: "{n} {n:картой|картами|картами}"
  gender: pl
more_cards.one:
  nom: ещё одна карта
  gen: ещё одной карты
  acc: ещё одну карту
  ins: ещё одной картой
  gender: f
more_cards:
  nom: ещё {n} {n:карта|карты|карт}
  gen: ещё {n} {n:карты|карт|карт}
  acc: ещё {n} {n:карту|карты|карт}
  ins: ещё {n} {n:картой|картами|картами}
  gender: pl

# Places
zone.creatures:
  nom: игровая зона
  gen: игровой зоны
  acc: игровую зону
  prep: игровой зоне
zone.creatures.plural: {nom: игровые зоны, gen: игровых зон, prep: игровых зонах}
zone.hand: {nom: рука, gen: руки, acc: руку, prep: руке}
zone.hand.plural: {nom: руки, gen: рук, prep: руках}
zone.deck: {nom: колода, gen: колоды, acc: колоду, prep: колоде}
zone.deck.plural: {nom: колоды, gen: колод, prep: колодах}
zone.discard:
  nom: стопка сброса
  gen: стопки сброса
  acc: стопку сброса
  prep: стопке сброса
zone.discard.plural: {nom: стопки сброса, gen: стопок сброса, prep: стопках сброса}
pile:
  nom: "{zone} {who:gen}"
  gen: "{zone:gen} {who:gen}"
  acc: "{zone:acc} {who:gen}"
  prep: "{zone:prep} {who:gen}"
own_pile: {nom: "своя {zone}", gen: "своей {zone:gen}"}
piles:
  nom: "{zone} {who:gen}"
  gen: "{zone:gen} {who:gen}"
  acc: "{zone:acc} {who:gen}"
  prep: "{zone:prep} {who:gen}"
place.unused:
  nom: стопка неиспользованных карт
  gen: стопки неиспользованных карт
  acc: стопку неиспользованных карт
  prep: стопке неиспользованных карт
place.boost: {nom: карты усиления, gen: карт усиления, prep: картах усиления}
place.aside: {nom: отложенные карты, gen: отложенных карт, prep: отложенных картах}
place.other:
  nom: доступные эффекту карты
  gen: доступных эффекту карт
  prep: доступных эффекту картах

# The word for a player's own creature, by the gender of its name
own.m: {nom: свой, gen: своего, dat: своему, acc: своего, ins: своим, prep: своём}
own.f: {nom: своя, gen: своей, dat: своей, acc: свою, ins: своей, prep: своей}
own.n: {nom: своё, gen: своего, dat: своему, acc: своё, ins: своим, prep: своём}
own.pl: {nom: свои, gen: своих, dat: своим, acc: своих, ins: своими, prep: своих}
your.m: {nom: ваш, gen: вашего, dat: вашему, acc: вашего, ins: вашим, prep: вашем}
your.f: {nom: ваша, gen: вашей, dat: вашей, acc: вашу, ins: вашей, prep: вашей}
your.n: {nom: ваше, gen: вашего, dat: вашему, acc: ваше, ins: вашим, prep: вашем}
your.pl: {nom: ваши, gen: ваших, dat: вашим, acc: ваших, ins: вашими, prep: ваших}
