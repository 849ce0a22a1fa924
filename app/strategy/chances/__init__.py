"""How likely each result of a battle is, and what a choice does to that."""
