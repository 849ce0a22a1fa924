## Hints and the review.

percent = { NUMBER($value, maximumFractionDigits: 0) }%
chance-means = Chances are estimates, against an enemy who plays well.
hint-yours-is-good = { $count ->
    [0] Keeping all
   *[other] The exchange that you have ticked
} is about as good as any found:
hint-spend = { $good ->
    [one] One spend stands out for the battle.
   *[other] The spends in gold are about equally good for the battle. Vary among them, or you can be read.
}
hint-pay = Spend { $cost }{ $good ->
    [yes] , advised
   *[no] {""}
}
hint-own = Your own choice:
hint-total-means = That is the average total of the strongest line-up that you can pay for.
hint-settled = The battle's result hardly depends on this spend, so play for the phase.
hint-column = { $column ->
    [spend] Spend
    [total] Total
    [win] Win
    [draw] Draw
    [loss] Loss
    [phase] You win the phase
    [rout] You rout them
   *[no-rout] You escape a rout
}
hint-chosen = chosen
replay-spent = Powder spent: { $american } and { $british }.
analysis-chance = { $phase }, { side }: spent { $cost }, for a { NUMBER($made, maximumFractionDigits: 0) }% chance of winning the battle, with a draw as half a win. Points lost to mistakes: { NUMBER($lost, maximumFractionDigits: 0) }.

## What is known of the enemy.

reach-range = The { side } total about { $free } with no powder, { $paid } with all of it.
reach-flat = The { side } total about { $free }.
friend-spent = { $games ->
    [one] Last time they spent { $spends } here.
   *[other] Their last spends here: { $spends }.
}
