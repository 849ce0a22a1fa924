## The account of a finished game.

account-bombardment = Los británicos ganaron la batalla con su bombardeo, { $score }.
account-taken = Los británicos tomaron la colina { in-phase }, { $score }.
account-drawn = Los británicos no tomaron la colina hasta el tercer ataque, { $score }: un empate.
account-held = Los americanos resistieron los tres ataques. Ninguno fue más reñido que el { $phase ->
    [2] primero
    [3] segundo
   *[4] tercero
}, { $score }.
account-rout = Los { $side ->
    [american] americanos pusieron en desbandada a los británicos
   *[british] británicos pusieron en desbandada a los americanos
} { in-phase }, { $score }.
account-resigned = Los { side-in-text } se rindieron { in-phase }.
account-before = Los { side-in-text } habían ganado la fase anterior, { $score }.
in-phase = en { $phase ->
    [1] el bombardeo
    [2] el primer ataque
    [3] el segundo ataque
    [4] el tercer ataque
    [5] la fase «{ phase-5 }»
    [6] la persecución
    [7] el contraataque
    [8] la fase «{ phase-8 }»
    [9] el ataque extra
   *[10] la fase «{ phase-10 }»
}

## What would have changed the deciding phase.

changed = { $moment ->
    [held] tomado la colina
    [rout] evitado la desbandada
   *[taken] resistido
}
change-powder = Gastando { $more } más de pólvora, los { side-in-text } habrían { changed }, { $score }.
change-line-up = Con { $cards } en su formación, los { side-in-text } habrían { changed }, { $score }.
change-stock = Con { $cost } de pólvora, los { side-in-text } podrían haber { changed }, { $score }, pero { $stock ->
    [0] no les quedaba nada
   *[other] solo tenían { $stock }
}.
change-exchange = Con otro descarte, el de { $cards }, los { side-in-text } podrían haber { changed }, { $score }.
change-keep = Sin cambiar ninguna carta, los { side-in-text } podrían haber { changed }, { $score }.
change-nothing = Los { side-in-text } no habrían { changed } con ninguna formación de su mano, ni con otro cambio{ same-powder }.
change-drew = Los { side-in-text } necesitaron su cambio, que les dio { $card }: sin él solo sumaban { $total }{ same-powder }.
same-powder = { $priced ->
    [yes] {" "}con la misma pólvora
   *[no] {""}
}
change-tie = Si hay empate, ganan ellos.
and-last = { $first } y { $last }

## Whether a choice was a good one.

foresight = { $grade ->
    [good] Con lo que sabían, los { side-in-text } eligieron bien en esa fase.
    [exchange] Con lo que sabían, los { side-in-text } eligieron mal el cambio en esa fase.
    [deploy] Con lo que sabían, los { side-in-text } eligieron mal la formación en esa fase.
    [exchange-and-deploy] Con lo que sabían, los { side-in-text } eligieron mal el cambio y la formación en esa fase.
    [automatic] Esa fase se jugó automáticamente por los { side-in-text }.
   *[unimportant] Con lo que sabían los { side-in-text }, lo que eligieran en esa fase apenas importaba.
}
judged-step = { $step ->
    [exchange] Cambio:
   *[deploy] Formación:
}
grade = { $grade ->
    [good] buena decisión.
    [poor] mala decisión.
   *[unimportant] apenas influía en el resultado.
}
grade-gave = Probabilidades:
better-exchange = { $count ->
    [0] Mejor no cambiar ninguna
   *[other] Mejor descartar
}
better-deploy = { $cost ->
    [none] Mejor jugar
   *[other] Mejor gastar { $cost }, con
}
chances = { $win } % de victoria, { $draw } % de empate, { $loss } % de derrota
