"""Playing well: odds, the computer, hints, analysis and simulation."""
