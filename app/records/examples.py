"""The example games of the rules page: the battle of 1775, and a feint under Powder."""

from functools import cache

from app.decks.reader import builtin
from app.engine.cards import SIDES, Side
from app.engine.game import Hand, Reveal
from app.engine.phases import outcome
from app.engine.powder import POWDER
from app.paths import PACKAGE

from . import record

# The tutorial's screens, in order: "0" is the goal, "1" to "5" are the phases, and "6" is the
# ending. The others are lessons.
STEPS = ("0", "hand", "1", "exchange", "2", "3", "4", "5", "6", "powder")
# The phase and the line-ups of the example feint.
_FIRST_ATTACK = 2
_LINE_UPS = {"american": ("A02", "A07", "A13", "A15", "A20"), "british": ("B03", "B08")}


@cache
def battle_of_1775() -> record.Record:
    return record.read((PACKAGE / "records" / "1775.json").read_bytes())


def feint() -> Reveal:
    """An example phase under Powder, in which the British spend nothing."""
    american, british = map(_hand, SIDES)
    winner, branch = outcome(_FIRST_ATTACK, american.total, british.total)
    return Reveal(_FIRST_ATTACK, american, british, winner, branch.honour, branch.next)


def _hand(side: Side) -> Hand:
    cards = tuple(card for card in builtin().decks[side] if card.id in _LINE_UPS[side])
    deploy_rules = POWDER.deploy_rules(_FIRST_ATTACK, side, 0, POWDER.opening_stock(side))
    cost = POWDER.cost(cards, deploy_rules)
    return Hand(deploy_rules, "deployed", cards, line_up=cards, cost=cost)
