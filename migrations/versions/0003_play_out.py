"""Battles that are played out, the moves that the server made in them, and reveals that wait."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _add_flag(table: str, name: str) -> None:
    op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default="0"))


def upgrade() -> None:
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
