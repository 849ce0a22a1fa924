## The review's graph.

graph-page = Phases { $first } to { $last } of { $count }
graph-totals = Totals
graph-chances = Chance of winning the battle, after each phase
graph-before = { $turn ->
    [1] At the start
   *[other] Before these phases
}
review-percent = { $bound ->
    [under] <
    [over] >
   *[none] {""}
}{ $percent }%
review-chance = { review-percent } { $result ->
    [win] win
    [draw] draw
   *[loss] loss
}

## Trying a choice again.

again-link = Try again: { $side ->
    [american] the American
   *[british] the British
} { $step ->
    [exchange] exchange
   *[deploy] line-up
}
again-title = Try again
again-text = You command the { side }, with the same hand. The choice made in the game is marked. The game itself won't change.
again-stocks = Powder: Americans { $american }, British { $british }.
again-help = { $step ->
    [exchange] Mark up to { $most } cards.
   *[deploy] Mark the cards to play.
}
again-compare = See what would have happened
again-would = With your choice, and the enemy's real line-up, { $result ->
    [neither] neither side would have won by { $margin } or more
    [rout] the { side } would have routed the { routed }
    [no-rout] the { side } would have won the phase, but without a rout
    [tie] the Americans would have won the phase on a tie
   *[won] the { side } would have won the phase
}: { $score }. In the game it was { $was }.
again-drawn = You would have drawn
again-played = { $cost ->
    [none] Your total is of your hand's strongest line-up.
   *[other] Your total is of your hand's strongest line-up for the powder spent in the game ({ $cost }).
}
again-general = Without seeing the enemy's cards:

## A room's rivalry.

rivalry = The rivalry
rivalry-none = No game has been finished in this room yet.
rivalry-score = Matches won
rivalry-as = Battles won as the { side }
habits = Habits with powder
habits-text = What each player has spent in the first attacks of recent games, with the latest last.
habit = Games: { $games }. { $side ->
    [american] Held fire: { $feints }. Full volleys: { $storms }.
   *[british] Feints: { $feints }. Storms: { $storms }.
}
