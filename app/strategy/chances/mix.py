"""Good play where both sides choose at once: a mix of choices, for each kind of hand."""

from collections.abc import Sequence
from math import exp
from operator import mul

# A choice that scores this much less than another is played e (2.7) times less often.
WAVERING = 0.0125
# The share of its old estimates that a side keeps in each round. With less, the mixes swing about.
_MEMORY = 0.75
# The answer is the mean of the last few rounds, which evens out what swing is left.
_ROUNDS, _ROUNDS_AVERAGED = 12, 4
# The share of all hands that make each choice.
Mix = list[float]
# For each kind of hand, the places of the choices that it has. All kinds are equally likely.
Menus = list[list[int]]
# A figure for each American choice (the rows) against each British choice (the columns).
Matrix = list[list[float]]


def mixes(scores: Matrix, row_menus: Menus, column_menus: Menus) -> tuple[Mix, Mix]:
    """How often each row and each column is played, where rows want a high score and columns a low.

    The sides take turns. Each estimates what its choices score against the other's last mix, and
    plays the better ones more often. The result is known as a quantal response equilibrium.
    """
    column_scores = [[1 - score for score in column] for column in zip(*scores, strict=True)]
    row_estimates, column_estimates = [0.0] * len(scores), [0.0] * len(column_scores)
    rows: list[Mix] = []
    columns = [_mix(column_estimates, column_menus)]
    has_a_choice = any(menu[1:] for menu in row_menus + column_menus)
    for _ in range(_ROUNDS if has_a_choice else 1):
        row_estimates = _updated(row_estimates, scores, columns[-1])
        rows.append(_mix(row_estimates, row_menus))
        column_estimates = _updated(column_estimates, column_scores, rows[-1])
        columns.append(_mix(column_estimates, column_menus))
    return _mean(rows[-_ROUNDS_AVERAGED:]), _mean(columns[-_ROUNDS_AVERAGED:])


def _updated(estimates: list[float], scores: Matrix, enemy: Mix) -> list[float]:
    return [
        _MEMORY * estimate + (1 - _MEMORY) * sum(map(mul, row, enemy))
        for estimate, row in zip(estimates, scores, strict=True)
    ]


def _mix(estimates: list[float], menus: Menus) -> Mix:
    # An estimate is at most 1, so a weight is far from overflowing.
    weights = [exp(estimate / WAVERING) for estimate in estimates]
    mix = [0.0] * len(weights)
    for menu in menus:
        whole = len(menus) * sum([weights[place] for place in menu])
        for place in menu:
            mix[place] += weights[place] / whole
    return mix


def _mean(rounds: Sequence[Mix]) -> Mix:
    return [sum(shares) / len(shares) for shares in zip(*rounds, strict=True)]
