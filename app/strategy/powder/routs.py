"""Playing for a rout, and against one, when the spend hardly matters to who wins the battle."""

from functools import cache
from statistics import fmean

from app.engine.cards import AMERICAN, BRITISH, SIDES
from app.engine.phases import Honours
from app.engine.rules import Rules
from app.engine.view import View
from app.strategy.chances.book_cache import clash_at
from app.strategy.chances.clash import Clash, not_behind
from app.strategy.chances.counting import Unseen, sample_profiles, unseen
from app.strategy.chances.judgement import SLIGHT
from app.strategy.chances.position import Chances, Position
from app.strategy.chances.profile import MOST_SPENT, Profiles
from app.strategy.chances.spending import Option, Spender

# The phases in which a rout can come, and those that lead to them.
ROUT_PHASES, _BEFORE_A_ROUT = (6, 7), (5, 10)
# Between level sides, to win the battle is to rout the enemy.
_LEVEL = Honours("moral", "strategic")


def rout_options(view: View) -> list[Option]:
    """The useful line-ups, with each side's chance of a rout. Empty if more is at stake."""
    assert view.hand is not None
    if view.phase in _BEFORE_A_ROUT:
        options = Spender(view, clash_at(view, rough=True)).options(view.hand.cards)
        scores = [option.score for option in options]
        if max(scores) - min(scores) >= SLIGHT:
            return []
    elif view.phase not in ROUT_PHASES:
        return []
    return Spender(view, _clash(view)).options(view.hand.cards)


def _clash(view: View) -> Clash:
    rules, (stage, stocks) = view.rules, Position.of(view)
    position = Position(stage._replace(honours=_LEVEL), stocks)
    counted = sample_profiles(position, rules, [unseen(view, side) for side in SIDES], rough=False)
    whole_decks = [Unseen(view.decks[side], ()) for side in SIDES]
    later = sample_profiles(position, rules, whole_decks, rough=True)
    return Clash(position, rules, counted, cache(lambda last: _last_phase(last, rules, later)))


def _last_phase(position: Position, rules: Rules, profiles: Profiles) -> Chances:
    """Both sides spend all that they can, so there is nothing to solve."""
    terms = position.terms(rules)
    bonus = terms[AMERICAN].bonus - terms[BRITISH].bonus
    american, british = (
        [third[min(stock, MOST_SPENT)] for third in profiles[side]]
        for side, stock in zip(SIDES, position.stocks, strict=True)
    )
    (lead, above), _ = position.stage.results()
    leads = fmean([not_behind(one, other, bonus - lead) for one in american for other in british])
    return Chances(leads, 0) if above == AMERICAN else Chances(0, 1 - leads)
