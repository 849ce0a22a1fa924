## Playing out a settled battle, and reveals that a player has yet to see.

refused-not-settled = La batalla aún no está decidida: todavía no se puede terminar en automático.
reveal-waits = Hay cartas por descubrir
notification-reveal = Ven a descubrir las cartas con { $name }.
listed-played = Se juega por ti en automático
review-played = Se jugó en automático.
