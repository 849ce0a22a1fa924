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
scene-7 = Los americanos contraatacan por Breed's Hill y cargan contra la línea británica.
scene-8 = Los británicos se reagrupan en la orilla, entre un nuevo ataque y sus botes.
scene-9 = Desembarcan refuerzos británicos y se suman a otro ataque al reducto por tres lados.
scene-10 = Los británicos vuelven a sus botes y la bandera americana ondea sobre el reducto.
