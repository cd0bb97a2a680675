north: North
east: East
south: South
west: West
chance: chance
team: "{first}–{second}"

# As the player who asks sees them
as.you: you*  # the star is for the rewriting of its verb
as.left: left
as.partner: your partner
as.right: right
as.opponent: your opponent
as.us: your team
as.them: the other team
