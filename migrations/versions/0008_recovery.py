"""Recovery links, when each browser took its seat, and the addresses that players were given."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for table, name in (
        ("rooms", "invitation_address"),
        ("seats", "origin"),
        ("holders", "recovery_key"),
        ("holders", "recovery_address"),
        ("holders", "warning_browser"),
    ):
        op.add_column(table, sa.Column(name, sa.String, nullable=False, server_default=""))
    for name in ("since", "warning_at"):
        op.add_column("holders", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    op.add_column(
        "holders", sa.Column("provisional", sa.Boolean, nullable=False, server_default="0")
    )
    op.execute("UPDATE seats SET origin = tunnel")
    op.create_table(
        "recoveries",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("key", sa.String, nullable=False, index=True),
        sa.Column("ended_address", sa.String, nullable=False),
        sa.Column("link_address", sa.String, nullable=False),
        sa.Column("voided_browser", sa.String, nullable=False),
        sa.Column("voided_at", sa.Integer, nullable=False),
        sa.ForeignKeyConstraint(["room"], ["rooms.id"], ondelete="CASCADE"),
        sqlite_with_rowid=False,
    )
