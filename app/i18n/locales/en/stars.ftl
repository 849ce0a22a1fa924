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
    [american] Each of three attacks that you hold earns a star.
    [british] Win an attack to take the hill, for two stars.
   *[none] Each of three attacks held is a star. The hill is two.
}
needs = { $phase ->
    [3] The British need a win here: the hill would put them ahead.
    [4] The British need a win here: the hill would bring them level.
    [5] The { side } need a rout, to reach four stars: two wins by 4 points, here and next.
    [8] The British need four wins: this one, the hill, and then a rout, which is two by 4 points.
    [9] The British need a win here for the hill, then a rout: two more wins, by 4 points.
   *[other] The { side } need a rout, to reach four stars: a win here by 4 points.
}
needs-any = Only a rout breaks the draw: two wins by 4 points, here and next.
goal-certain = { sure }. A rout would add { $left ->
    [1] a star
   *[2] two stars
} for the { side }{ $phase ->
    [10] : it takes a win here, and the next by 4 points.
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
sure = { $who ->
    [you] You are sure to win
    [they] You are sure to lose
   *[side] The { side } are sure to win
}
effect-sure = { sure }. { $next }
stars-gained = The { side } { $gained ->
    [0] keep their stars.
    [1] gain a star.
    [2] gain two stars.
    [3] gain three stars.
   *[4] gain four stars.
}
