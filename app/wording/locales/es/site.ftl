## Every page, the start page and the lobby.

tagline = Un juego de cartas sobre el 17 de junio de 1775. Defiende la colina o tómala: dos jugadores, diez minutos.
other-language = English
to-start = Empezar otra partida
invite-friend = Invitar a un amigo
your-name = Tu nombre (opcional)
your-side = Tu bando
side-random = Al azar

waiting-title = Envía este enlace a un amigo
waiting-side = Estás al mando de los { side }. La batalla empieza cuando se una tu rival.
invitation-link = Enlace de invitación
invited-title = { $name } te invita a la batalla
a-friend = Alguien
invited-side = { $side ->
    [american] Estás al mando de la milicia americana, que defiende la colina.
   *[british] Estás al mando de los regulares británicos, que asaltan la colina.
}
join = Unirme a la batalla
invited-about = Un juego de cartas para dos que dura unos diez minutos. No hay nada que instalar, y la mesa explica cada paso.
invitation-message = Juega conmigo a Bunker Hill: diez minutos de cartas en la batalla de 1775.
copy-link = Copiar el enlace
copied = Copiado
share = Compartir
qr-code = El mismo enlace en un código QR
reach = { $reach ->
    [machine] Este enlace solo se abre en este ordenador. Para alguien en tu wifi, usa la dirección de red de este ordenador en lugar de localhost. Para alguien más lejos, el servidor necesita una dirección pública: su guía de alojamiento explica cómo.
   *[network] Este enlace solo se abre en tu propia red. Para alguien de fuera, el servidor necesita una dirección pública: su guía de alojamiento explica cómo.
}
try-alone = ¿Quieres probar a solas? En otra pestaña sigues siendo tú; abre el enlace en una ventana privada para ser el rival.

date = 17 de junio de 1775
start-line = Defiende la colina o tómala. Un juego de cartas para dos, en unos diez minutos.
start-options = Nombre, bando y otras formas de jugar
rules = Reglas
theme = { $theme ->
    [dark] Tema oscuro
    [light] Tema claro
   *[auto] Seguir el tema del sistema
}
password = Contraseña para crear salas
