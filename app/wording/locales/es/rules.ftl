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

telling-0 = La guerra de Independencia de Estados Unidos empezó hace dos meses. La milicia se ha atrincherado en una colina sobre el puerto de Boston. Esta partida sigue lo que ocurrió.
telling-hand = En cada fase tienes siete cartas y juegas, en secreto, como máximo una de cada tipo. Gana el total más alto. Aquí los americanos suman 15, más 5 de bonificación.
telling-1 = Solo en esta fase, los británicos no juegan ataques, pero sí todos los disparos que quieran. Si la ganan, ganan la batalla.
telling-exchange = En cada fase, antes de jugar, puedes cambiar hasta tres cartas de tu nueva mano. Los americanos cambian las que les sobran.
telling-exchanged = Con las nuevas pasan de 13 a 21.
telling-2 = Los americanos suman 3 en el primer ataque, 1 en el segundo y nada en el tercero. Si un ataque queda en empate, lo ganan ellos.
telling-3 = Cada ataque rechazado da a los americanos honores más altos. Los honores más altos ganan la batalla.
telling-4 = Los británicos deben tomar la colina ya, para empatar.
telling-5 = Ahora solo una desbandada cambia el resultado. Para intentarla hay que ganar esta fase por 4.
telling-6 = La colina cayó, pero solo al tercer ataque: empate. En 1775 les costó a los británicos 1054 bajas, entre muertos y heridos.
telling-powder = En Pólvora, nuestra variante, los americanos tienen 15 de pólvora para toda la batalla, y los británicos, 11. Tras el bombardeo, dos cartas por fase son gratis. Cada carta extra cuesta 1, y repetir tipo, 1 más.
telling-feint = Aquí los británicos amagan: pierden el primer ataque, pero los americanos gastan 4 de pólvora.
telling-a-hand = Una mano
telling-an-exchange = Un cambio
telling-begin = Empezar
telling-play = Jugar
brief-powder = Juega tus cartas. Tras el bombardeo, dos son gratis; cada carta extra cuesta 1 de pólvora, y repetir tipo, 1 más. Los americanos tienen { $american } de pólvora para toda la batalla, y los británicos, { $british }.
