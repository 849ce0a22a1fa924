"""The computer's policies and the hints for each rule set."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from app.engine.powder import POWDER
from app.engine.rules import CLASSIC, Rules
from app.engine.view import View

from . import classic as classic
from . import classic as classic_advice
from .policy import Policy
from .powder import computer as powder
from .powder import hints as powder_advice


class Strategy(NamedTuple):
    policies: Mapping[str, Policy]
    fair_test: Policy  # plays both sides, to tell whether decks are fair
    stand_in: Policy  # plays for someone who has pressed "Play it out"
    hint: Callable[[View, Collection[str]], object]
    hint_pages: Mapping[str, str]  # by the steps that have a hint


BY_RULES: Mapping[Rules, Strategy] = {
    CLASSIC: Strategy(
        classic.POLICIES,
        classic.FAIR_TEST,
        stand_in=classic.POLICIES["spares"],
        hint=classic_advice.hint,
        hint_pages={"exchange": "hints/totals.html"},
    ),
    POWDER: Strategy(
        powder.POLICIES,
        powder.FAIR_TEST,
        stand_in=powder.POLICIES["thrifty"],
        hint=powder_advice.hint,
        hint_pages={"exchange": "hints/exchange.html", "deploy": "hints/spend.html"},
    ),
}
