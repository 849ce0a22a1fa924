## A match, and coming back for the next battle.

matches = Matches
match = Match
match-over = End of the match
match-rule = Win two battles to take the match.
match-number = Match { $number }
battle-number = Battle { $number }
new-match = New match
play-again = Play { $name } again
play-on = Keep playing { $name }
friend-away = Your friend has left the table. Send this:
offer-message = Another battle at Bunker Hill?
powder-adds = Powder adds bluffing: you choose in secret how much to spend.
