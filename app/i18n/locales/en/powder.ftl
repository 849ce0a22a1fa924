## Choosing the rules.

rules-name = { $rules ->
    [powder] Powder
   *[classic] Classic
}
rules-line = { $rules ->
    [powder] One stock of powder for the whole battle: feint, storm, and read your opponent.
   *[classic] One card of each type. The quickest to learn.
}
rules-named = { $rules ->
    [powder] Powder rules
   *[classic] Classic rules
}
rules-with = { $rules ->
    [powder] with Powder
   *[classic] with the classic rules
}
rematch-with = Play { rules-with }

## At the table.

refused-not-enough-powder = That line-up costs { $cost } powder, and the stock is { $stock }.
deploy-help-priced = Two cards are free.
price-each = costs { $cost }
bill-cost = costs
bill-left = leaves
bill-only = you have { $stock }
powder-spent = Spent { $cost } of { $stock } powder
feint-drew = A British feint! It drew { $cost } American powder, for nothing.
feint-won = A feint, and it won! The enemy burnt { $cost } powder.
storm-wasted = The { $side ->
    [american] Americans' full volley
   *[british] British storm
} failed.
tip-free = The bombardment costs no powder.
tip-stock = From now on big line-ups cost powder, and none comes back.
tip-american = Unplayed cards are lost, but powder keeps. They may be feinting.
tip-british = Unplayed cards are lost. Feint to drain their powder, or storm now.
tip-last = This is the last phase, so there is nothing to save for.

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
deploy-help-dry = You have no powder, so only two types.
tactics = An attacker who spends nothing feints, and one who spends { $storm } or more storms. A defender holds fire, or gives a full volley.
feint-only = The British only feinted, and withdrew in good order.
tip-counterattack = A counterattack can follow, and powder counts there too.
hold-won = They held their fire, and won! The enemy burnt { $cost } powder.
deploy-nothing = Play no card
refused-no-spend = First choose how much powder to spend, or mark your cards.
refused-step-and-cards = You chose a spend and also marked other cards. Deploy the marked cards, or unmark them and choose a spend.
bill-powder = powder
spend-choice = Spend { $cost } powder, for a total of { $total }
margin-key = { $need ->
    [win] Dashed: to win by { $margin }.
   *[escape] Dashed: to lose by { $margin }.
}
