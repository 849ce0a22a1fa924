## The account of a finished game.

account-bombardment = The British won the battle by their bombardment, { $score }.
account-taken = The British took the hill { in-phase }, { $score }.
account-drawn = The British took the hill only in the third attack, { $score }, for a draw.
account-held = The Americans held the hill against all three attacks. None was closer than the { $phase ->
    [2] first
    [3] second
   *[4] third
}, { $score }.
account-rout = The { $side ->
    [american] Americans routed the British
   *[british] British routed the Americans
} { in-phase }, { $score }.
account-resigned = The { side } resigned { in-phase }.
account-before = The { side } had won the phase before, { $score }.
in-phase = in the { $phase ->
    [1] bombardment
    [2] first attack
    [3] second attack
    [4] third attack
    [5] phase “{ phase-5 }”
    [6] pursuit
    [7] counterattack
    [8] phase “{ phase-8 }”
    [9] extra attack
   *[10] phase “{ phase-10 }”
}

## What would have changed the deciding phase.

changed = { $moment ->
    [bombardment] withstood it
    [held] taken the hill
    [rout] escaped the rout
   *[taken] held it
}
change-powder = By spending { $more ->
    [one] one
   *[other] { $more }
} more powder, the { side } would have { changed }, { $score }.
change-line-up = With { $cards } in their line-up, the { side } would have { changed }, { $score }.
change-stock = With { $cost } powder the { side } could have { changed }, { $score }, but they had { $stock ->
    [0] none
   *[other] only { $stock }
}.
change-exchange = Had they discarded { $cards } instead, the { side } could have { changed }, { $score }.
change-keep = Had they kept all their cards, the { side } could have { changed }, { $score }.
change-nothing = No line-up of the { $side ->
    [american] American
   *[british] British
} hand would have { changed }, nor any other exchange{ same-powder }.
change-drew = The { side } needed their exchange, which brought { $card }: as dealt, their hand made only { $total }{ same-powder }.
same-powder = { $priced ->
    [yes] {" "}for the same powder
   *[no] {""}
}
change-tie = A tie is theirs.
and-last = { $first } and { $last }

## Whether a choice was a good one.

foresight = { $grade ->
    [good] On what they knew, the { side } chose well in that phase.
    [exchange] On what they knew, the { side } chose their exchange poorly in that phase.
    [deploy] On what they knew, the { side } chose their line-up poorly in that phase.
    [exchange-and-deploy] On what they knew, the { side } chose both their exchange and their line-up poorly in that phase.
    [automatic] That phase was played out automatically for the { side }.
   *[unimportant] On what the { side } knew, their choices in that phase hardly mattered.
}
judged-step = { $step ->
    [exchange] Exchange:
   *[deploy] Line-up:
}
grade = { $grade ->
    [good] a good choice.
    [poor] a poor choice.
   *[unimportant] it hardly mattered to the result.
}
grade-gave = Its chances:
better-exchange = { $count ->
    [0] Better to keep all
   *[other] Better to discard
}
better-deploy = { $cost ->
    [none] Better to play
   *[other] Better to spend { $cost }, on
}
chances = { $win }% win, { $draw }% draw, { $loss }% loss
