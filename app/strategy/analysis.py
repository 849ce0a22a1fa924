"""A game looked at afterwards: what each exchange was worth, and how much was luck."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from app.engine.cards import SIDES, Cards, Side, force_of, in_order
from app.engine.game import Game, Hand, Reveal
from app.engine.view import View, view
from app.records.record import Record

from . import odds

PHASES_A_PAGE = 12


class Verdict(NamedTuple):
    """One side's phase. Its total is deal + choice + draw + bonus."""

    dealt: Cards
    best_exchange: Cards
    made: float
    best: float
    at_hand: int  # the best line-up after the draw
    deployed: int
    bonus: int

    @property
    def deal(self) -> float:
        return self.best

    @property
    def choice(self) -> float:
        return self.made - self.best + self.deployed - self.at_hand

    @property
    def draw(self) -> float:
        return self.at_hand - self.made

    @property
    def total(self) -> int:
        return self.deployed + self.bonus


class Analysed(NamedTuple):
    turn: int
    reveal: Reveal
    verdicts: Mapping[Side, Verdict]


class Review(NamedTuple):
    end: View
    phases: tuple[Analysed, ...]

    @property
    def decisive_part(self) -> tuple[str, Side, float]:
        """Of deal, choice and draw, the one that parted the sides most; for whom; how far."""

        def lead(part: str) -> float:
            pairs = (phase.verdicts.values() for phase in self.phases)
            return float(sum(getattr(ours, part) - getattr(theirs, part) for ours, theirs in pairs))

        part = max(("deal", "choice", "draw"), key=lambda part: abs(lead(part)))
        return part, SIDES[lead(part) < 0], abs(lead(part))


def analyse(record: Record, first_turn: int = 1) -> Iterator[Analysed]:
    """Each phase that was revealed. Raises BadRecord."""
    positions = record.positions()
    dealt = next(positions)
    for game in positions:
        if game.turn > dealt.turn:
            if dealt.turn >= first_turn:
                reveal = game.reveals[-1]
                verdicts = {side: _judge(dealt, side, reveal.hand(side)) for side in SIDES}
                yield Analysed(dealt.turn, reveal, verdicts)
            dealt = game


def review(record: Record, turn: int) -> Review:
    """The page of phases that holds this turn."""
    first = turn - (turn - 1) % PHASES_A_PAGE
    return Review(view(record.replay(), None), tuple(islice(analyse(record, first), PHASES_A_PAGE)))


def _judge(dealt: Game, side: Side, played: Hand) -> Verdict:
    means = odds.means(view(dealt, side))
    best = odds.best_exchange(means)
    return Verdict(
        dealt=in_order(dealt.army(side).hand.cards),
        best_exchange=best,
        made=means[in_order(played.set_aside)],
        best=means[best],
        at_hand=force_of(dealt.rules.strongest(played.cards, played.terms)),
        deployed=force_of(played.line_up),
        bonus=played.terms.bonus,
    )
