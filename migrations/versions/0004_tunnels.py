"""The tunnel's address at which a seat was last used, or a browser turned its notices on."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for table in ("seats", "subscriptions"):
        op.add_column(table, sa.Column("tunnel", sa.String, nullable=False, server_default=""))
