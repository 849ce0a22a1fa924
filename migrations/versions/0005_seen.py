"""What each seat has seen and been sent moves out of its room's row, into typed columns."""

import re
from hashlib import sha256

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

# A game's tag, the turn, the call, any rules that were offered, and who has had the notice.
_TOLD = re.compile(r"(\w+) (\d+) (\w+) (\w*)( sent| to .*)?")
_SEATS = """
    SELECT id, game, turn, phase, opener, secret, {who}_told AS told, {who}_seen_at AS at,
        {who}_reveal_waits AS reveal_waits,
        (SELECT group_concat(browser, ' ') FROM holders WHERE room = id AND seat = :seat)
        AS browsers
    FROM rooms JOIN games ON games.room = id AND number = game WHERE opponent = 'friend'
"""
_NUMBERS = ("game", "turn", "at", "notice_game", "notice_turn")
_TEXTS = ("notice_call", "notice_rules", "sent_to")


def _seen(seat: int, row: sa.Row[tuple[object, ...]]) -> dict[str, object]:
    told = _TOLD.fullmatch(row.told)
    if told and told[1] != sha256(row.secret.encode()).hexdigest()[:12]:
        told = None
    is_over = row.phase is None
    knows = told and int(told[2]) == row.turn and not told[5] and (told[3] != "move") == is_over
    # A player who has yet to learn of this phase or ending must differ from the room in something.
    is_owed = row.opener == 1 - seat and not knows
    sent = told if told and told[5] else None
    return {
        "room": row.id,
        "seat": seat,
        "game": row.game,
        "turn": row.turn - bool(row.reveal_waits),
        "over": is_over != is_owed,
        "at": row.at,
        "notice_game": row.game if sent else 0,
        "notice_turn": int(sent[2]) if sent else 0,
        "notice_call": sent[3] if sent else "",
        "notice_rules": sent[4] if sent else "",
        "sent_to": (row.browsers if sent[5] == " sent" else sent[5][4:]) if sent else "",
    }


def upgrade() -> None:
    op.add_column("rooms", sa.Column("turn", sa.Integer, nullable=False, server_default="0"))
    op.execute("""
        UPDATE rooms SET turn = 1 + (
            SELECT count(*) / 2 FROM moves
            WHERE room = id AND moves.game = rooms.game AND action = 'deploy'
        ) WHERE phase IS NOT NULL OR host_call != ''
    """)
    seen = op.create_table(
        "seen",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("over", sa.Boolean, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in _NUMBERS),
        *(sa.Column(name, sa.String, nullable=False) for name in _TEXTS),
        sa.ForeignKeyConstraint(["room"], ["rooms.id"], ondelete="CASCADE"),
        sqlite_with_rowid=False,
    )
    for seat, who in enumerate(("host", "guest")):
        rows = op.get_bind().execute(sa.text(_SEATS.format(who=who)), {"seat": seat})
        for some in rows.partitions(1000):
            op.bulk_insert(seen, [_seen(seat, row) for row in some])
    # A host who still waits for a guest has seen no game, but has been here.
    op.execute("""
        INSERT INTO seen (room, seat, over, game, turn, at, notice_game, notice_turn, notice_call,
            notice_rules, sent_to)
        SELECT id, 0, 0, 0, 0, host_seen_at, 0, 0, '', '', '' FROM rooms WHERE turn = 0
    """)
    with op.batch_alter_table("rooms", table_kwargs={"sqlite_with_rowid": False}) as rooms:
        rooms.drop_column("opener")
        for who in ("host", "guest"):
            for name in ("told", "seen_at", "reveal_waits"):
                rooms.drop_column(f"{who}_{name}")
