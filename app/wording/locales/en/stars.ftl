## Stars, and who is winning.

stars = { side }: { $count ->
    [0] no stars
    [1] one star
    [2] two stars
    [3] three stars
   *[4] four stars
}
most-stars = Most stars win
bar-result = { $winner ->
    [american] Americans win
    [british] British win
   *[draw] A draw
}
won-by = { $winner ->
    [american] Won by the Americans
    [british] Won by the British
   *[neither] Won by neither
}
chart-stars = Winner's stars

## What a side needs. A rout always lifts its winner to four stars.

goal-1 = { $side ->
    [american] Hold the hill.
    [british] Take the hill.
   *[none] The British must take the hill.
}
goal-2 = { $side ->
    [american] Hold three attacks, for a star each.
    [british] Take the hill, for two stars, before they earn two.
   *[none] Each of three attacks held is a star. The hill is two.
}
needs = { $phase ->
    [3] The British need the hill now, to take the lead.
    [4] The British need the hill now, to draw level.
    [5] To win, the { side } need a rout: win here by 4, then the { $side ->
        [american] counterattack
       *[british] pursuit
    } by 4.
    [8] { needs-the-hill }
    [9] { needs-the-hill }
   *[other] To win, the { side } need a rout: win here by 4.
}
needs-the-hill = To win, the British need the hill, and then a rout: two more wins, by 4.
needs-any = To win, either side needs a rout: win here by 4, then the next phase by 4.
goal-certain = The { side } are sure to win. A rout would add { $left ->
    [1] a star
   *[2] two stars
}{ $phase ->
    [10] : win here, then the counterattack by 4.
   *[other] .
}

## What a result does to the battle.

effect-next = Next: { $phase }
effect-chance = { $next }, { $who ->
    [you] your
    [they] their
    [american] the Americans'
   *[british] the British
} chance of a rout
effect-end = { $who ->
    [you] You win the battle
    [they] You lose the battle
    [draw] The battle is a draw
   *[side] The { side } win the battle
}
effect-rout = A rout: { $who ->
    [you] you win the battle
    [they] you lose the battle
   *[side] the { side } win the battle
}
effect-stars = A rout ends the battle
effect-same = The battle ends
