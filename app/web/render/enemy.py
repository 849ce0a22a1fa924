"""What a player is told of the enemy while choosing a spend."""

from app.engine.cards import Side, force_of
from app.engine.view import View
from app.rooms.table import Table
from app.strategy.chances.counting import reach, unseen

# Cards are called strong or weak if their mean force is this share away from their deck's.
_NOTABLE = 0.08


def enemy_facts(table: Table, view: View, side: Side) -> dict[str, object] | None:
    """What a player may weigh a spend against. All of it is public."""
    if not view.camp(side).terms.priced:
        return None
    cards, deck = unseen(view, side), view.decks[side]
    free, paid = reach(cards, view.rules, view.camp(side).terms)
    lead = cards.mean_force * len(deck) / force_of(deck) - 1
    return {
        "side": side,
        "free": free,
        "paid": paid,
        "cards": "strong" if lead >= _NOTABLE else "weak" if lead <= -_NOTABLE else "usual",
        "spent": table.friend_spent,
        "sheet": {"game": table.tag, "turn": view.turn, "side": side},
    }
