"""A finished game: its account, its review, and trying a choice again."""
