## The rules page.

rules-title = Cómo se juega
rules-aim = La milicia americana defiende la colina y los británicos la asaltan. La batalla es una sucesión de fases, y en cada una los dos bandos hacen esto, en secreto y a la vez:
rules-phase = Una fase, carta por carta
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
brief = { $step ->
    [exchange] Toma { $hand } cartas y cambia hasta { $most } que te sobren.
    [deploy] Juega como máximo una de cada tipo. Tu total es su fuerza más la bonificación.
   *[reveal] El total más alto gana la fase; en caso de empate, ganan los americanos.
}
brief-stakes = Los británicos ganan sin más si ganan el bombardeo. Tomar la colina en el primer o segundo ataque es ganar, y en el tercero, empatar; si resisten los tres, ganan los americanos. Después, solo una victoria total, es decir, una desbandada, cambia el resultado.

## The battle of 1775, which teaches the game.

telling = { $turn ->
    [0] La guerra de Independencia de Estados Unidos empezó hace dos meses. La milicia de Nueva Inglaterra tiene sitiado a un ejército británico en Boston, y esta noche se ha atrincherado en una colina que domina el puerto. Los británicos deben tomarla. Así fue aquel día, contado como una partida.
    [1] En cada fase, los dos bandos toman siete cartas, cambian hasta tres y juegan en secreto una de cada tipo. Gana el total más alto. Primero disparan los barcos, y los americanos suman 5.
    [2] Los británicos deben tomar la colina en el primer o segundo ataque: el tercero solo da el empate. Por cada uno que rechacen, los americanos logran honores más altos.
    [3] La bonificación americana baja con el cansancio: 3, luego 1, luego nada. Un error es del enemigo, así que suma a tu total.
    [4] Si los americanos resisten una vez más, casi habrán ganado. Si cae la colina, los británicos logran una victoria estratégica.
    [5] Tomada la colina, hay que ganar por 4 para seguir luchando por una victoria total. Con menos, la batalla termina.
   *[6] Ganan los honores más altos, y estos están igualados: empate. Así fue en 1775. Los británicos tomaron la colina a costa de 1054 bajas, y la guerra continuó. ¿Puedes hacerlo mejor?
}
telling-begin = Empezar
telling-play = Jugar
brief-powder = Juega tus cartas. Tras el bombardeo, dos son gratis; cada carta extra cuesta 1 de pólvora, y repetir tipo, 1 más. Los americanos tienen { $american } de pólvora para toda la batalla, y los británicos, { $british }.
