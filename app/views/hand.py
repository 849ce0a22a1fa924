"""What a player is shown while choosing cards: their hand, its prices, and the enemy's strength."""

from functools import lru_cache
from typing import NamedTuple

from app.engine.cards import Card, Cards, CardType, Side, force_of, in_order
from app.engine.game import Hand
from app.engine.phases import PHASES, DeployRules
from app.engine.rules import LineUp, Rules
from app.engine.view import View
from app.strategy.chances.counting import reach, unseen
from app.strategy.policy import default_exchange

from .room import RoomView

# The enemy's cards are called strong or weak if their mean force is this far from their deck's.
_NOTABLE_SHARE = 0.08


class HandView(NamedTuple):
    """A side's own hand. The rest is in properties, so it is worked out only for a render."""

    held: Hand
    rules: Rules
    phase: int
    side: Side

    @property
    def cards(self) -> Cards:
        return in_order(self.held.cards)

    @property
    def deploy_rules(self) -> DeployRules:
        return self.held.deploy_rules

    @property
    def attacks(self) -> bool:
        return self.side == PHASES[self.phase].attacker

    @property
    def line_ups(self) -> list[LineUp]:
        """The line-ups that are worth choosing, cheapest first."""
        return self.rules.useful_line_ups(self.cards, self.deploy_rules)

    @property
    def has_spend_to_choose(self) -> bool:
        """In the battle's last phase there is nothing to save powder for, and so no choice."""
        return len(self.line_ups) > 1 and not PHASES[self.phase].rout_side

    @property
    def default_exchange(self) -> Cards:
        return default_exchange(self.rules, self.cards, self.deploy_rules)

    def cost(self, cards: Cards) -> int:
        return self.rules.cost(cards, self.deploy_rules)

    @property
    def price_list(self) -> str:
        """The cost of each subset of the cards as one hex digit, indexed by the subset's bit mask.

        With this, the page's script can show any selection's cost without knowing the rule.
        """
        return _price_list(self.rules, tuple(card.type for card in self.cards))


@lru_cache(maxsize=2048)  # A cost depends on the cards' types alone, so many hands share a list.
def _price_list(rules: Rules, types: tuple[CardType, ...]) -> str:
    subsets: list[Cards] = [()]
    for card_type in types:
        subsets += [(*subset, Card("", card_type, 0)) for subset in subsets]
    return "".join(f"{rules.cost(subset, DeployRules(0, priced=True)):x}" for subset in subsets)


def enemy_strength(room: RoomView, view: View, side: Side) -> dict[str, object] | None:
    """What a player can weigh a spend against. All of it follows from public cards."""
    deploy_rules = view.side_view(side).deploy_rules
    if not deploy_rules.priced:
        return None
    cards, deck = unseen(view, side), view.decks[side]
    free, paid = reach(cards, view.rules, deploy_rules)
    lead = cards.mean_force * len(deck) / force_of(deck) - 1
    return {
        "side": side,
        "free": free,
        "paid": paid,
        "cards": "usual" if abs(lead) < _NOTABLE_SHARE else "strong" if lead > 0 else "weak",
        "spent": room.friend.spent if room.friend else (),
        "sheet": {"game": room.tag, "turn": view.turn, "side": side},
    }
