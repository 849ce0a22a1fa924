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
rematch-with = Jugar { rules-with }

## At the table.

refused-not-enough-powder = Esa formación cuesta { $cost } de pólvora y solo tienes { $stock }.
deploy-help-priced = Dos cartas son gratis.
price-each = cuesta { $cost }
bill-cost = cuesta
bill-left = deja
bill-only = tienes { $stock }
powder-spent = Pólvora gastada: { $cost } de { $stock }
feint-drew = ¡Amago británico! Los americanos gastaron { $cost } de pólvora.
feint-won = ¡Un amago, y ganó! El enemigo gastó { $cost } de pólvora.
storm-wasted = { $side ->
    [american] La descarga americana
   *[british] El asalto británico
} fracasó.
tip-free = El bombardeo no gasta pólvora.
tip-stock = Desde ahora, jugar muchas cartas gasta pólvora, y no se recupera.
tip-american = Las cartas sin jugar se pierden; la pólvora, no. Quizá solo amaguen.
tip-british = Las cartas sin jugar se pierden. Amaga para que gasten, o asalta ya.
tip-last = Es la última fase: no hay motivo para ahorrar.

## The rules page.

rules-powder = Pólvora: nuestra variante
rules-powder-text = Estas reglas opcionales son nuestras, no del juego original. Los americanos tienen { $american } de pólvora para toda la batalla, y los británicos, { $british }. El bombardeo se juega con las reglas clásicas y no cuesta nada. Después, dos cartas por fase son gratis y cada carta extra cuesta 1. Puedes repetir un tipo de carta pagando 1 más. Los dos bandos pagan al descubrir las cartas, ganen o pierdan; hasta entonces, el gasto es secreto.
rules-powder-example = En el primer ataque, los americanos temen un asalto a fondo. Juegan cinco cartas, dos de ellas de disparo: pagan 3 por las cartas extra y 1 por repetir tipo. Los británicos juegan dos cartas gratis, pierden la fase y vuelven a atacar con toda su pólvora.
powder-burnt = { $tactic ->
    [feint] Amago: sin pólvora
    [hold] Espera: sin pólvora
    [storm] Asalto: { $cost } de pólvora
    [volley] Descarga: { $cost } de pólvora
   *[other] { $cost } de pólvora
}
spend-task = ¿Cuánta pólvora?
deploy-help-dry = Sin pólvora, solo dos tipos.
tactics = Quien ataca amaga si no gasta nada, y asalta si gasta { $storm } o más. Quien defiende espera, o hace una descarga.
feint-only = Los británicos solo amagaron, y se retiraron en orden.
tip-counterattack = Puede haber contraataque, y ahí también cuenta la pólvora.
hold-won = ¡Esperaron, y ganaron! El enemigo gastó { $cost } de pólvora.
deploy-nothing = No jugar ninguna
refused-no-spend = Primero elige cuánta pólvora gastar, o marca tus cartas.
refused-step-and-cards = Elegiste un gasto y también marcaste otras cartas. Despliega las marcadas, o desmárcalas y elige un gasto.
bill-powder = de pólvora
spend-choice = Gastar { $cost } de pólvora, con un total de { $total }
margin-key = { $need ->
    [win] A trazos: ganar por { $margin }.
   *[escape] A trazos: perder por { $margin }.
}
