"""Reading a room from the database. A game's state is not stored: its moves are replayed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar
from weakref import WeakValueDictionary

from sqlalchemy.exc import NoResultFound, OperationalError
from sqlmodel import Session, SQLModel, col, select

from app.db import models, writes
from app.db.models import ChatMessageRow, GameRow, MoveRow
from app.decks.deck_set import DeckSet
from app.engine.errors import Refused
from app.records.record import BadRecord, Record
from app.rooms.room import GAMES_KEPT, MESSAGES_SHOWN, Battle, ChatMessage, Room, summary_of

from . import rows

# A room with more moves than this, in all its games, is loaded in a thread.
_FEW_MOVES = 100
_Row = TypeVar("_Row", bound=SQLModel)
# Rooms with the same decks share one DeckSet in memory, for as long as any of them is loaded.
_deck_sets: WeakValueDictionary[str, DeckSet] = WeakValueDictionary()


class DamagedRoom(Exception):
    """A room's rows exist, but can't be turned into a valid Room."""


@contextmanager
def _detecting_damage() -> Iterator[None]:
    """Turn the errors that invalid rows cause into DamagedRoom. Also works as a decorator."""
    try:
        yield
    except (BadRecord, LookupError, TypeError, ValueError, NoResultFound) as error:
        raise DamagedRoom from error


def load_room(session: Session, room_id: str) -> Room | None:
    """Return None if there is no such room. Raise DamagedRoom if its rows are invalid."""
    room = _load_without_summaries(session, room_id)
    return room and _with_summaries(session, room)


@_detecting_damage()
def _load_without_summaries(session: Session, room_id: str) -> Room | None:
    row = session.get(models.RoomRow, room_id)
    if row is None:
        return None
    if (deck_set := _deck_sets.get(row.deck_set)) is None:
        deck_set = rows.deck_set_from(session.get_one(models.DeckSetRow, row.deck_set))
        _deck_sets[row.deck_set] = deck_set
    browsers = _all(session, models.SeatBrowserRow, room=room_id)
    recoveries = _all(session, models.RecoveryRow, room=room_id)
    seat_rows = _all(session, models.SeatRow, room=room_id)
    seats = tuple(rows.seat_from(seat, browsers, recoveries) for seat in seat_rows)
    games = _all(session, GameRow, room=room_id)
    battle = _load_battle(session, games[-1], deck_set) if games else None
    chat = load_chat(session, room_id, MESSAGES_SHOWN)
    return rows.room_from(row, deck_set, seats, battle, games[:-1], chat)


def _all(session: Session, model: type[_Row], **where: object) -> Sequence[_Row]:
    return session.exec(select(model).filter_by(**where).order_by(*writes.key_columns(model))).all()


def _load_battle(session: Session, game: GameRow, deck_set: DeckSet) -> Battle:
    found = _all(session, models.AutoplayRow, room=game.room, game=game.number)
    battle = Battle.replay(_load_record(session, game, deck_set))
    return battle._replace(autoplays={row.seat: rows.autoplay_from(row) for row in found})


def _load_record(session: Session, game: GameRow, deck_set: DeckSet) -> Record:
    query = select(MoveRow.side, MoveRow.action, MoveRow.cards, MoveRow.automatic)
    query = query.filter_by(room=game.room, game=game.number).order_by(col(MoveRow.number))
    return rows.record_from(game, deck_set, session.exec(query).all())


def _with_summaries(session: Session, room: Room) -> Room:
    summaries = []
    for number in range(1, room.game_number)[-GAMES_KEPT:]:
        # Damage to an earlier game must not stop the game that is being played.
        with suppress(DamagedRoom), _detecting_damage():
            game = session.get_one(GameRow, (room.id, number))
            record = _load_record(session, game, room.deck_set)
            summaries.append(summary_of(record.replay(), record, number))
    return room._replace(recent=tuple(summaries))


def load_chat(
    session: Session, room_id: str, most: int, before: int = 0
) -> tuple[ChatMessage, ...]:
    """The latest messages, or the latest whose numbers are below `before`."""
    query = select(ChatMessageRow).filter_by(room=room_id)
    if before:
        query = query.where(ChatMessageRow.number < before)
    found = session.exec(query.order_by(col(ChatMessageRow.number).desc()).limit(most)).all()
    return tuple(map(rows.message_from, reversed(found)))


@_detecting_damage()
def finished_game(session: Session, room: Room, number: int) -> Record:
    """The record of one of a room's games. A game in play is refused: its record has the secret."""
    game = session.get(GameRow, (room.id, number))
    if game is None or game.winner is None:
        raise Refused("no-game")
    return _load_record(session, game, room.deck_set)


def is_damaged(session: Session, room_id: str) -> bool:
    """Whether the room fails to load, or one of its earlier games fails to replay to its result."""
    try:
        with _detecting_damage():
            if (room := _load_without_summaries(session, room_id)) is None:
                return False
            for number in range(1, room.game_number):
                row = session.get_one(GameRow, (room_id, number))
                game = _load_record(session, row, room.deck_set).replay()
                if not game.over or game.winner != row.winner:
                    return True
    except DamagedRoom:
        return True
    except OperationalError as error:
        # Python itself rejects stored text that is not UTF-8, so that error has no SQLite code.
        if hasattr(error.orig, "sqlite_errorcode"):
            raise
        return True
    return False


def is_slow_to_load(session: Session, room_id: str) -> bool:
    """Whether loading the room would take long enough to hold up other rooms."""
    moves = select(MoveRow.number).filter_by(room=room_id)
    return session.exec(moves.offset(_FEW_MOVES).limit(1)).first() is not None
