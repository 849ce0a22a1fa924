## The computer and its hints.

play-computer = Contra el ordenador
computer = Ordenador ({ $level ->
    [easy] fácil
    [medium] medio
   *[hard] difícil
})
allow-hints = Permitir pistas a los dos jugadores
hints-allowed = Los dos jugadores pueden pedir pistas.
hint = Pista
hint-discard = Descarta
hint-why = { $cost ->
    [0] No cuesta nada, y el robo suma { NUMBER($gain, minimumFractionDigits: 1, maximumFractionDigits: 1) } de media.
   *[other] Pierdes { $cost } ahora, pero el robo suma { NUMBER($gain, minimumFractionDigits: 1, maximumFractionDigits: 1) } de media.
}
hint-keep = Quédate todas: ningún cambio subiría tu total de media.
hint-best = Mejor fuerza media:
hint-ticked = { $count ->
    [0] Lo tuyo, sin cambiar nada:
   *[other] Lo tuyo, cambiando { $count }:
}
hint-mean = un total de { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }
hint-range = Gráfico de la probabilidad de cada total, de { $low } a { $high }
hint-take = Seguir la pista

## The review.

review = Análisis
battle-of-1775 = La batalla de 1775
battle-of-1775-about = Una partida en la que las cartas siguieron a la historia: la colina cae en el tercer ataque y hay tablas.
watch-1775 = Ver la batalla de 1775
next-phase = Fase siguiente
review-chosen = Descartó
review-best = Para la mejor fuerza media, descartar
review-mean = Formación de { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) } de media, sin la bonificación.
review-was-best = Ningún cambio tenía mejor media.
review-cost = La elección costó { NUMBER($cost, minimumFractionDigits: 2, maximumFractionDigits: 2) }.
review-held-back = A la formación le faltó { $force } para ser la mejor de la mano.
luck-title = ¿Fue suerte?
luck-text = El reparto es lo que valía la mano, de media, con el mejor cambio. La elección es lo que restaron las decisiones del jugador. El robo es cuánto se apartaron de su media las cartas nuevas. Con la bonificación, suman el total.
luck-page = Son las fases { $first } a { $last } de la partida.
luck-deal = Reparto
luck-most = Lo que más pesó fue { $part ->
    [deal] el reparto
    [choice] la elección
   *[draw] el robo
}: { NUMBER($by, minimumFractionDigits: 1, maximumFractionDigits: 1) } a favor de los { side }.
versus = contra
luck-choice = Elección
luck-draw = Robo
luck-sum = En total
tenths = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
account-classic = { $phase }, { side }: fuerza media de { NUMBER($made, minimumFractionDigits: 2, maximumFractionDigits: 2) } tras el cambio, y de { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } tras el mejor.

## A simulation.

balance-length = { $games } partidas{ $phases ->
    [none] , y ninguna terminó.
   *[other] , de { NUMBER($phases, minimumFractionDigits: 2, maximumFractionDigits: 2) } fases de media.
}
balance-stopped = { $stopped } de ellas se cortaron tras { $most } fases: con estos mazos, las fases 8 y 9 pueden alternarse sin fin.
balance-title = ¿Están equilibrados estos mazos?
balance-method = El ordenador llevó los dos bandos, { rules-with }.
balance-verdict = { $lead ->
    [slight] Sí: los dos bandos ganan más o menos igual.
    [clear] No del todo: los { side } ganan más a menudo.
   *[great] No: los { side } ganan mucho más a menudo.
}
balance-play = Jugar con estos mazos
balance-endings = Finales, con el honor americano y el británico
balance-phases = Partidas que llegan a cada fase
