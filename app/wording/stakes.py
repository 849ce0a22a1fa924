"""The goal and the stakes in words, for one side's player or, with no side, for an onlooker."""

from typing import NamedTuple

from app.engine.cards import AMERICAN, Side
from app.engine.phases import ATTACKS, Honours
from app.engine.stakes import Prospect, Stake, prospect, stakes

from .language import Language, say


class Row(NamedTuple):
    side: str  # whose colour it has
    condition: str
    battle: str
    detail: str


def goal(language: Language, phase: int, honours: Honours, viewer: Side | None) -> str:
    now = prospect(phase, honours)
    if now.kind == "certain":
        return say(language, "only-honour", side=now.winner)
    if phase > ATTACKS[-1]:
        return say(language, "goal-rout")
    return say(language, "goal-last-attack" if phase == ATTACKS[-1] else "goal", side=viewer)


def effect(
    language: Language, before: Prospect, phase: int | None, ahead: Prospect, viewer: Side | None
) -> str:
    """Say how the battle stands if it goes on to `phase` with the prospect `ahead`."""
    if ahead.kind == "open":
        return say(language, "effect-open", phase=phase)
    kind = "unchanged" if ahead == before and ahead.kind == "barring-rout" else ahead.kind
    if viewer is None or ahead.winner == "draw":
        return say(language, f"effect-{kind}", winner=ahead.winner, side=ahead.winner)
    winner = "you" if ahead.winner == viewer else "they"
    return say(language, f"effect-{kind}", winner=winner, side=ahead.winner)


def rows(language: Language, phase: int, honours: Honours, viewer: Side | None) -> list[Row]:
    """The viewer's win comes first, and a result that lacks the margin last."""
    first = viewer or AMERICAN
    return [
        Row(
            stake.side or "neither",
            _condition(language, stake.side, stake.margin, viewer),
            effect(language, prospect(phase, honours), stake.next, stake.prospect, viewer),
            _detail(language, stake, viewer),
        )
        for stake in sorted(
            stakes(phase, honours), key=lambda one: (not one.side, one.side != first)
        )
    ]


def _condition(language: Language, side: Side | None, margin: int, viewer: Side | None) -> str:
    if side is None:
        return say(language, "stake-else")
    key = "stake-side" if viewer is None else "stake-win" if side == viewer else "stake-lose"
    words = say(language, key, side=side)
    if margin:
        return say(language, "stake-margin", stake=words, margin=margin)
    return say(language, "stake-tie", stake=words, whose=key) if side == AMERICAN else words


def _detail(language: Language, stake: Stake, viewer: Side | None) -> str:
    if stake.honour:
        whose = "stake-honour" if viewer in (None, stake.side) else "stake-their-honour"
        return say(language, whose, side=stake.side, honour=stake.honour)
    is_told = stake.next is None or stake.prospect.kind in ("open", "last-chance")
    return "" if is_told else say(language, "comes-next", phase=stake.next)
