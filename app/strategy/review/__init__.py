"""A finished game: its turning point, its review, and trying a choice again."""
