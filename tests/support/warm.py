"""What each server would work out anew. The process that forks servers imports this once."""

import gc
from pathlib import Path
from tempfile import TemporaryDirectory

import httpcore  # noqa: F401

import app.cli.hosting
import app.web.server  # noqa: F401
from app.db.migrate import migrate
from app.decks.reader import builtin
from app.engine.rule_sets import RULE_SETS
from app.notifications import web_push
from app.strategy.chances import book_cache
from app.web.render.templates import load_all

load_all()
for rules in RULE_SETS.values():
    book_cache.stored(rules)
builtin()
# A server's first start imports much of Alembic, SQLAlchemy and Web Push.
with TemporaryDirectory() as folder:
    migrate(Path(folder, "warm.db"))
if web_push.AVAILABLE:
    web_push.new_keys()
gc.freeze()
