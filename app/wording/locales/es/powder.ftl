## Choosing the rules.

rules-name = { $rules ->
    [powder] Pólvora
   *[classic] Clásico
}
rules-line = { $rules ->
    [powder] Una sola reserva de pólvora para toda la batalla: amaga, asalta y adivina al rival.
   *[classic] Una carta de cada tipo. Se aprende enseguida.
}
rules-named = { $rules ->
    [powder] Reglas con pólvora
   *[classic] Reglas clásicas
}
rules-with = { $rules ->
    [powder] con pólvora
   *[classic] con las reglas clásicas
}
rematch-with = Revancha { rules-with }

## At the table.

refused-not-enough-powder = Esa formación cuesta { $cost } de pólvora, y la reserva es de { $stock }.
exchange-help-priced = Cambia hasta { $most } cartas débiles. Conserva las fuertes, aunque repitan tipo.
deploy-help-priced = Dos cartas son gratis. Cada una más cuesta 1 de pólvora, y repetir tipo, 1 más.
price-free = Gratis
price-each = { $cost } de pólvora
bill-cost = cuesta
bill-left = deja
bill-only = tienes { $stock }
suggested-line-up = Total sugerido
powder-spent = Pólvora gastada: { $cost } de { $stock }
feint-drew = Los { side } amagaron e hicieron gastar al enemigo { $cost } de pólvora.
feint-won = Los { side } ganaron sin gastar pólvora, y el enemigo quemó { $cost }.
storm-wasted = Los { side } quemaron { $cost } de pólvora y aun así perdieron.
storm-needless = Los { side } quemaron { $cost } de pólvora cuando bastaba mucho menos.
lesson-free = El bombardeo no cuesta pólvora: juega todo lo que puedas.
lesson-stock = Desde ahora las formaciones grandes cuestan pólvora, y no se recupera.
lesson-american = Quizá debas resistir tres ataques: guarda pólvora. Puede que solo amaguen.
lesson-british = Te basta un ataque de tres. Amaga con dos cartas para que gasten, o asalta ya.
lesson-watch = Mira su pólvora: no pueden gastar más de la que tienen.
lesson-last = Ya no hay motivo para ahorrar: gasta lo que tengas.
lesson-dry = No te queda pólvora. Dos cartas de distinto tipo siguen siendo gratis.

## Hints and the review.

percent = { NUMBER($value, maximumFractionDigits: 0) } %
chance-means = Son probabilidades estimadas ante un buen rival; el empate cuenta como media victoria.
hint-yours-is-good = { $count ->
    [0] No cambiar nada
   *[other] El cambio que has marcado
} es tan bueno como cualquier otro: cerca del { NUMBER($chance, maximumFractionDigits: 0) } % de ganar la batalla.
hint-chances = Así tienes cerca del { NUMBER($best, maximumFractionDigits: 0) } % de ganar la batalla, frente al { NUMBER($own, maximumFractionDigits: 0) } % con tu elección.
hint-spend = { $sound ->
    [one] Con esta mano hay un gasto claramente mejor.
   *[other] Aquí conviene variar entre los gastos razonables, para que no te adivinen.
}
hint-pay = Gastar { $cost }
hint-chosen = elegido
hint-sound = razonable
powder-column = { $column ->
    [spend] Pólvora
    [spent] Gasto
    [total] Total
    [phase] Gana la fase
    [battle] Gana la batalla
    [chance] Opciones
    [luck] Cartas
   *[choice] Decisiones
}
review-chance = Eso dejó un { NUMBER($chance, maximumFractionDigits: 0) } % de probabilidades de ganar la batalla.
review-sound = Fue una buena decisión.
review-mix = Fue razonable: aquí conviene alternar entre gastos de { $costs }.
review-better-spend = Gastar { $cost }, para un total de { $total }, habría dejado un { NUMBER($chance, maximumFractionDigits: 0) } %.
review-better-exchange = Un cambio { NUMBER($points, maximumFractionDigits: 0) } puntos mejor
powder-luck-most = Lo que más pesó fueron { $part ->
    [luck] las cartas
   *[choice] las decisiones
}: { NUMBER($points, maximumFractionDigits: 0) } puntos de probabilidad a favor de los { side }.
powder-luck-text = Las opciones de cada bando al empezar la fase, y los puntos que le dieron o quitaron sus cartas y sus errores. Un amago bien medido no es un error.
account-spent = Pólvora gastada: { $american } y { $british }.
account-powder = { $phase }, { side }: gasto de { $cost }, con un { NUMBER($made, maximumFractionDigits: 0) } % de ganar la batalla. Puntos perdidos por errores: { NUMBER($lost, maximumFractionDigits: 0) }.

## The rules page.

rules-powder = Pólvora: nuestra variante
rules-powder-text = Estas reglas opcionales son nuestras, no del juego original. Los americanos tienen { $american } de pólvora para toda la batalla, y los británicos, { $british }. Tras el bombardeo, dos cartas por fase son gratis y cada una más cuesta 1. Puedes repetir tipo por 1 más. Los dos bandos pagan al descubrir las cartas, ganen o pierdan; hasta entonces el gasto es secreto.
rules-powder-example = En un primer ataque, los americanos temen un asalto. Juegan cinco cartas, entre ellas un segundo disparo: 3 por las cartas y 1 por repetir. Los británicos juegan dos cartas gratis, pierden la fase y vuelven a atacar con toda su pólvora.
