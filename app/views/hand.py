"""What a player is shown while choosing cards: prices, and what is known of the enemy."""

from functools import lru_cache

from app.engine.cards import Card, Cards, CardType, Side, force_of
from app.engine.phases import DeployRules
from app.engine.rules import Rules
from app.engine.view import View
from app.strategy.chances.counting import reach, unseen

from .room import RoomView


def price_list(rules: Rules, cards: Cards, deploy_rules: DeployRules) -> str:
    """The cost of each subset of these cards as one hex digit, indexed by the subset's bit mask."""
    # A cost depends on the cards' types alone, so many hands share one list.
    return _price_list(
        rules, tuple(card.type for card in cards), DeployRules(0, priced=deploy_rules.priced)
    )


@lru_cache(maxsize=2048)
def _price_list(rules: Rules, types: tuple[CardType, ...], deploy_rules: DeployRules) -> str:
    choices: list[Cards] = [()]
    for card_type in types:
        choices += [(*choice, Card("", card_type, 0)) for choice in choices]
    return "".join(f"{rules.cost(choice, deploy_rules):x}" for choice in choices)


# Cards are called strong or weak if their mean force is this share away from their deck's.
_NOTABLE = 0.08


def enemy_facts(room_view: RoomView, view: View, side: Side) -> dict[str, object] | None:
    """What a player may weigh a spend against. All of it is public."""
    if not view.side_view(side).deploy_rules.priced:
        return None
    cards, deck = unseen(view, side), view.decks[side]
    free, paid = reach(cards, view.rules, view.side_view(side).deploy_rules)
    lead = cards.mean_force * len(deck) / force_of(deck) - 1
    return {
        "side": side,
        "free": free,
        "paid": paid,
        "cards": "strong" if lead >= _NOTABLE else "weak" if lead <= -_NOTABLE else "usual",
        "spent": room_view.friend.spent if room_view.friend else (),
        "sheet": {"game": room_view.tag, "turn": view.turn, "side": side},
    }
