## The battle as a duel between two people. `$who` is "you", or another kind of player.
## `$name` is that player's name inside a sentence, and `$Name` at its start: see i18n/messages.py.

who = { $who ->
    [you] you
    [easy] the Sergeant
    [medium] the Colonel
    [hard] the General
    [seat-0] Player 1
    [seat-1] Player 2
    [american] the American army
    [british] the British army
   *[friend] your friend
}
player = { $Name }

## What is at stake in a phase. "Win" and "lose" always say what: the phase, the battle or the match.

goal-certain = { $who ->
    [you] You are sure to win the battle.
   *[other] { $Name } is sure to win the battle.
}
modifier-bonus = { $who ->
    [you] Your bonus: +{ $bonus }
   *[other] { $Name }'s bonus: +{ $bonus }
}
stake-win = { $need ->
    [margin] Win the phase by { $margin } or more
    [tie] Win or tie the phase
   *[none] Win the phase
}
stake-lose = { $need ->
    [margin] Lose the phase by { $margin } or more
    [tie] Lose or tie the phase
   *[none] Lose the phase
}
stake-theirs = { $need ->
    [margin] { $Name } wins the phase by { $margin } or more
    [tie] { $Name } wins or ties the phase
   *[none] { $Name } wins the phase
}
stake-else = Otherwise
effect-rout = { $who ->
    [you] You end it with a rout
   *[other] { $Name } ends it with a rout
}
effect-end = { $who ->
    [you] You still win the battle
   *[other] { $Name } still wins the battle
}

## What happens in the next phase, by its number.

next-2 = { $who ->
    [you] You must attack
   *[other] { $Name } must attack
}
next-3 = { $who ->
    [you] You attack again
   *[other] { $Name } attacks again
}
next-4 = { next-3 }
next-5 = { $who ->
    [you] You fall back, fighting
   *[other] { $Name } falls back, fighting
}
next-6 = { $who ->
    [you] You give chase
   *[other] { $Name } gives chase
}
next-6-won = { $who ->
    [you] You win the battle, and give chase
   *[other] { $Name } wins the battle, and gives chase
}
next-7 = { $who ->
    [you] You counterattack
   *[other] { $Name } counterattacks
}
next-8 = { $who ->
    [you] You try to regroup
   *[other] { $Name } tries to regroup
}
next-9 = { $who ->
    [you] You attack once more
   *[other] { $Name } attacks once more
}
next-10 = { $who ->
    [you] You run for the boats
   *[other] { $Name } runs for the boats
}

## What a phase came to.

deed-weathers = { $who ->
    [you] You weather the bombardment
   *[other] { $Name } weathers the bombardment
}
deed-holds = { $who ->
    [you] You hold the hill
   *[other] { $Name } holds the hill
}
deed-takes = { $who ->
    [you] You take the hill
   *[other] { $Name } takes the hill
}
deed-rallies = { $who ->
    [you] You rally your men
   *[other] { $Name } rallies the militia
}
deed-breaks = { $who ->
    [you] You break the rearguard
   *[other] { $Name } breaks the rearguard
}
deed-escapes = { $who ->
    [you] You get away
   *[other] { $Name } gets away
}
deed-routs = { $who ->
    [you] You turn it into a rout
   *[other] { $Name } turns it into a rout
}
deed-stops = { $who ->
    [you] You stop the counterattack
   *[other] { $Name } stops the counterattack
}
deed-repels = { $who ->
    [you] You keep them from regrouping
   *[other] { $Name } keeps the redcoats from regrouping
}
deed-regroups = { $who ->
    [you] You regroup
   *[other] { $Name } regroups
}
deed-catches = { $who ->
    [you] You catch them at the shore
   *[other] { $Name } catches the redcoats at the shore
}
deed-embarks = { $who ->
    [you] You reach the boats
   *[other] { $Name } reaches the boats
}
stalemate = Neither side breaks through
verdict = { $margin ->
    [0] { $deed }, on a tie
   *[other] { $deed }, by { $margin }
}
verdict-short = { $deed }: nobody leads by { $needed } points
stars-gained = { $gained ->
    [1] One
    [2] Two
    [3] Three
   *[4] Four
}{ $had ->
    [0] {""}
   *[other] {" more"}
} { $gained ->
    [1] star
   *[other] stars
} for { $name }.
stars-ahead = { $who ->
    [you] You have
   *[other] { $Name } has
} more stars, { $most } to { $fewest }.
stars-level = The stars are even.

## Feints, under Powder. These name the player who spent the powder.

burnt = { $who ->
    [you] You burnt { $cost } powder.
   *[other] { $Name } burnt { $cost } powder.
}
feint-drew = Only a feint! { burnt }
feint-won = The feint worked! { burnt }
hold-won = Not a shot wasted! { burnt }
feint-only = { $who ->
    [you] You only feinted.
   *[other] { $Name } only feinted.
}
storm-wasted = { $who ->
    [you] You spent { $cost } powder in vain.
   *[other] { $Name } spent { $cost } powder in vain.
}

## The end of a battle, and of a match.

result-won = { $who ->
    [you] You win the battle
   *[other] { $Name } wins the battle
}
result-draw = The battle is a draw
resigned = { $Name } resigned.
match-won = { $who ->
    [you] You win the match
   *[other] { $Name } wins the match
}
battle-went-to = { $Name } won

## Reactions.

react = Send a reaction
reaction = { $phrase ->
    [well-played] Well played
    [close] So close!
    [ouch] Ouch!
   *[huzzah] Huzzah!
}
reaction-ending = End of the battle
reaction-earlier = { $about }, in an earlier game

## The computer's three opponents.

opponent-rank = { $level ->
    [easy] Sergeant
    [medium] Colonel
   *[hard] General
}
opponent-level = { $level ->
    [easy] Easy
    [medium] Medium
   *[hard] Hard
}
opponent-style = { $level ->
    [easy] Hangs on to useless cards
    [medium] Plays by rule of thumb
   *[hard] Counts the cards
}
opponent-first = Start here
opponent-beaten = Beaten
opponent-next = Take on { $name }
