"""Rule sets, what each player has been told, freed seats, games put away, and ids for chat."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _add_text(table: str, name: str, default: str = "") -> None:
    op.add_column(table, sa.Column(name, sa.String, nullable=False, server_default=default))


def upgrade() -> None:
    _add_text("rooms", "rules", "classic")
    _add_text("games", "rules", "classic")
    op.add_column("rooms", sa.Column("rematch_rules", sa.String))
    op.add_column("rooms", sa.Column("freed_by", sa.Integer))
    op.add_column("rooms", sa.Column("opener", sa.Integer))
    for name in ("freed_browsers", "host_told", "guest_told"):
        _add_text("rooms", name)
    op.add_column("seats", sa.Column("put_away", sa.Integer, nullable=False, server_default="-1"))
    _add_text("lines", "send")
