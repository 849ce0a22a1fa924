## The account of a finished game.

turning-point-score = americanos { $american }, británicos { $british }
turning-point-bombardment = Los británicos ganaron la batalla con su bombardeo: { $score }.
turning-point-taken = Los británicos tomaron la colina { in-phase }: { $score }.
turning-point-drawn = Los británicos empataron la batalla al tomar la colina en el tercer ataque: { $score }.
# $extra is the side that won the last extra attack.
turning-point-held = Los americanos resistieron { $extra ->
    [none] los tres ataques. Ninguno
    [american] todos los ataques. De los tres primeros, ninguno
   *[british] tres ataques y solo perdieron la colina en un ataque extra. De esos tres, ninguno
} fue más reñido que el { $phase ->
    [2] primero
    [3] segundo
   *[4] tercero
}: { $score }.
turning-point-rout = Los { side-in-text } pusieron en desbandada a los { routed } { in-phase }: { $score }.
turning-point-resigned = Los { side-in-text } se rindieron { in-phase }.
turning-point-before = Los { side-in-text } habían ganado la fase anterior: { $score }.
routed = { $side ->
    [american] británicos
   *[british] americanos
}
in-phase = { $phase ->
    [1] en el bombardeo
    [2] en el primer ataque
    [3] en el segundo ataque
    [4] en el tercer ataque
    [5] durante la retirada
    [6] en la persecución
    [7] en el contraataque
    [8] durante el reagrupamiento
    [9] en un ataque extra
   *[10] en la carrera a los botes
}

## What would have changed the deciding phase. These follow a sentence about the other side, so
## each names its own side first, and says which fight it means.

changed = { $moment ->
    [bombardment] resistido el bombardeo
    [held] ganado ese ataque
    [rout] evitado la desbandada
   *[taken] rechazado ese ataque
}
change-powder = Los { side-in-text } habrían { changed } gastando { $more } más de pólvora: { $score }.
change-line-up = Los { side-in-text } habrían { changed } con { $cards } en su formación: { $score }.
change-stock = Los { side-in-text } { $stock ->
    [0] ya no tenían pólvora
   *[other] solo tenían { $stock } de pólvora
}. Con { $cost }, podrían haber { changed }: { $score }.
change-exchange = Los { side-in-text } podrían haber { changed } con otro cambio, el de { $cards }: { $score }.
change-keep = Los { side-in-text } podrían haber { changed } sin cambiar ninguna carta: { $score }.
change-nothing = Los { side-in-text } no habrían { changed } con ninguna formación de su mano, ni con otro cambio{ same-powder }.
change-drew = Los { side-in-text } necesitaron su propio cambio, que les dio { $card }: sin cambiar, solo sumaban { $total }{ same-powder }.
same-powder = { $priced ->
    [yes] {" "}con la misma pólvora
   *[no] {""}
}
turning-point-tie = Con totales iguales, ganan los americanos.
change-margin = La desbandada exige ganar por { $margin }.
and-last = { $first } y { $last }

## Whether a choice was a good one.

foresight = { $grade ->
    [good] Los { side-in-text } eligieron bien { foresight-steps } en esa fase, con lo que sabían.
    [poor] Los { side-in-text } eligieron mal { foresight-steps } en esa fase, con lo que sabían.
    [automatic] Los { side-in-text } jugaron en automático { foresight-steps } en esa fase.
   *[unimportant] Con lo que sabían los { side-in-text }, apenas importaba cómo eligieran { foresight-steps } en esa fase.
}
foresight-steps = { $steps ->
    [exchange] el cambio
    [deploy] la formación
   *[both] el cambio y la formación
}
judged-step = { $step ->
    [exchange] Cambio:
   *[deploy] Formación:
}
grade = { $grade ->
    [good] buena decisión.
    [poor] mala decisión.
   *[unimportant] apenas influía en quién ganaría la batalla.
}
grade-gave = Probabilidades en la batalla:
better-exchange = { $count ->
    [0] Mejor no cambiar ninguna carta:
   *[other] Mejor cambiar { $cards }:
}
better-deploy = { $cost ->
    [none] Mejor jugar { $cards }:
    [0] Mejor no gastar pólvora y jugar { $cards }:
   *[other] Mejor gastar { $cost } de pólvora y jugar { $cards }:
}
chances = { $win } % de victoria, { $draw } % de empate, { $loss } % de derrota
