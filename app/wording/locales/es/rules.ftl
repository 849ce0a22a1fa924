## The rules page.

rules-title = Cómo se juega
rules-aim = La milicia americana defiende Breed's Hill y los británicos la asaltan. La batalla es una sucesión de fases, y cada fase, un duelo de cartas. Algunas dan honores al vencedor, y gana la batalla quien logre los más altos.
rules-phase = Una fase, en tres pasos
rules-exchange = Tomas { $hand } cartas de tu mazo. Puedes descartar hasta { $most } y tomar otras tantas, una sola vez. Solo suma una carta de cada tipo, así que las demás sobran y no pierdes nada al cambiarlas.
rules-example-exchange = Aquí, en el primer ataque, la mejor formación de los americanos vale { $force }. Descartan { $count ->
    [one] una carta que les sobra
   *[other] { $count } cartas que les sobran
}.
rules-deploy = Juega como máximo una carta de cada tipo. Tu total es la fuerza de esas cartas más la bonificación de la fase. Los dos bandos eligen en secreto y a la vez.
rules-example-deploy = Con las cartas nuevas, la formación sube a { $force }. Con la bonificación de { $bonus }, el total es { $total }.
rules-reveal = Cuando los dos bandos han desplegado, se descubren todas las cartas y después se descartan. Gana el total más alto; en caso de empate, ganan los americanos.
rules-phases = Las diez fases
rules-phases-text = La batalla empieza con el bombardeo, y el resultado de cada fase determina cuál viene después. No hace falta memorizarlo: en la mesa siempre verás qué está en juego.
rules-momentum = Los británicos suman { $bonus } si ganaron la fase { $phase }.
rules-honours = Quién gana la batalla
rules-honours-text = Cada bando conserva los últimos honores que consiguió, y gana quien tenga los de mayor nivel. Una victoria moral frente a una victoria estratégica británica es un empate: la colina cae, pero a un precio altísimo, como en 1775.
level = Nivel
rules-rulings = Nuestros criterios
rules-rulings-text = El juego original es Bunker Hill, de Warp Spawn Games. Lo que sus cartas de reglas no aclaran lo hemos resuelto así.
ruling-1 = Los mazos son nuestros. Se elige en secreto y a la vez, todas las cartas se descubren al final de la fase y quien se rinde pierde.
ruling-2 = Los dos bandos conservan sus honores y gana el nivel más alto; a igual nivel, hay empate.
ruling-3 = En la fase 5, ningún bando se impone si la diferencia es menor que { $margin }.
ruling-4 = Las fases 8 y 9 pueden alternarse sin límite.
ruling-5 = Ganar la fase 4 o la 9 no da a los británicos ninguna bonificación en las fases 5 y 6.
ruling-6 = La mano no se conserva de una fase a otra, y una carta descartada no puede volver a salir en la misma fase.
rules-history = Qué pasó en 1775
rules-decks = Las cartas de estrategia cuentan lo que se podría haber hecho. Cuando se acaba un mazo, se barajan sus descartes.
