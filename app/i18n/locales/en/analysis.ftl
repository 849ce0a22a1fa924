## The computer and its hints.

play-computer = Play the computer
allow-hints = Allow hints, for both players
hints-allowed = Both players may ask for hints.
hint = Hint
hint-discard = Exchange
hint-why = { $cost ->
    [0] That costs nothing, and the draw adds { NUMBER($gain, minimumFractionDigits: 1, maximumFractionDigits: 1) } on average.
   *[other] That gives up { $cost } now, but the draw adds { NUMBER($gain, minimumFractionDigits: 1, maximumFractionDigits: 1) } on average.
}
hint-keep = Keep all: no exchange would raise your total on average.
hint-best = With the best exchange:
hint-ticked = { $count ->
    [0] If you keep all:
   *[other] With the { $count } that you chose:
}
hint-mean = a total of { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }
hint-range = Chart of the chance of each total, from { $low } to { $high }
hint-take = Follow the hint

## The review.

review = Review
battle-of-1775 = The battle of 1775
watch-1775 = Learn in two minutes: watch 1775
next-phase = Next phase
versus = against
analysis-force = { $phase }, { side }: mean force { NUMBER($made, minimumFractionDigits: 2, maximumFractionDigits: 2) } after the exchange, { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } after the best one.

## A simulation.

tenths = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
balance-length = { $games } games{ $phases ->
    [none] , of which none ended.
   *[other] , of { NUMBER($phases, minimumFractionDigits: 2, maximumFractionDigits: 2) } phases on average.
}
balance-stopped = { $stopped } of them were stopped after { $most } phases: with these decks, phases 8 and 9 can alternate for ever.
balance-title = Are these decks fair?
balance-method = The computer played both sides, { rules-with }.
balance-verdict = { $verdict ->
    [fair] Yes: the sides win about equally often.
    [leaning] Not quite: the { side } win more often.
    [endless] No: some games never end.
    [drawn] No: most games are draws.
    [foregone] No: nearly every game has the same ending, and the { side } win it.
   *[lopsided] No: the { side } win far more often.
}
balance-play = Play with these decks
balance-endings = Endings, with the American and the British honour
balance-phases = Games that reach each phase
