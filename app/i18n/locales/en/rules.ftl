## The rules page.

rules-title = How to play
rules-aim = The Americans hold the hill, and the British want it. The battle is a chain of phases. In each, both of you do this in secret, at the same time:
rules-phase = A phase, card by card
rules-exchange = You draw { $hand } cards from your own deck. Once, you may exchange up to { $most } for new ones. Only one card of each type will count, so the others are spares, and free to exchange.
rules-example-exchange = Here the Americans' best line-up is worth { $force }, and they exchange { $count } spares.
rules-deploy = Play at most one card of each type. Your total is their force plus the phase's bonus. Both sides choose in secret, and neither waits for the other.
rules-example-deploy = The new cards lift the line-up to { $force }. With the bonus of { $bonus }, that is { $total }.
rules-reveal = When both have deployed, all cards are shown and discarded. The higher total wins, and the Americans win a tie.
rules-phases = The ten phases
rules-phases-text = The battle begins with the bombardment, and the winner of each phase sets the next. You needn't learn this: the table always says what is at stake.
rules-momentum = British +{ $bonus } if they won phase { $phase }.
rules-honours = Stars and honours
rules-honours-text = Each result has an honour, and each honour is worth some stars. Holding an extra attack earns nothing. Equal stars are a draw, as in 1775. If you resign, you lose the battle, whatever the stars.
rules-rulings = Our rulings
rules-rulings-text = The game is Warp Spawn Games' Bunker Hill. Where its rule cards are silent, these choices are ours.
ruling-1 = We made the decks. Both sides choose in secret and at once, every card is shown at the reveal, and resigning loses the battle.
ruling-2 = Both sides keep their stars. Most stars win, and equal stars draw.
ruling-3 = In phase 5, a lead of less than { $margin } ends the battle.
ruling-4 = Phases 8 and 9 may alternate without limit.
ruling-5 = A British win in phase 4 or 9 brings no bonus in phases 5 and 6.
ruling-6 = Hands are not kept between phases, and an exchanged card can't be drawn again in the same phase.
rules-history = What happened in 1775
rules-examples-builtin = The examples on this page use the built-in cards. The cards in play are under “{ decks }”, below.
rules-decks = A Strategy card shows what might have been done. When a draw pile runs out, its discards are shuffled.
brief = { $step ->
    [exchange] Draw { $hand } cards, and exchange up to { $most } that you don't need.
    [deploy] Play at most one card of each type. Their force, with any bonus, is your total.
   *[reveal] The higher total wins the phase, and the Americans win a tie.
}
brief-stakes = Most stars win the battle. The Americans earn a star for each of the first three attacks that they hold. The British earn two for taking the hill, and if the bombardment takes it, the battle ends there. Leading by 4 or more in a pursuit or a counterattack is a rout, which takes you to four stars.

## The battle of 1775, which teaches the game.

telling-0 = The American Revolution is two months old. The militia have dug in on a hill above Boston's harbour. This game follows what happened.
telling-hand = In each phase you hold seven cards, and play at most one of each type, in secret. The higher total wins. Here the Americans make 15, plus a bonus of 5.
telling-1 = In this phase only, the British play no Attack card, but any number of Shoot cards. If they win it, they win the battle.
telling-exchange = Every phase, you may first exchange up to three cards of your new hand. The Americans exchange their spares.
telling-exchanged = The new cards lift them from 13 to 21.
telling-2 = The Americans get +3 in the first attack, and +1 in the second. They also win ties.
telling-3 = Each attack held earns the Americans a star.
telling-4 = The hill is worth two stars, so the British must take it now to draw level.
telling-5 = Two stars each. Leading by 4 here gives a chance of a rout.
telling-6 = The hill fell, but only to the third attack: two stars each, and a draw. In 1775 it cost the British 1,054 killed and wounded.
telling-powder = Powder, our own variant, gives the Americans 15 powder for the whole battle, and the British 11. After the bombardment two cards a phase are free. Each further card costs 1, and a repeated type 1 more.
telling-feint = Here the British feint: they lose the first attack, but the Americans burn 4 powder.
telling-a-hand = A hand
telling-an-exchange = An exchange
telling-begin = Begin
telling-play = Play
brief-powder = The bombardment is free: play one card of each type, except that the British play every Shoot and no Attack. After that, two cards are free. Each extra card costs 1 powder, and repeating a type costs 1 more. The Americans have { $american } powder for the whole battle, and the British { $british }.
telling-stars = Most stars win. The Americans earn one for each attack held, up to three, and the British two for the hill.

## How each honour is earned, and the rule cards' names for three phases.

earned-by-american = { $honour ->
    [minor_moral] Hold the first attack.
    [moral] Hold the second.
    [major_moral] Hold the third.
    [strategic] Then win the regrouping.
   *[total] A rout: win the counterattack by 4 or more.
}
earned-by-british = { $honour ->
    [strategic] Take the hill, by the bombardment or any attack.
   *[total] A rout: win the pursuit by 4 or more.
}
card-name = (on the rule card, “{ $phase ->
    [5] British victory
    [8] Decision
   *[10] American victory
}”)
