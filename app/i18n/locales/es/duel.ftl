## The battle as a duel between two people. `$who` is "you", or another kind of player.
## `$name` is that player's name inside a sentence, and `$Name` at its start: see i18n/messages.py.
## No sentence may need a player's gender, or put «a» or «de» before a name such as «el Sargento».

who = { $who ->
    [you] tú
    [easy] el Sargento
    [medium] el Coronel
    [hard] el General
    [seat-0] Jugador 1
    [seat-1] Jugador 2
    [american] el ejército americano
    [british] el ejército británico
   *[friend] tu rival
}
player = { $Name }

## What is at stake in a phase. "Win" and "lose" always say what: the phase, the battle or the match.

goal-certain = { $who ->
    [you] Ya tienes ganada la batalla.
   *[other] { $Name } ya tiene ganada la batalla.
}
modifier-bonus = { $who ->
    [you] Empiezas con +{ $bonus }
   *[other] { $Name } empieza con +{ $bonus }
}
stake-win = { $need ->
    [margin] Si ganas la fase por { $margin } o más
    [tie] Si ganas o empatas la fase
   *[none] Si ganas la fase
}
stake-lose = { $need ->
    [margin] Si pierdes la fase por { $margin } o más
    [tie] Si pierdes o empatas la fase
   *[none] Si pierdes la fase
}
stake-theirs = { $need ->
    [margin] Si { $name } gana la fase por { $margin } o más
    [tie] Si { $name } gana o empata la fase
   *[none] Si { $name } gana la fase
}
stake-else = Si no
effect-rout = { $who ->
    [you] Tu rival huye en desbandada
   *[other] { $Name } provoca una desbandada
}
effect-end = { $who ->
    [you] Aun así, ganas la batalla
   *[other] Aun así, { $name } gana la batalla
}

## What happens in the next phase, by its number.

next-2 = { $who ->
    [you] Debes atacar la colina
   *[other] { $Name } debe atacar la colina
}
next-3 = { $who ->
    [you] Vuelves a atacar
   *[other] { $Name } vuelve a atacar
}
next-4 = { next-3 }
next-5 = { $who ->
    [you] Te retiras peleando
   *[other] { $Name } se retira peleando
}
next-6 = { $who ->
    [you] Sales en persecución
   *[other] { $Name } sale en persecución
}
next-6-won = { $who ->
    [you] Ganas la batalla y persigues
   *[other] { $Name } gana la batalla y persigue
}
next-7 = { $who ->
    [you] Contraatacas
   *[other] { $Name } contraataca
}
next-8 = { $who ->
    [you] Intentas reagruparte
   *[other] { $Name } intenta reagruparse
}
next-9 = { $who ->
    [you] Atacas una vez más
   *[other] { $Name } ataca una vez más
}
next-10 = { $who ->
    [you] Huyes a los botes
   *[other] { $Name } huye a los botes
}

## What a phase came to.

deed-weathers = { $who ->
    [you] Aguantas el bombardeo
   *[other] { $Name } aguanta el bombardeo
}
deed-holds = { $who ->
    [you] Conservas la colina
   *[other] { $Name } conserva la colina
}
deed-takes = { $who ->
    [you] Tomas la colina
   *[other] { $Name } toma la colina
}
deed-rallies = { $who ->
    [you] Rehaces tus filas
   *[other] { $Name } rehace sus filas
}
deed-breaks = { $who ->
    [you] Rompes su retaguardia
   *[other] { $Name } rompe la retaguardia
}
deed-escapes = { $who ->
    [you] Logras escapar
   *[other] { $Name } logra escapar
}
deed-routs = { $who ->
    [you] Provocas la desbandada
   *[other] { $Name } provoca la desbandada
}
deed-stops = { $who ->
    [you] Frenas el contraataque
   *[other] { $Name } frena el contraataque
}
deed-repels = { $who ->
    [you] Impides que se reagrupen
   *[other] { $Name } impide el reagrupamiento
}
deed-regroups = { $who ->
    [you] Te reagrupas
   *[other] { $Name } se reagrupa
}
deed-catches = { $who ->
    [you] Los alcanzas en la orilla
   *[other] { $Name } alcanza a los británicos en la orilla
}
deed-embarks = { $who ->
    [you] Llegas a los botes
   *[other] { $Name } llega a los botes
}
stalemate = Ninguna línea se rompe
verdict = { $margin ->
    [0] { $deed } gracias al empate
    [1] { $deed } por 1 punto
   *[other] { $deed } por { $margin } puntos
}
verdict-short = { $deed }: nadie saca { $needed } de ventaja
stars-gained = { $gained ->
    [1] Una estrella
    [2] Dos estrellas
    [3] Tres estrellas
   *[4] Cuatro estrellas
}{ $had ->
    [0] {""}
   *[other] {" más"}
} para { $who ->
    [you] ti
   *[other] { $name }
}.
stars-ahead = { $who ->
    [you] Tienes
   *[other] { $Name } tiene
} más estrellas: { $most } a { $fewest }.
stars-level = Hay empate a estrellas.

## Feints, under Powder. These name the player who spent the powder.

burnt = { $who ->
    [you] Gastaste { $cost } de pólvora.
   *[other] { $Name } gastó { $cost } de pólvora.
}
feint-drew = ¡Solo era un amago! { burnt }
feint-won = ¡El amago funcionó! { burnt }
hold-won = ¡Ni un tiro de más! { burnt }
feint-only = { $who ->
    [you] Solo amagaste.
   *[other] { $Name } solo amagó.
}
storm-wasted = { $who ->
    [you] Gastaste { $cost } de pólvora en vano.
   *[other] { $Name } gastó { $cost } de pólvora en vano.
}

## The end of a battle, and of a match.

result-won = { $who ->
    [you] Ganas la batalla
   *[other] { $Name } gana la batalla
}
result-draw = La batalla acaba en empate
resigned = { $who ->
    [you] Te rendiste.
   *[other] { $Name } se rindió.
}
match-won = { $who ->
    [you] Ganas el duelo
   *[other] { $Name } gana el duelo
}
battle-went-to = { $who ->
    [you] Ganaste
   *[other] Ganó { $name }
}

## Reactions.

react = Enviar una reacción
reaction = { $phrase ->
    [well-played] Bien jugado
    [close] ¡Por poco!
    [ouch] ¡Ay!
   *[huzzah] ¡Hurra!
}
reaction-ending = Final de la batalla
reaction-earlier = { $about }, en una partida anterior

## The computer's three opponents.

opponent-rank = { $level ->
    [easy] Sargento
    [medium] Coronel
   *[hard] General
}
opponent-level = { $level ->
    [easy] Fácil
    [medium] Normal
   *[hard] Difícil
}
opponent-style = { $level ->
    [easy] Se queda con cartas inútiles
    [medium] Juega a ojo
   *[hard] Cuenta las cartas
}
opponent-first = Empieza aquí
opponent-beaten = Derrotado
opponent-next = Jugar contra { $name }
