## The table.

deploy = Deploy
deployed-title = Deployed.
watching = You are watching. Hands stay hidden until the reveal.
total = Total
unplayed = Not played
set-aside = Exchanged
past-phases = The battle so far
download-record = Download the record
resign = Resign
resign-warning = { $Name } will lose this battle.
resign-confirm = Yes, resign
fairness = Fair shuffle
fairness-text = A secret fixed every shuffle before the first move. It is shown when the game ends, so you can check that its SHA-256 is this commitment.
commitment = Commitment
secret = Secret
press-unconfirmed = Your last move here may not have counted. Check, and make it again if you need to.

## The two camps.

step = { $step ->
    [deployed] ready
   *[other] choosing…
}
enemy-step = { $Name } { $step ->
    [exchange] is choosing cards to exchange.
    [deploy] is choosing a line-up.
   *[deployed] is ready.
}
leader = { $winner ->
    [american] Americans
    [british] British
    [neither] Neither
   *[draw] Draw
}

## The hand.

task-exchange = Exchange
task-deploy = Deploy
task-reveal = Reveal
mark = { $mark ->
    [counts] Counts
    [spare] Spare
    [barred] Barred
    [discard] Exchange
    [unplayed] Not played
    [new] New
    [in-hand] In your hand
   *[discarded] Discarded
}
blunders-add = A Blunder is your enemy's mistake, so it adds to your total.
keep-all = Keep all
exchange = Exchange

## The reveal, and looking things up.

comes-next = { $phase ->
    [none] The battle ends here.
    [2] Next comes the first attack.
    [3] Next comes the second attack.
    [4] Next comes the third attack.
    [5] The British take the hill.
    [6] Next, the British pursue.
    [7] Next, the Americans counterattack.
    [8] Next, the British must regroup or withdraw.
    [9] The British regroup for an extra attack.
   *[10] The British withdraw.
}
continue = Continue
resigned-history = In 1775 neither side gave in: it took the British three assaults to win the hill.
earlier = Earlier
later = Later
close = Close
to-table = Back to the table
decks = Decks
deck-of = { side }: { $cards } cards
piles = { $draw } to draw, { $discards } discarded. When the draw pile runs out, the discards are shuffled.

## The phase chart.

chart-label = Chart of the ten phases and where each leads. The rules list them in words.
chart-phase = { $phase ->
    [1] { phase-1 }
    [2] { phase-2 }
    [3] { phase-3 }
    [4] { phase-4 }
    [5] Retreat
    [6] { phase-6 }
    [7] { phase-7 }
    [8] { phase-8 }
    [9] { phase-9 }
   *[10] To the boats
}
chart-wins = { side }
chart-end = Battle ends
chart-margin = Margin needed
chart-win = Win
chart-lose = Lose

## The reveal and the end.

exchange-marked = Exchange the marked cards
waiting-for = Waiting for { $name }…
with-bonus = bonus +{ $bonus }
skip = Tap or press Space to skip

## More.

sound = Sound
change-name = Change my name
save-name = Save
keys = Keys
key-enter = Enter
key-space = Space
keys-cards = Mark a card, or unmark it
keys-enter = Exchange, deploy or continue
keys-skip = Skip a reveal
keys-story = Read a card's history. You can also hover over it, or hold it
in-1775 = In the real battle:
exchange-task = Choose up to { $most } cards to exchange.
deploy-task = Your line-up is ready.
type-on-card = { type }
play-out = Auto-play
play-out-how = to the end
step-automatic = on auto-play
playing-out-title = Your moves are being made for you
playing-out-text = You can close this page. If the battle opens up again or drags on, it will wait for you.
take-over = Take over
handed-back = { $why ->
    [open] The battle is open again: over to you.
   *[long] The battle drags on: over to you.
}
skipped = { $count ->
    [one] 1 phase played for you
   *[other] { $count } phases played for you
}
skipped-earlier = Open the first of them
why-barred = No Attack card can be played in the bombardment.
exchange-spares = Exchange spares for new cards.
every-shoot = Extra Shoots count.
spares = { $count ->
    [one] Spare
   *[other] Spares
}
to-draw = in deck
