## The note of each phase: what happened in 1775, whatever happens in the game.

note-1 = Al alba del 17 de junio de 1775, los buques y luego la batería de Copp's Hill abrieron fuego contra el nuevo reducto. El bombardeo asustó a la milicia, pero causó pocas muertes, y los hombres siguieron cavando.
note-2 = A media tarde, la infantería ligera avanzó por la playa del Mystic; los granaderos, contra el Cercado, y Pigot, contra el reducto. Los americanos esperaron a tenerlos cerca para disparar y los rechazaron a todos.
note-3 = Los británicos se rehicieron y volvieron a subir, pasando sobre sus propios muertos. Los disparos desde el Cercado y el reducto rompieron sus filas por segunda vez; a algunas compañías solo les quedó un puñado de hombres.
note-4 = Reforzados y formados en columnas, los británicos se lanzaron a la bayoneta contra el reducto. A los defensores se les acabó la pólvora, Prescott ordenó la retirada y Joseph Warren cayó muerto.
note-5 = Los hombres del Cercado cubrieron la retirada, y la mayoría de los americanos escapó por el istmo. Los británicos, agotados, se atrincheraron en Bunker Hill con 1054 bajas entre muertos y heridos.
note-6 = Esto nunca ocurrió. Los británicos echaron a los americanos de la península, pero no pasaron del istmo: no hubo persecución por el camino de Cambridge.
note-7 = Esto nunca ocurrió. Esa misma noche Prescott se ofreció a recuperar la colina si le daban hombres, pero el general Ward no quiso arriesgarse a un contraataque.
note-8 = Esto nunca ocurrió. El tercer asalto tomó el reducto, así que Howe no tuvo que elegir entre un cuarto intento y volver a los botes.
note-9 = Esto nunca ocurrió: no hubo un cuarto asalto. Los tres primeros le habían costado a Howe cerca de dos de cada cinco hombres, y a los defensores, casi toda su pólvora.
note-10 = Esto nunca ocurrió. Los americanos perdieron la colina, y los británicos la conservaron hasta que abandonaron Boston en marzo de 1776.

## The endings, as ending-<American honour>-<British honour>.
## A story must hold for every path through the phases that gives its ending.
## Both players read the same title, so it tells what happened and judges nobody.

ending-none-strategic = La colina cae pronto
ending-none-strategic-how = Los británicos toman la colina con el bombardeo o en el primer ataque, sin desbandada.
ending-none-strategic-story = La milicia cedió el reducto sin haber rechazado un solo asalto. Al anochecer, la bandera del rey ondeaba en Breed's Hill y los rebeldes estaban de vuelta al otro lado del istmo. De poco les había servido cavar toda la noche.
ending-none-strategic-history = En 1775 la milicia aguantó el bombardeo y rechazó dos asaltos antes de perder la colina.

ending-minor_moral-strategic = El segundo ataque se impone
ending-minor_moral-strategic-how = Los británicos toman la colina en el segundo ataque, sin desbandada.
ending-minor_moral-strategic-story = El primer asalto se deshizo ante la línea americana, y los granjeros vieron correr a los casacas rojas. El segundo superó los muros. El ejército rebelde sobrevivió, pero los británicos se quedaron con la colina a un precio que podían pagar.
ending-minor_moral-strategic-history = En 1775 también fracasó el segundo asalto, y los británicos necesitaron un tercero.

ending-moral-strategic = Una colina demasiado cara
ending-moral-strategic-how = Los británicos toman la colina en el tercer ataque, sin desbandada.
ending-moral-strategic-story = Dos veces subieron los británicos la ladera, y dos veces tuvieron que bajarla. El tercer asalto tomó el reducto y, cuando cesó el fuego, la colina era suya, sembrada de sus propios muertos. Los americanos se fueron sabiendo que podían hacer frente a tropas regulares.
ending-moral-strategic-history = Es el resultado de 1775, un empate en este juego: los británicos ganaron el terreno a costa de 1054 bajas, frente a unas 450 de los americanos.

ending-major_moral-strategic = La colina cae demasiado tarde
ending-major_moral-strategic-how = Los británicos necesitan un ataque extra para tomar la colina, sin desbandada.
ending-major_moral-strategic-story = Fracasaron tres asaltos, y ni así cedió Howe. Sus hombres tomaron por fin el reducto y lo conservaron, pero quedaban muy pocos en pie para hablar de triunfo. Los rebeldes perdieron una colina y destrozaron un ejército.
ending-major_moral-strategic-history = En 1775 la pólvora se acabó durante el tercer asalto; estos defensores aguantaron más que los de entonces.

ending-none-total = La rebelión, en desbandada
ending-none-total-how = Los británicos toman la colina en el primer ataque y provocan la desbandada.
ending-none-total-story = El primer asalto arrolló el reducto, y los casacas rojas no se detuvieron allí. Persiguieron a la milicia por el istmo y por el camino de Cambridge hasta que no quedó ejército que perseguir. El sitio de Boston terminó en una tarde.
ending-none-total-history = En 1775 el primer asalto fue un fracaso sangriento, y el sitio duró nueve meses más.

