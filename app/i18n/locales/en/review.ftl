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
again-text = You have the same hand as the { side } had, with their choice marked. Trying another won't change the game.
again-stocks = Powder: Americans { $american }, British { $british }.
again-score = Americans { $american }, British { $british }
again-help = { $step ->
    [exchange] Mark up to { $most } cards.
   *[deploy] Mark the cards to play.
}
again-compare = See what would have happened
again-would = With those cards, { $result ->
    [neither] nobody would have led by { $margin }
    [rout] the { side } would have routed the { routed }
    [no-rout] the { side } would have won the phase, but without a rout
    [tie] the Americans would have won the phase on a tie
   *[won] the { side } would have won the phase
}: { $score }. In the game it was { $was }.
again-drawn = You would have drawn
again-played = { $cost ->
    [none] That total is your strongest line-up.
   *[other] That total is your strongest line-up for the { $cost } powder spent in the game.
}
again-general = Judged without hindsight:

## A room's rivalry.

rivalry = The rivalry
rivalry-none = Finish a battle, and it will appear here.
rivalry-score = Matches won
rivalry-as = Battles won as the { side }
habits = Habits
habit = { $who ->
    [you] As the { side }, you usually { $tactic ->
        [feint] feint
        [storm] storm
        [hold] hold your fire
       *[volley] fire a full volley
    }
   *[other] As the { side }, { $name } usually { $tactic ->
        [feint] feints
        [storm] storms
        [hold] holds fire
       *[volley] fires a full volley
    }
} { in-phase }: { $times } of the last { $games } times.
endings-title = Endings: { $reached } of { $all }
ending-unreached = Not reached yet
ending-new = A new ending! You have found { $reached } of the { $all } endings.
