"""Work out the chances that the computer plays by: python -m scripts.books"""

from app.decks.reader import builtin
from app.engine.powder import POWDER
from app.strategy import book

book.path_of(POWDER).write_text(book.as_json(book.work_out(builtin().decks, POWDER)))
