## The account of a finished game.

turning-point-bombardment = { $Name } took the hill with the bombardment, { $own } to { $other }.
turning-point-taken = { $Name } took the hill { in-phase }, { $own } to { $other }.
turning-point-drawn = { $Name } took the hill { in-phase }, { $own } to { $other }, and earned a draw.
turning-point-held = { $Name } held the first three attacks. The closest was the { $phase ->
    [2] first
    [3] second
   *[4] third
}, { $own } to { $other }.
turning-point-rout = { $Name } turned the battle with a rout { in-phase }, { $own } to { $other }.
turning-point-resigned = { $Name } resigned { in-phase }.
routed = { $side ->
    [american] British
   *[british] Americans
}
in-phase = { $phase ->
    [1] in the bombardment
    [2] in the first attack
    [3] in the second attack
    [4] in the third attack
    [5] during the fighting retreat
    [6] in the pursuit
    [7] in the counterattack
    [8] during the regrouping
    [9] in an extra attack
   *[10] in the race to the boats
}

## What would have changed the deciding phase, for the player who lost it.

changed = { $moment ->
    [bombardment] weathered it
    [held] taken the hill
    [rout] escaped the rout
   *[taken] held it
}, { $own } to { $other }
change-powder = With { $more } more powder, { $name } would have { changed }.
change-line-up = By playing { $cards }, { $name } would have { changed }.
change-stock = { $Name } had { $stock ->
    [0] no powder left
   *[other] only { $stock } powder
}. With { $cost }, { $name } could have { changed }.
change-exchange = By exchanging { $cards }, { $name } could have { changed }.
change-keep = By keeping every card, { $name } could have { changed }.
change-nothing = No other line-up or exchange would have saved it for { $name }{ same-powder }.
change-drew = { $Name } owed it to drawing { $card }: the hand as dealt made only { $total }{ same-powder }.
same-powder = { $priced ->
    [yes] , on the same powder
   *[no] {""}
}
turning-point-tie = A tie goes to the Americans.
change-margin = A rout takes a lead of { $margin }.
and-last = { $first } and { $last }

## Whether a choice was a good one.

foresight = { $grade ->
    [good] Given what { $name } knew then, it was well played.
    [poor] Given what { $name } knew then, there was a better { $steps ->
        [exchange] exchange
        [deploy] line-up
       *[both] exchange, and a better line-up
    }.
    [automatic] That phase was played automatically for { $name }.
   *[unimportant] Given what { $name } knew then, the choice hardly mattered.
}
judged-step = { $step ->
    [exchange] Exchange:
   *[deploy] Line-up:
}
grade = { $grade ->
    [good] a good choice.
    [poor] a poor choice.
   *[unimportant] it hardly mattered to the battle.
}
grade-gave = It left these chances:
better-exchange = { $count ->
    [0] Better to exchange no card:
   *[other] Better to exchange { $cards }:
}
better-deploy = { $cost ->
    [none] Better to play { $cards }:
    [0] Better to spend no powder, and play { $cards }:
   *[other] Better to spend { $cost } powder, and play { $cards }:
}
chances = { $win }% win, { $draw }% draw, { $loss }% loss
