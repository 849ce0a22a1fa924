## Choosing the rules.

rules-name = { $rules ->
    [powder] Pólvora
   *[classic] Clásico
}
rules-line = { $rules ->
    [powder] Una sola reserva de pólvora para toda la batalla: amaga, asalta y anticípate al rival.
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

refused-not-enough-powder = Esa formación cuesta { $cost } de pólvora y solo tienes { $stock }.
exchange-help-priced = Ganan las cartas altas, y cambiar es gratis.
deploy-help-priced = Lo que gastes no vuelve. Dos cartas son gratis; repetir tipo cuesta más.
price-each = { $cost } pólvora
bill-cost = cuesta
bill-left = deja
bill-only = tienes { $stock }
powder-spent = Pólvora gastada: { $cost } de { $stock }
feint-drew = ¡Amago británico! Los americanos gastaron { $cost } de pólvora.
feint-won = ¡Un amago, y ganó! El enemigo gastó { $cost } de pólvora.
storm-wasted = El asalto { $side ->
    [american] americano
   *[british] británico
} fracasó.
lesson-free = El bombardeo no gasta pólvora.
lesson-stock = Desde ahora, jugar muchas cartas gasta pólvora, y no se recupera.
lesson-american = Guarda pólvora para otros ataques: quizá solo amaguen.
lesson-british = Amaga para que gasten pólvora, o asalta ya.
lesson-watch = Mira su pólvora: no pueden gastar más de la que tienen.
lesson-last = Es la última fase: no hay motivo para ahorrar.

## The rules page.

rules-powder = Pólvora: nuestra variante
rules-powder-text = Estas reglas opcionales son nuestras, no del juego original. Los americanos tienen { $american } de pólvora para toda la batalla, y los británicos, { $british }. Tras el bombardeo, dos cartas por fase son gratis y cada carta extra cuesta 1. Puedes repetir un tipo de carta pagando 1 más. Los dos bandos pagan al descubrir las cartas, ganen o pierdan; hasta entonces, el gasto es secreto.
rules-powder-example = En el primer ataque, los americanos temen un asalto a fondo. Juegan cinco cartas, dos de ellas de disparo: pagan 3 por las cartas extra y 1 por repetir tipo. Los británicos juegan dos cartas gratis, pierden la fase y vuelven a atacar con toda su pólvora.
powder-burnt = { $tactic ->
    [feint] Amago: sin pólvora
    [storm] Asalto: { $cost } de pólvora
   *[other] { $cost } de pólvora
}
spend-task = ¿Cuánta pólvora?
deploy-help-dry = No tienes pólvora, pero dos cartas de distinto tipo son gratis.
tactic = { $tactic ->
    [feint] Amago
   *[storm] Asalto
}
tactics = Un amago no gasta nada; un asalto, { $storm } o más.
feint-only = Los británicos solo amagaron, y se retiraron en orden.
lesson-counterattack = Puede haber contraataque, y ahí también cuenta la pólvora.
