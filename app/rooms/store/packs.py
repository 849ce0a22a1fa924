"""Storing a pack. Equal cards are stored once with a count, so it is about as small as its file."""

import json
from collections.abc import Iterator
from hashlib import sha256
from itertools import groupby
from weakref import WeakValueDictionary

from sqlmodel import Session

from app.db.tables import PackRow
from app.decks.pack import Face, Pack, pack_of
from app.engine.cards import SIDES, Card

_loaded: WeakValueDictionary[str, Pack] = WeakValueDictionary()


def pack_row(pack: Pack) -> dict[str, str]:
    def runs(cards: tuple[Card, ...]) -> Iterator[list[object]]:
        for card, copies in groupby((one.type, one.force, *pack.faces[one.id]) for one in cards):
            yield [len(list(copies)), *card]

    decks = json.dumps([list(runs(pack.decks[side])) for side in SIDES], ensure_ascii=False)
    return {"digest": sha256(decks.encode()).hexdigest(), "decks": decks}


def load_pack(session: Session, digest: str) -> Pack:
    pack = _loaded.get(digest)
    if pack is None:
        pack = _loaded[digest] = _from_stored(session.get_one(PackRow, digest).decks)
    return pack


def _from_stored(text: str) -> Pack:
    return pack_of(
        (side, copies, card_type, force, Face(*face))
        for side, runs in zip(SIDES, json.loads(text), strict=True)
        for copies, card_type, force, *face in runs
    )
