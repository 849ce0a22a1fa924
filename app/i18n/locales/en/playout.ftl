## Playing out a settled battle, and reveals that a player has yet to see.

refused-not-settled = The battle could still go either way, so it can't be played out yet.
reveal-waits = Cards to reveal
notification-reveal = Come and turn the cards over with { $name }.
listed-played = Being played out for you
review-played = Played out automatically.
