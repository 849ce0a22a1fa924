## The review's graph.

graph-page = Phases { $first } to { $last } of { $count }
graph-row = Chances after it: Americans { $win }%, draw { $draw }%, British { $loss }%
graph-legend = Chances:

## Trying a choice again.

again-link = Try again: { $side ->
    [american] the American
   *[british] the British
} { $step ->
    [exchange] exchange
   *[deploy] line-up
}
again-title = Try again
again-text = You command the { side }, with the same hand. What was played is marked. The game itself won't change.
again-stocks = Powder: Americans { $american }, British { $british }.
again-help = { $step ->
    [exchange] Mark up to { $most } cards to swap.
   *[deploy] Mark the cards to play.
}
again-compare = See what would have happened
again-would = Against what the enemy really played, { $side ->
    [neither] neither side would have prevailed
   *[other] the { side } would have won the phase
}: your { $own } to their { $enemy }.
again-was = In the game it was { $own } to { $enemy }.
again-drawn = You would have drawn
again-played = { $cost ->
    [none] That total is of the hand's strongest line-up.
   *[other] That total is of the hand's strongest line-up for the { $cost } powder spent in the game.
}
again-general = In general:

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
