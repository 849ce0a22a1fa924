## A friend whose address has ended, and the recovery link that brings them back.

locked-out = { $Name } no puede entrar, porque la dirección del juego cambió.
listed-locked-out = Necesita un enlace nuevo
recovery-coming = Tu rival necesitará un enlace nuevo. Podrás crearlo aquí cuando la dirección esté lista.
recovery-elsewhere = Quien administra el servidor puede enviarle un enlace nuevo.
recovery-make = Crear un enlace de recuperación
recovery-send = Envía este enlace a tu rival y no lo uses tú. Abre su lugar en la partida y sirve una sola vez.
recovery-link = Enlace de recuperación de tu rival
recovery-copy = Copiar el enlace de recuperación
recovery-used = El enlace ya se usó. Si creas otro, se cierra la sesión de quien lo usó.
recovery-another = Crear otro enlace
recover-title = Este lugar es de { $name }
recover-games = { $count ->
    [one] El enlace recupera 1 partida contra { $name }.
   *[other] El enlace recupera { $count } partidas contra { $name }.
}
recover-once = Sirve una sola vez y muestra las cartas de esa persona. Si el lugar no es tuyo, cierra esta página.
recover-take = Soy yo: seguir jugando
recover-not-for-you = El enlace funciona y nadie lo ha usado. Este navegador ocupa el otro lugar, así que envíaselo a tu rival.
invitation-changed = La dirección cambió, así que la invitación anterior ya no funciona. Envía este enlace nuevo.
invitation-sent = Ya envié el enlace nuevo

## Who holds a seat.

seat-warning-short = Otro navegador ha entrado en tu lugar.
seat-taken-at = Otro navegador entró en tu lugar ({ $time }).
seat-recovered-at = Se usó un enlace de recuperación para jugar como tú en otro navegador ({ $time }).
seat-taken-still = Quien lo use puede ver tus cartas.
seat-taken-out = Pudo ver tu mano, y su sesión ya está cerrada.
that-was-me = Fui yo
sign-out = Cerrar mis otras sesiones
sign-out-text = Al cerrarlas también cambia tu enlace privado de jugador.
other-browsers = Otros navegadores en mi lugar ({ $count })
browser-since = Entró: { $time }
browser-earlier = Entró hace tiempo

refused-recovery-link-void = Ese enlace de recuperación ya no funciona o está incompleto. Si no puedes abrir tus partidas, pide uno nuevo al anfitrión.
refused-recovery-link-used = Ese enlace de recuperación ya se usó en otro navegador. Pide al anfitrión que cree otro: así se cierra esa sesión.
refused-not-local = Solo se puede crear un enlace de recuperación en el equipo que comparte el juego.
refused-play-first = Haz una jugada, ofrece una batalla o escribe en el chat. Después podrás cerrar otras sesiones y ver tu enlace privado de jugador.
refused-signed-out = Se cerró la sesión de este navegador.
