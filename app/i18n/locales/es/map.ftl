## Lettering on the map. Space is tight: look at the map after changing one.

map-neck = El istmo
map-bunker = Bunker Hill
map-breed = Breed’s Hill
map-redoubt = Reducto
map-breastwork = Parapeto
map-fence = Cercado
map-moulton = Punta de
map-moulton-below = Moulton
map-town = Charlestown
map-pond = Estanque
map-pond-below = del molino
map-mystic = Río Mystic
map-charles = Río Charles
map-copp = Copp’s Hill
map-boston = Boston
map-north = N
map-title = Plano de la batalla de
map-date = 17 de junio de 1775

## What each phase's map shows, for screen readers.

scene-1 = Los buques británicos y la batería de Copp's Hill disparan contra el reducto.
scene-2 = Los británicos avanzan por la playa, contra el Cercado y contra el reducto.
scene-3 = Las líneas británicas vuelven a atacar el Cercado y el reducto mientras arde Charlestown.
scene-4 = Las columnas británicas se lanzan sobre el reducto y el parapeto.
scene-5 = Los británicos ocupan el reducto y los americanos se repliegan por Bunker Hill.
scene-6 = Los británicos persiguen a los americanos hasta el istmo.
scene-7 = Los americanos contraatacan en Breed's Hill y cargan contra los británicos del reducto.
scene-8 = Los británicos se reagrupan en la orilla y dudan entre atacar de nuevo o volver a los botes.
scene-9 = Desembarcan refuerzos británicos y se suman a otro ataque al reducto por tres lados.
scene-10 = Los británicos vuelven a sus botes y los americanos conservan el reducto.
scene-shore = Los americanos bajan del reducto y atacan a los británicos en la orilla.

## What each ending's picture shows, as scene-<American honour>-<British honour>.

scene-none-strategic = A pleno sol, un oficial planta la bandera del rey en el reducto, mientras sus hombres lo aclaman y la milicia huye a lo lejos.
scene-minor_moral-strategic = Un granjero resiste solo, con el mosquete humeante, mientras los granaderos británicos saltan un muro de piedra.
scene-moral-strategic = Howe, sentado en un tambor entre sus caídos, ve arder Charlestown. El reducto es suyo, pero los americanos se alejan con su bandera en alto.
scene-major_moral-strategic = A la luz de la luna, un miliciano con la bandera del pino contempla una ladera cubierta de británicos caídos. En el reducto quedan dos, bajo una enseña hecha jirones.
scene-none-total = Un oficial británico encabeza la persecución sobre un caballo blanco encabritado, y la milicia huye por el camino de Cambridge.
scene-minor_moral-total = Desde el interior de una tienda de campaña abandonada se ve a los británicos cargar por el campamento americano en llamas.
scene-moral-total = Howe señala el camino con la espada y un tambor toca a avanzar, mientras una columna roja cruza el istmo hacia el sol poniente.
scene-major_moral-total = Bajo un rayo de luz, el último defensor se arrodilla junto a su bandera rota, rodeado de granaderos. Un oficial británico se quita el sombrero ante él.
scene-total-strategic = Contra el sol poniente, los milicianos vuelven a alzar la bandera del pino en el reducto, y los últimos británicos corren hacia los botes.
scene-strategic-none = Los milicianos celebran en el reducto junto a su bandera y un cañón, mientras los británicos reman de vuelta hacia los campanarios de Boston.
scene-total-none = La milicia carga hasta la orilla, donde los británicos levantan las manos entre las olas, junto a un bote que se hunde.
scene-resigned = Una bandera blanca, un tambor y una espada sobre la hierba, a medio camino entre los dos ejércitos.
