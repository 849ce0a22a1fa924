## A match, and coming back for the next battle.

this-match = This match
matches = Matches
match-rule = First to two wins. Draws don't count.
match-yours = You win the match
match-theirs = { $name } wins the match
match-open = Not decided yet
match-number = Match { $number }
battle-number = Battle { $number }
decider = Can decide the match
new-match = New match
play-again = Play { $name } again
play-on = Play on with { $name }
nameless-rival = your friend
friend-away = Your friend is away. Send them this:
offer-message = Another battle at Bunker Hill?
powder-adds = Powder adds a secret choice: how much to spend now, and how much to save.
