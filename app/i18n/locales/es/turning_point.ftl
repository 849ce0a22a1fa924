## The account of a finished game.

turning-point-bombardment = { took-in-text } con el bombardeo, { $own } a { $other }.
turning-point-taken = { took-in-text } { in-phase }, { $own } a { $other }.
turning-point-drawn = { took-in-text } { in-phase }, { $own } a { $other }, y así llegó el empate.
turning-point-held = { $who ->
    [you] Resististe
   *[other] { $Name } resistió
} los tres primeros ataques. El más reñido fue el { $phase ->
    [2] primero
    [3] segundo
   *[4] tercero
}, { $own } a { $other }.
turning-point-rout = { $who ->
    [you] Decidiste
   *[other] { $Name } decidió
} la batalla con una desbandada { in-phase }, { $own } a { $other }.
turning-point-resigned = { $who ->
    [you] Te rendiste
   *[other] { $Name } se rindió
} { in-phase }.
took-in-text = { $who ->
    [you] Tomaste
   *[other] { $Name } tomó
} la colina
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

## What would have changed the deciding phase, for the player who lost it.

changed = { $who ->
    [you] habrías
   *[other] { $name } habría
} { $moment ->
    [bombardment] aguantado
    [held] tomado la colina
    [rout] evitado la desbandada
   *[taken] resistido
}, { $own } a { $other }
change-powder = Con { $more } más de pólvora, { changed }.
change-line-up = De haber jugado { $cards }, { changed }.
change-stock = { $stock ->
    [0] Ya no { $who ->
        [you] te
       *[other] le
    } quedaba pólvora
   *[other] Solo { $who ->
        [you] tenías
       *[other] tenía
    } { $stock } de pólvora
}. Con { $cost }, { changed }.
change-exchange = Cambiando { $cards }, { changed }.
change-keep = Sin cambiar ninguna carta, { changed }.
change-nothing = { $who ->
    [you] No habrías podido
   *[other] { $Name } no habría podido
} evitarlo con otras cartas ni con otro cambio{ same-powder }.
change-drew = { $who ->
    [you] Lo lograste
   *[other] { $Name } lo logró
} al robar { $card }: sin el cambio, la mano solo sumaba { $total }{ same-powder }.
same-powder = { $priced ->
    [yes] , con la misma pólvora
   *[no] {""}
}
turning-point-tie = El empate favorece a los americanos.
change-margin = Para una desbandada hacen falta { $margin } de ventaja.
and-last = { $first } y { $last }

## Whether a choice was a good one.

foresight = { $grade ->
    [good] { knew-in-text }, fue una buena jugada.
    [poor] { knew-in-text }, había { $steps ->
        [exchange] un cambio mejor
        [deploy] una formación mejor
       *[both] un cambio mejor y una formación mejor
    }.
    [automatic] { $who ->
        [you] Jugaste
       *[other] { $Name } jugó
    } esa fase automáticamente.
   *[unimportant] { knew-in-text }, la decisión apenas importaba.
}
knew-in-text = Con lo que { $who ->
    [you] sabías
   *[other] sabía { $name }
} entonces
judged-step = { $step ->
    [exchange] Cambio:
   *[deploy] Formación:
}
grade = { $grade ->
    [good] buena decisión.
    [poor] mala decisión.
   *[unimportant] apenas influía en la batalla.
}
grade-gave = Con esa jugada, las probabilidades eran:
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
