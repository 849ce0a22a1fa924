"""A game looked at afterwards, phase by phase."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from app.engine.cards import SIDES, Side
from app.engine.game import Reveal
from app.engine.view import View, view
from app.records.record import Record

from .schools import SCHOOLS, Verdict

PHASES_A_PAGE = 12


class Analysed(NamedTuple):
    turn: int
    reveal: Reveal
    verdicts: Mapping[Side, Verdict]


class Review(NamedTuple):
    end: View
    phases: tuple[Analysed, ...]

    def decisive(self, *parts: str) -> tuple[str, Side, float]:
        """Of these parts of a verdict, the one that parted the sides most; for whom; how far."""

        def lead(part: str) -> float:
            pairs = (phase.verdicts.values() for phase in self.phases)
            return float(sum(getattr(ours, part) - getattr(theirs, part) for ours, theirs in pairs))

        part = max(parts, key=lambda part: abs(lead(part)))
        return part, SIDES[lead(part) < 0], abs(lead(part))


def analyse(record: Record, first_turn: int = 1) -> Iterator[Analysed]:
    """Each phase that was revealed. Raises BadRecord."""
    judge, positions = SCHOOLS[record.rules].judge, record.positions()
    dealt = next(positions)
    for game in positions:
        if game.turn > dealt.turn:
            if dealt.turn >= first_turn:
                reveal = game.reveals[-1]
                verdicts = {side: judge(dealt, side, reveal.hand(side)) for side in SIDES}
                yield Analysed(dealt.turn, reveal, verdicts)
            dealt = game


def review(record: Record, turn: int) -> Review:
    """The page of phases that holds this turn."""
    first = turn - (turn - 1) % PHASES_A_PAGE
    return Review(view(record.replay(), None), tuple(islice(analyse(record, first), PHASES_A_PAGE)))
