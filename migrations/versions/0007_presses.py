"""A room remembers its players' latest presses, so that one that comes again is not done again."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("presses", sa.String, nullable=False, server_default=""))
    op.alter_column("lines", "send", new_column_name="press")
