## The review's graph.

graph-page = Fases { $first } a { $last } de { $count }
graph-row = Probabilidades tras la fase: americanos { $win } %, empate { $draw } %, británicos { $loss } %
graph-legend = Probabilidades:

## Trying a choice again.

again-link = Otro intento: { $step ->
    [exchange] el cambio
   *[deploy] la formación
} de los { side-in-text }
again-title = Otro intento
again-text = Juegas con los { side-in-text }, con la misma mano. Está marcado lo que se jugó. La partida no cambiará.
again-stocks = Pólvora: americanos { $american }, británicos { $british }.
again-help = { $step ->
    [exchange] Marca hasta { $most } cartas para cambiarlas.
   *[deploy] Marca las cartas que quieras jugar.
}
again-compare = Ver qué habría pasado
again-would = Contra lo que jugó el rival, { $side ->
    [neither] ningún bando se habría impuesto
   *[other] los { side-in-text } habrían ganado la fase
}: tu total, { $own }; el suyo, { $enemy }.
again-was = En la partida fue { $own } a { $enemy }.
again-drawn = Te habría tocado:
again-played = { $cost ->
    [none] Ese total es el de la formación más fuerte de la mano.
   *[other] Ese total es el de la formación más fuerte con la pólvora que se gastó en la partida ({ $cost }).
}
again-general = En general:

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
