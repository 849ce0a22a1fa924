"""Whether a choice was a good one, on what the player knew when they made it."""

from typing import Literal, NamedTuple

from app.engine.cards import Cards, force_of
from app.engine.phases import END, PHASES
from app.engine.rules import LineUp
from app.engine.view import View

from .odds import good_exchange
from .spending import Exchange, Option, Spender, best_of

# Good play mixes the choices whose scores are this close to the best.
SOUND = 0.03
# The estimates can't tell scores apart that are closer than this.
SLIGHT = 0.01
_DRAWS = 200
_NOTHING = LineUp((), 0, 0)
# Only the review calls a line-up "forced", when there was nothing to choose.
Grade = Literal["good", "poor", "unimportant", "forced"]


class JudgedExchange(NamedTuple):
    made: Exchange
    best: Exchange
    grade: Grade


class JudgedLineUp(NamedTuple):
    made: Option
    best: Option
    grade: Grade


def judge_exchange(view: View, out: Cards, draws: int = _DRAWS) -> JudgedExchange:
    """The view is of the hand as it was dealt."""
    assert view.hand is not None
    spender = Spender(view)
    made, good = (spender.exchange(cards, draws) for cards in (out, good_exchange(view)))
    best = good if good.score > made.score else made
    worst = min(made.score, *_scores(spender, view.hand.cards))
    return JudgedExchange(made, best, _grade(made.score, best.score, worst))


def judge_line_up(view: View, cards: Cards) -> JudgedLineUp:
    """The view is of the hand after its exchange."""
    assert view.hand is not None
    spender, hand = Spender(view), view.hand
    made = spender.option(LineUp(cards, force_of(cards), view.rules.cost(cards, hand.deploy_rules)))
    best = best_of([made, *spender.options(hand.cards)])
    worst = min(made.score, *_scores(spender, hand.cards))
    return JudgedLineUp(made, best, _grade(made.score, best.score, worst))


def is_at_stake(view: View) -> bool:
    """Whether the battle's result depends on what is made of this hand."""
    assert view.hand is not None
    scores = _scores(Spender(view), view.hand.cards)
    return max(scores) - min(scores) >= SLIGHT


def _scores(spender: Spender, hand: Cards) -> list[float]:
    return [option.score for option in [spender.option(_NOTHING), *spender.options(hand)]]


def _grade(made: float, best: float, worst: float) -> Grade:
    if best - worst < SLIGHT:
        return "unimportant"
    # When little is left to win, a small loss can be most of it.
    allowed = max(SLIGHT, min(SOUND, (best - worst) / 3))
    return "poor" if best - made > allowed else "good"


class Choices(NamedTuple):
    """A step that the server played is None."""

    exchange: JudgedExchange | None
    deploy: JudgedLineUp | None

    @property
    def summary(self) -> dict[str, str]:
        """The `grade` that is most worth telling, and the `steps` that earned it."""
        grades = {step: one.grade if one else "automatic" for step, one in self._asdict().items()}
        told = ("poor", "good", "unimportant", "automatic")
        grade = next(grade for grade in told if grade in grades.values())
        steps = [step for step in grades if grades[step] == grade]
        return {"grade": grade, "steps": "both" if steps[1:] else steps[0]}


def judge_deployment(view: View, cards: Cards) -> JudgedLineUp:
    """Where there is nothing to weigh, a line-up can be a slip but not a good choice."""
    assert view.hand is not None and view.phase is not None
    judged, phase = judge_line_up(view, cards), PHASES[view.phase]
    useful = view.rules.useful_line_ups(view.hand.cards, view.hand.deploy_rules)
    ends_the_battle = phase.american.next is END and phase.british.next is END
    if judged.grade == "poor" or (len(useful) > 1 and not ends_the_battle):
        return judged
    is_strongest = judged.made.line_up.force == useful[-1].force
    return judged._replace(grade="forced" if is_strongest else "unimportant")
