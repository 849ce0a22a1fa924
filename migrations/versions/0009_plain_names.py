"""Tables and columns get the names that the code uses. No stored value changes."""

from alembic import op

revision = "0009"
down_revision = "0008"

_TABLES = {
    "packs": "deck_sets",
    "holders": "seat_browsers",
    "stretches": "autoplays",
    "lines": "chat_messages",
    "seen": "last_seen",
}
_COLUMNS = (
    ("rooms", "pack", "deck_set"),
    ("rooms", "presses", "idempotency_keys"),
    ("rooms", "host_call", "host_pending"),
    ("rooms", "guest_call", "guest_pending"),
    ("chat_messages", "press", "submission_id"),
    ("last_seen", "notice_game", "notified_game"),
    ("last_seen", "notice_turn", "notified_turn"),
    ("last_seen", "notice_call", "notified_pending"),
    ("last_seen", "notice_rules", "notified_rules"),
)


def upgrade() -> None:
    op.drop_index("ix_rooms_pack")
    op.drop_index("ix_holders_browser")
    for old, new in _TABLES.items():
        op.rename_table(old, new)
    for table, old, new in _COLUMNS:
        op.alter_column(table, old, new_column_name=new)
    op.create_index("ix_rooms_deck_set", "rooms", ["deck_set"])
    op.create_index("ix_seat_browsers_browser", "seat_browsers", ["browser"])
