## The rules page.

rules-title = Cómo se juega
rules-aim = La milicia americana defiende Breed's Hill y los británicos la asaltan. La batalla es una cadena de fases, cada una un duelo de cartas. Algunas fases dan un honor a quien las gana, y el honor más alto gana la batalla.
rules-phase = Una fase, en tres pasos
rules-exchange = Robas { $hand } cartas de tu mazo. Una sola vez, puedes descartar hasta { $most } y robar otras tantas. Solo sumará una carta de cada tipo, así que las demás sobran y cambiarlas es gratis.
rules-example-exchange = Aquí, en el primer ataque, la mejor formación americana vale { $force }. Descartan { $count } cartas que sobran.
rules-deploy = Juega como máximo una carta de cada tipo. Tu total es su fuerza más la bonificación de la fase. Los dos bandos eligen en secreto y sin esperarse.
rules-example-deploy = Las cartas nuevas suben la formación a { $force }. Con la bonificación de { $bonus }, son { $total }.
rules-reveal = Cuando ambos han desplegado, se muestran y se descartan todas las cartas. Gana el total más alto; el empate es de los Americanos.
rules-phases = Las diez fases
rules-phases-text = La batalla empieza con el Bombardeo, y el ganador de cada fase determina la siguiente. No hace falta aprenderlo: la mesa siempre dice qué está en juego.
rules-momentum = Británicos +{ $bonus } si ganaron la fase { $phase }.
rules-honours = Quién gana la batalla
rules-honours-text = Cada bando conserva el último honor que consiguió, y gana el de nivel más alto. Una Victoria Moral contra una Estratégica británica son tablas: la colina tomada a un precio ruinoso, como en 1775.
level = Nivel
rules-rulings = Nuestras decisiones
rules-rulings-text = El juego es Bunker Hill, de Warp Spawn Games. Donde sus cartas de reglas callan, estas decisiones son nuestras.
ruling-1 = Los mazos; elegir en secreto y a la vez; mostrar todas las cartas al final de la fase; y rendirse, que supone perder.
ruling-2 = Ambos bandos conservan sus honores, deciden los niveles y, a igual nivel, hay tablas.
ruling-3 = En la fase 5, ningún bando se impone si la diferencia es menor de { $margin }.
ruling-4 = Las fases 8 y 9 pueden alternarse sin límite.
ruling-5 = Una victoria británica en la fase 4 o la 9 no da bonificación en las fases 5 y 6.
ruling-6 = La mano no se conserva entre fases, y una carta descartada no puede volver a robarse en la misma fase.
rules-history = Qué pasó en 1775
rules-decks = Una Estrategia es lo que se podría haber hecho. Cuando se acaba un mazo, se barajan sus descartes.
