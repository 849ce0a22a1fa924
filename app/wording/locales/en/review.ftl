## The review's first screen.

graph-label = Graph of each side's chance of winning the battle, phase by phase
graph-legend = Chances:
graph-phase = { $phase ->
    [1] Guns
    [2] Attack 1
    [3] Attack 2
    [4] Attack 3
    [5] Retreat
    [6] Pursuit
    [7] Counter
    [8] Decision
    [9] Extra
   *[10] Boats
}
turned-at = Turning point: { $phase }.
turned-by = The { side } went from { NUMBER($before, maximumFractionDigits: 0) }% to { NUMBER($after, maximumFractionDigits: 0) }%.
finding-luck = Luck:
finding-luck-text = { $rules ->
    [powder] the cards and the guessing
   *[classic] the cards
} { $points ->
    [0] favoured neither side.
   *[other] gave the { side } { $points } points of winning chance.
}
finding-choice = Choice:
finding-choice-text = mistakes cost the Americans { NUMBER($american, maximumFractionDigits: 0) } points, and the British { NUMBER($british, maximumFractionDigits: 0) }.
no-mistake = neither side made a real mistake, so there is nothing to try again.

## Trying a choice again.

again-link = Try again: { $side ->
    [american] the American
   *[british] the British
} { $step ->
    [exchange] exchange
   *[deploy] line-up
} (−{ NUMBER($points, maximumFractionDigits: 0) })
again-title = Try again
again-text = You command the { side }, with the same hand. What was played is marked. The game itself won't change.
again-stocks = Powder: Americans { $american }, British { $british }.
again-help = { $step ->
    [exchange] Mark up to { $most } cards to swap.
   *[deploy] Mark the cards to play.
}
again-compare = Compare
again-outcome = { $outcome ->
    [sound] That is a sound choice.
    [better] Better than in the game, but there is more to be had.
    [same] That is worth the same as in the game.
   *[worse] That is worse than in the game.
}
again-total = { $step ->
    [exchange] Mean total
   *[deploy] Total
}
again-row = { $row ->
    [tried] Yours
    [played] Played
   *[best] Best
}
again-best = { $step ->
    [exchange] The best exchange found:
   *[deploy] The best line-up:
}
figure = { NUMBER($value, maximumFractionDigits: 1) }

## A room's rivalry.

rivalry = The rivalry
rivalry-none = No game has been finished in this room yet.
rivalry-score = Score
rivalry-as = Wins as the { side }
rivalry-draws = Games: { $games }. Draws, each half a point: { $draws }.
rivalry-games = Every game
habits = Habits with powder
habits-text = What each player has spent in the first attacks of recent games, with the latest last.
habit = { $feints ->
    [one] 1 feint
   *[other] { $feints } feints
} and { $storms ->
    [one] 1 storm
   *[other] { $storms } storms
} in { $games ->
    [one] 1 game
   *[other] { $games } games
}
