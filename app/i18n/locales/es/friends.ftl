## Staying together: the connection, presence and alerts.

your-friend = Tu rival
more = Más
more-options = Otras opciones
reconnecting = Reconectando…
polling = Esta página no tiene conexión en directo, así que se actualiza cada pocos segundos. El motivo está en el registro del servidor.
gate = Puede que tengas que volver a iniciar sesión en este sitio. Pulsa aquí para recargar la página. Lo que marcaste o escribiste se conserva.
is-here = está aquí
last-here = estuvo aquí
pending = { $pending ->
    [move] Te toca
    [rematch] Te ofrecen otra batalla
   *[over] La batalla ha terminado
}
notification = { $news ->
    [resigned] { $name } se rindió: la batalla es tuya.
    [over] { $name } jugó la última fase. Ven a ver cómo terminó.
    [rematch] { $name } te ofrece otra batalla.
   *[move] { $name } te espera en Bunker Hill.
}
alert-push = Avisarme cuando me toque, incluso con la página cerrada
no-push = Este navegador no puede recibir avisos con la página cerrada. Hace falta HTTPS y, en un iPhone, añadir el sitio a la pantalla de inicio.
push-failed = No se pudieron activar los avisos: el navegador no logró conectar con su servicio de notificaciones o con este servidor.
nudge = Avisar al rival
nudge-message = ¡Te toca jugar en Bunker Hill!
nudge-copied = Mensaje copiado

## Seats.

other-device = Jugar en otro dispositivo
seat-title = Tu enlace privado de jugador
seat-warning = Este enlace no es la invitación. Quien lo abra jugará en tu lugar y verá tus cartas, así que no lo compartas.
seat-how = Ábrelo o escanéalo en el otro dispositivo. También podrás seguir jugando aquí. Guárdalo, por si algún día cambias de navegador.
seat-take-title = Sigue la partida en este navegador
seat-take-text = Con un enlace privado de jugador, puedes jugar desde este navegador en el lugar de quien lo creó.
seat-paste = Seguir una partida de otro dispositivo
seat-link = Enlace privado de jugador
seat-take = Seguir jugando aquí
free-seat = { $seat ->
    [0] Liberar el lugar del rival
   *[1] Ceder mi lugar
}
free-seat-text = Quien tenga la invitación podrá ocupar el lugar, y se repartirá de nuevo.
free-seat-confirm = Sí, dejarlo libre
spectators-view = Vista de espectador
play-here = Dos jugadores en este dispositivo
cover-title = , toma el dispositivo.
cover-text = Juegas con los { side-in-text }. Que no mire tu rival.
cover-lift = Ver mi mano
cover-sending = Enviando las órdenes…
rename = Cambiar el nombre de

## The list of games.

your-games = Tus partidas
listed-with = { $opponent ->
    [here] En este dispositivo
   *[friend] Con un amigo
}
listed-unjoined = Invitación …{ $code }, con los { side-in-text }
listed-state = { $pending ->
    [move] Te toca
    [awaited] Te está esperando
    [rematch] Te ofrecen otra batalla
    [offered] Ofreciste otra batalla
    [over] Terminada
    [unjoined] Aún no se ha unido nadie
   *[none] Le toca a tu rival
}
delete = Borrar
delete-room = Borrar esta sala
unlist = Ocultar
relist = Mostrar
listed-hidden = Oculta
listed-confirm = { $action ->
    [delete] Sí, borrar
    [decline] Rechazar y ocultar
   *[unlist] Sí, ocultar
}

## Rematches and chat.

rematch = Siguiente batalla
rematch-accept = Aceptar la batalla
rematch-asked = Ofreciste la siguiente batalla, { rules-with }.
rematch-offered = { $Name } ofrece la siguiente batalla, { rules-with }. Cambiarás de bando.
rematch-decline = Rechazar
rematch-declined = { $Name } no quiere otra batalla por ahora.
rematch-withdraw = Retirar la oferta
chat = Chat
unread = mensajes nuevos
chat-line = Escribe a tu rival
chat-send = Enviar
chat-earlier = Mensajes anteriores
chat-apart = Escribir en una página que no se recargue sola
more-games = { $count } más
all-games = Todas tus partidas
see-all-games = Ver todas
no-games = Este navegador no tiene partidas. Para traer una de otro, usa tu enlace privado de jugador.
page-before = Página anterior
page-after = Página siguiente
put-away = Ocultar esta partida
put-away-text = La partida sale de tu lista y nadie pierde. Reaparece cuando vuelva tu rival.

## When things go wrong.

no-answer = El servidor aún no responde. No hace falta que repitas nada: se reenviará automáticamente.
press-dropped = Cambiaste algo, así que vuelve a pulsar el botón.
unloaded = La página no ha terminado de cargarse. Vuelve a cargarla.
sheet-down = No se puede abrir mientras no haya conexión con el servidor.
push-denied = El navegador no permite las notificaciones de este sitio. Permítelas en su configuración y vuelve a intentarlo.
hide-hand = Tapar
freed-host = { $by ->
    [0] Liberaste el lugar del rival.
   *[1] Tu rival cedió su lugar.
} El mismo enlace sirve para invitar a otra persona.
freed-guest = { $by ->
    [0] Quien te invitó liberó tu lugar
   *[1] Cediste tu lugar
}
freed-guest-text = { $by ->
    [0] Puede que la invitación fuera para otra persona. Pregúntale antes de volver a unirte.
   *[1] Queda libre para quien tenga la invitación.
}
join-again = Volver a unirme
stranger-title = ¿Venías a jugar?
stranger-playing = Ya hay dos jugadores:
stranger-own-seat = Si eres uno de ellos, abre el navegador donde jugabas, elige Más y luego «Jugar en otro dispositivo», y abre ese enlace aquí. Si ya no tienes ese navegador, quien administre el servidor puede enviarte el enlace.
stranger-invited = { $freeable ->
    [yes] Si la invitación era para ti, pide al anfitrión que libere el lugar del rival, en Más. Entonces podrás unirte desde esta página.
   *[no] Si la invitación era para ti, pide otra: esta partida ya empezó.
}
cover-swapped = Los bandos cambiaron.
rematch-swaps = En la siguiente batalla, los jugadores cambian de bando.
