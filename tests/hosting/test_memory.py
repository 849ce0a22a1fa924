import asyncio
import gc

from app.db.connection import connect
from app.db.database import Database
from app.db.migrate import migrate
from app.decks.reader import builtin
from app.rooms.actions.seating import new_room
from app.rooms.registry import LiveRoom, Rooms
from tests.support.server import run_async


def test_memory_follows_the_rooms_in_use(tmp_path):
    migrate(tmp_path / "rooms.db")
    database = Database(connect(tmp_path / "rooms.db"))
    rooms = Rooms(database)
    made = [new_room("browser", "", None, builtin(), "easy") for _ in range(400)]

    async def fill():
        await rooms.add(made[0])
        in_use = await rooms.get(made[0].id)
        await asyncio.gather(*map(rooms.add, made[1:]))
        assert await rooms.get(made[0].id) is in_use

    run_async(fill())
    assert sum(type(thing) is LiveRoom for thing in gc.get_objects()) <= 256
    assert run_async(rooms.get(made[1].id)).room.battle.tag == made[1].battle.tag
    database.close()
