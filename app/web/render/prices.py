"""What a hand's line-ups cost, listed so that a page can show it without knowing the rule."""

from app.engine.cards import Cards
from app.engine.phases import Terms
from app.engine.rules import Rules


def price_list(rules: Rules, cards: Cards, terms: Terms) -> str:
    """One hex digit for each choice of these cards. Bit n of its place says if card n is chosen."""
    choices: list[Cards] = [()]
    for card in cards:
        choices += [(*choice, card) for choice in choices]
    return "".join(f"{rules.cost(choice, terms):x}" for choice in choices)