ending-minor_moral-total = La milicia se confió
ending-minor_moral-total-how = Los británicos toman la colina en el segundo ataque y provocan la desbandada.
ending-minor_moral-total-story = La milicia cantó victoria antes de tiempo al rechazar el primer asalto. El segundo rompió su línea, y la persecución cruzó el istmo y dispersó los campamentos del otro lado. A los rebeldes solo les quedó el recuerdo de una buena descarga.
ending-minor_moral-total-history = En 1775 los británicos necesitaron tres asaltos para tomar la colina, y se detuvieron en el istmo.

ending-moral-total = Más allá del istmo
ending-moral-total-how = Los británicos toman la colina en el tercer ataque y provocan la desbandada.
ending-moral-total-story = Dos asaltos acabaron en desastre antes de que el tercero tomara el reducto. Entonces Howe pidió un último esfuerzo a sus maltrechos hombres, y ellos respondieron. La retirada se volvió desbandada, y el ejército que tan bien había luchado se deshizo en el camino de Cambridge.
ending-moral-total-history = Hasta la caída del reducto, todo ocurrió como en 1775; pero entonces los británicos, agotados, no pasaron del istmo.

ending-major_moral-total = La larga defensa se quiebra
ending-major_moral-total-how = Los británicos toman la colina en un ataque extra y provocan la desbandada.
ending-major_moral-total-story = Los americanos rechazaron tres asaltos, y los británicos siguieron atacando. Cuando por fin cayó el reducto, a sus defensores no les quedaban fuerzas para retirarse, y la persecución acabó con su ejército. Su resistencia sería recordada, pero el sitio de Boston había terminado.
ending-major_moral-total-history = En 1775 los americanos solo frenaron dos asaltos, pero su ejército escapó y mantuvo el sitio de Boston.

ending-total-strategic = La colina, reconquistada
ending-total-strategic-how = Los británicos toman la colina, pero el contraataque los pone en desbandada.
ending-total-strategic-story = Los británicos tomaron el reducto y dieron la batalla por ganada. Pero la milicia se rehízo, dio media vuelta y subió la ladera contra unas tropas aún sin aliento. Al anochecer, la colina volvía a ser americana y los últimos casacas rojas corrían hacia los botes.
ending-total-strategic-history = En 1775 Prescott pidió hombres para un contraataque, y se los negaron.

ending-strategic-none = El reducto resiste
ending-strategic-none-how = Los americanos resisten todos los ataques, sin desbandada.
ending-strategic-none-story = Un asalto tras otro se estrelló contra la línea americana, hasta que Howe no quiso ordenar ninguno más. Llevó de vuelta a Boston lo que quedaba de sus tropas, vencidas pero no destruidas. Los rebeldes conservaron la colina y, con ella, un lugar desde el que cañonear la ciudad.
ending-strategic-none-history = En 1775 la colina cayó, y los cañones americanos no dominaron Boston hasta marzo de 1776, desde los altos de Dorchester.

ending-total-none = Los británicos, arrojados al mar
ending-total-none-how = Los americanos resisten todos los ataques y provocan la desbandada en la orilla.
ending-total-none-story = Ningún asalto logró tomar el reducto. Cuando los británicos se volvieron hacia sus botes, la milicia saltó los muros tras ellos y los alcanzó en la orilla. Boston vio desde sus tejados cómo eran aniquiladas las tropas de Howe.
ending-total-none-history = Nada parecido ocurrió en 1775: los americanos, escasos de pólvora y de bayonetas, nunca atacaron, y perdieron la colina.

## The rules page: why the battle was fought, how it went, what it meant.

history-1 = Tras los combates de Lexington y Concord, en abril de 1775, miles de milicianos de Nueva Inglaterra encerraron en Boston al ejército del general Gage. Los altos de Charlestown y de Dorchester dominaban la ciudad, y Gage pensaba empezar a ocuparlos el 18 de junio. Los americanos se enteraron. La noche del 16, el coronel Prescott salió con unos 1200 hombres a fortificar Bunker Hill.
history-2 = Acabaron cavando en Breed's Hill, más baja y más cercana a Boston. La tarde siguiente, mientras ardía Charlestown, el general Howe lanzó a más de 2000 soldados contra el reducto y el Cercado que cubría su flanco. Dos asaltos fracasaron bajo el fuego de los mosquetes a corta distancia. En el tercero los defensores se quedaron sin pólvora y huyeron por el istmo que unía la península a tierra firme.
history-3 = Los británicos tomaron la colina a costa de 1054 muertos y heridos; los americanos perdieron unos 450 hombres. Gage escribió a Londres que su ejército no podía permitirse tales pérdidas, y los colonos aprendieron que unos granjeros podían resistir a tropas regulares. El sitio continuó. En marzo de 1776, Washington subió cañones a los altos de Dorchester y los británicos abandonaron Boston por mar.
