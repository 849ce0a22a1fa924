"""A side's two choices in a phase, as the review judges them."""

from typing import NamedTuple

from app.engine.cards import Cards
from app.engine.phases import END, PHASES
from app.engine.view import View
from app.strategy.chances.judgement import JudgedExchange, JudgedLineUp, judge_line_up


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
    useful = view.rules.useful_line_ups(view.hand.cards, view.hand.terms)
    ends_the_battle = phase.american.next is END and phase.british.next is END
    if judged.grade == "poor" or (len(useful) > 1 and not ends_the_battle):
        return judged
    is_strongest = judged.made.line_up.force == useful[-1].force
    return judged._replace(grade="forced" if is_strongest else "unimportant")
