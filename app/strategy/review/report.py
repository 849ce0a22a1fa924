"""What a review shows: the turning point, the chances phase by phase, and one phase in full."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from app.engine.cards import AMERICAN, BRITISH, ENEMY, SIDES, Side
from app.engine.game import Reveal
from app.engine.phases import Honours, Winner, endings
from app.engine.view import View, view_for
from app.records.record import Record
from app.strategy.chances import book_cache
from app.strategy.chances.judgement import Choices, judge_deployment, judge_exchange
from app.strategy.chances.position import Chances, Position

from .replay import after_step, dealt
from .turning_point import TurningPoint, turning_point

_PHASES_PER_PAGE = 12


class PhaseRow(NamedTuple):
    """A phase in the graph."""

    turn: int
    reveal: Reveal
    before: Chances
    after: Chances


class Review(NamedTuple):
    end: View
    turning_point: TurningPoint
    deciding_choices: Choices | None  # of the side that lost the deciding phase
    rows: list[PhaseRow]
    turn: int  # of the phase that is shown in full, or 0 if none was fought
    choices: Mapping[Side, Choices]


def review(record: Record, turn: int | None) -> Review | None:
    """The review, opened at `turn` or else at the turning point. None if there is no such turn."""
    end = view_for(record.replay(), None)
    point = turning_point(end)
    if not end.reveals and (turn or 1) == 1:
        return Review(end, point, None, [], 0, {})
    turn = turn or point.turn
    if not 1 <= turn <= len(end.reveals):
        return None
    choices = {side: _choices(record, end, turn, side) for side in SIDES}
    deciding = None
    if point.reveal and point.change:
        loser, is_shown = ENEMY[point.reveal.winner], turn == point.turn
        deciding = choices[loser] if is_shown else _choices(record, end, point.turn, loser)
    return Review(end, point, deciding, _rows(end, turn), turn, choices)


def _rows(end: View, turn: int) -> list[PhaseRow]:
    """The page of phases that holds this turn."""
    chances, rows = book_cache.learn(end.decks, end.rules).chances, []
    skipped = (turn - 1) // _PHASES_PER_PAGE * _PHASES_PER_PAGE
    for number, reveal in enumerate(end.reveals[skipped : skipped + _PHASES_PER_PAGE], skipped + 1):
        following = Position.after(reveal)
        after = chances[following] if isinstance(following, Position) else following
        rows.append(PhaseRow(number, reveal, chances[Position.before(reveal)], after))
    return rows


def _choices(record: Record, end: View, turn: int, side: Side) -> Choices:
    game, hand = dealt(end, turn), end.reveals[turn - 1].hand(side)
    exchanged = after_step(game, side, "exchange", hand.set_aside)
    automatic, exchange, deploy = record.automatic_steps(), None, None
    if (turn, side, "exchange") not in automatic:
        exchange = judge_exchange(view_for(game, side), hand.set_aside)
    if (turn, side, "deploy") not in automatic:
        deploy = judge_deployment(view_for(exchanged, side), hand.line_up)
    return Choices(exchange, deploy)


class Share(NamedTuple):
    """One result's chance as it is shown. `bound` makes it read as "<1%" or ">99%"."""

    winner: Winner
    percent: int
    bound: Literal["under", "over"] | None = None


def shares(chances: Chances, phase: int | None, honours: Honours) -> list[Share]:
    """Each result that the rules still allow as this phase begins, from the Americans' best."""
    possible = {ending.leader for ending in (endings(phase, honours) if phase else [honours])}
    if len(possible) == 1:
        return [Share(possible.pop(), 100)]
    rounded = chances.percents(AMERICAN)
    results: dict[Winner, str] = {AMERICAN: "win", "draw": "draw", BRITISH: "loss"}
    shown = [winner for winner in results if winner in possible]
    return [_uncertain(winner, rounded[results[winner]]) for winner in shown]


def _uncertain(winner: Winner, percent: int) -> Share:
    if percent == 0:
        return Share(winner, 1, "under")
    return Share(winner, 99, "over") if percent == 100 else Share(winner, percent)
