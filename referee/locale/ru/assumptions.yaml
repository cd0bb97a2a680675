creatures: "{creatures} в игре"
area: у {players:gen} нет существ
mindbugs.none: Мозгохватов ни у кого нет
mindbugs.none.of: у {players:gen} нет Мозгохватов
mindbugs.used: у {player:gen} {n} {n:Мозгохват|Мозгохвата|Мозгохватов}
hand: в руках по {n} неизвестных карт
hand.of: у {players:gen} в руке {players:|по }{n} неизвестных карт
deck: колоды пусты
deck.of: "{players:колода|колоды} {players:gen} {players:пуста|пусты}"
discard: стопки сброса пусты
discard.of: "{players:стопка|стопки} сброса {players:gen} {players:пуста|пусты}"
life: у {team:gen} {n} здоровья
life.2v2: у каждой команды {n} здоровья
life.1v1: у каждого игрока {n} здоровья
turn: ходит {player}
starting_mindbugs: в начале игры у каждого было по {n} {n:Мозгохвату|Мозгохвата|Мозгохватов}
unused: в стопке неиспользованных карт {n} {n:неизвестная карта|неизвестные карты|неизвестных карт}
octonite: у {creature:gen} {n} {n:жетон|жетона|жетонов} октонита, как на карте
playable: у {player:gen} в руке есть карта, которую не {source:запрещает|запрещают} {source}
unrulable: "По другой трактовке открытого вопроса {question} вынести решение не удалось. {why:cap}"
