"""What a review shows: the account, the chances phase by phase, and one phase in full."""

from collections.abc import Mapping
from typing import NamedTuple

from app.engine.cards import ENEMY, SIDES, Side
from app.engine.game import Reveal
from app.engine.view import View, view
from app.records.record import Record
from app.strategy.chances import book_cache
from app.strategy.chances.judgement import judge_exchange
from app.strategy.chances.position import Chances, Position

from .account import Account, account
from .choices import Choices, judge_deployment
from .phases import after_step, dealt

_PHASES_A_PAGE = 12


class Row(NamedTuple):
    """A phase in the graph."""

    turn: int
    reveal: Reveal
    before: Chances
    after: Chances


class Review(NamedTuple):
    end: View
    account: Account
    deciding_choices: Choices | None  # of the side that lost the deciding phase
    rows: list[Row]
    turn: int  # of the phase that is shown in full, or 0 if none was fought
    choices: Mapping[Side, Choices]


def review(record: Record, turn: int | None) -> Review | None:
    """By default it opens the deciding phase. None if the game has no such phase."""
    end = view(record.replay(), None)
    told = account(end)
    if not end.reveals and (turn or 1) == 1:
        return Review(end, told, None, [], 0, {})
    turn = turn or told.turn
    if not 1 <= turn <= len(end.reveals):
        return None
    choices = {side: _choices(record, end, turn, side) for side in SIDES}
    deciding = None
    if told.reveal and told.change:
        loser = ENEMY[told.reveal.winner]
        deciding = choices[loser] if turn == told.turn else _choices(record, end, told.turn, loser)
    return Review(end, told, deciding, _rows(end, turn), turn, choices)


def _rows(end: View, turn: int) -> list[Row]:
    """The page of phases that holds this turn."""
    chances, rows = book_cache.learn(end.decks, end.rules).chances, []
    skipped = (turn - 1) // _PHASES_A_PAGE * _PHASES_A_PAGE
    for number, reveal in enumerate(end.reveals[skipped : skipped + _PHASES_A_PAGE], skipped + 1):
        following = Position.after(reveal)
        after = chances[following] if isinstance(following, Position) else following
        rows.append(Row(number, reveal, chances[Position.before(reveal)], after))
    return rows


def _choices(record: Record, end: View, turn: int, side: Side) -> Choices:
    game, hand = dealt(end, turn), end.reveals[turn - 1].hand(side)
    exchanged = after_step(game, side, "exchange", hand.set_aside)
    automatic, exchange, deploy = record.automatic_steps(), None, None
    if (turn, side, "exchange") not in automatic:
        exchange = judge_exchange(view(game, side), hand.set_aside)
    if (turn, side, "deploy") not in automatic:
        deploy = judge_deployment(view(exchanged, side), hand.line_up)
    return Choices(exchange, deploy)
