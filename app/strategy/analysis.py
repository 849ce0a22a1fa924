"""A game looked at afterwards, phase by phase."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from app.engine.cards import SIDES, Side
from app.engine.game import Game, Reveal
from app.records.record import Record

from . import shelf
from .position import Chances, Position
from .schools import SCHOOLS, Ledger


class Analysed(NamedTuple):
    reveal: Reveal
    ledgers: Mapping[Side, Ledger]


def deals(record: Record) -> Iterator[tuple[Game, Reveal]]:
    """Each phase that was revealed, with the game as it was dealt. Raises BadRecord."""
    positions = record.positions()
    dealt = next(positions)
    for game in positions:
        if game.turn > dealt.turn:
            yield dealt, game.reveals[-1]
            dealt = game


def analyse(record: Record) -> Iterator[Analysed]:
    ledger = SCHOOLS[record.rules].ledger
    for dealt, reveal in deals(record):
        yield Analysed(reveal, {side: ledger(dealt, side, reveal.hand(side)) for side in SIDES})


def chances(game: Game) -> list[Chances]:
    """As each revealed phase began. For other decks than the built-in ones, seconds of work."""
    outlooks = shelf.learn(game.decks, game.rules).outlooks
    return [outlooks[Position.before(reveal)].chances for reveal in game.reveals]
