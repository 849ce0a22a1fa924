"""A database of many finished games, made by copying the rows of a real one."""

import sqlite3
from contextlib import closing

from app.db.connection import FILE_NAME
from tests.support.staged import staged


def fill(server, games):
    room = staged(server)[0].room_id
    with closing(sqlite3.connect(server.data / FILE_NAME)) as database, database:
        database.execute(
            """CREATE TEMP TABLE copies AS
            WITH RECURSIVE count(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count WHERE n < ?)
            SELECT lower(hex(randomblob(8))) AS copy FROM count ORDER BY 1""",
            (games,),
        )
        fresh = {"id": "copy", "room": "copy", "browser": "lower(hex(randomblob(32)))"}
        for table in ("rooms", "seats", "seat_browsers", "games", "moves", "last_seen"):
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(fresh.get(column, column) for column in columns)
            source = f"copies CROSS JOIN {table} WHERE {columns[0]} = ?"
            database.execute(f"INSERT INTO {table} SELECT {values} FROM {source}", (room,))
