## The account of a finished game.

turning-point-score = Americans { $american }, British { $british }
turning-point-bombardment = The British won the battle by their bombardment: { $score }.
turning-point-taken = The British took the hill { in-phase }: { $score }.
turning-point-drawn = The British drew the battle by taking the hill in the third attack: { $score }.
# $extra is the side that won the last extra attack.
turning-point-held = The Americans held the hill against { $extra ->
    [none] all three attacks. None
    [american] every attack. Of the first three, none
   *[british] three attacks, and lost it only in an extra one. Of those three, none
} was closer than the { $phase ->
    [2] first
    [3] second
   *[4] third
}: { $score }.
turning-point-rout = The { side } routed the { routed } { in-phase }: { $score }.
turning-point-resigned = The { side } resigned { in-phase }.
turning-point-before = The { side } had won the previous phase: { $score }.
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

## What would have changed the deciding phase. These follow a sentence about the other side, so
## each names its own side before any "they", and says which fight it means.

changed = { $moment ->
    [bombardment] withstood the bombardment
    [held] won that attack
    [rout] escaped the rout
   *[taken] thrown back that attack
}
change-powder = The { side } would have { changed } by spending { $more ->
    [one] one
   *[other] { $more }
} more powder: { $score }.
change-line-up = The { side } would have { changed } with { $cards } in their line-up: { $score }.
change-stock = The { side } had { $stock ->
    [0] no powder left
   *[other] only { $stock } powder
}. With { $cost }, they could have { changed }: { $score }.
change-exchange = The { side } could have { changed } with a different exchange, of { $cards }: { $score }.
change-keep = The { side } could have { changed } by exchanging no card: { $score }.
change-nothing = The { side } could not have { changed } with any line-up of their hand, nor with another exchange{ same-powder }.
change-drew = The { side } needed their own exchange, which brought { $card }: as dealt, their hand made only { $total }{ same-powder }.
same-powder = { $priced ->
    [yes] {" "}for the same powder
   *[no] {""}
}
turning-point-tie = The Americans win a tie.
change-margin = A rout needs a margin of { $margin }.
and-last = { $first } and { $last }

## Whether a choice was a good one.

foresight = { $grade ->
    [good] The { side } chose their { foresight-steps } well in that phase, on what they knew.
    [poor] The { side } chose their { foresight-steps } poorly in that phase, on what they knew.
    [automatic] The { side } had their { foresight-steps } played for them in that phase.
   *[unimportant] On what the { side } knew, their { foresight-steps } in that phase hardly mattered.
}
foresight-steps = { $steps ->
    [exchange] exchange
    [deploy] line-up
   *[both] exchange and line-up
}
judged-step = { $step ->
    [exchange] Exchange:
   *[deploy] Line-up:
}
grade = { $grade ->
    [good] a good choice.
    [poor] a poor choice.
   *[unimportant] it hardly mattered to who would win the battle.
}
grade-gave = Its chances in the battle:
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
