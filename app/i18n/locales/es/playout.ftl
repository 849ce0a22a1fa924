## Playing out a settled battle, and reveals that a player has yet to see.

refused-not-settled = La batalla aún no está decidida, así que no se puede jugar el resto automáticamente.
reveal-waits = Hay cartas por descubrir
notification-reveal = Ven a descubrir las cartas con { $name }.
listed-played = Tus jugadas son automáticas
review-played = Se jugó automáticamente.
