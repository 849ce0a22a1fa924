## The computer and its hints.

play-computer = Contra la máquina
allow-hints = Permitir pistas a los dos jugadores
hints-allowed = Los dos jugadores pueden pedir pistas.
hint = Pista
hint-discard = Cambia
hint-why = { $cost ->
    [0] No pierdes nada, y las cartas nuevas suman { NUMBER($gain, minimumFractionDigits: 1, maximumFractionDigits: 1) } en promedio.
   *[other] Pierdes { $cost } ahora, pero las cartas nuevas suman { NUMBER($gain, minimumFractionDigits: 1, maximumFractionDigits: 1) } en promedio.
}
hint-keep = No cambies ninguna: en promedio, ningún cambio mejora tu total.
hint-best = Con el mejor cambio:
hint-ticked = { $count ->
    [0] Si no cambias ninguna:
    [one] Con la que marcaste:
   *[other] Con las { $count } que marcaste:
}
hint-mean = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } en promedio
hint-range = Gráfico de la probabilidad de cada total, de { $low } a { $high }
hint-take = Aplicar la pista

## The review.

review = Análisis
battle-of-1775 = La batalla de 1775
watch-1775 = Aprende en dos minutos: la batalla de 1775
next-phase = Fase siguiente
versus = contra
analysis-force = { $phase }, { side-in-text }: fuerza esperada de { NUMBER($made, minimumFractionDigits: 2, maximumFractionDigits: 2) } con el cambio elegido y de { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } con el mejor.

## A simulation.

tenths = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
balance-length = { $games ->
    [one] Una partida
   *[other] { $games } partidas
}{ $phases ->
    [none] , sin llegar nunca al final.
   *[other] , con un promedio de { NUMBER($phases, minimumFractionDigits: 2, maximumFractionDigits: 2) } fases.
}
balance-stopped = { $stopped ->
    [one] Una partida se interrumpió
   *[other] { $stopped } partidas se interrumpieron
} tras { $most } fases: con estos mazos, las fases 8 y 9 pueden alternarse sin fin.
balance-title = ¿Están equilibrados estos mazos?
balance-method = La máquina jugó contra sí misma, { rules-with }.
balance-verdict = { $verdict ->
    [fair] Sí: los dos bandos ganan casi con la misma frecuencia.
    [leaning] No del todo: los { side-in-text } ganan más a menudo.
    [endless] No: algunas partidas no terminan nunca.
    [drawn] No: la mayoría de las partidas acaban en empate.
    [foregone] No: casi todas las partidas tienen el mismo final, y las ganan los { side-in-text }.
   *[lopsided] No: los { side-in-text } ganan mucho más a menudo.
}
balance-play = Jugar con estos mazos
balance-endings = Finales, con los honores americanos y británicos
balance-phases = Partidas que llegan a cada fase
