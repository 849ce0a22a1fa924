## The table.

deploy = Desplegar
deployed-title = Cartas desplegadas.
watching = Modo espectador. Las cartas se ven al final de cada fase.
total = Total
unplayed = Sin jugar
set-aside = Cambiadas
past-phases = Fases jugadas
download-record = Descargar el registro
resign = Rendirme
resign-warning = { $who ->
    [you] Perderás esta batalla.
   *[other] { $Name } perderá esta batalla.
}
resign-confirm = Sí, me rindo
fairness = Reparto verificable
fairness-text = Una clave secreta fijó el orden de las cartas antes de la primera jugada y se muestra al final. La huella es el SHA-256 de esa clave.
commitment = Huella
secret = Clave
press-unconfirmed = Tu última acción aquí no se confirmó, así que quizá no contó. Compruébalo y repítela si hace falta.

## The two camps.

step = { $step ->
    [deployed] ya jugó
   *[other] eligiendo…
}
enemy-step = { $Name } { $step ->
    [exchange] está eligiendo qué cambiar.
    [deploy] está eligiendo su formación.
   *[deployed] ya jugó.
}
leader = { $winner ->
    [american] Americanos
    [british] Británicos
    [neither] Ninguno
   *[draw] Empate
}

## The hand.

task-exchange = Cambio
task-deploy = Despliegue
task-reveal = Cartas boca arriba
mark = { $mark ->
    [counts] Suma
    [spare] Sobra
    [barred] No vale
    [discard] Cambiar
    [unplayed] Sin jugar
    [new] Nueva
    [in-hand] En tu mano
   *[discarded] Descartada
}
blunders-add = Los errores los comete el enemigo, así que esas cartas suman a tu favor.
keep-all = No cambiar ninguna
exchange = Cambiar

## The reveal, and looking things up.

comes-next = { $phase ->
    [none] La batalla acaba aquí.
    [2] Ahora llega el primer ataque.
    [3] Ahora llega el segundo ataque.
    [4] Ahora llega el tercer ataque.
    [5] Los británicos toman la colina.
    [6] Los británicos inician la persecución.
    [7] Ahora los americanos contraatacan.
    [8] Ahora los británicos deben reagruparse o retirarse.
    [9] Los británicos se reagrupan para un ataque extra.
   *[10] Los británicos se retiran.
}
continue = Continuar
resigned-history = En 1775 no cedió ningún bando: los británicos necesitaron tres asaltos para tomar la colina.
earlier = Anterior
later = Siguiente
close = Cerrar
to-table = Volver a la mesa
decks = Mazos
deck-of = { side }: { $cards } cartas
piles = En el mazo: { $draw }. Descartes: { $discards }. Cuando se acaba el mazo, se barajan los descartes.

## The phase chart.

chart-label = Esquema de las diez fases y de adónde lleva cada una. Las reglas lo explican en texto.
chart-phase = { $phase ->
    [1] { phase-1 }
    [2] { phase-2 }
    [3] { phase-3 }
    [4] { phase-4 }
    [5] { phase-5 }
    [6] { phase-6 }
    [7] { phase-7 }
    [8] { phase-8 }
    [9] { phase-9 }
   *[10] A los botes
}
chart-wins = { side }
chart-end = Fin
chart-margin = Margen mínimo
chart-win = Ganas
chart-lose = Pierdes

## The reveal and the end.

exchange-marked = Cambiar las marcadas
waiting-for = Falta que juegue { $name }…
with-bonus = incluye +{ $bonus }
skip = Toca o pulsa Espacio para saltar

## More.

sound = Sonido
change-name = Cambiar mi nombre
save-name = Guardar
keys = Teclas
key-enter = Enter
key-space = Espacio
keys-cards = Marcar o desmarcar una carta
keys-enter = Cambiar, desplegar o continuar
keys-skip = Omitir la animación
keys-story = Leer la historia de una carta (o señálala, o mantenla presionada)
in-1775 = En la batalla real:
exchange-task = Elige hasta { $most } cartas para cambiar.
deploy-task = Tu formación está lista.
type-on-card = { $type ->
    [blunder] Error rival
   *[other] { type }
}
play-out = Jugar el resto
play-out-how = por mí
step-automatic = automático
playing-out-title = Tus jugadas se hacen solas
playing-out-text = Puedes cerrar esta página. Volverá a tocarte si la batalla deja de estar decidida o se alarga mucho.
take-over = Retomar el control
handed-back = { $why ->
    [open] La batalla ya no está decidida: te toca.
   *[long] La batalla se alarga: te toca.
}
skipped = { $count ->
    [one] 1 fase automática
   *[other] { $count } fases automáticas
}
skipped-earlier = Abrir la primera
why-barred = En el bombardeo no se puede jugar ninguna carta de ataque.
exchange-spares = Cambia las sobrantes por cartas nuevas.
every-shoot = Todo Disparo suma.
spares = { $count ->
    [one] Sobrante
   *[other] Sobrantes
}
to-draw = en mazo
