"""Everything that a player reads, in English and Spanish."""
