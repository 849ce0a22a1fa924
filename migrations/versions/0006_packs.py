"""The first release's packs get today's form, and games lose a column that nothing reads."""

import json
from itertools import groupby

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_KEYS = ("type", "force", "name", "text", "name_es", "text_es")


def _as_runs(decks: str) -> str:
    """The first release wrote every card. Now equal cards are written once, after their count."""
    stored = json.loads(decks)
    runs = [
        [
            [len(list(copies)), *card]
            for card, copies in groupby([one[key] for key in _KEYS] for one in stored[side])
        ]
        for side in ("american", "british")
    ]
    return json.dumps(runs, ensure_ascii=False)


def upgrade() -> None:
    database = op.get_bind()
    change = sa.text("UPDATE packs SET decks = :decks WHERE digest = :digest")
    for digest, decks in database.execute(
        sa.text("SELECT * FROM packs WHERE decks LIKE '{%'")
    ).all():
        try:
            database.execute(change, {"digest": digest, "decks": _as_runs(decks)})
        except (LookupError, TypeError, ValueError):
            continue  # A damaged pack stops its own rooms, and must not stop the upgrade.
    with op.batch_alter_table("games", table_kwargs={"sqlite_with_rowid": False}) as games:
        games.drop_column("format")
