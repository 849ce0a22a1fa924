"""What a player is shown while choosing cards: their hand, its prices, and the enemy's strength."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from app.engine.cards import Card, Cards, CardType, Side, force_of, in_order
from app.engine.game import Hand
from app.engine.layout import Layout, hand_layout, types_to_draw
from app.engine.phases import PHASES, DeployRules
from app.engine.rules import LineUp, Rules
from app.engine.view import View
from app.strategy.chances.counting import reach, unseen

from .room import RoomView

# The enemy's cards are called strong or weak if their mean force is this far from their deck's.
_NOTABLE_SHARE = 0.08
_LABEL_HEIGHT = 24  # In percent of the spend chart. Of two labels that are closer, one is left out.


class EnemyStrength(NamedTuple):
    """What a player can weigh a spend against. All of it follows from public cards."""

    side: Side
    free: int  # The enemy's mean total if they spend no powder.
    paid: int  # And if they spend all that they can.
    cards: Literal["strong", "weak", "usual"]
    spent: tuple[int, ...]  # What this friend spent in this phase of their last games.
    link_fields: Mapping[str, object]  # The query of the page that lists their possible cards.


class Mark(NamedTuple):
    """A level in the spend chart. Each `top` is in percent, from the top of the chart."""

    top: int
    label: str


class SpendChart(NamedTuple):
    columns: list[tuple[LineUp, int, int]]  # Each with its total and its top.
    marks: tuple[Mark, ...]  # The enemy's totals, the lowest first.
    # The margin that decides this phase: positive to be won by, negative not to be lost by.
    margin: int
    margin_tops: tuple[int, ...]


class HandView(NamedTuple):
    """A side's own hand. The rest is in properties, so it is worked out only for a render."""

    held: Hand
    rules: Rules
    phase: int
    side: Side
    deck: Cards
    discards: Cards

    @classmethod
    def of(cls, view: View) -> "HandView":
        assert view.hand and view.side and view.phase
        deck, discards = view.decks[view.side], view.side_view(view.side).discards
        return cls(view.hand, view.rules, view.phase, view.side, deck, discards)

    @property
    def layout(self) -> Layout:
        return hand_layout(self.held.cards, self.side, self.deploy_rules)

    @property
    def to_draw(self) -> Counter[CardType]:
        return types_to_draw(self.deck, self.held.cards, self.discards)

    @property
    def cards(self) -> Cards:
        """In the order in which they stand, which is also that of the form's fields."""
        layout = self.layout
        return (*(card for place in layout.places for card in place.cards), *layout.spares)

    @property
    def deploy_rules(self) -> DeployRules:
        return self.held.deploy_rules

    @property
    def line_ups(self) -> tuple[LineUp, ...]:
        """The line-ups that are worth choosing, cheapest first."""
        return _line_ups(self.rules, self.held.cards, self.deploy_rules)

    @property
    def has_spend_to_choose(self) -> bool:
        """In the battle's last phase there is nothing to save powder for, and so no choice."""
        return len(self.line_ups) > 1 and not PHASES[self.phase].rout_side

    def spend_chart(self, enemy: EnemyStrength) -> SpendChart:
        phase, line_ups, bonus = PHASES[self.phase], self.line_ups, self.deploy_rules.bonus
        margin = phase.branch(self.side).margin or -phase.branch(enemy.side).margin
        enemy_totals = sorted({enemy.free, enemy.paid})
        highest = max(line_ups[-1].force + bonus, enemy.paid + max(0, margin), 1)

        def top(total: int) -> int:
            return round(100 - 100 * max(0, total) / highest)

        is_crowded = top(enemy.free) - top(enemy.paid) < _LABEL_HEIGHT
        marks = tuple(
            Mark(top(total), "" if is_crowded and total < enemy.paid else str(total))
            for total in enemy_totals
        )
        return SpendChart(
            [(each, each.force + bonus, top(each.force + bonus)) for each in line_ups],
            marks,
            margin,
            tuple(top(total + margin) for total in enemy_totals) if margin else (),
        )

    def cost(self, cards: Cards) -> int:
        return self.rules.cost(cards, self.deploy_rules)

    @property
    def price_list(self) -> str:
        """The cost of each subset of the cards as one hex digit, indexed by the subset's bit mask.

        With this, the page's script can show any selection's cost without knowing the rule.
        """
        return _price_list(self.rules, tuple(card.type for card in self.cards))


@lru_cache(maxsize=16)  # One render asks several times.
def _line_ups(rules: Rules, cards: Cards, deploy_rules: DeployRules) -> tuple[LineUp, ...]:
    return tuple(rules.useful_line_ups(in_order(cards), deploy_rules))


@lru_cache(maxsize=2048)  # A cost depends on the cards' types alone, so many hands share a list.
def _price_list(rules: Rules, types: tuple[CardType, ...]) -> str:
    subsets: list[Cards] = [()]
    for card_type in types:
        subsets += [(*subset, Card("", card_type, 0)) for subset in subsets]
    return "".join(f"{rules.cost(subset, DeployRules(0, priced=True)):x}" for subset in subsets)


def enemy_strength(room: RoomView, view: View, side: Side) -> EnemyStrength | None:
    deploy_rules = view.side_view(side).deploy_rules
    if not deploy_rules.priced:
        return None
    cards, deck = unseen(view, side), view.decks[side]
    lead = cards.mean_force * len(deck) / force_of(deck) - 1
    return EnemyStrength(
        side,
        *reach(cards, view.rules, deploy_rules),
        cards="usual" if abs(lead) < _NOTABLE_SHARE else "strong" if lead > 0 else "weak",
        spent=room.friend.spent if room.friend else (),
        link_fields={"game": room.tag, "turn": view.turn, "side": side},
    )


def is_first_with_spares(view: View) -> bool:
    """Whether this is the game's first exchange in which the side holds a spare."""
    if view.hand is None or (side := view.side) is None:
        return False

    def had_spares(hand: Hand) -> bool:
        dealt = tuple(card for card in hand.cards if card not in hand.drawn) + hand.set_aside
        return bool(hand_layout(dealt, side, hand.deploy_rules).spares)

    return not any(had_spares(past.hand(side)) for past in view.reveals) and had_spares(view.hand)
