"""A room that is written as rows loads back equal."""

import pytest
from sqlmodel import Session

from app.db.connection import connect
from app.db.migrate import migrate
from app.engine.rule_sets import RULE_SETS
from app.rooms.room import GUEST, HOST, Freed, Offer
from app.rooms.store.load import load_room
from app.rooms.store.rows import writes
from tests.support.rooms import room_after
from tests.support.round_trip import differences

CHANGES = [
    ("hints", True),
    ("offer", Offer(HOST, RULE_SETS["powder"])),
    ("offer", Offer(GUEST, RULE_SETS["classic"])),
    ("declined_by", HOST),
    ("declined_by", GUEST),
    ("freed", Freed(HOST, frozenset({"phone", "laptop"}), "Thomas")),
    ("invitation_address", "https://example.org"),
    ("idempotency_keys", (("first", "second"), ("third",))),
    ("changed_at", 1775),
    ("revision", 17),
]


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    path = tmp_path_factory.mktemp("store") / "rooms.db"
    migrate(path)
    engine = connect(path)
    yield engine
    engine.dispose()


def lost_in_saving(engine, before, room):
    with engine.begin() as connection:
        for statement, values in writes(before, room):
            connection.execute(statement, values)
    with Session(engine) as session:
        return differences(room, load_room(session, room.id))


@pytest.mark.parametrize(("field", "value"), CHANGES)
def test_a_field_is_stored_when_it_is_set_and_when_it_is_cleared(engine, field, value):
    room = room_after()
    changed = room._replace(**{field: value})
    assert lost_in_saving(engine, None, room) == []
    assert lost_in_saving(engine, room, changed) == []
    assert lost_in_saving(engine, changed, room) == []
