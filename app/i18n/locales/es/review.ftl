## The review's graph.

graph-page = Fases { $first } a { $last } de { $count }
graph-totals = Totales
graph-chances = Probabilidad de ganar la batalla, tras cada fase
graph-before = { $turn ->
    [1] Al empezar
   *[other] Antes de estas fases
}
review-percent = { $bound ->
    [under] <
    [over] >
   *[none] {""}
}{ $percent } %
review-chance = { review-percent } de { $result ->
    [win] victoria
    [draw] empate
   *[loss] derrota
}

## Trying a choice again.

again-link = Otro intento: { $step ->
    [exchange] el cambio
   *[deploy] la formación
} de los { side-in-text }
again-title = Otro intento
again-text = Juegas con los { side-in-text }, con la misma mano. Está marcado lo que se eligió en la partida. Nada de esto se guarda.
again-stocks = Pólvora: americanos { $american }, británicos { $british }.
again-help = { $step ->
    [exchange] Marca hasta { $most } cartas.
   *[deploy] Marca las cartas que quieras jugar.
}
again-compare = Ver qué habría pasado
again-would = Con tu elección, y la formación real del rival, { $result ->
    [neither] ningún bando habría ganado por { $margin } o más
    [rout] los { side-in-text } habrían puesto en desbandada a los { routed }
    [no-rout] los { side-in-text } habrían ganado la fase, pero sin desbandada
    [tie] los americanos habrían ganado la fase con totales iguales
   *[won] los { side-in-text } habrían ganado la fase
}: { $score }. En la partida: { $was }.
again-drawn = Te habría tocado:
again-played = { $cost ->
    [none] Tu total es el de la formación más fuerte de la mano.
   *[other] Tu total es el de la formación más fuerte con la pólvora que se gastó en la partida ({ $cost }).
}
again-general = Sin ver las cartas del rival:

## A room's rivalry.

rivalry = La rivalidad
rivalry-none = En esta sala aún no ha terminado ninguna partida.
rivalry-score = Duelos ganados
rivalry-as = Batallas ganadas con los { side-in-text }
habits = Cómo gasta cada uno la pólvora
habits-text = Lo que gastó cada jugador en los primeros ataques de las últimas partidas; la más reciente va al final.
habit = Partidas: { $games }. { $side ->
    [american] Esperas: { $feints }. Descargas: { $storms }.
   *[british] Amagos: { $feints }. Asaltos: { $storms }.
}
