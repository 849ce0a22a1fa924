"""Read rooms from the database. A game's state is computed by replaying its moves."""

import json
import logging
from collections.abc import Iterator
from contextlib import suppress
from typing import cast, get_args

from sqlalchemy import text
from sqlalchemy.exc import NoResultFound, OperationalError
from sqlmodel import Session, col, select

from app.db.tables import GameRow, LineRow, MoveRow, RoomRow, StretchRow
from app.decks.pack import Pack
from app.engine.cards import SIDES, Side
from app.engine.game import Action, Move
from app.engine.phases import Winner
from app.engine.refused import Refused
from app.engine.rule_sets import RULE_SETS
from app.records.record import BadRecord, Record
from app.rooms.room import (
    LINES_SHOWN,
    Battle,
    ChatLine,
    Freed,
    Offer,
    Opponent,
    Result,
    Room,
    Stretch,
    tag_of,
)
from app.rooms.summary import GAMES_KEPT, Summary, summary_of

from .packs import load_pack
from .seats import load_seats

# A room with more moves than this, in all its games, is loaded in a thread.
_FEW_MOVES = 100
# Loading a room raises one of these if its rows are damaged.
_DAMAGE = (BadRecord, LookupError, TypeError, ValueError, NoResultFound)
_SIDES: dict[str, Side] = {side: side for side in SIDES}
_ACTIONS: dict[str, Action] = {action: action for action in get_args(Action)}
# The rooms that the log has called damaged, until the upkeep has noted them for `status`.
NEWLY_DAMAGED: set[str] = set()
_log = logging.getLogger(__name__)


def load_room(session: Session, room_id: str) -> Room | None:
    try:
        room = _load_room(session, room_id)
    except _DAMAGE:
        raise damaged(room_id) from None
    return room and room._replace(recent=tuple(_load_recent(session, room)))


def damaged(room_id: str) -> Refused:
    # The whole id stays out of the log, since it is the room's invitation.
    _log.error("The room whose id ends in %s is damaged: see `bunker-hill status`.", room_id[-4:])
    NEWLY_DAMAGED.add(room_id)
    return Refused("damaged-room")


def is_damaged(session: Session, room_id: str) -> bool:
    """Whether the room fails to load, or one of its earlier games to replay to its result."""
    try:
        if (room := _load_room(session, room_id)) is None:
            return False
        for number in range(1, room.game_number):
            row = session.get_one(GameRow, (room_id, number))
            game = _load_record(session, row, room.pack).replay()
            if not game.over or game.winner != row.winner:
                return True
    except _DAMAGE:
        return True
    except OperationalError as error:
        # Text that is not UTF-8 is refused by Python, and so has no code of SQLite's.
        if hasattr(error.orig, "sqlite_errorcode"):
            raise
        return True
    return False


def is_long(session: Session, room_id: str) -> bool:
    """Whether loading it would take long enough to hold up other rooms."""
    moves = select(MoveRow.number).where(MoveRow.room == room_id)
    return session.exec(moves.offset(_FEW_MOVES).limit(1)).first() is not None


def _load_room(session: Session, room_id: str) -> Room | None:
    row = session.get(RoomRow, room_id)
    if row is None:
        return None
    pack = load_pack(session, row.pack)
    query = select(GameRow).where(GameRow.room == room_id).order_by(col(GameRow.number))
    games = session.exec(query).all()
    offered_rules = RULE_SETS[row.rematch_rules or row.rules]
    freed_browsers = frozenset(row.freed_browsers.split())
    return Room(
        id=row.id,
        pack=pack,
        opponent=cast(Opponent, row.opponent),
        host_side=cast(Side, row.host_side),
        seats=load_seats(session, room_id),
        battle=_load_battle(session, games[-1], pack) if games else None,
        hints=row.hints,
        rules=RULE_SETS[row.rules],
        earlier=tuple(
            Result(tag_of(game.secret), cast(Winner, game.winner), RULE_SETS[game.rules])
            for game in games[:-1]
        ),
        offer=None if row.rematch_by is None else Offer(row.rematch_by, offered_rules),
        declined_by=row.declined_by,
        freed=None if row.freed_by is None else Freed(row.freed_by, freed_browsers),
        invitation_address=row.invitation_address,
        chat=load_chat(session, room_id, LINES_SHOWN),
        presses=tuple(tuple(keys.split()) for keys in row.presses.partition(",")[::2]),
        changed_at=row.changed_at,
        revision=row.revision,
    )


def missing_rooms(session: Session, room_ids: list[str]) -> list[str]:
    query = text("SELECT value FROM json_each(:ids) WHERE value NOT IN (SELECT id FROM rooms)")
    return list(session.scalars(query, {"ids": json.dumps(room_ids)}))


def load_chat(session: Session, room_id: str, most: int, before: int = 0) -> tuple[ChatLine, ...]:
    """The latest lines, or those that come before a line's number."""
    query = select(LineRow.number, LineRow.seat, LineRow.text, LineRow.press).where(
        LineRow.room == room_id
    )
    if before:
        query = query.where(LineRow.number < before)
    rows = session.exec(query.order_by(col(LineRow.number).desc()).limit(most)).all()
    return tuple(ChatLine(*row) for row in reversed(rows))


def finished_game(session: Session, room: Room, number: int) -> Record:
    game = session.get(GameRow, (room.id, number))
    if game is None or game.winner is None:
        raise Refused("no-game")
    try:
        return _load_record(session, game, room.pack)
    except _DAMAGE:
        raise damaged(room.id) from None


def _load_battle(session: Session, game: GameRow, pack: Pack) -> Battle:
    query = select(StretchRow).where(StretchRow.room == game.room, StretchRow.game == game.number)
    stretches = {
        row.seat: Stretch(**row.model_dump(exclude={"room", "game", "seat"}))
        for row in session.exec(query)
    }
    return Battle.replay(_load_record(session, game, pack))._replace(stretches=stretches)


def _load_recent(session: Session, room: Room) -> Iterator[Summary]:
    for number in range(1, room.game_number)[-GAMES_KEPT:]:
        # Damage to an earlier game must not stop the one that is being played.
        with suppress(*_DAMAGE):
            played = _load_record(session, session.get_one(GameRow, (room.id, number)), room.pack)
            yield summary_of(played.replay(), played, number)


def _load_record(session: Session, game: GameRow, pack: Pack) -> Record:
    rows = session.exec(
        select(MoveRow.side, MoveRow.action, MoveRow.cards, MoveRow.automatic)
        .where(MoveRow.room == game.room, MoveRow.game == game.number)
        .order_by(col(MoveRow.number))
    ).all()
    moves = tuple(
        Move(_SIDES[side], _ACTIONS[do], tuple(cards.split())) for side, do, cards, _ in rows
    )
    automatic = frozenset(number for number, (*_, marked) in enumerate(rows, 1) if marked)
    return Record(game.secret, pack.decks, moves, RULE_SETS[game.rules], automatic)
