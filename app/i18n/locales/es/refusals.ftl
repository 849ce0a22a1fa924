## Why a request was refused. Each key is `refused-` and the error's code.

refused-title = No se pudo completar la acción
refused-game-over = La partida ya ha terminado.
refused-already-exchanged = Cada bando cambia cartas una sola vez por fase.
refused-already-deployed = Cada bando despliega una sola vez por fase.
refused-exchange-first = El cambio de cartas va antes del despliegue.
refused-exchange-too-many = Se pueden cambiar { $most } cartas como máximo.
refused-not-in-hand = Una de las cartas elegidas no está en la mano.
refused-same-card-twice = No se puede elegir dos veces la misma carta.
refused-barred-type = En esta fase no se pueden jugar cartas de { type-in-text }.
refused-one-of-each-type = Solo se puede jugar una carta de { type-in-text }.
refused-too-late = Demasiado tarde: la partida ya había avanzado, quizá desde otro de tus dispositivos. Así está ahora.
refused-not-your-seat = Ese lugar es de otro jugador.
refused-seat-taken = Otra persona se unió antes que tú, pero puedes ver la partida.
refused-another-site = La solicitud venía de otro sitio web, así que se rechazó.
refused-no-room = Esa sala no existe: la borraron o el enlace está incompleto.
refused-no-game = Esta sala no tiene ninguna partida terminada con ese número.
refused-no-page = Esa página no existe.
refused-wrong-method = { refused-no-page }
refused-name-too-long = El nombre tiene { $length } caracteres, y el máximo es { $most }.
refused-bad-field = El campo «{ $field }» del formulario falta o no es válido. Recarga la página y vuelve a intentarlo.
refused-bad-form = No se pudo leer el formulario. Recarga la página y vuelve a intentarlo.
refused-too-large = El envío supera el límite de { $kilobytes } KB.
refused-already-joined = Alguien se ha unido a esta sala, así que no se puede borrar.
refused-not-over = La partida aún no ha terminado.
refused-not-a-seat-link = Ese no es un enlace privado de jugador. Encontrarás el tuyo en «Jugar en otro dispositivo», en el navegador donde estás jugando.
refused-seat-link-void = Ese enlace no sirve: está incompleto, ese jugador ya no está en la partida o cerró sus otras sesiones.
refused-other-seat-held = En este navegador ya juegas con el otro bando de esa sala. Usa otro navegador o una ventana privada.
refused-nobody-to-chat-with = En esta sala no hay nadie con quien hablar.
refused-line-too-long = El mensaje tiene { $length } caracteres, y el máximo es { $most }.
refused-bad-subscription = Este servidor no puede enviar avisos a este navegador.
refused-no-socket = Esta dirección solo admite conexiones WebSocket, y llegó una solicitud normal.
refused-no-hints = Esta sala se creó sin pistas.
refused-nothing-to-hint = Ahora no tienes nada que decidir, así que no hay pista.
refused-hint-not-ready = Aún se están calculando las probabilidades de estos mazos. Vuelve a pedir la pista en unos segundos.
refused-busy = El servidor está ocupado con otros cálculos. Vuelve a intentarlo en un momento.
refused-worker-died = El cálculo se interrumpió y todo sigue como estaba. Vuelve a intentarlo.
refused-bad-decks = No se puede usar el archivo de mazos. Sus errores se indican más abajo.
refused-unavailable = El servidor no puede acceder a las partidas guardadas, así que todo sigue como estaba. Vuelve a intentarlo en un momento; si el problema continúa, avisa a quien administre el servidor.
refused-wrong-password = La contraseña es incorrecta. Pídesela a quien administre el servidor; quien tenga una invitación no la necesita.
refused-too-many-games = Se han creado demasiadas partidas desde tu red. Vuelve a intentarlo en { $seconds ->
    [one] un segundo
   *[other] { $seconds } segundos
}.
refused-too-many-decks = Se han enviado demasiados archivos de mazos desde tu red. Vuelve a intentarlo en { $seconds ->
    [one] un segundo
   *[other] { $seconds } segundos
}.
refused-too-much-chat = Son demasiados mensajes seguidos. Vuelve a enviar este en { $seconds ->
    [one] un segundo
   *[other] { $seconds } segundos
}.
refused-chat-full = El chat de esta sala llegó al límite de { $most } mensajes.
refused-too-many-sockets = Hay demasiadas páginas abiertas en esta sala o desde tu red.
refused-page-outdated = El servidor se ha actualizado. Recarga la página.
refused-no-password = Para crear una sala hace falta la contraseña del servidor. Quien tenga una invitación no la necesita.
refused-no-cookies = Este navegador no guarda cookies, y el juego necesita una para saber quién eres. Permite las cookies de este sitio o abre el enlace en otro navegador.
refused-no-deck-file = Tu archivo de mazos fue rechazado, así que no se inició nada. Elige otro archivo o marca la casilla para jugar sin él.
refused-no-report = Ese informe ya no se conserva. Vuelve a subir el archivo de mazos desde la página de inicio.
refused-damaged-room = La partida guardada de esta sala está dañada y no se puede abrir. Avisa a quien administre el servidor, que quizá tenga una copia; las demás salas no están afectadas.
refused-full = El servidor está lleno y no admite salas nuevas ni mensajes. Las partidas siguen. Avisa a quien lo administre.
refused-seat-crowded = Ya juegas esta partida desde { $most } navegadores, que es el máximo. Usa uno de ellos.
refused-row-changed = Esa partida cambió desde la última vez que la viste, así que no se ocultó.
refused-old-hint = Esa pista era para una mano anterior.
refused-too-dear = Esa formación cuesta más pólvora de la que tienes.
refused-see-the-hand = Ahora no se pueden jugar esas cartas juntas.
refused-deck-file-changed = Tu archivo de mazos cambió desde que lo elegiste, así que no se inició nada. Vuelve a elegirlo.
refused-too-many-passwords = Han llegado demasiadas contraseñas incorrectas desde tu red. Vuelve a intentarlo en { $seconds } s.
refused-too-many-pages = Se han pedido demasiadas páginas desde tu red. Vuelve a intentarlo en { $seconds } s.
