"""Rooms and games name their rules. All that were stored before are classic."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for table in ("rooms", "games"):
        op.add_column(
            table, sa.Column("rules", sa.String, nullable=False, server_default="classic")
        )
    op.add_column("rooms", sa.Column("rematch_rules", sa.String))
