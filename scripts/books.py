"""Work out the built-in decks' chances under each rule set: python -m scripts.books"""

from app.decks.reader import builtin
from app.engine.rule_sets import RULE_SETS
from app.strategy.chances import book, book_cache

for rules in RULE_SETS.values():
    worked_out = book.work_out(builtin().decks, rules, book.RUNS_FOR_A_STORED_BOOK)
    book_cache.path_of(rules).write_text(book_cache.as_json(worked_out))
