## Staying together: the connection, presence and alerts.

your-friend = Tu rival
more = Más
reconnecting = Reconectando…
not-sent = No se pudo enviar. No se ha perdido nada: vuelve a intentarlo cuando tengas conexión.
polling = No hay conexión por WebSocket, así que la página se actualiza cada pocos segundos. Quien administre el servidor encontrará la solución en la guía de alojamiento.
is-here = está aquí
last-here = estuvo aquí
call = { $call ->
    [move] Te toca
    [rematch] Te piden la revancha
   *[over] La batalla ha terminado
}
notice = { $name } te espera en Bunker Hill.
alert-push = Avisarme cuando me toque, incluso con la página cerrada
no-push = Este navegador no puede recibir avisos con la página cerrada. Hace falta HTTPS y, en un iPhone, añadir el sitio a la pantalla de inicio.
push-failed = No se pudieron activar los avisos. Comprueba que el navegador permita las notificaciones de este sitio.
nudge = Avisar al rival
nudge-message = ¡Te toca jugar en Bunker Hill!
nudge-copied = Mensaje copiado

## Seats.

other-device = Jugar en otro dispositivo
seat-title = Tu enlace privado de jugador
seat-warning = Este enlace no es la invitación. Quien lo abra jugará en tu lugar y verá tus cartas, así que no lo compartas.
seat-how = Ábrelo o escanéalo en el otro dispositivo, o pégalo en la página de inicio. También podrás seguir jugando aquí. Guárdalo para volver a la partida si te quedas sin acceso a este navegador.
seat-take-title = Sigue la partida en este navegador
seat-take-text = Con un enlace privado de jugador, puedes jugar desde este navegador en el lugar de quien lo creó.
seat-paste = Seguir una partida de otro dispositivo
seat-link = Enlace privado de jugador
seat-take = Seguir jugando aquí
free-seat = { $seat ->
    [0] Liberar el lugar del rival
   *[1] Ceder mi lugar
}
free-seat-text = Nadie ha jugado aún. El lugar quedará libre para quien tenga la invitación y se repartirá de nuevo.
free-seat-confirm = Sí, dejarlo libre
spectators-view = Vista de espectador
play-here = Dos jugadores en este dispositivo
cover-title = El dispositivo pasa a los { side-in-text }.
cover-text = Que no miren los { side-in-text }.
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
rematch-asked = Pediste la revancha { rules-with }.
rematch-offered = { $name } pide la revancha { rules-with } y con los bandos cambiados.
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
chat-apart = Escribir en una página que no se recargue sola
