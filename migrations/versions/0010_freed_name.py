"""A guest whose seat was freed keeps their name, in case they join again."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("freed_name", sa.String, nullable=False, server_default=""))
