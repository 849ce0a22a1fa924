"""How each rule set is played and judged: the one place that tells them apart."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from app.engine.cards import Side
from app.engine.game import Game, Hand
from app.engine.powder import POWDER
from app.engine.rules import CLASSIC, Rules
from app.engine.view import View

from . import classic_advice, classic_policies, powder_advice, powder_policies, verdict
from .policy import Policy

Ledger = classic_advice.Ledger | verdict.Verdict


class School(NamedTuple):
    policies: Mapping[str, Policy]
    fair_test: Policy  # plays both sides, to tell whether decks are fair
    hinted_steps: tuple[str, ...]
    hint: Callable[[View, Collection[str]], object]
    ledger: Callable[[Game, Side, Hand], Ledger]


SCHOOLS: Mapping[Rules, School] = {
    CLASSIC: School(
        classic_policies.POLICIES,
        classic_policies.FAIR_TEST,
        hinted_steps=("exchange",),
        hint=classic_advice.hint,
        ledger=classic_advice.ledger,
    ),
    POWDER: School(
        powder_policies.POLICIES,
        powder_policies.FAIR_TEST,
        hinted_steps=("exchange", "deploy"),
        hint=powder_advice.hint,
        ledger=verdict.judge,
    ),
}
