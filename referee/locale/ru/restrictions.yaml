fact_and_rule: "{fact}, а {rule}"
because_of: из-за {source:gen} {rule}
this_turn: " до конца хода"
fact.power: у {who:gen} сила {power}
fact.keywords: у {who:gen} есть {keywords:свойство|свойства} {keywords}
fact.no_keywords: у {who:gen} нет свойств
fact.boosted: "{who} {who:усилен|усилена|усилено|усилены}"
fact.place: "{card} {card:находится|находятся} в игровой зоне {owner:gen}"

# A creature
cannot: "{who}{when} не {who:может|могут} {deed} из-за {source:gen}"
cannot.own: "{who}{when} не {who:может|могут} {deed} из-за собственного эффекта"
stops_group: из-за {source:gen} {group} не могут {doing}
fate: "не {who:может|могут} {deed}{when}: {source}"
fate.own: "не {who:может|могут} {deed}{when}: собственный эффект"
deed.attack: атаковать
deed.block: блокировать
deed.hunt: охотиться на {foe:acc}
deed.be_hunted: стать жертвой охоты
deed.be_blocked: быть заблокирован{who:|а|о|ы}
deed.be_defeated: быть уничтожен{who:|а|о|ы}
doing.attack: атаковать
doing.block: блокировать
doing.hunt: охотиться
doing.be_hunted: стать жертвой охоты
doing.be_defeated: быть уничтожены

# A player
stops: "{source}{when} не {source:даёт|дают} {whom:dat} {deed}"
cannot_block: "{who} не {who:может|могут} блокировать: {rule}"
whom.opponents: обоим противникам
whom.everybody: никому
scope.max: существами с силой {high} или меньше
scope.min: существами с силой {low} или больше
stopped.blocking: блокировать
stopped.blocking.some: блокировать {scope:ins}
stopped.playing: разыгрывать карты с руки
stopped.playing.some: разыгрывать с руки {scope:acc}
stopped.play_effects: применять эффекты розыгрыша
stopped.destroy_effects: применять эффекты уничтожения
stopped.taking_cards: брать карты в руку
stopped.using_mindbugs: использовать Мозгохваты
stopped.losing_life: терять здоровье
