import asyncio

from sqlalchemy import text
from sqlalchemy.exc import IntegrityError

from app.db.connection import connect
from app.db.database import Database
from app.db.migrate import migrate
from tests.support.server import run_async


def test_of_changes_that_wait_together_a_bad_one_fails_whole_and_alone(tmp_path):
    migrate(tmp_path / "rooms.db")
    database = Database(connect(tmp_path / "rooms.db"))
    add = text("INSERT INTO deck_sets VALUES (:digest, '')")

    async def commit_all():
        changes = [[(add, {"digest": digest}) for digest in some] for some in ("ab", "cc", "d")]
        return await asyncio.gather(*map(database.commit, changes), return_exceptions=True)

    assert list(map(type, run_async(commit_all()))) == [type(None), IntegrityError, type(None)]
    with database.read() as session:
        assert list(session.scalars(text("SELECT digest FROM deck_sets"))) == ["a", "b", "d"]
    database.close()
