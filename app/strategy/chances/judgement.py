"""What each of a player's choices is worth, and whether the choice that they made was good.

A choice is judged on what the player knew at the time, by its `Chances.score`.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from app.engine.cards import Cards, force_of
from app.engine.phases import END, PHASES
from app.engine.rules import LineUp
from app.engine.view import View

from .book_cache import solution_at
from .odds import good_exchange, sample_hands
from .phase_solution import PhaseSolution, Plan
from .position import Chances
from .profile import Strength

# A choice that scores within this much of the best is sound: good players make it too.
SOUND = 0.03
# A difference in score below this is within the error of the estimates.
SLIGHT = 0.01
_DRAWS = 200  # how many draws are sampled to judge an exchange
_EMPTY_LINE_UP = LineUp((), 0, 0)
# Only the review calls a line-up "forced", when there was nothing to choose.
Grade = Literal["good", "poor", "unimportant", "forced"]


class Option(NamedTuple):
    """A line-up, and the battle's chances if it is deployed."""

    line_up: LineUp
    chances: Chances
    score: float  # the chances as one number, for the side that chooses


class Exchange(NamedTuple):
    """An exchange, averaged over a sample of draws that are each played well."""

    out: Cards
    chances: Chances
    score: float


class Evaluator:
    """Rates one side's choices in one phase, against an enemy who plays well."""

    def __init__(self, view: View, solution: PhaseSolution | None = None) -> None:
        assert view.side is not None and view.hand is not None
        self._view, self._side, self._hand = view, view.side, view.hand
        self._solution = solution or solution_at(view)

    @property
    def opening_score(self) -> float:
        """The side's score as the phase began, before the hands were dealt."""
        return self._solution.chances().score(self._side)

    def option(self, line_up: LineUp) -> Option:
        chances = self._solution.after(self._side, plan_of(line_up))
        return Option(line_up, chances, chances.score(self._side))

    def options(self, cards: Cards) -> list[Option]:
        """The useful line-ups of these cards, cheapest first."""
        useful = self._view.rules.useful_line_ups(cards, self._hand.deploy_rules)
        return [self.option(line_up) for line_up in useful]

    def wins_phase(self, line_up: LineUp) -> float:
        return self._solution.wins(self._side, plan_of(line_up))

    def exchange(self, out: Cards, draws: int) -> Exchange:
        hands = sample_hands(self._view, out, draws)
        best = [best_of(self.options(hand)).chances for hand in hands]
        chances = Chances(*map(fmean, zip(*best, strict=True)))
        return Exchange(out, chances, chances.score(self._side))


def plan_of(line_up: LineUp) -> Plan:
    return Plan(line_up.cost, Strength(line_up.force, 0))


def best_of(options: Sequence[Option]) -> Option:
    return max(options, key=lambda option: (option.score, option.line_up.force))


class JudgedExchange(NamedTuple):
    made: Exchange
    best: Exchange
    grade: Grade


class JudgedLineUp(NamedTuple):
    made: Option
    best: Option
    grade: Grade


def judge_exchange(view: View, out: Cards, draws: int = _DRAWS) -> JudgedExchange:
    """Grade the exchange of `out`. The view must be from before the exchange."""
    assert view.hand is not None
    evaluator = Evaluator(view)
    made, good = (evaluator.exchange(cards, draws) for cards in (out, good_exchange(view)))
    best = good if good.score > made.score else made
    worst = min(made.score, *_scores(evaluator, view.hand.cards))
    return JudgedExchange(made, best, _grade(made.score, best.score, worst))


def judge_line_up(view: View, cards: Cards) -> JudgedLineUp:
    """Grade a line-up by its score. The view must be from after the exchange."""
    assert view.hand is not None
    evaluator, hand = Evaluator(view), view.hand
    cost = view.rules.cost(cards, hand.deploy_rules)
    made = evaluator.option(LineUp(cards, force_of(cards), cost))
    best = best_of([made, *evaluator.options(hand.cards)])
    worst = min(made.score, *_scores(evaluator, hand.cards))
    return JudgedLineUp(made, best, _grade(made.score, best.score, worst))


def is_at_stake(view: View) -> bool:
    """Whether the choice of line-up makes a noticeable difference to who wins the battle."""
    assert view.hand is not None
    scores = _scores(Evaluator(view), view.hand.cards)
    return max(scores) - min(scores) >= SLIGHT


def _scores(evaluator: Evaluator, hand: Cards) -> list[float]:
    return [option.score for option in [evaluator.option(_EMPTY_LINE_UP), *evaluator.options(hand)]]


def _grade(made: float, best: float, worst: float) -> Grade:
    if best - worst < SLIGHT:
        return "unimportant"
    # When little is left to win, a small loss can be most of it.
    allowed = max(SLIGHT, min(SOUND, (best - worst) / 3))
    return "poor" if best - made > allowed else "good"


class Choices(NamedTuple):
    """A side's two graded choices in a phase. A step that autoplay made is None."""

    exchange: JudgedExchange | None
    deploy: JudgedLineUp | None

    @property
    def summary(self) -> dict[str, str]:
        """The most notable `grade` of the two, and the `steps` that earned it."""
        choices = self._asdict().items()
        grades = {step: choice.grade if choice else "automatic" for step, choice in choices}
        by_importance = ("poor", "good", "unimportant", "automatic")
        grade = next(grade for grade in by_importance if grade in grades.values())
        steps = [step for step in grades if grades[step] == grade]
        return {"grade": grade, "steps": "both" if steps[1:] else steps[0]}


def judge_deployment(view: View, cards: Cards) -> JudgedLineUp:
    """`judge_line_up` for the review: with no real choice, a line-up is never graded "good"."""
    assert view.hand is not None and view.phase is not None
    judged, phase = judge_line_up(view, cards), PHASES[view.phase]
    useful = view.rules.useful_line_ups(view.hand.cards, view.hand.deploy_rules)
    ends_the_battle = phase.american.next is END and phase.british.next is END
    if judged.grade == "poor" or (len(useful) > 1 and not ends_the_battle):
        return judged
    is_strongest = judged.made.line_up.force == useful[-1].force
    return judged._replace(grade="forced" if is_strongest else "unimportant")
