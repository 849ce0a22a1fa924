"""Remarks on cards that differ from a built-in one in one language only."""

from collections import defaultdict
from collections.abc import Collection
from operator import eq

from app.wording.language import LANGUAGES, Language

from .card_row import Row
from .faults import Fault, fault, listed
from .pack import Face


def half_changed(rows: list[Row], builtin: Collection[Face]) -> list[Fault]:
    if not any(row.face.name_es or row.face.text_es for row in rows):
        return []  # The file is in one language.
    cards: dict[tuple[str, Language], list[str]] = defaultdict(list)
    for row in rows:
        face = row.face
        nearest = max(builtin, key=lambda other: sum(map(eq, face, other)))
        for part, shown in (("name", Face.name_in), ("text", Face.text_in)):
            changed = [each for each in LANGUAGES if shown(face, each) != shown(nearest, each)]
            if len(changed) == 1:
                cards[part, changed[0]].append(f"{row.number} ({face.name})")
    return [
        fault(0, "half-changed", part=part, changed=language, **listed(names))
        for (part, language), names in cards.items()
    ]
