## Hints and the review.

percent = { NUMBER($value, maximumFractionDigits: 0) }%
chance-means = These chances are estimates, and assume a good opponent.
hint-yours-is-good = { $count ->
    [0] Keeping all
   *[other] Your exchange
} is as good as any:
hint-spend = { $good ->
    [one] The spend in gold is clearly the best.
   *[other] The spends in gold are about equally good. Mix them up, to keep your opponent guessing.
}
hint-pay = Spend { $cost }{ $good ->
    [yes] , advised
   *[no] {""}
}
hint-own = Your choice:
hint-total-means = That is your average total, if you play the strongest cards that you can pay for.
hint-settled = This spend will hardly change who wins the battle, so go for the phase.
hint-rout = This spend will hardly change who wins the battle. If you want a rout, keep some powder for the next phase.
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
    [strong] { $Name }'s deck is strong: expect a total between { $free } and { $paid }.
    [weak] { $Name }'s deck is weak: expect a total between { $free } and { $paid }.
   *[usual] { $Name } should total { $free } with no powder, { $paid } with all of it.
}
reach-flat = { $cards ->
    [strong] { $Name }'s deck is strong: expect a total of about { $free }.
    [weak] { $Name }'s deck is weak: expect a total of about { $free }.
   *[usual] { $Name } should total about { $free }.
}
unseen-title = { $who ->
    [you] Cards that you could have been dealt
   *[other] Cards that { $name } may be holding
}
unseen-pile = Before this deal, the draw pile held { $count ->
    [one] this card.
   *[other] these { $count } cards.
} You have seen the rest.
unseen-discards = { $count ->
    [0] The draw pile was empty, so the hand comes from the whole deck, reshuffled.
   *[other] When that pile runs out, these discards are shuffled back in.
}
unseen-mean = A card drawn now averages { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }. The whole deck averages { NUMBER($usual, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
friend-spent = { $games ->
    [one] Spent { $spends } here last time.
   *[other] Spent here before: { $spends }.
}
