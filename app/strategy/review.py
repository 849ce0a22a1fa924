"""A finished game for its players: where it turned, and how much was luck and how much choice."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from app.engine.cards import AMERICAN, BRITISH, SIDES, Side
from app.engine.game import Action, Reveal
from app.engine.view import View, view
from app.records.record import Record

from . import classic_advice, shelf, verdict
from .analysis import deals
from .book import Book
from .position import Chances, Position
from .schools import SCHOOLS, Ledger
from .verdict import Verdict

PHASES_A_PAGE = 12
_STEPS: tuple[Action, ...] = ("exchange", "deploy")


class Phase(NamedTuple):
    turn: int
    reveal: Reveal
    before: Chances
    after: Chances
    verdicts: Mapping[Side, Verdict]
    ledgers: Mapping[Side, Ledger]
    # The steps that the server played for each side. They are nobody's choice.
    automatic: Mapping[Side, tuple[Action, ...]]

    @property
    def swing(self) -> float:
        """Towards the Americans."""
        return self.after.score(AMERICAN) - self.before.score(AMERICAN)


class Mistake(NamedTuple):
    loss: float
    turn: int
    phase: int
    step: str


class Review(NamedTuple):
    end: View
    phases: tuple[Phase, ...]

    @property
    def turning_point(self) -> Phase:
        """The greatest swing towards the winner or, in a draw, either way."""
        towards = {AMERICAN: 1, BRITISH: -1}.get(self.end.winner or "")
        return max(self.phases, key=lambda one: towards * one.swing if towards else abs(one.swing))

    def mistakes(self, side: Side) -> list[Mistake]:
        """The costliest first."""
        found = [
            Mistake(loss, one.turn, one.reveal.phase, step)
            for one in self.phases
            for step, loss in one.verdicts[side].losses.items()
            if loss
        ]
        return sorted(found, reverse=True)

    def lost(self, side: Side) -> float:
        return sum(mistake.loss for mistake in self.mistakes(side))

    @property
    def luck(self) -> float:
        """The Americans' gain from all that was nobody's mistake."""
        return sum(one.swing for one in self.phases) + self.lost(AMERICAN) - self.lost(BRITISH)

    def decisive(self, *parts: str) -> tuple[str, Side, float]:
        """Of these parts of a ledger, the one that parted the sides most; for whom; how far."""

        def lead(part: str) -> float:
            pairs = (phase.ledgers.values() for phase in self.phases)
            return float(sum(getattr(ours, part) - getattr(theirs, part) for ours, theirs in pairs))

        part = max(parts, key=lambda part: abs(lead(part)))
        return part, SIDES[lead(part) < 0], abs(lead(part))


def review(record: Record, turn: int, book: Book | None = None) -> Review:
    """The page of phases that holds this turn. Another process may pass the decks' `book`."""
    if book:
        shelf.keep(record.decks, book)
    outlooks = shelf.learn(record.decks, record.rules).outlooks
    game, skipped = record.replay(), (turn - 1) // PHASES_A_PAGE * PHASES_A_PAGE
    ledger, phases = SCHOOLS[record.rules].ledger, []
    marked = record.automatic_steps()
    for dealt, reveal in islice(deals(record), skipped, skipped + PHASES_A_PAGE):
        following = Position.after(reveal)
        after = outlooks[following].chances if isinstance(following, Position) else following
        automatic = {
            side: tuple(step for step in _STEPS if (dealt.turn, side, step) in marked)
            for side in SIDES
        }
        verdicts = {
            side: _excused(verdict.judge(dealt, side, reveal.hand(side)), automatic[side])
            for side in SIDES
        }
        ledgers: Mapping[Side, Ledger] = verdicts
        if ledger is not verdict.judge:
            ledgers = {
                side: _excused_ledger(ledger(dealt, side, reveal.hand(side)), automatic[side])
                for side in SIDES
            }
        before = outlooks[Position.before(reveal)].chances
        phases.append(Phase(dealt.turn, reveal, before, after, verdicts, ledgers, automatic))
    return Review(view(game, None), tuple(phases))


def _excused(judged: Verdict, automatic: tuple[Action, ...]) -> Verdict:
    """What the server played stands as the best there was, so any loss by it counts as luck."""
    if "exchange" in automatic:
        judged = judged._replace(best_exchange=judged.exchange)
    return judged._replace(best=judged.made) if "deploy" in automatic else judged


def _excused_ledger(ledger: Ledger, automatic: tuple[Action, ...]) -> Ledger:
    """The server deploys the best classic line-up, so only its exchange can fall short."""
    if isinstance(ledger, classic_advice.Ledger) and "exchange" in automatic:
        return ledger._replace(best=ledger.made)
    return ledger
