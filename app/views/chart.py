"""The phase chart's geometry. Its branches come from the engine; only the layout is set here."""

from typing import NamedTuple

from app.engine.cards import AMERICAN, ENEMY, SIDES, Side
from app.engine.phases import PHASES

WIDTH, HEIGHT = 86, 34
_ROWS = ((1, 2, 3, 4), (None, 5, 9, 8), (None, 6, 7, 10))
_CELLS = {phase: (x, y) for y, row in enumerate(_ROWS) for x, phase in enumerate(row) if phase}
BOXES = {phase: (4 + 110 * x, 10 + 64 * y) for phase, (x, y) in _CELLS.items()}


class Arrow(NamedTuple):
    """Where a side's win leads. One that ends the battle is a short stub."""

    start: tuple[int, int]
    end: tuple[int, int]

    @property
    def path(self) -> str:
        return "M{} {}L{} {}".format(*self.start, *self.end)

    @property
    def middle(self) -> tuple[int, int]:
        return (self.start[0] + self.end[0]) // 2, (self.start[1] + self.end[1]) // 2


def _arrow(phase: int, winner: Side) -> Arrow:
    (x, y), target = BOXES[phase], PHASES[phase].branch(winner).next
    if target is None:
        both_end = PHASES[phase].branch(ENEMY[winner]).next is None
        x += WIDTH // 2 + both_end * (-24 if winner == AMERICAN else 24)
        return Arrow((x, y + HEIGHT), (x, y + HEIGHT + 14))
    to_x, to_y = BOXES[target]
    if to_y > y:
        lean = (to_x - x) // 7
        return Arrow((x + WIDTH // 2 + lean, y + HEIGHT), (to_x + WIDTH // 2 - lean, to_y - 2))
    two_way = any(PHASES[target].branch(side).next == phase for side in SIDES)
    y += HEIGHT // 2 + two_way * (-7 if winner == AMERICAN else 7)
    return (
        Arrow((x + WIDTH, y), (to_x - 2, y)) if to_x > x else Arrow((x, y), (to_x + WIDTH + 2, y))
    )


ARROWS = {(phase, side): _arrow(phase, side) for phase in PHASES for side in SIDES}
