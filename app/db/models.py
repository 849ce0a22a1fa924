"""The tables. A change here needs a migration in migrations/versions."""

from sqlalchemy import ForeignKeyConstraint, Index, text
from sqlmodel import Field, SQLModel

_CLUSTERED = {"sqlite_with_rowid": False}
_EMPTY = {"server_default": ""}
_FALSE = {"server_default": "0"}
_ZERO = {"server_default": "0"}
_CLASSIC = {"server_default": "classic"}


class DeckSetRow(SQLModel, table=True):
    """A copy of the decks, shared by the rooms that use it and never edited."""

    __tablename__ = "deck_sets"
    digest: str = Field(primary_key=True)
    decks: str


class RoomRow(SQLModel, table=True):
    __tablename__ = "rooms"
    __table_args__ = (
        Index(
            "ix_rooms_unjoined",
            "changed_at",
            sqlite_where=text("phase IS NULL AND host_pending = ''"),
        ),
        _CLUSTERED,
    )
    id: str = Field(primary_key=True)
    opponent: str
    hints: bool
    rules: str = Field(sa_column_kwargs=_CLASSIC)  # of its latest game, or of the one to come
    host_side: str
    deck_set: str = Field(foreign_key="deck_sets.digest", index=True)
    revision: int
    changed_at: int
    rematch_by: int | None
    rematch_rules: str | None
    declined_by: int | None
    freed_by: int | None
    freed_browsers: str = Field(sa_column_kwargs=_EMPTY)
    invitation_address: str = Field(sa_column_kwargs=_EMPTY)
    idempotency_keys: str = Field(sa_column_kwargs=_EMPTY)
    # These follow from the moves. They are here so that a list of rooms needs no replay.
    game: int
    turn: int = Field(sa_column_kwargs=_ZERO)
    phase: int | None
    host_pending: str
    guest_pending: str


class _InRoom(SQLModel):
    room: str = Field(primary_key=True, foreign_key="rooms.id", ondelete="CASCADE")


class SeatRow(_InRoom, table=True):
    __tablename__ = "seats"
    __table_args__ = _CLUSTERED
    seat: int = Field(primary_key=True)
    name: str
    key: str
    hidden: bool = Field(sa_column_kwargs=_FALSE)
    origin: str = Field(sa_column_kwargs=_EMPTY)
    tunnel: str = Field(sa_column_kwargs=_EMPTY)


class SeatBrowserRow(_InRoom, table=True):
    """A browser that holds a seat, known by the hash of its cookie."""

    __tablename__ = "seat_browsers"
    __table_args__ = _CLUSTERED
    seat: int = Field(primary_key=True)
    browser: str = Field(primary_key=True, index=True)
    since: int = Field(sa_column_kwargs=_ZERO)
    recovery_key: str = Field(sa_column_kwargs=_EMPTY)
    provisional: bool = Field(sa_column_kwargs=_FALSE)
    recovery_address: str = Field(sa_column_kwargs=_EMPTY)
    warning_browser: str = Field(sa_column_kwargs=_EMPTY)
    warning_at: int = Field(sa_column_kwargs=_ZERO)


class RecoveryRow(_InRoom, table=True):
    """A seat's recovery link. One link has a row in each room that it restores."""

    __tablename__ = "recoveries"
    __table_args__ = _CLUSTERED
    seat: int = Field(primary_key=True)
    key: str = Field(index=True)
    ended_address: str
    link_address: str
    voided_browser: str
    voided_at: int


class GameRow(_InRoom, table=True):
    __tablename__ = "games"
    __table_args__ = _CLUSTERED
    number: int = Field(primary_key=True)
    rules: str = Field(sa_column_kwargs=_CLASSIC)
    secret: str
    winner: str | None


class MoveRow(SQLModel, table=True):
    __tablename__ = "moves"
    __table_args__ = (
        ForeignKeyConstraint(["room", "game"], ["games.room", "games.number"], ondelete="CASCADE"),
        _CLUSTERED,
    )
    room: str = Field(primary_key=True)
    game: int = Field(primary_key=True)
    number: int = Field(primary_key=True)
    side: str
    action: str
    cards: str
    automatic: bool = Field(sa_column_kwargs=_FALSE)  # The server made it for a player.


class AutoplayRow(SQLModel, table=True):
    """The latest run of phases in a game that a player left to the server."""

    __tablename__ = "autoplays"
    __table_args__ = (
        ForeignKeyConstraint(["room", "game"], ["games.room", "games.number"], ondelete="CASCADE"),
        _CLUSTERED,
    )
    room: str = Field(primary_key=True)
    game: int = Field(primary_key=True)
    seat: int = Field(primary_key=True)
    result: str
    asked_in: int
    first_turn: int
    phases: int
    ended: str


class ChatMessageRow(_InRoom, table=True):
    """A line of chat."""

    __tablename__ = "chat_messages"
    __table_args__ = _CLUSTERED
    number: int = Field(primary_key=True)
    seat: int
    text: str
    submission_id: str = Field(sa_column_kwargs=_EMPTY)


class LastSeenRow(_InRoom, table=True):
    __tablename__ = "last_seen"
    __table_args__ = _CLUSTERED
    seat: int = Field(primary_key=True)
    game: int
    turn: int
    over: bool
    at: int
    notified_game: int
    notified_turn: int
    notified_pending: str
    notified_rules: str
    sent_to: str


class SubscriptionRow(SQLModel, table=True):
    __tablename__ = "subscriptions"
    browser: str = Field(primary_key=True)
    endpoint: str = Field(unique=True)
    p256dh: str
    auth: str
    language: str
    site: str
    tunnel: str = Field(sa_column_kwargs=_EMPTY)


class PushKeysRow(SQLModel, table=True):
    __tablename__ = "push_keys"
    for_browsers: str = Field(primary_key=True)
    public: str
    private: str
