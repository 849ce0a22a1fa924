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
hint-total-means = Es el total promedio de la formación más fuerte que puedes pagar.
hint-settled = El resultado de la batalla apenas depende de este gasto: juega para ganar la fase.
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

reach-range = Total del rival: unos { $free } sin pólvora; { $paid } con toda.
reach-flat = Total del rival: unos { $free }.
friend-spent = { $games ->
    [one] La última vez gastaron { $spends } aquí.
   *[other] Sus últimos gastos aquí: { $spends }.
}
