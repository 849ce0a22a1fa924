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
    [british] Toma la colina, que da dos estrellas, antes de que ganen dos.
   *[none] Resistir cada uno de tres ataques da una estrella; la colina, dos.
}
needs = { $phase ->
    [3] Los británicos necesitan la colina ya para ir por delante.
    [4] Los británicos necesitan la colina ya para igualar.
    [5] Los { side-in-text } solo vencen con una desbandada: ganando por 4 aquí y en { $side ->
        [american] el contraataque
       *[british] la persecución
    }.
    [8] { needs-the-hill }
    [9] { needs-the-hill }
   *[other] Los { side-in-text } solo vencen con una desbandada: ganando aquí por 4.
}
needs-the-hill = Los británicos solo vencen con la colina y una desbandada: dos fases más, por 4.
needs-any = Solo se vence con una desbandada: ganando por 4 esta fase y la siguiente.
goal-certain = Vencerán los { side-in-text }. Una desbandada les daría { $left ->
    [1] otra estrella
   *[2] dos estrellas más
}{ $phase ->
    [10] : ganar aquí, y el contraataque por 4.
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
