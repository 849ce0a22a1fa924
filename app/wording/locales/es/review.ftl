## The review's first screen.

graph-label = Gráfico de las probabilidades de cada bando de ganar la batalla, fase por fase
graph-legend = Probabilidades:
graph-phase = { $phase ->
    [1] Cañones
    [2] Ataque 1
    [3] Ataque 2
    [4] Ataque 3
    [5] Retirada
    [6] Persec.
    [7] Contraat.
    [8] Decisión
    [9] Extra
   *[10] Botes
}
turned-at = Momento clave: { $phase }.
turned-by = Los { side-in-text } pasaron del { NUMBER($before, maximumFractionDigits: 0) } % al { NUMBER($after, maximumFractionDigits: 0) } %.
finding-luck = Suerte:
finding-luck-text = { $rules ->
    [powder] las cartas y los aciertos al adivinar
   *[classic] las cartas
} { $points ->
    [0] no favorecieron a nadie.
    [one] dieron un punto de probabilidad a los { side-in-text }.
   *[other] dieron { $points } puntos de probabilidad a los { side-in-text }.
}
finding-choice = Decisiones:
finding-choice-text = los errores costaron { NUMBER($american, maximumFractionDigits: 0) } puntos a los americanos y { NUMBER($british, maximumFractionDigits: 0) } a los británicos.
no-mistake = nadie cometió un error de verdad, así que no hay nada que repetir.

## Trying a choice again.

again-link = Repetir { $step ->
    [exchange] el cambio
   *[deploy] el despliegue
} { $side ->
    [american] americano
   *[british] británico
} (−{ NUMBER($points, maximumFractionDigits: 0) })
again-title = Otro intento
again-text = Juegas con los { side-in-text }, con la misma mano. Está marcado lo que se jugó. La partida no cambiará.
again-stocks = Pólvora: americanos { $american }, británicos { $british }.
again-help = { $step ->
    [exchange] Marca hasta { $most } cartas para cambiarlas.
   *[deploy] Marca las cartas que quieras jugar.
}
again-compare = Comparar
again-outcome = { $outcome ->
    [sound] Es una buena decisión.
    [better] Mejor que en la partida, pero aún se puede mejorar.
    [same] Equivale a tu jugada.
   *[worse] Es peor que lo que se jugó.
}
again-total = { $step ->
    [exchange] Total promedio
   *[deploy] Total
}
again-row = { $row ->
    [tried] Ahora
    [played] Se jugó
   *[best] Lo mejor
}
again-best = { $step ->
    [exchange] El mejor cambio encontrado:
   *[deploy] La mejor formación:
}
figure = { NUMBER($value, maximumFractionDigits: 1) }

## A room's rivalry.

rivalry = La rivalidad
rivalry-none = En esta sala aún no ha terminado ninguna partida.
rivalry-score = Puntos
rivalry-as = Victorias con los { side-in-text }
rivalry-draws = Partidas: { $games }. Empates, a medio punto cada uno: { $draws }.
rivalry-games = Todas las partidas
habits = Cómo gasta cada uno la pólvora
habits-text = Lo que gastó cada jugador en los primeros ataques de las últimas partidas; la más reciente va al final.
habit = { $feints ->
    [one] 1 amago
   *[other] { $feints } amagos
} y { $storms ->
    [one] 1 asalto
   *[other] { $storms } asaltos
} en { $games ->
    [one] 1 partida
   *[other] { $games } partidas
}
