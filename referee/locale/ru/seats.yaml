north: {nom: Север, gen: Севера, dat: Северу, acc: Север, ins: Севером, prep: Севере}
east: {nom: Восток, gen: Востока, dat: Востоку, acc: Восток, ins: Востоком, prep: Востоке}
south: {nom: Юг, gen: Юга, dat: Югу, acc: Юг, ins: Югом, prep: Юге}
west: {nom: Запад, gen: Запада, dat: Западу, acc: Запад, ins: Западом, prep: Западе}
chance: {nom: случай, gen: случая, dat: случаю, acc: случай, ins: случаем, prep: случае}
team:
  gender: f
  nom: "команда {first}–{second}"
  gen: "команды {first}–{second}"
  dat: "команде {first}–{second}"
  acc: "команду {first}–{second}"
  ins: "командой {first}–{second}"
  prep: "команде {first}–{second}"

# As the player who asks sees them
as.you: {nom: вы*, gen: вас*, dat: вам, acc: вас, ins: вами, prep: вас}
as.left: {nom: левый, gen: левого, dat: левому, acc: левого, ins: левым, prep: левом}
as.partner:
  nom: партнёр
  gen: партнёра
  dat: партнёру
  acc: партнёра
  ins: партнёром
  prep: партнёре
as.right: {nom: правый, gen: правого, dat: правому, acc: правого, ins: правым, prep: правом}
as.opponent:
  nom: противник
  gen: противника
  dat: противнику
  acc: противника
  ins: противником
  prep: противнике
as.us:
  nom: ваша команда
  gen: вашей команды
  dat: вашей команде
  acc: вашу команду
  ins: вашей командой
  prep: вашей команде
  gender: f
as.them:
  nom: другая команда
  gen: другой команды
  dat: другой команде
  acc: другую команду
  ins: другой командой
  prep: другой команде
  gender: f
