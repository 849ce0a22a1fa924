## Stars, and who is winning.

stars = { side }: { $count ->
    [0] ninguna estrella
    [1] una estrella
    [2] dos estrellas
    [3] tres estrellas
   *[4] cuatro estrellas
}
most-stars = Gana el de más estrellas
bar-result = { $winner ->
    [american] Triunfo americano
    [british] Triunfo británico
   *[draw] Empate
}
won-by = { $winner ->
    [american] Ganaron los americanos
    [british] Ganaron los británicos
   *[neither] Nadie se impuso
}
chart-stars = Estrellas al ganar

## What a side needs. A rout always lifts its winner to four stars.

goal-1 = { $side ->
    [american] Defiende la colina.
    [british] Toma la colina.
   *[none] Los británicos deben tomar la colina.
}
goal-2 = { $side ->
    [american] Resiste tres ataques: cada uno da una estrella.
    [british] Gana un ataque para tomar la colina: dos estrellas.
   *[none] Resistir cada uno de tres ataques da una estrella; la colina, dos.
}
needs = { $phase ->
    [3] Los británicos deben ganar aquí: la colina los pondría por delante.
    [4] Los británicos deben ganar aquí: con la colina igualarían.
    [5] Los { side-in-text } necesitan una desbandada: ganar por 4 puntos esta fase y la siguiente.
    [8] Los británicos necesitan ganar aquí, la colina y una desbandada: dos fases por 4 puntos.
    [9] Los británicos necesitan la colina y una desbandada: dos fases más, por 4 puntos.
   *[other] Los { side-in-text } necesitan una desbandada: ganar aquí por 4 puntos.
}
needs-any = Solo desempata una desbandada: ganar por 4 puntos esta fase y la siguiente.
goal-certain = { sure }. Una desbandada daría { $left ->
    [1] otra estrella
   *[2] dos estrellas más
} a los { side-in-text }{ $phase ->
    [10] : ganar aquí, y luego por 4 puntos.
   *[other] .
}

## What a result does to the battle.

effect-next = Sigue: { $phase }
effect-chance = { $next }, { $who ->
    [you] tu opción
    [they] su opción
    [american] opción americana
   *[british] opción británica
} de desbandada
effect-end = { $who ->
    [you] Ganas la batalla
    [they] Pierdes la batalla
    [draw] La batalla acaba en empate
   *[side] Los { side-in-text } ganan la batalla
}
effect-rout = Desbandada: { $who ->
    [you] ganas la batalla
    [they] pierdes la batalla
   *[side] los { side-in-text } ganan la batalla
}
effect-stars = Desbandada y fin de la batalla
effect-same = Fin de la batalla
sure = { $who ->
    [you] Vencerás
    [they] Perderás
   *[side] Vencerán los { side-in-text }
}
effect-sure = { sure }. { $next }
stars-gained = Los { side-in-text } { $gained ->
    [0] conservan sus estrellas.
    [1] ganan una estrella.
    [2] ganan dos estrellas.
    [3] ganan tres estrellas.
   *[4] ganan cuatro estrellas.
}
