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
phase-2 = Primera Fase del Ataque
phase-3 = Segunda Fase del Ataque
phase-4 = Tercera Fase del Ataque
phase-5 = Victoria Británica
phase-6 = Persecución
phase-7 = Contraataque
phase-8 = Decisión
phase-9 = Ataque Extra
phase-10 = Victoria Americana
phase-number = Fase { $number }

## A phase's modifier and stakes.

modifier-bonus = Los { side } suman { $bonus }.
modifier-bombardment = Los Británicos no juegan Ataques, pero suman todos sus Disparos.
modifier-none = Sin bonificación. El empate es de los Americanos.
stake-win = Si ganas
stake-lose = Si pierdes
stake-side = Si ganan los { side }
stake-margin = { $stake } por { $margin } o más
stake-else = Si no
stake-their-honour = { $honour } { $side ->
    [american] americana
   *[british] británica
}
stake-next = { $phase ->
    [2] llega el primer ataque
    [3] llega el segundo ataque
    [4] llega el tercer ataque
    [5] los Británicos toman la colina
    [6] empieza la Persecución
    [7] empieza el Contraataque
    [8] llega la Decisión británica
    [9] llega un Ataque Extra
    [10] los Británicos se retiran
   *[none] acaba la batalla
}
only-honour = Ganarán los { side }: solo está en juego el honor.

## The account of the battle.

account-phase = { $number }. { $phase }: Americanos { $american }, Británicos { $british }.
phase-won = Los { side } ganan la fase
stalemate = Ningún bando se impone
reason-margin = Los { side } ganan por { $margin }.
reason-tie = Los totales son iguales, y en caso de empate ganan los Americanos.
reason-decisive = Necesitaban ganar por { $needed }, y ganaron por { $margin }.
reason-narrow = La diferencia fue de { $margin }, y hacían falta { $needed } para una victoria decisiva.
reason-narrow-tie = El empate es de los Americanos, pero una victoria decisiva pedía ganar por { $needed }.
honour-earned = Los { side } consiguen una { $honour }.
resigned = Los { side } se rindieron.
battle-won = { $winner ->
    [american] Los Americanos ganan la batalla
    [british] Los Británicos ganan la batalla
    [draw] La batalla acaba en tablas
   *[none] La batalla no ha terminado
}
