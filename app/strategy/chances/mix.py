"""Good play where both sides choose at once: a mix of choices, for each third of hands."""

from collections.abc import Sequence
from math import exp
from operator import mul

from .profile import THIRDS

_ROUNDS, _ROUNDS_AVERAGED = 40, 20
_MEMORY, _STEP = 0.9, 8
Mix = list[float]


def mixes(scores: Sequence[Sequence[float]]) -> tuple[Mix, Mix]:
    """How often each row and each column is played, where rows want a high score and columns a low.

    Each side's choices are listed third by third. Round after round, both lean towards what pays
    against the other's last mix.
    """
    if len(scores) == len(scores[0]) == THIRDS:  # neither side has a choice
        return [1 / THIRDS] * THIRDS, [1 / THIRDS] * THIRDS
    payoffs = scores, [[1 - score for score in column] for column in zip(*scores, strict=True)]
    leanings = [[0.0] * len(table) for table in payoffs]
    played = [[_mix(leaning) for leaning in leanings]]
    for _ in range(_ROUNDS):
        leanings = [
            [
                _MEMORY * lean + _STEP * sum(map(mul, row, enemy))
                for lean, row in zip(leaning, table, strict=True)
            ]
            for leaning, table, enemy in zip(leanings, payoffs, reversed(played[-1]), strict=True)
        ]
        played.append([_mix(leaning) for leaning in leanings])
    rows, columns = zip(*played[-_ROUNDS_AVERAGED:], strict=True)
    return _mean(rows), _mean(columns)


def _mix(leaning: list[float]) -> Mix:
    size, mix = len(leaning) // THIRDS, []
    for first in range(0, len(leaning), size):
        # A leaning is at most _STEP / (1 - _MEMORY), far from overflowing.
        weights = list(map(exp, leaning[first : first + size]))
        whole = THIRDS * sum(weights)
        mix += [weight / whole for weight in weights]
    return mix


def _mean(rounds: Sequence[Mix]) -> Mix:
    return [sum(shares) / len(shares) for shares in zip(*rounds, strict=True)]
