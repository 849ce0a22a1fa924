## The words of the game, as the Spanish rule cards have them.

side = { $side ->
    [american] Americanos
   *[british] Británicos
}
type = { $type ->
    [leader] Líder
    [troop] Tropa
    [shoot] Disparo
    [fort] Fuerte
    [attack] Ataque
    [blunder] Error
   *[strategy] Estrategia
}
honour = { $honour ->
    [minor_moral] Victoria Moral Menor
    [moral] Victoria Moral
    [major_moral] Victoria Moral Mayor
    [strategic] Victoria Estratégica
    [total] Victoria Total
   *[none] Sin honores
}
phase-1 = Bombardeo
phase-2 = Primer ataque
phase-3 = Segundo ataque
phase-4 = Tercer ataque
phase-5 = Retirada
phase-6 = Persecución
phase-7 = Contraataque
phase-8 = Reagrupamiento
phase-9 = Ataque extra
phase-10 = Carrera a los botes

## The same words inside a sentence, where Spanish gives them a small letter.

side-in-text = { $side ->
    [american] americanos
   *[british] británicos
}
type-in-text = { $type ->
    [leader] líder
    [troop] tropa
    [shoot] disparo
    [fort] fuerte
    [attack] ataque
    [blunder] error
   *[strategy] estrategia
}
honour-in-text = { $honour ->
    [minor_moral] victoria moral menor
    [moral] victoria moral
    [major_moral] victoria moral mayor
    [strategic] victoria estratégica
    [total] victoria total
   *[none] sin honores
}

## A phase's modifier and stakes.

modifier-bombardment = Los británicos no juegan ataques, pero suman todos sus disparos.
stake-side = Si ganan los { side-in-text }
stake-side-by = Si ganan los { side-in-text } por { $margin } o más

## The account of the battle.

replay-phase = { $number }. { $phase }: americanos { $american }, británicos { $british }.
honour-earned = Los { side-in-text } consiguen una { honour-in-text }.
battle-won = { $winner ->
    [american] Los americanos ganan la batalla
    [british] Los británicos ganan la batalla
    [draw] La batalla acaba en empate
   *[none] La batalla no ha terminado
}
