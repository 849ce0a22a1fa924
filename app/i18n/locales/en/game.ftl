## The words of the game.

side = { $side ->
    [american] Americans
   *[british] British
}
type = { $type ->
    [leader] Leader
    [troop] Troop
    [shoot] Shoot
    [fort] Fort
    [attack] Attack
    [blunder] Blunder
   *[strategy] Strategy
}
honour = { $honour ->
    [minor_moral] Minor Moral Victory
    [moral] Moral Victory
    [major_moral] Major Moral Victory
    [strategic] Strategic Victory
    [total] Total Victory
   *[none] No honour
}
phase-1 = Bombardment
phase-2 = First attack
phase-3 = Second attack
phase-4 = Third attack
phase-5 = Fighting retreat
phase-6 = Pursuit
phase-7 = Counterattack
phase-8 = Regrouping
phase-9 = Extra attack
phase-10 = Race to the boats

## A phase's modifier and stakes.

modifier-bombardment = The British play no Attack card, but all their Shoot cards count.
stake-side = { side } win
stake-side-by = { side } win by { $margin } or more

## The account of the battle.

replay-phase = { $number }. { $phase }: Americans { $american }, British { $british }.
honour-earned = The { side } earn a { honour }.
battle-won = { $winner ->
    [american] The Americans win the battle
    [british] The British win the battle
    [draw] The battle is a draw
   *[none] The battle is not over
}
