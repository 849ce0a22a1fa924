"""The database's tables. A change here needs a migration in migrations/versions.

A room has seats, chat messages and games, and a game has moves. The state of a game is never
stored: it is rebuilt by replaying the moves. rooms/store/rows.py maps a Room to these rows.

In every table, seat 0 is the host and seat 1 is the guest. A browser is identified by the hash of
its cookie. Times are in Unix seconds. An address is the URL at which the server was reached, and
"ended" addresses are those of `--share` tunnels that have closed.
"""

from sqlalchemy import ForeignKeyConstraint, Index, text
from sqlmodel import Field, SQLModel

# Store a table in the order of its primary key, so that one room's rows are together on disk.
_WITHOUT_ROWID = {"sqlite_with_rowid": False}
# The defaults that migrations gave to existing rows when they added a column.
_EMPTY = {"server_default": ""}
_ZERO = {"server_default": "0"}
_CLASSIC = {"server_default": "classic"}
_UNJOINED = text("phase IS NULL AND host_pending = ''")


class RoomRow(SQLModel, table=True):
    """A room, in which the same two players play one game after another."""

    __tablename__ = "rooms"
    # The index lets the clean-up find the old rooms that nobody joined.
    __table_args__ = (
        Index("ix_rooms_unjoined", "changed_at", sqlite_where=_UNJOINED),
        _WITHOUT_ROWID,
    )
    id: str = Field(primary_key=True)  # Random, since the room's URL is also its invitation.
    opponent: str  # "friend", "here" (two players on one device), or the computer's level.
    hints: bool
    rules: str = Field(sa_column_kwargs=_CLASSIC)  # Of the latest game, or of the first to come.
    host_side: str  # The host's side in the first game.
    deck_set: str = Field(foreign_key="deck_sets.digest", index=True)
    revision: int  # Goes up with each change to the room.
    changed_at: int
    rematch_by: int | None  # The seat that has offered a rematch.
    rematch_rules: str | None  # The rule set of that offer.
    declined_by: int | None  # The seat that declined the last offer.
    freed_by: int | None  # The seat that freed the guest's seat, while that is still empty.
    freed_browsers: str = Field(sa_column_kwargs=_EMPTY)  # Who held it, separated by spaces.
    freed_name: str = Field(sa_column_kwargs=_EMPTY)  # The name that the guest had.
    # The tunnel address in the invitation that the host was given, if any.
    invitation_address: str = Field(sa_column_kwargs=_EMPTY)
    # Each seat's latest form submissions, so that a retry counts once: "host keys,guest keys".
    idempotency_keys: str = Field(sa_column_kwargs=_EMPTY)
    # The rest can be derived from the moves. It is stored so that listing rooms needs no replay.
    game: int  # The number of the latest game.
    turn: int = Field(sa_column_kwargs=_ZERO)
    phase: int | None  # None until a game has been dealt.
    host_pending: str  # The PendingAction that the room needs from the host, or "".
    guest_pending: str


class DeckSetRow(SQLModel, table=True):
    """Both sides' decks. A row is shared by all the rooms that use it, and is never edited."""

    __tablename__ = "deck_sets"
    digest: str = Field(primary_key=True)  # The SHA-256 of `decks`.
    decks: str  # JSON, with a list of cards for each side.


class _PerRoom(SQLModel):
    """The base of tables whose rows belong to a room, and are deleted with the room."""

    __table_args__ = _WITHOUT_ROWID
    room: str = Field(primary_key=True, foreign_key="rooms.id", ondelete="CASCADE")


class _PerSeat(_PerRoom):
    """The base of tables whose rows belong to one seat of a room."""

    seat: int = Field(primary_key=True)


class SeatRow(_PerSeat, table=True):
    """A player in a room. There are no accounts: a seat belongs to the browsers that hold it."""

    __tablename__ = "seats"
    name: str
    key: str  # The secret in the seat link, which lets another browser take the seat.
    hidden: bool = Field(sa_column_kwargs=_ZERO)  # The player took the room off their list.
    origin: str = Field(sa_column_kwargs=_EMPTY)  # The address at which the seat was last used.
    tunnel: str = Field(sa_column_kwargs=_EMPTY)  # The same address, if it was a tunnel's.


class SeatBrowserRow(_PerSeat, table=True):
    """A browser that holds a seat. A seat may have several, such as a phone and a laptop."""

    __tablename__ = "seat_browsers"
    browser: str = Field(primary_key=True, index=True)
    since: int = Field(sa_column_kwargs=_ZERO)  # When it took the seat, or 0 if not recorded.
    recovery_key: str = Field(sa_column_kwargs=_EMPTY)  # The recovery link that it used, if any.
    # It used a recovery link and has not played yet, so it has fewer rights: see SeatBrowser.
    provisional: bool = Field(sa_column_kwargs=_ZERO)
    recovery_address: str = Field(sa_column_kwargs=_EMPTY)  # Where it used the recovery link.
    # Another browser that took this seat, and when. A warning is shown until it is dismissed.
    warning_browser: str = Field(sa_column_kwargs=_EMPTY)
    warning_at: int = Field(sa_column_kwargs=_ZERO)


