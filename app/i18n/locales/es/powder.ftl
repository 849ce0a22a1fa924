## Choosing the rules.

rules-name = { $rules ->
    [powder] Pólvora
   *[classic] Clásico
}
rules-line = { $rules ->
    [powder] Las cartas cuestan pólvora: haz que te dure. Engaña o ataca a fondo.
   *[classic] Juega tu mejor carta de cada tipo. Se aprende enseguida.
}
rules-named = { $rules ->
    [powder] Reglas con pólvora
   *[classic] Reglas clásicas
}
rules-with = { $rules ->
    [powder] con pólvora
   *[classic] con las reglas clásicas
}
rematch-with = { $rules ->
    [powder] Jugar con pólvora
   *[classic] Volver a las reglas clásicas
}

## At the table.

refused-not-enough-powder = Esa formación cuesta { $cost } de pólvora y solo tienes { $stock }.
deploy-help-priced = Dos cartas van gratis.
price-each = cuesta { $cost }
bill-cost = gastas
bill-left = te queda
bill-only = tienes { $stock }
powder-spent = Pólvora gastada: { $cost } de { $stock }
tip-free = El bombardeo no gasta pólvora.
tip-stock = Desde ahora, las cartas extra cuestan pólvora, y no se recupera.
tip-american = Tu rival puede fingir. Lo que no gastes se conserva.
tip-british = Amaga para que tu rival gaste pólvora, o ve ya al asalto.
tip-last = Es la última fase: de nada sirve guardar pólvora.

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
deploy-help-dry = Sin pólvora, juegas dos cartas de distinto tipo.
tactics = Atacar sin pólvora es un amago, y con { $storm } o más, un asalto. Para quien defiende, esos gastos son una espera y una descarga.
tip-counterattack = Guarda algo de pólvora: puede haber contraataque.
deploy-nothing = No jugar ninguna
refused-no-spend = Primero elige cuánta pólvora gastar, o marca tus cartas.
refused-step-and-cards = Elegiste un gasto y también marcaste otras cartas. Despliega las marcadas, o desmárcalas y elige un gasto.
bill-powder = de pólvora
spend-choice = Gastar { $cost } de pólvora, con un total de { $total }
margin-key = { $need ->
    [win] Sobre la línea de trazos, sacas { $margin } de ventaja.
   *[escape] Bajo la línea de trazos, te sacan { $margin } de ventaja.
}
margin-label = { $need ->
    [win] ganar
   *[escape] perder
}
margin-by = por { $margin }
