"""What a player is told of the enemy while choosing a spend."""

from app.engine.cards import Side
from app.engine.view import View
from app.rooms.table import Table
from app.strategy.chances.book_cache import reach


def enemy_facts(table: Table, view: View, side: Side) -> dict[str, object] | None:
    """What a player may weigh a spend against. All of it is public."""
    if not view.camp(side).terms.priced:
        return None
    free, paid = reach(view, side)
    return {"side": side, "free": free, "paid": paid, "spent": table.friend_spent}
