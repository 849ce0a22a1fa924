"""Chat messages can be reactions, and each finished game has its ending.

An old game's ending follows from the cards that were deployed. The phases are written out here,
and not imported, so that no later change to the code can change what this migration does.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import groupby

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_AMERICAN_BONUS, _MOMENTUM, _DECISIVE_MARGIN = {1: 5, 2: 3, 3: 1}, {2: 3, 3: 1}, 4
# By phase: the next phase and the honour if the Americans win, and the same if the British do.
_PHASES = {
    1: ((2, None), (None, "strategic")),
    2: ((3, "minor_moral"), (5, "strategic")),
    3: ((4, "moral"), (5, "strategic")),
    4: ((8, "major_moral"), (5, "strategic")),
    5: ((7, None), (6, None)),
    6: ((None, None), (None, "total")),
    7: ((None, "total"), (None, None)),
    8: ((10, "strategic"), (9, None)),
    9: ((8, None), (5, "strategic")),
    10: ((7, None), (None, None)),
}
# Text is read as bytes, since a damaged game must not stop the upgrade.
_MOVES = sa.text("""
    SELECT games.room, games.number, deck_set, side = 'british', action = 'resign',
        CAST(cards AS BLOB)
    FROM games CROSS JOIN rooms ON id = games.room
    CROSS JOIN moves ON moves.room = games.room AND moves.game = games.number
    WHERE winner IS NOT NULL AND action != 'exchange'
    ORDER BY games.room, games.number, moves.number
""")
_DECKS = sa.text("SELECT CAST(decks AS BLOB) FROM deck_sets WHERE digest = :digest")
_SAVE = sa.text("UPDATE games SET ending = :ending WHERE room = :room AND number = :number")


def _ending(moves: Iterable[tuple[int, int, bytes]], forces: list[list[int]]) -> str:
    totals: tuple[list[int], list[int]] = [], []
    for side, resigns, cards in moves:
        if resigns:
            return "resigned"
        totals[side].append(sum(forces[side][int(card[1:]) - 1] for card in cards.split()))
    phase, momentum, honours = 1, 0, ["none", "none"]
    for american, british in zip(*totals, strict=True):
        lead = american + _AMERICAN_BONUS.get(phase, 0) - british - momentum * (phase in (5, 6))
        if phase in (5, 6, 7) and abs(lead) < _DECISIVE_MARGIN:
            break
        winner = 0 if lead >= 0 else 1
        following, honour = _PHASES[phase][winner]
        honours[winner] = honour or honours[winner]
        momentum = _MOMENTUM.get(phase, momentum) if winner == 1 else momentum
        phase = following or 0
    return "-".join(honours)


def upgrade() -> None:
    op.add_column("chat_messages", sa.Column("reaction", sa.String))
    for name in ("game", "turn", "phase"):
        op.add_column("chat_messages", sa.Column(name, sa.Integer))
    op.add_column("games", sa.Column("ending", sa.String))
    connection = op.get_bind()

    @lru_cache(maxsize=64)
    def forces_in(digest: str) -> list[list[int]]:
        decks = json.loads(connection.scalar(_DECKS, {"digest": digest}))
        return [[card[2] for card in deck for _ in range(card[0])] for deck in decks]

    endings = []
    for (room, number, digest), rows in groupby(connection.execute(_MOVES), lambda row: row[:3]):
        with suppress(LookupError, TypeError, ValueError):
            ending = _ending([(row[3], row[4], row[5]) for row in rows], forces_in(digest))
            endings.append({"room": room, "number": number, "ending": ending})
    if endings:
        connection.execute(_SAVE, endings)
