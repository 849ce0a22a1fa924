"""How likely each result of a battle is, and what a choice does to that.

Read the modules in this order. Each one defines its own words.

odds            The exact odds of an exchange.
position        A position: what is public as a phase begins.
profile         A profile: how much force a side's hands typically give for each spend of powder.
phase_solution  One position, solved from both sides' profiles.
book            A book: every position solved in advance, like an opening book in chess.
counting        Better profiles for the current phase, from the cards that have been revealed.
book_cache      Where books are kept, and the solution for a player's view.
judgement       What each of a player's choices is worth, and whether the one made was good.
"""
