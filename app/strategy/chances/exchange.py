"""The exchange that a good player makes, under either rule set."""

from app.engine.cards import MAX_FORCE, Cards, force_of
from app.engine.view import View

from . import odds

# A card below this share of its deck's mean force is not worth its powder.
_WORTHLESS = 0.52


def good_exchange(view: View) -> Cards:
    """The exchange with the best mean worth. Under Powder, each type's best card counts twice."""
    assert view.side is not None and view.hand is not None
    if not view.hand.terms.priced:
        return odds.best_exchange(odds.means(view))
    deck = view.decks[view.side]
    # In hundredths, so that equal means are equal.
    floor = round(100 * _WORTHLESS * force_of(deck) / len(deck))
    worth = [max(0, 100 * force - floor) for force in range(MAX_FORCE + 1)]
    drawn = odds.mean_worth_drawn(view, worth)
    return odds.best_exchange(
        {
            out: mean + drawn[len(out)] - sum(worth[card.force] for card in out)
            for out, mean in odds.means(view, worth).items()
        }
    )
