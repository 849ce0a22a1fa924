## The computer and its hints.

play-computer = Play the computer
computer = Computer ({ $level ->
    [easy] easy
    [medium] medium
   *[hard] hard
})
allow-hints = Allow hints, for both players
hints-allowed = Both players may ask for hints.
hint = Hint
hint-discard = Discard
hint-why = { $cost ->
    [0] That costs nothing, and the draw adds { NUMBER($gain, minimumFractionDigits: 1, maximumFractionDigits: 1) } on average.
   *[other] That gives up { $cost } now, but the draw adds { NUMBER($gain, minimumFractionDigits: 1, maximumFractionDigits: 1) } on average.
}
hint-keep = Keep all: no exchange would raise your total on average.
hint-best = Best average force:
hint-ticked = { $count ->
    [0] Yours, keeping all:
   *[other] Yours, with { $count } ticked:
}
hint-mean = a total of { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }
hint-range = Chart of the chance of each total, from { $low } to { $high }
hint-take = Follow the hint

## The review.

review = Review
battle-of-1775 = The battle of 1775
watch-1775 = Learn in two minutes: watch 1775
next-phase = Next phase
review-chosen = Discarded
review-best = For the best average force, discard
review-mean = Line-up of { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) } on average, before any bonus.
review-was-best = No exchange had a better average.
review-cost = The choice cost { NUMBER($cost, minimumFractionDigits: 2, maximumFractionDigits: 2) }.
review-held-back = The line-up was { $force } short of the best in the hand.
luck-title = The ledger, phase by phase
luck-text = The deal is what a hand was worth, on average, with the best exchange. Choice is what the player's own decisions took from that. The draw is how far the new cards beat or missed their average. With the bonus, they make the total.
luck-page = These are phases { $first } to { $last } of the game.
luck-deal = Deal
luck-most = { $part ->
    [deal] The deal
    [choice] Choice
   *[draw] The draw
} made the most difference: { NUMBER($by, minimumFractionDigits: 1, maximumFractionDigits: 1) } in favour of the { side }.
versus = against
luck-choice = Choice
luck-draw = Draw
luck-sum = In all
tenths = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
account-classic = { $phase }, { side }: mean force { NUMBER($made, minimumFractionDigits: 2, maximumFractionDigits: 2) } after the exchange, { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } after the best one.

## A simulation.

balance-length = { $games } games{ $phases ->
    [none] , of which none ended.
   *[other] , of { NUMBER($phases, minimumFractionDigits: 2, maximumFractionDigits: 2) } phases on average.
}
balance-stopped = { $stopped } of them were stopped after { $most } phases: with these decks, phases 8 and 9 can alternate for ever.
balance-title = Are these decks fair?
balance-method = The computer played both sides, { rules-with }.
balance-verdict = { $lead ->
    [slight] Yes: the sides win about equally often.
    [clear] Not quite: the { side } win more often.
   *[great] No: the { side } win far more often.
}
balance-play = Play with these decks
balance-endings = Endings, with the American and the British honour
balance-phases = Games that reach each phase
computers-level = The computer's level
level-name = { $level ->
    [easy] Easy
    [medium] Medium
   *[hard] Hard
}
