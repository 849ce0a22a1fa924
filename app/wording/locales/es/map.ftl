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

## What each ending's map shows, as scene-<American honour>-<British honour>.

scene-none-strategic = La bandera del rey ondea sobre el reducto entre filas británicas intactas, y la milicia ha vuelto a tierra firme.
scene-minor_moral-strategic = Los británicos ocupan el reducto, con los caídos de un asalto fallido en la ladera, y la milicia se retira hacia el istmo.
scene-moral-strategic = Los británicos ocupan el reducto, con los caídos de dos asaltos fallidos en la ladera. Los americanos se alejan con su bandera en alto.
scene-major_moral-strategic = Un puñado de británicos ocupa el reducto, en una colina cubierta de sus caídos. Los americanos lanzan vivas desde el istmo.
scene-none-total = Las columnas británicas cruzan el istmo y persiguen a la milicia por el camino de Cambridge.
scene-minor_moral-total = Los británicos han cruzado el istmo, y la milicia huye de sus campamentos en llamas.
scene-moral-total = Los británicos dejan atrás a los caídos de dos asaltos y cruzan el istmo. El ejército americano se deshace ante ellos.
scene-major_moral-total = Los caídos de tres asaltos yacen ante el reducto. Sus últimos defensores se rinden en el istmo, con su bandera en el suelo.
scene-total-strategic = La bandera americana vuelve a ondear sobre el reducto, y los últimos británicos corren hacia los botes.
scene-strategic-none = La milicia celebra en el reducto bajo su bandera, mientras los británicos que quedan reman de vuelta a Boston.
scene-total-none = La milicia ha acorralado a los británicos en la orilla, donde se rinden junto a sus botes volcados.
scene-empty = Plano de la península de Charlestown, sin tropas.
