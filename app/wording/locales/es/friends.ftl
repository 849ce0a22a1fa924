## Staying together: the connection, presence and alerts.

your-friend = Tu rival
more = Más
reconnecting = Reconectando…
not-sent = No ha llegado al servidor. No se ha perdido nada: vuelve a pulsar cuando tengas conexión.
polling = No pasa ningún WebSocket, así que esta página pide novedades cada pocos segundos. La guía de alojamiento explica al anfitrión cómo arreglarlo.
is-here = está aquí
last-here = estuvo aquí
call = { $call ->
    [move] Te toca
    [rematch] Te piden la revancha
   *[over] La batalla ha terminado
}
notice = { $name } te espera en Bunker Hill.
alerts = Avisos
alert-sound = Un sonido cuando me toque
alert-push = Avisarme cuando me toque, incluso con la página cerrada
no-push = Este navegador no puede recibir avisos con la página cerrada. Hace falta HTTPS y, en un iPhone, añadir el sitio a la pantalla de inicio.
push-failed = No se han podido activar los avisos. Comprueba que el navegador los permite para este sitio.
nudge = Dar un toque
nudge-message = ¡Te toca en Bunker Hill!
nudge-copied = Mensaje copiado

## Seats.

other-device = Jugar en otro dispositivo
seat-title = El enlace privado de tu asiento
seat-warning = Esto no es la invitación. Quien lo abra jugará por ti y verá tus cartas, así que no lo compartas.
seat-how = Ábrelo o escanéalo en tu otro navegador, o pégalo en la página de inicio. Este navegador también conserva el asiento. Guarda el enlace para volver si pierdes este navegador.
seat-take-title = Ocupa tu asiento en este navegador
seat-take-text = Con el enlace privado de un asiento, este navegador juega como quien lo creó.
seat-paste = Seguir una partida de otro dispositivo
seat-link = Enlace privado del asiento
seat-take = Ocupar mi asiento aquí
free-seat = { $seat ->
    [0] Liberar el otro asiento
   *[1] Dejar mi asiento
}
free-seat-text = Nadie ha jugado aún. El asiento queda para quien tenga la invitación, con un nuevo reparto.
free-seat-confirm = Sí, liberar el asiento
spectators-view = Vista de espectador
play-here = Dos jugadores en este dispositivo
cover-title = { side }, tomad el dispositivo.
cover-text = { side }, no miréis.
cover-lift = Ver mi mano

## The list of games.

your-games = Tus partidas
listed-with = { $opponent ->
    [here] En este dispositivo
   *[friend] Con un amigo
}
listed-unjoined = Invitación
listed-state = { $call ->
    [move] Te toca
    [rematch] Te piden la revancha
    [over] Terminada
    [unjoined] Aún no se ha unido nadie
   *[none] Le toca a tu rival
}
delete = Borrar
delete-room = Borrar esta sala
unlist = Ocultar

## Rematches and chat.

rematch = Revancha
rematch-accept = Aceptar la revancha
rematch-asked = Has pedido la revancha { rules-with }.
rematch-offered = { $name } pide la revancha { rules-with }, cambiando de bando.
series = Serie
series-game = Partida { $number }
series-seat = { $seat ->
    [0] Anfitrión
   *[1] Invitado
}
chat = Chat
unread = con mensajes sin leer
chat-line = Escribe a tu rival
chat-send = Enviar
chat-earlier = Mensajes anteriores
chat-apart = Escribir en una página que no se recarga
