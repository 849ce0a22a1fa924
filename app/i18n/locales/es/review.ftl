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
again-text = Tienes la misma mano que tuvieron los { side-in-text }, con su elección marcada. Probar otra no cambia la partida.
again-stocks = Pólvora: americanos { $american }, británicos { $british }.
again-score = americanos { $american }, británicos { $british }
again-help = { $step ->
    [exchange] Marca hasta { $most } cartas.
   *[deploy] Marca las cartas que quieras jugar.
}
again-compare = Ver qué habría pasado
again-would = Con esas cartas, { $result ->
    [neither] nadie habría sacado { $margin } de ventaja
    [rout] los { side-in-text } habrían puesto en desbandada a los { routed }
    [no-rout] los { side-in-text } habrían ganado la fase, pero sin desbandada
    [tie] los americanos habrían ganado la fase con un empate
   *[won] los { side-in-text } habrían ganado la fase
}: { $score }. En la partida: { $was }.
again-drawn = Te habría tocado:
again-played = { $cost ->
    [none] Ese total es el de tu formación más fuerte.
   *[other] Ese total es el de tu formación más fuerte con la pólvora que se gastó en la partida ({ $cost }).
}
again-general = Sin ver las cartas del rival:

## A room's rivalry.

rivalry = La rivalidad
rivalry-none = Cuando termines una batalla, aparecerá aquí.
rivalry-score = Duelos ganados
rivalry-as = Batallas ganadas con los { side-in-text }
habits = Costumbres
habit = { $who ->
    [you] Con los { side-in-text }, sueles
   *[other] Con los { side-in-text }, { $name } suele
} { $tactic ->
    [feint] amagar
    [storm] ir al asalto
    [hold] guardar la pólvora
   *[volley] hacer una descarga
} { in-phase }: { $times } de las últimas { $games } veces.
endings-title = Finales: { $reached } de { $all }
ending-unreached = Por descubrir
ending-new = ¡Un final nuevo! Ya conoces { $reached } de los { $all } finales.
