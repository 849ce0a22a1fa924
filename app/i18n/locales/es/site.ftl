## Every page, the start page and the lobby.

tagline = Un juego de cartas sobre la guerra de Independencia de Estados Unidos. Defiende la colina o tómala: dos jugadores, diez minutos.
other-language = English
to-start = Empezar otra partida
invite-friend = Invitar a un amigo
your-name = Tu nombre (opcional)
your-side = Tu bando
side-random = Al azar

waiting-title = Envía este enlace a un amigo
waiting-side = Juegas con los { side-in-text }. La batalla empezará cuando llegue tu rival.
invitation-link = Enlace de invitación
invited-title = { $name } te invita a la batalla
a-friend = Alguien
invited-side = { $side ->
    [american] Estás al mando de la milicia americana, que defiende la colina.
   *[british] Estás al mando de las tropas británicas, que asaltan la colina.
}
join = Unirme a la batalla
invited-about = Un juego de cartas para dos que dura unos diez minutos. No hay que instalar nada, y cada paso se explica sobre la marcha.
invitation-message = ¿Jugamos a Bunker Hill? Es un juego de cartas de diez minutos sobre la batalla de 1775.
copy-link = Copiar el enlace
copied = Copiado
share = Compartir
qr-code = El mismo enlace en un código QR
reach = Este enlace solo funciona { $reach ->
    [machine] en este equipo
   *[network] en tu red
}. Si tu rival está en otra parte, detén el servidor e inícialo con:
reach-wifi = Si usa tu misma red wifi, { $port ->
    [host] inícialo con --host 0.0.0.0 e invita
    [listen] quita LISTEN del archivo .env, vuelve a iniciarlo e invita
   *[open] invita
} desde la dirección de red de este equipo.
sharing = { $state ->
    [opening] Se está abriendo la dirección pública; tarda unos segundos.
    [coming] Se está abriendo la dirección pública: el túnel ya se conectó, y el enlace estará listo en unos 20 segundos.
    [interrupted] La dirección pública perdió la conexión, y el servidor espera a que vuelva.
    [offline] No hay dirección pública: este equipo no logra conectar con Cloudflare. ¿Tiene internet? El servidor sigue intentándolo.
    [refused] No hay dirección pública: Cloudflare no la concede por ahora. El servidor sigue intentándolo.
    [blocked] No hay dirección pública: el túnel no logra conectar, quizá porque esta red bloquea el puerto 7844. El servidor sigue intentándolo.
   *[stopped] No hay dirección pública: el programa cloudflared se detuvo. El servidor lo está iniciando de nuevo.
}
sharing-wait = El enlace aparecerá aquí automáticamente.
address-ended = Puede que esta dirección ya no exista. Pide un enlace nuevo al anfitrión: tu partida está guardada.
try-alone = ¿Quieres probarlo por tu cuenta? En otra pestaña sigues siendo tú; abre el enlace en una ventana privada para hacer de rival.

date = 17 de junio de 1775
start-line = La primera gran batalla de la independencia de Estados Unidos, en un juego de cartas para dos.
start-options = Más opciones
rules = Reglas
theme = { $theme ->
    [dark] Tema oscuro
    [light] Tema claro
   *[auto] Usar el tema del sistema
}
password = Contraseña para crear salas

## Which decks are in play.

decks-own = Mazos propios
decks-in-play = { $decks ->
    [own] En esta sala se juega con mazos propios.
   *[builtin] En esta sala se juega con los mazos originales.
}
decks-checked = Estos son los mazos de tu archivo, { $file }.
decks-checked-default = No elegiste ningún archivo: estos son los mazos habituales del servidor.
decks-chosen = La partida usará tu archivo, { $file }.
decks-do-without = Usar los mazos habituales del servidor
remarks-title = Cómo se leyó tu archivo de mazos
