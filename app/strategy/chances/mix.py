"""Good play where both sides choose at once: a mix of choices, for each third of hands."""

from collections.abc import Sequence
from math import exp
from operator import mul

from .profile import THIRDS

# A choice that scores this much less than another is played e (2.7) times less often.
WAVERING = 0.0125
# The share of its old estimates that a side keeps in each round. With less, the mixes swing about.
_MEMORY = 0.75
# The answer is the mean of the last few rounds, which evens out what swing is left.
_ROUNDS, _ROUNDS_AVERAGED = 12, 4
# The share of all hands that make each choice. The choices are listed third by third.
Mix = list[float]
# A figure for each American choice (the rows) against each British choice (the columns).
Matrix = list[list[float]]


def mixes(scores: Matrix) -> tuple[Mix, Mix]:
    """How often each row and each column is played, where rows want a high score and columns a low.

    The sides take turns. Each estimates what its choices score against the other's last mix, and
    plays the better ones more often. The result is known as a quantal response equilibrium.
    """
    if len(scores) == len(scores[0]) == THIRDS:  # neither side has a choice
        return [1 / THIRDS] * THIRDS, [1 / THIRDS] * THIRDS
    column_scores = [[1 - score for score in column] for column in zip(*scores, strict=True)]
    row_estimates, column_estimates = [0.0] * len(scores), [0.0] * len(column_scores)
    rows: list[Mix] = []
    columns = [_mix(column_estimates)]
    for _ in range(_ROUNDS):
        row_estimates = _updated(row_estimates, scores, columns[-1])
        rows.append(_mix(row_estimates))
        column_estimates = _updated(column_estimates, column_scores, rows[-1])
        columns.append(_mix(column_estimates))
    return _mean(rows[-_ROUNDS_AVERAGED:]), _mean(columns[-_ROUNDS_AVERAGED:])


def _updated(estimates: list[float], scores: Matrix, enemy: Mix) -> list[float]:
    return [
        _MEMORY * estimate + (1 - _MEMORY) * sum(map(mul, row, enemy))
        for estimate, row in zip(estimates, scores, strict=True)
    ]


def _mix(estimates: list[float]) -> Mix:
    # An estimate is at most 1, so a weight is far from overflowing.
    weights = [exp(estimate / WAVERING) for estimate in estimates]
    size, mix = len(weights) // THIRDS, []
    for first in range(0, len(weights), size):
        third = weights[first : first + size]
        whole = THIRDS * sum(third)
        mix += [weight / whole for weight in third]
    return mix


def _mean(rounds: Sequence[Mix]) -> Mix:
    return [sum(shares) / len(shares) for shares in zip(*rounds, strict=True)]
