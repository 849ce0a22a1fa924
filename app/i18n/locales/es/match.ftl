## A match, and coming back for the next battle.

matches = Duelos
match = Duelo
match-over = Fin del duelo
match-rule = El duelo es a dos victorias.
match-number = Duelo { $number }
battle-number = Batalla { $number }
new-match = Nuevo duelo
play-again = Volver a jugar con { $name }
play-on = Seguir jugando con { $name }
friend-away = Tu rival no está. Envíale esto:
offer-message = ¿Otra batalla en Bunker Hill?
powder-adds = Con pólvora se puede engañar: cada bando decide en secreto cuánto gasta.
