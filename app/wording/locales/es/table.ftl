## The table.

you = Tú
deploy = Desplegar
deployed-title = Tu formación está lista
watching = Estás mirando. Las manos quedan ocultas hasta que se revelan.
bonus = Bonificación
total = Total
unplayed = Sin jugar
set-aside = Cambiadas
annals = Fases jugadas
download-record = Descargar el registro
resign = Rendirse
resign-warning = Los { side } perderán esta batalla.
resign-confirm = Sí, me rindo
fairness = Barajado verificable
fairness-text = Un secreto, que se muestra al acabar la partida, fijó el orden de las cartas antes de la primera jugada. El compromiso es su SHA-256.
commitment = Compromiso
secret = Secreto

## The two camps.

step = { $step ->
    [exchange] cambiando…
    [deploy] desplegando…
   *[deployed] listos
}
enemy-step = Los { side } { $step ->
    [exchange] están eligiendo qué cambiar.
    [deploy] están desplegando.
   *[deployed] están listos.
}
if-ended-now = Si acabara aquí
result = Resultado
leader = { $winner ->
    [american] Americanos
    [british] Británicos
    [neither] Ninguno
   *[draw] Tablas
}

## The hand.

task-exchange = Cambio
task-deploy = Despliegue
task-reveal = Cartas boca arriba
exchange-help = { $hand ->
    [full] Todas tus cartas suman. Quédatelas o arriesga hasta { $most } por otras nuevas.
    [shoot] Suman todos los Disparos y una carta por cada otro tipo. Cambia hasta { $most }.
   *[none] Solo suma una carta por tipo: cambiar las que sobran es gratis. Hasta { $most }.
}
deploy-help = Tu mejor formación ya está elegida{ $hand ->
    [shoot] , con todos los Disparos
   *[none] : una carta por tipo
}. Gana el total más alto.
mark = { $mark ->
    [best] Suma
    [spare] Sobra
    [barred] No se juega
    [discard] Descarte
    [advance] Avanza
    [held] Se queda
    [new] Nueva
    [in-hand] En tu mano
   *[discarded] Descartada
}
best-line-up = Mejor total
your-total = Tu total
card-stories = Notas
blunders-add = Un Error es una equivocación del enemigo, así que suma a tu total.
no-honour-yet = Aún sin honores
honours-decide = Las siguientes fases dan honores, y el honor más alto gana la batalla.
choose-spares = { $count ->
    [one] Marcar la sobrante
   *[other] Marcar { $count } sobrantes
}
keep-all = Quedarme todas
exchange = Cambiar

## The reveal, and looking things up.

comes-next = { $phase ->
    [none] La batalla acaba aquí.
    [2] Ahora llega el primer ataque.
    [3] Ahora llega el segundo ataque.
    [4] Ahora llega el tercer ataque.
    [5] Los Británicos toman la colina.
    [6] Ahora los Británicos inician la Persecución.
    [7] Ahora los Americanos contraatacan.
    [8] Ahora los Británicos deben reagruparse o retirarse.
    [9] Los Británicos se reagrupan para un Ataque Extra.
   *[10] Los Británicos se retiran.
}
continue = Continuar
other-cards = Las demás cartas
no-cards = ninguna
resigned-history = En 1775 no cedió ningún bando: los británicos necesitaron tres asaltos para tomar la colina.
earlier = Anterior
later = Siguiente
close = Cerrar
to-table = Volver a la mesa
decks = Mazos
deck-of = { side }: { $cards } cartas
piles = Por robar: { $draw }. Descartadas: { $discards }. Cuando se acaba el mazo, se barajan los descartes.

## The phase chart.

chart-label = Esquema de las diez fases y adónde lleva cada una. Las reglas lo explican con palabras.
chart-phase = { $phase ->
    [1] { phase-1 }
    [2] Primer ataque
    [3] Segundo ataque
    [4] Tercer ataque
    [5] Vict. Británica
    [6] { phase-6 }
    [7] { phase-7 }
    [8] { phase-8 }
    [9] { phase-9 }
   *[10] Vict. Americana
}
chart-wins = { side }
chart-end = Fin
chart-margin = Margen mínimo
chart-win = Ganas
chart-lose = Pierdes
