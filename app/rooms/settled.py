"""When a battle is as good as decided, so that a player may leave the rest to the server."""

from app.engine.cards import AMERICAN, BRITISH
from app.engine.phases import Winner
from app.engine.view import View
from app.strategy.chances.book_cache import known
from app.strategy.chances.position import Position

_SETTLED = 0.95


def settled_result(view: View) -> Winner | None:
    """The result that is certain or, if the decks' book is at hand, all but certain."""
    chances = _chances(view)
    return next((result for result in chances if chances[result] >= _SETTLED), None)


def is_unsettled(view: View, result: Winner) -> bool:
    """Whether `result` is no longer settled. It is False while the decks' book is not available."""
    return bool(_chances(view)) and settled_result(view) != result


def _chances(view: View) -> dict[Winner, float]:
    if view.certain_winner:
        return {view.certain_winner: 1}
    if view.over or not (book := known(view.decks, view.rules)):
        return {}
    chances = book.chances[Position.of(view)]
    return {AMERICAN: chances.american, BRITISH: chances.british, "draw": chances.draw}
