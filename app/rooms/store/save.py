"""The writes that take the database from one state of a room to the next."""

from collections.abc import Iterator

from sqlalchemy import String, bindparam
from sqlmodel import col, delete, insert, update

from app.db.database import Write
from app.db.tables import (
    GameRow,
    HolderRow,
    LineRow,
    MoveRow,
    PackRow,
    RecoveryRow,
    RoomRow,
    SeatRow,
    StretchRow,
)
from app.rooms.room import GUEST, HOST, Room

from .packs import pack_row
from .seats import seat_writes

_ID = bindparam("room_id", type_=String)
_ADD_PACK = insert(PackRow).prefix_with("OR IGNORE")
_ADD_ROOM = insert(RoomRow)
_SET_ROOM = update(RoomRow).where(col(RoomRow.id) == _ID)
_DELETE_ROOM = delete(RoomRow).where(col(RoomRow.id) == _ID)
_ADD_GAME = insert(GameRow)
_END_GAME = update(GameRow).where(col(GameRow.room) == _ID, col(GameRow.winner).is_(None))
_ADD_MOVE = insert(MoveRow)
_SET_STRETCH = insert(StretchRow).prefix_with("OR REPLACE")
_ADD_LINE = insert(LineRow)
_UNDO_JOIN = (
    delete(SeatRow).where(col(SeatRow.room) == _ID, col(SeatRow.seat) != HOST),
    delete(HolderRow).where(col(HolderRow.room) == _ID, col(HolderRow.seat) != HOST),
    delete(RecoveryRow).where(col(RecoveryRow.room) == _ID, col(RecoveryRow.seat) != HOST),
    delete(GameRow).where(col(GameRow.room) == _ID),
    delete(LineRow).where(col(LineRow.room) == _ID),
)


def deletion(room_id: str) -> Write:
    return _DELETE_ROOM, {"room_id": room_id}


def writes(before: Room | None, room: Room) -> Iterator[Write]:
    state = {
        "revision": room.revision,
        "changed_at": room.changed_at,
        "rematch_by": room.offer.seat if room.offer else None,
        "rematch_rules": room.offer.rules.name if room.offer else None,
        "declined_by": room.declined_by,
        "freed_by": room.freed.by if room.freed else None,
        "freed_browsers": " ".join(room.freed.browsers) if room.freed else "",
        "invitation_address": room.invitation_address,
        "presses": ",".join(map(" ".join, room.presses)),
        "rules": room.rules.name,
        "game": room.game_number,
        "turn": room.battle.game.turn if room.battle else 0,
        "phase": room.battle.game.phase if room.battle else None,
        "host_call": room.call(HOST),
        "guest_call": room.call(GUEST),
    }
    if before is None:
        pack = pack_row(room.pack)
        yield _ADD_PACK, pack
        fixed = {"id": room.id, "opponent": room.opponent, "host_side": room.host_side}
        yield _ADD_ROOM, fixed | {"pack": pack["digest"], "hints": room.hints} | state
        before = room._replace(seats=(), battle=None, chat=())
    else:
        yield _SET_ROOM, {"room_id": room.id} | state
    if before.battle and not room.battle:
        yield from ((statement, {"room_id": room.id}) for statement in _UNDO_JOIN)
    if room.seats is not before.seats:
        yield from seat_writes(before, room)
    if room.battle is not before.battle:
        yield from _battle(before, room)
    if room.chat and room.chat is not before.chat:
        yield _ADD_LINE, {"room": room.id} | room.chat[-1]._asdict()


def _battle(before: Room, room: Room) -> Iterator[Write]:
    battle, game = room.battle, room.game_number
    if battle is None:
        return
    stored = before.battle if before.battle and before.battle.tag == battle.tag else None
    saved = len(stored.moves) if stored else 0
    if stored is None:
        deal = {"rules": battle.game.rules.name, "secret": battle.game.secret}
        yield _ADD_GAME, {"room": room.id, "number": game} | deal
    for number, (side, do, cards) in enumerate(battle.moves[saved:], saved + 1):
        key = {"room": room.id, "game": game, "number": number}
        move = {"side": side, "action": do, "cards": " ".join(cards)}
        yield _ADD_MOVE, key | move | {"automatic": number in battle.automatic}
    for seat, stretch in battle.stretches.items():
        if stored is None or stored.stretches.get(seat) != stretch:
            yield _SET_STRETCH, {"room": room.id, "game": game, "seat": seat} | stretch._asdict()
    if battle.game.over:
        yield _END_GAME, {"room_id": room.id, "winner": battle.game.winner}
