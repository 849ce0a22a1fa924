## Hints and the review.

percent = { NUMBER($value, maximumFractionDigits: 0) } %
chance-means = Son probabilidades estimadas, frente a un rival que juega bien.
hint-yours-is-good = { $count ->
    [0] No cambiar ninguna
   *[other] El cambio que marcaste
} está entre las mejores opciones:
hint-spend = { $good ->
    [one] El gasto en dorado es claramente el mejor.
   *[other] Los gastos en dorado son casi igual de buenos. Ve variando, para que tu rival no sepa qué esperar.
}
hint-pay = Gastar { $cost }{ $good ->
    [yes] , recomendado
   *[no] {""}
}
hint-own = Con tu elección:
hint-total-means = Es tu total promedio, si juegas las cartas más fuertes que puedas pagar.
hint-settled = Este gasto apenas cambia quién gana la batalla, así que intenta ganar la fase.
hint-rout = Este gasto apenas cambia quién gana la batalla. Si buscas la desbandada, guarda pólvora para la fase siguiente.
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
    [rout] Provocas la desbandada
   *[no-rout] Evitas la desbandada
}
hint-chosen = tu elección
replay-spent = Pólvora gastada: { $american } y { $british }.
analysis-chance = { $phase }, { side-in-text }: gasto de { $cost }, con un { NUMBER($made, maximumFractionDigits: 0) } % de probabilidades de ganar la batalla, contando el empate como media victoria. Puntos perdidos por malas decisiones: { NUMBER($lost, maximumFractionDigits: 0) }.

## What is known of the enemy.

reach-range = { $cards ->
    [strong] { $Name } tiene buen mazo. Total probable: de { $free } a { $paid }.
    [weak] { $Name } tiene mal mazo. Total probable: de { $free } a { $paid }.
   *[usual] { $Name } sumará de { $free } a { $paid }, según lo que gaste.
}
reach-flat = { $cards ->
    [strong] { $Name } tiene buen mazo: sumará unos { $free }.
    [weak] { $Name } tiene mal mazo: sumará unos { $free }.
   *[usual] { $Name } sumará unos { $free }.
}
unseen-title = { $who ->
    [you] Las cartas que podían tocarte
   *[other] Las cartas que puede tener { $name }
}
unseen-pile = Antes de este reparto, en el mazo { $count ->
    [one] quedaba esta carta.
   *[other] quedaban estas { $count } cartas.
} Las demás ya salieron.
unseen-discards = { $count ->
    [0] El mazo estaba vacío, así que se barajaron de nuevo todas las cartas.
   *[other] Cuando se acabe el mazo, se barajan de nuevo estos descartes.
}
unseen-mean = Una carta robada ahora vale { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } en promedio. El promedio del mazo entero es { NUMBER($usual, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
friend-spent = { $games ->
    [one] La última vez gastó { $spends } aquí.
   *[other] Otras veces gastó aquí: { $spends }.
}
