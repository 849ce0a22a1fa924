"""The worked phase of Powder on the rules page and after 1775: a feint, with the built-in decks."""

from app.decks.reader import builtin
from app.engine.cards import SIDES, Side
from app.engine.game import Hand, Reveal
from app.engine.phases import outcome
from app.engine.powder import POWDER

_FIRST_ATTACK = 2
_LINE_UPS = {"american": ("A02", "A07", "A13", "A15", "A20"), "british": ("B03", "B08")}


def feint() -> Reveal:
    american, british = map(_hand, SIDES)
    winner, branch = outcome(_FIRST_ATTACK, american.total, british.total)
    return Reveal(_FIRST_ATTACK, american, british, winner, branch.honour, branch.next)


def _hand(side: Side) -> Hand:
    cards = tuple(card for card in builtin().decks[side] if card.id in _LINE_UPS[side])
    terms = POWDER.terms(_FIRST_ATTACK, side, 0, POWDER.opening_stock(side))
    return Hand(terms, "deployed", cards, line_up=cards, cost=POWDER.cost(cards, terms))
