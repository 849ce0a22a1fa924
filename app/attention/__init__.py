"""Who has seen what, and who must be told. Rooms know nothing of this."""
