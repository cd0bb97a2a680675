unknown-rule: No rule is called {ids:or}. "referee rules" lists them.
id-taken: Another question has the id "{id}". Choose a different one.
no-moves: This table has no moves to allow or refuse. Add "moves", or say with "look" what to look at.
no-such-seat: This table has no seat "{seat}".
card-not-there: "{card} is not named in this question's table."

set-up.seats: Where does my partner sit?
set-up.cards: How many cards does each player get?
set-up.mindbugs: How many Mindbugs does each player get?
set-up.boxes: Can we play with one base game, or do we need two?
set-up.life: How much life do we start with?
