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
hint-total-means = That is about the average total of the strongest line-up that you can pay for.
hint-settled = The battle's result hardly depends on this spend, so play for the phase.
hint-rout = The battle's result hardly depends on this spend. A rout takes a win by 4 now and another in the next phase, where powder counts too.
hint-percent = { $value ->
    [0] <1%
    [100] >99%
   *[other] { percent }
}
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

reach-range = { $cards ->
    [strong] Their cards run strong: about { $free } with no powder, { $paid } with all.
    [weak] Their cards run weak: about { $free } with no powder, { $paid } with all.
   *[usual] The { side } total about { $free } with no powder, { $paid } with all of it.
}
reach-flat = { $cards ->
    [strong] Their cards run strong: a total of about { $free }.
    [weak] Their cards run weak: a total of about { $free }.
   *[usual] The { side } total about { $free }.
}
unseen-title = What the { side } can hold
unseen-pile = Before this deal, their draw pile held { $count ->
    [one] this card.
   *[other] these { $count } cards.
} The rest of their deck had been shown.
unseen-discards = { $count ->
    [0] Their draw pile was empty, so their hand comes from the whole deck, shuffled again.
   *[other] Once that pile runs out, they draw from these discards, shuffled again.
}
unseen-mean = A card that they draw now has a force of about { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } on average. Their whole deck averages { NUMBER($usual, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
friend-spent = { $games ->
    [one] Last time they spent { $spends } here.
   *[other] Their last spends here: { $spends }.
}
