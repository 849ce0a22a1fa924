## A match, and coming back for the next battle.

this-match = Este duelo
matches = Duelos
match-rule = Duelo a dos victorias. El empate no cuenta.
match-yours = Ganas el duelo
match-theirs = { $name } gana el duelo
match-open = Aún sin decidir
match-number = Duelo { $number }
battle-number = Batalla { $number }
decider = Puede decidir el duelo
new-match = Nuevo duelo
play-again = Volver a jugar con { $name }
play-on = Seguir jugando con { $name }
nameless-rival = tu rival
friend-away = Tu rival no está. Envíale esto:
offer-message = ¿Otra batalla en Bunker Hill?
powder-adds = Con pólvora, cada bando decide en secreto cuánto gastar: ahorra o engaña.
