## Choosing the rules.

rules-name = { $rules ->
    [powder] Powder
   *[classic] Classic
}
rules-line = { $rules ->
    [powder] Cards cost powder, and it has to last. Bluff or go all in.
   *[classic] Play your best card of each type. Quick to learn.
}
rules-named = { $rules ->
    [powder] Powder rules
   *[classic] Classic rules
}
rules-with = { $rules ->
    [powder] with Powder
   *[classic] with the classic rules
}
rematch-with = { $rules ->
    [powder] Switch to Powder
   *[classic] Switch to the classic rules
}

## At the table.

refused-not-enough-powder = That line-up costs { $cost } powder, and the stock is { $stock }.
deploy-help-priced = The first two cards are free.
price-each = costs { $cost }
bill-cost = costs
bill-left = leaves
bill-only = you have { $stock }
powder-spent = Spent { $cost } of { $stock } powder
tip-free = The bombardment costs no powder.
tip-stock = From now on, extra cards cost powder. You never get it back.
tip-american = The enemy may be bluffing. Unspent powder carries over.
tip-british = Feint to drain their powder, or storm the hill now.
tip-last = This is the last phase: there is no point in saving powder.

## The rules page.

rules-powder = Powder: our own variant
rules-powder-text = These optional rules are ours, and not the original game's. The Americans have { $american } powder for the whole battle, and the British { $british }. The bombardment is played by the classic rules, and costs nothing. After it two cards a phase are free, and each further card costs 1. You may repeat a type, for 1 more. Both sides pay at the reveal, win or lose; until then a spend is secret.
rules-powder-example = In a first attack, the Americans fear a storm. They play five cards, one of them a second Shoot: 3 for the cards and 1 for the repeat. The British play two cards for nothing, lose the phase, and come on again with all their powder.
powder-burnt = { $tactic ->
    [feint] Feint: no powder
    [hold] Held fire: no powder
    [storm] Storm: { $cost } powder
    [volley] Full volley: { $cost } powder
   *[other] { $cost } powder
}
spend-task = How much powder?
deploy-help-dry = With no powder, you can play two cards of different types.
tactics = Attacking with no powder is a feint, and with { $storm } or more a storm. For the defender, the same spends are holding fire and a full volley.
tip-counterattack = Keep some powder: a counterattack may follow.
deploy-nothing = Play no card
refused-no-spend = First choose how much powder to spend, or mark your cards.
refused-step-and-cards = You chose a spend and also marked other cards. Deploy the marked cards, or unmark them and choose a spend.
bill-powder = powder
spend-choice = Spend { $cost } powder, for a total of { $total }
margin-key = { $need ->
    [win] Above the dashes, you lead by { $margin }.
   *[escape] Below the dashes, you trail by { $margin }.
}
margin-label = { $need ->
    [win] win
   *[escape] lose
}
margin-by = by { $margin }
