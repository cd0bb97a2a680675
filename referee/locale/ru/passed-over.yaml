with_reason: "{standing}: {why}"
safe: "{who} в безопасности"
safe.short: "{who:цел|цела|цело|целы}"
not_affected: эффект не затрагивает {who:acc}
not_affected.short: не {who:затронут|затронута|затронуто|затронуты}
not_chosen: "{who:acc} выбрать нельзя"
not_chosen.short: выбрать нельзя
not_taken: "{who:acc} нельзя взять под контроль"
not_taken.short: взять нельзя
already_yours: "{who:он|она|оно|они} и так у {owner:gen}"

# The filter that it fails
fails.other: эффект относится к другим существам
fails.min_power: "{who:его|её|его|их} сила {power}, а эффект {card:gen} действует только на силу {low} или больше"
fails.min_power.short: сила меньше {low}
fails.max_power: "{who:его|её|его|их} сила {power}, а эффект {card:gen} действует только на силу {high} или меньше"
fails.max_power.short: сила больше {high}
fails.highest: "{who:его|её|его|их} сила ({power}) не наибольшая"
fails.highest.short: сила не наибольшая
fails.lowest: "{who:его|её|его|их} сила ({power}) не наименьшая"
fails.lowest.short: сила не наименьшая
fails.tied: для эффекта {card:gen} не хватает существ с такой же силой ({power})
fails.tied.short: нет равных по силе
fails.same_as_it: "{who:его|её|его|их} сила ({power}) не та, что нужна для эффекта {card:gen}"
fails.same_as_it.short: другая сила
fails.chosen_number: "{who:его|её|его|их} сила ({power}) не равна названному числу"
fails.chosen_number.short: другая сила
fails.below_this: "{who:его|её|его|их} сила ({power}) не меньше, чем у {card:gen}"
fails.below_this.short: не слабее {card:gen}
fails.above_this: "{who:его|её|его|их} сила ({power}) не больше, чем у {card:gen}"
fails.above_this.short: не сильнее {card:gen}
fails.within_1_of_this: "{who:его|её|его|их} сила ({power}) отличается от силы {card:gen} больше чем на 1"
fails.within_1_of_this.short: разница в силе больше 1
fails.keywords: у {who:него|неё|него|них} нет свойства {keywords:or}
fails.keywords.short: нет свойства {keywords:or}
fails.no_keywords: у {who:него|неё|него|них} есть свойство
fails.chosen_keyword: у {who:него|неё|него|них} нет названного свойства
fails.chosen_keyword.short: нет названного свойства
fails.its_keywords: у {who:него|неё|него|них} нет общих свойств с той картой
fails.its_keywords.short: нет общих свойств
fails.with_effect: у {who:него|неё|него|них} нет {effect}
fails.with_effect.short: нет {effect}
fails.blocked: "{who:он|она|оно|они} не блокировал{who:|а|о|и} в этот ход"
fails.defeated_an_enemy: "{who:он|она|оно|они} не уничтожал{who:|а|о|и} вражеских существ в этот ход"
fails.is_boosted: "{who:он|она|оно|они} не усилен{who:|а|о|ы}"
fails.is_boosted.short: не усилен{who:|а|о|ы}
fails.is_exhausted: "{who:он|она|оно|они} не истощ{who:ён|ена|ено|ены}"
fails.is_exhausted.short: не истощ{who:ён|ена|ено|ены}
effect.play: эффекта розыгрыша
effect.attack: эффекта атаки
effect.destroy: эффекта уничтожения
effect.action: действия

# Whose it would have to be, then whose it is: the card's player's own, the partner's or a rival's
reach: эффект {card:gen} на {who:него|неё|него|них} не распространяется
reach.enemy.partner: существа партнёра не вражеские
reach.enemy.own: эффект {card:gen} действует только на вражеских существ, а не на своих
reach.allied.partner: существа партнёра не союзные
reach.allied.rival: эффект {card:gen} действует только на существ {user:gen}, а не на вражеских
reach.you: эффекту {card:gen} доступна только {place}
reach.teammate: "{owner} — не партнёр {user:gen}"
reach.teammate.own: эффект {card:gen} действует на карты партнёра, а не на свои
reach.left: "{owner} — не сосед {user:gen} слева"
reach.opponent.own: эффект {card:gen} действует на карты противника, а не на свои
reach.opponent.partner: партнёр {user:gen} — не противник
reach.opponent.rival: выбран другой противник
reach.out: "{owner} вне игры"
