"""The odds found the slow and obvious way: by listing every draw."""

from collections import Counter
from itertools import combinations

from app.engine.cards import force_of
from app.engine.rules import best_line_up


def listed(game, side, out):
    """How many draws give each force. It reads the real piles, which the odds may not."""
    hand, (pile, discards, _), _ = game.side_state(side)
    kept = tuple(card for card in hand.cards if card not in out)
    if len(out) <= len(pile):
        draws = combinations(pile, len(out))
    else:
        draws = (pile + more for more in combinations(discards, len(out) - len(pile)))
    return Counter(force_of(best_line_up(kept + drawn, hand.deploy_rules)) for drawn in draws)
