## The rules page.

rules-title = How to play
rules-aim = The American militia hold the hill, and the British assault it. The battle is a chain of phases, and in each both sides do this, in secret and at once:
rules-phase = A phase, card by card
rules-exchange = You draw { $hand } cards from your own deck. Once, you may discard up to { $most } and draw as many. Only one card of each type will count, so the others are spares, and free to swap.
rules-example-exchange = Here, in the first attack, the Americans' best line-up is worth { $force }. They discard { $count } spares.
rules-deploy = Play at most one card of each type. Your total is their force plus the phase's bonus. Both sides choose in secret, and neither waits for the other.
rules-example-deploy = The new cards lift the line-up to { $force }. With the bonus of { $bonus }, that is { $total }.
rules-reveal = When both have deployed, all cards are shown and discarded. The higher total wins, and the Americans win a tie.
rules-phases = The ten phases
rules-phases-text = The battle begins with the bombardment, and the winner of each phase sets the next. You needn't learn this: the table always says what is at stake.
rules-momentum = British +{ $bonus } if they won phase { $phase }.
rules-honours = Who wins the battle
rules-honours-text = Each side keeps the last honour that it earned, and the higher level wins. A Moral Victory against a British Strategic one is a draw: the hill taken at a ruinous price, as in 1775.
level = Level
rules-rulings = Our rulings
rules-rulings-text = The game is Warp Spawn Games' Bunker Hill. Where its rule cards are silent, these choices are ours.
ruling-1 = The decks; choosing in secret and at the same time; showing every card at the reveal; and resigning, which loses.
ruling-2 = Both sides keep their honours, the levels decide, and equal levels draw.
ruling-3 = In phase 5, neither side prevails when the margin is under { $margin }.
ruling-4 = Phases 8 and 9 may alternate without limit.
ruling-5 = A British win in phase 4 or 9 brings no bonus in phases 5 and 6.
ruling-6 = Hands are not kept between phases, and a discarded card can't be drawn again in the same phase.
rules-history = What happened in 1775
rules-decks = A Strategy is what might have been done. When a draw pile runs out, its discards are shuffled.
brief = { $step ->
    [exchange] Draw { $hand } cards, and swap up to { $most } that you don't need.
    [deploy] Play at most one card of each type. Their force, with any bonus, is your total.
   *[reveal] The higher total wins the phase, and the Americans win a tie.
}
brief-stakes = The British win outright by the bombardment. Taking the hill in the first or second attack is winning, and in the third a draw; holding all three is winning for the Americans. After that only a Total Victory, a rout, changes the result.

## The battle of 1775, which teaches the game.

telling = { $turn ->
    [0] The American Revolution is two months old. New England's militia have shut a British army in Boston, and overnight they have dug in on a hill above the harbour. The British must take it. Here is that day, as a game that follows what happened.
    [1] In each phase both sides draw seven cards, swap up to three, and play one of each type, in secret. The higher total wins. First the ships fire, and the Americans add 5.
    [2] The British must take the hill in the first or second attack: the third only draws. Each that the Americans throw back earns them a higher honour.
    [3] The Americans' bonus shrinks as they tire: 3, then 1, then none. A Blunder is the enemy's mistake, so it adds to your own total.
    [4] If the Americans hold once more, they will all but have won. If the hill falls, the British earn a Strategic Victory.
    [5] With the hill taken, either side needs a margin of 4 to fight on for a Total Victory. Anything less ends the battle.
   *[6] The higher honour wins, and these are level: a draw. So it was in 1775. The British had the hill, at a cost of 1,054 men, and the Revolution went on. Can you do better?
}
telling-begin = Begin
telling-play = Play
brief-powder = Play your cards. After the bombardment two are free, each further card costs 1 powder, and a repeated type 1 more. The Americans have { $american } powder for the whole battle, and the British { $british }.
