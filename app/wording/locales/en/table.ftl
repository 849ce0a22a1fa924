## The table.

you = You
deploy = Deploy
deployed-title = Your line-up is in place
watching = You are watching. Hands stay hidden until the reveal.
bonus = Bonus
total = Total
unplayed = Not played
set-aside = Exchanged
annals = The battle so far
download-record = Download the record
resign = Resign
resign-warning = The { side } will lose this battle.
resign-confirm = Yes, resign
fairness = Fair shuffle
fairness-text = Every shuffle was fixed before the first move by a secret, which is shown when the game is over. The commitment is its SHA-256.
commitment = Commitment
secret = Secret

## The two camps.

step = { $step ->
    [exchange] exchanging…
    [deploy] deploying…
   *[deployed] ready
}
enemy-step = The { side } { $step ->
    [exchange] are choosing cards to exchange.
    [deploy] are deploying.
   *[deployed] are ready.
}
if-ended-now = If it ended now
result = Result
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
exchange-help = { $hand ->
    [full] Every card counts in your line-up. Keep them, or risk up to { $most } for new ones.
    [shoot] Every Shoot counts now, and one card of each other type. Exchange up to { $most } spares.
   *[none] Only one card of each type counts, so spares are free to exchange: up to { $most }.
}
deploy-help = Your best line-up is chosen{ $hand ->
    [shoot] , with every Shoot
   *[none] : one card of each type
}. The higher total wins.
mark = { $mark ->
    [best] Line-up
    [spare] Spare
    [barred] Can't play
    [discard] Discard
    [advance] Advances
    [held] Held back
    [new] New
    [in-hand] In your hand
   *[discarded] Discarded
}
best-line-up = Best line-up
your-total = Your total
card-stories = Card notes
blunders-add = A Blunder is the enemy's mistake, so it adds to your total.
no-honour-yet = No honour yet
honours-decide = Later phases bring honours, and the higher honour wins the battle.
choose-spares = { $count ->
    [one] Mark the spare
   *[other] Mark { $count } spares
}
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
other-cards = The other cards
no-cards = none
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
    [5] { phase-5 }
    [6] { phase-6 }
    [7] { phase-7 }
    [8] { phase-8 }
    [9] { phase-9 }
   *[10] Amer. victory
}
chart-wins = { side }
chart-end = Battle ends
chart-margin = Margin needed
chart-win = Win
chart-lose = Lose
