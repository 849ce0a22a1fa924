"""What a hand's line-ups and exchanges do for the chance of winning the battle."""

from collections.abc import Sequence
from math import exp
from random import Random
from statistics import fmean
from typing import NamedTuple

from app.engine.cards import Cards
from app.engine.rules import LineUp
from app.engine.view import View

from . import odds
from .clash import Plan
from .profile import Strength
from .shelf import clash_at

# A line-up that scores this much less than another is chosen 2.7 times less often.
_WAVERING = 0.0125
# Within this of the best, a choice belongs to good play's mix.
SOUND = 0.03


class Option(NamedTuple):
    line_up: LineUp
    score: float  # the chance of winning the battle, with a draw as a half


class Spender:
    """One side in one phase, against an enemy who plays well. It knows only that side's view."""

    def __init__(self, view: View) -> None:
        assert view.side is not None and view.hand is not None
        self._view, self._side, self._hand = view, view.side, view.hand
        self._clash = clash_at(view)
        self._scores: dict[tuple[int, int], float] = {}

    @property
    def opening_score(self) -> float:
        """Before the deal."""
        return self._clash.chances().score(self._side)

    def option(self, line_up: LineUp) -> Option:
        key = line_up.force, line_up.cost
        if key not in self._scores:
            self._scores[key] = self._clash.after(self._side, _plan(line_up)).score(self._side)
        return Option(line_up, self._scores[key])

    def options(self, cards: Cards) -> list[Option]:
        return [self.option(line_up) for line_up in self._view.rules.menu(cards, self._hand.terms)]

    def wins_phase(self, line_up: LineUp) -> float:
        return self._clash.wins_phase(self._side, _plan(line_up))

    def after_draws(self, out: Cards, draws: int) -> list[Option]:
        """The best option after each of a sample of draws. Every exchange gets the same sample."""
        kept = tuple(card for card in self._hand.cards if card not in out)
        samples = odds.sample_draws(self._view, len(out), draws if out else 1)
        return [best_of(self.options(kept + drawn)) for drawn in samples]

    def after_exchange(self, out: Cards, draws: int) -> float:
        return fmean(option.score for option in self.after_draws(out, draws))


def _plan(line_up: LineUp) -> Plan:
    return Plan(line_up.cost, Strength(line_up.force, 0))


def best_of(options: Sequence[Option]) -> Option:
    return max(options, key=lambda option: (option.score, option.line_up.force))


def mixed_choice(options: Sequence[Option], chance: Random) -> Option:
    """Mostly the best, and often one nearly as good: this is the bluff."""
    weights = [exp(option.score / _WAVERING) for option in options]
    return chance.choices(options, weights)[0]
