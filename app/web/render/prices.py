"""What a hand's line-ups cost, listed so that a page can show it without knowing the rule."""

from functools import lru_cache

from app.engine.cards import Card, Cards, CardType
from app.engine.phases import Terms
from app.engine.rules import Rules


def price_list(rules: Rules, cards: Cards, terms: Terms) -> str:
    """The cost of each subset of these cards as one hex digit, indexed by the subset's bit mask."""
    # A cost depends on the cards' types alone, so many hands share one list.
    return _price_list(rules, tuple(card.type for card in cards), Terms(0, priced=terms.priced))


@lru_cache(maxsize=2048)
def _price_list(rules: Rules, types: tuple[CardType, ...], terms: Terms) -> str:
    choices: list[Cards] = [()]
    for card_type in types:
        choices += [(*choice, Card("", card_type, 0)) for choice in choices]
    return "".join(f"{rules.cost(choice, terms):x}" for choice in choices)
