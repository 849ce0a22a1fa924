"""The computer's policies and the hints for each rule set."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from app.engine.powder import POWDER
from app.engine.rules import CLASSIC, Rules
from app.engine.view import View

from . import classic
from .policy import Policy
from .powder import computer, hints


class Strategy(NamedTuple):
    policies: Mapping[str, Policy]
    fair_test: Policy  # plays both sides, to tell whether decks are fair
    stand_in: Policy  # plays for a player who chose "Auto-play"
    hint: Callable[[View, Collection[str]], object]
    hint_pages: Mapping[str, str]  # the template for each step that has a hint


BY_RULES: Mapping[Rules, Strategy] = {
    CLASSIC: Strategy(
        classic.POLICIES,
        classic.FAIR_TEST,
        stand_in=classic.POLICIES["spares"],
        hint=classic.hint,
        hint_pages={"exchange": "hints/totals.html"},
    ),
    POWDER: Strategy(
        computer.POLICIES,
        computer.FAIR_TEST,
        stand_in=computer.POLICIES["thrifty"],
        hint=hints.hint,
        hint_pages={"exchange": "hints/exchange.html", "deploy": "hints/spend.html"},
    ),
}
