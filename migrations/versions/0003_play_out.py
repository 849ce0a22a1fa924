"""Battles that are played out, reveals that wait, declined rematches and hidden games."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _add_flag(table: str, name: str) -> None:
    op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default="0"))


def _mark_hidden_games() -> None:
    """One flag replaces two numbers, and is set wherever those kept a game off a list."""
    _add_flag("seats", "hidden")
    op.execute("""
        UPDATE seats SET hidden = 1 WHERE EXISTS (
            SELECT 1 FROM rooms WHERE id = room AND (
                put_away = revision
                OR unlisted = game AND CASE seat WHEN 0 THEN host_call ELSE guest_call END = 'over'
            )
        )
    """)
    with op.batch_alter_table("seats", table_kwargs={"sqlite_with_rowid": False}) as seats:
        seats.drop_column("unlisted")
        seats.drop_column("put_away")


def upgrade() -> None:
    _mark_hidden_games()
    op.add_column("rooms", sa.Column("declined_by", sa.Integer))
    _add_flag("moves", "automatic")
    _add_flag("rooms", "host_reveal_waits")
    _add_flag("rooms", "guest_reveal_waits")
    op.create_table(
        "stretches",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("game", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("result", sa.String, nullable=False),
        sa.Column("asked_in", sa.Integer, nullable=False),
        sa.Column("first_turn", sa.Integer, nullable=False),
        sa.Column("phases", sa.Integer, nullable=False),
        sa.Column("ended", sa.String, nullable=False),
        sa.ForeignKeyConstraint(
            ["room", "game"], ["games.room", "games.number"], ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
