## Hints and the review.

percent = { NUMBER($value, maximumFractionDigits: 0) } %
chance-means = Son probabilidades estimadas, frente a un rival que juega bien.
hint-yours-is-good = { $count ->
    [0] No cambiar ninguna
   *[other] El cambio que marcaste
} está entre las mejores opciones:
hint-spend = { $good ->
    [one] Hay un gasto claramente mejor para la batalla.
   *[other] Los gastos en dorado son casi igual de buenos para la batalla. Altérnalos, para no ser previsible.
}
hint-pay = Gastar { $cost }{ $good ->
    [yes] , recomendado
   *[no] {""}
}
hint-own = Con tu elección:
hint-total-means = Es, aproximadamente, el total promedio de la formación más fuerte que puedes pagar.
hint-settled = El resultado de la batalla apenas depende de este gasto: juega para ganar la fase.
hint-rout = El resultado de la batalla apenas depende de este gasto. Una desbandada exige ganar por 4 ahora y de nuevo en la fase siguiente, donde también cuenta la pólvora.
hint-percent = { $value ->
    [0] <1 %
    [100] >99 %
   *[other] { percent }
}
hint-column = { $column ->
    [spend] Gasto
    [total] Total
    [win] Ganas
    [draw] Empate
    [loss] Pierdes
    [phase] Ganas la fase
    [rout] Logras su desbandada
   *[no-rout] Evitas la desbandada
}
hint-chosen = tu elección
replay-spent = Pólvora gastada: { $american } y { $british }.
analysis-chance = { $phase }, { side-in-text }: gasto de { $cost }, con un { NUMBER($made, maximumFractionDigits: 0) } % de probabilidades de ganar la batalla, contando el empate como media victoria. Puntos perdidos por malas decisiones: { NUMBER($lost, maximumFractionDigits: 0) }.

## What is known of the enemy.

reach-range = { $cards ->
    [strong] Mazo rival fuerte
    [weak] Mazo rival débil
   *[usual] Total del rival
}: unos { $free } sin pólvora; { $paid } con toda.
reach-flat = { $cards ->
    [strong] Mazo rival fuerte: un total de unos { $free }.
    [weak] Mazo rival débil: un total de unos { $free }.
   *[usual] Total del rival: unos { $free }.
}
unseen-title = Qué cartas pueden tener los { side-in-text }
unseen-pile = Antes de este reparto, por robar les { $count ->
    [one] quedaba esta carta.
   *[other] quedaban estas { $count } cartas.
} El resto de su mazo ya se había visto.
unseen-discards = { $count ->
    [0] No les quedaban cartas por robar, así que su mano sale de todo el mazo, barajado de nuevo.
   *[other] Al quedarse sin cartas, roban de estos descartes, barajados de nuevo.
}
unseen-mean = Una carta que roben ahora tiene, en promedio, una fuerza cercana a { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }. El promedio de todo su mazo es { NUMBER($usual, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
friend-spent = { $games ->
    [one] La última vez gastaron { $spends } aquí.
   *[other] Sus últimos gastos aquí: { $spends }.
}