class RecoveryRow(_PerSeat, table=True):
    """A one-time link for a player whose cookie is tied to an ended address.

    One link restores all the games between two friends, and has a row in each of those rooms.
    """

    __tablename__ = "recoveries"
    key: str = Field(index=True)  # The secret in the link, or "" if the link was voided.
    ended_address: str  # The player's last address, put back on the seat if the link is voided.
    link_address: str  # The tunnel address in the link.
    voided_browser: str  # A browser that used an earlier link and was signed out again, or "".
    voided_at: int  # When that browser used the earlier link.


class GameRow(_PerRoom, table=True):
    """One game in a room, finished or in progress."""

    __tablename__ = "games"
    number: int = Field(primary_key=True)  # Counts from 1 in each room.
    rules: str = Field(sa_column_kwargs=_CLASSIC)
    secret: str  # Determines every shuffle, so nobody may see it until the game is over.
    winner: str | None  # None while the game is in progress.
    ending: str | None  # Such as "moral-strategic", or "resigned". Also None while in progress.


def _game_key() -> ForeignKeyConstraint:
    """Ties a table's rows to a game, so that they are deleted with the game."""
    columns = ["games.room", "games.number"]
    return ForeignKeyConstraint(["room", "game"], columns, ondelete="CASCADE")


class MoveRow(SQLModel, table=True):
    """One move of a game. Moves are never edited."""

    __tablename__ = "moves"
    __table_args__ = (_game_key(), _WITHOUT_ROWID)
    room: str = Field(primary_key=True)
    game: int = Field(primary_key=True)
    number: int = Field(primary_key=True)  # Counts from 1 in each game.
    side: str
    action: str  # The engine's Action, such as "exchange" or "deploy".
    cards: str  # Card ids, separated by spaces.
    automatic: bool = Field(sa_column_kwargs=_ZERO)  # Autoplay made the move for the player.


class AutoplayRow(SQLModel, table=True):
    """The latest run of phases in a game that a player asked the server to play for them."""

    __tablename__ = "autoplays"
    __table_args__ = (_game_key(), _WITHOUT_ROWID)
    room: str = Field(primary_key=True)
    game: int = Field(primary_key=True)
    seat: int = Field(primary_key=True)
    result: str  # The result that was already settled when the player asked.
    asked_in: int  # The turn in which the player asked.
    first_turn: int  # The first turn in which the server moves.
    phases: int  # How many phases the server has played.
    ended: str  # Why autoplay stopped, or "" if it has not.


class ChatMessageRow(_PerRoom, table=True):
    """A message in a room's chat."""

    __tablename__ = "chat_messages"
    number: int = Field(primary_key=True)
    seat: int
    text: str
    # Lets the sender's page recognise its own message when it arrives.
    submission_id: str = Field(sa_column_kwargs=_EMPTY)
    # Only in a reaction: its phrase, and the game, turn and phase that it answers.
    reaction: str | None
    game: int | None
    turn: int | None
    phase: int | None


class LastSeenRow(_PerSeat, table=True):
    """How much of a room a player has seen, and what the player was last notified of."""

    __tablename__ = "last_seen"
    # The latest game and turn that the player has seen, and whether that game was over.
    game: int
    turn: int
    over: bool
    at: int  # When the player was last at the table.
    # What the latest notification was about, so that the same one is not sent twice.
    notified_game: int
    notified_turn: int
    notified_pending: str
    notified_rules: str
    sent_to: str  # The browsers that were sent that notification, separated by spaces.


class SubscriptionRow(SQLModel, table=True):
    """A browser's Web Push subscription, which covers all of that browser's rooms."""

    __tablename__ = "subscriptions"
    browser: str = Field(primary_key=True)
    endpoint: str = Field(unique=True)  # The push service's URL for this browser.
    p256dh: str  # This and `auth` are the browser's keys, with which messages are encrypted.
    auth: str
    language: str
    site: str  # The host name by which the browser knew this server.
    tunnel: str = Field(sa_column_kwargs=_EMPTY)  # The tunnel that it subscribed through, if any.


class PushKeysRow(SQLModel, table=True):
    """The server's VAPID key pair, with which it signs Web Push messages. There is one row."""

    __tablename__ = "push_keys"
    for_browsers: str = Field(primary_key=True)  # The public key, as browsers need it to subscribe.
    public: str
    private: str
