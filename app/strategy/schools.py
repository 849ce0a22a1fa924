"""How each rule set is played and judged: the one place that tells them apart."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from app.engine.cards import Side
from app.engine.game import Game, Hand
from app.engine.powder import POWDER
from app.engine.rules import CLASSIC, Rules
from app.engine.view import View

from . import classic_advice, classic_policies, powder_advice, powder_policies
from .policy import Policy

Verdict = classic_advice.Verdict | powder_advice.Verdict


class School(NamedTuple):
    policies: Mapping[str, Policy]
    fair_test: Policy  # plays both sides, to tell whether decks are fair
    hinted_steps: tuple[str, ...]
    hint: Callable[[View, Collection[str]], object]
    judge: Callable[[Game, Side, Hand], Verdict]
    # The phases that can be judged in a few milliseconds, and so without the worker.
    quick_phases: int


SCHOOLS: Mapping[Rules, School] = {
    CLASSIC: School(
        classic_policies.POLICIES,
        classic_policies.FAIR_TEST,
        hinted_steps=("exchange",),
        hint=classic_advice.hint,
        judge=classic_advice.judge,
        quick_phases=12,
    ),
    POWDER: School(
        powder_policies.POLICIES,
        powder_policies.FAIR_TEST,
        hinted_steps=("exchange", "deploy"),
        hint=powder_advice.hint,
        judge=powder_advice.judge,
        quick_phases=0,
    ),
}
