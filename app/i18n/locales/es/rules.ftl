## The rules page.

rules-title = Cómo se juega
rules-aim = La milicia americana defiende la colina y los británicos la asaltan. La batalla es una sucesión de fases, y en cada una los dos bandos hacen esto, en secreto y a la vez:
rules-phase = Una fase, carta por carta
rules-exchange = Tomas { $hand } cartas de tu mazo. Puedes cambiar hasta { $most } por otras nuevas, una sola vez. Solo suma una carta de cada tipo, así que las demás sobran y no pierdes nada al cambiarlas.
rules-example-exchange = Aquí la mejor formación de los americanos vale { $force }. Cambian { $count ->
    [one] una carta que les sobra
   *[other] { $count } cartas que les sobran
}.
rules-deploy = Juega como máximo una carta de cada tipo. Tu total es la fuerza de esas cartas, más los puntos extra de la fase. Los dos bandos eligen en secreto y a la vez.
rules-example-deploy = Con las cartas nuevas, la formación sube a { $force }. Con los { $bonus } puntos extra, el total es { $total }.
rules-reveal = Cuando los dos bandos han desplegado, se descubren todas las cartas y después se descartan. Gana el total más alto; en caso de empate, ganan los americanos.
rules-phases = Las diez fases
rules-phases-text = La batalla empieza con el bombardeo, y el resultado de cada fase determina cuál viene después. No hace falta memorizarlo: en la mesa siempre verás qué está en juego.
rules-momentum = Los británicos suman { $bonus } si ganaron la fase { $phase }.
rules-honours = Estrellas y honores
rules-honours-text = Cada resultado tiene sus honores, que valen estrellas. Resistir un ataque extra no da nada. Con las mismas estrellas hay empate, como en 1775. Quien se rinde pierde la batalla, tenga las estrellas que tenga.
rules-rulings = Nuestros criterios
rules-rulings-text = El juego original es Bunker Hill, de Warp Spawn Games. Lo que sus cartas de reglas no aclaran lo hemos resuelto así.
ruling-1 = Los mazos son nuestros. Se elige en secreto y a la vez, todas las cartas se descubren al final de la fase y quien se rinde pierde.
ruling-2 = Los dos bandos conservan sus estrellas y gana quien tenga más; si tienen las mismas, hay empate.
ruling-3 = En la fase 5, una ventaja de menos de { $margin } termina la batalla.
ruling-4 = Las fases 8 y 9 pueden alternarse sin límite.
ruling-5 = Ganar la fase 4 o la 9 no da a los británicos puntos extra en las fases 5 y 6.
ruling-6 = La mano no se conserva de una fase a otra, y una carta cambiada no puede volver a salir en la misma fase.
rules-history = Qué pasó en 1775
rules-examples-builtin = Los ejemplos de esta página usan las cartas originales. Las cartas en juego están más abajo, en «{ decks }».
rules-decks = Las cartas de estrategia cuentan lo que se podría haber hecho. Cuando se acaba un mazo, se barajan sus descartes.
brief = { $step ->
    [exchange] Toma { $hand } cartas y cambia hasta { $most } que te sobren.
    [deploy] Juega como máximo una de cada tipo. Tu total es su fuerza, más los puntos extra de la fase.
   *[reveal] El total más alto gana la fase; en caso de empate, ganan los americanos.
}
brief-stakes = Gana la batalla quien tenga más estrellas. Los americanos reciben una por cada uno de los tres primeros ataques que resistan. Los británicos reciben dos por tomar la colina; si la toman con el bombardeo, la batalla termina ahí. Sacar 4 o más de ventaja en la persecución o en el contraataque provoca una desbandada, y pasas a tener cuatro estrellas.

## The battle of 1775, which teaches the game.

telling-0 = La guerra de Independencia de Estados Unidos empezó hace dos meses. La milicia se ha atrincherado en una colina sobre el puerto de Boston. Esta partida sigue lo que ocurrió.
telling-hand = En cada fase tienes siete cartas y juegas, en secreto, como máximo una de cada tipo. Gana el total más alto. Aquí los americanos suman 15, más 5 puntos extra.
telling-1 = Solo en esta fase, los británicos no juegan ataques, pero sí todos los disparos que quieran. Si la ganan, ganan la batalla.
telling-exchange = En cada fase, antes de jugar, puedes cambiar hasta tres cartas de tu nueva mano. Los americanos cambian las que les sobran.
telling-exchanged = Con las nuevas pasan de 13 a 21.
telling-2 = Los americanos suman 3 en el primer ataque, 1 en el segundo y nada en el tercero. Si un ataque queda en empate, lo ganan ellos.
telling-3 = Cada ataque rechazado da una estrella a los americanos.
telling-4 = La colina vale dos estrellas, así que los británicos deben tomarla ya para igualar.
telling-5 = Van dos estrellas por bando. Quien saque aquí 4 de ventaja podrá intentar la desbandada.
telling-6 = La colina cayó, pero solo al tercer ataque: dos estrellas por bando, y empate. En 1775 les costó a los británicos 1054 bajas, entre muertos y heridos.
telling-powder = En Pólvora, nuestra variante, los americanos tienen 15 de pólvora para toda la batalla, y los británicos, 11. Tras el bombardeo, dos cartas por fase son gratis. Cada carta extra cuesta 1, y repetir tipo, 1 más.
telling-feint = Aquí los británicos amagan: pierden el primer ataque, pero los americanos gastan 4 de pólvora.
telling-a-hand = Una mano
telling-an-exchange = Un cambio
telling-begin = Empezar
telling-play = Jugar
brief-powder = El bombardeo es gratis, con una carta de cada tipo, pero los británicos juegan todos sus disparos y ningún ataque. Después, dos cartas son gratis; cada carta extra cuesta 1 de pólvora, y repetir tipo, 1 más. Los americanos tienen { $american } de pólvora para toda la batalla, y los británicos, { $british }.
telling-stars = Gana quien tenga más estrellas. Los americanos reciben una por cada ataque que resistan, hasta tres. Los británicos reciben dos por tomar la colina.

## How each honour is earned, and the rule cards' names for three phases.

earned-by-american = { $honour ->
    [minor_moral] Resistir el primer ataque.
    [moral] Resistir el segundo.
    [major_moral] Resistir el tercero.
    [strategic] Ganar después el reagrupamiento.
   *[total] Desbandada: ganar el contraataque por 4 o más.
}
earned-by-british = { $honour ->
    [strategic] Tomar la colina, con el bombardeo o con cualquier ataque.
   *[total] Desbandada: ganar la persecución por 4 o más.
}
card-name = (en la carta de reglas, «{ $phase ->
    [5] Victoria británica
    [8] Decisión
   *[10] Victoria americana
}»)
