"""One choice of a finished game, made again with the same hand. Nothing is stored."""

from itertools import islice
from statistics import fmean
from typing import NamedTuple

from app.engine.cards import Cards, Side, force_of, in_order
from app.engine.game import Action, Hand, IllegalMove, Move, play
from app.engine.rules import LineUp
from app.engine.view import view
from app.records.record import Record

from . import shelf, verdict
from .analysis import deals
from .book import Book
from .position import Position
from .spending import SOUND, Spender


class Attempt(NamedTuple):
    cards: Cards
    score: float
    total: float  # on average, for an exchange
    wins_phase: float
    cost: float


class Again(NamedTuple):
    phase: int
    stocks: tuple[int, int]
    hand: Hand  # as it was when the choice was due
    played: Attempt
    best: Attempt
    tried: Attempt | None
    broken_rule: tuple[str, dict[str, str | int]] | None = None

    @property
    def outcome(self) -> str:
        assert self.tried is not None
        if self.tried.score >= self.best.score - SOUND:
            return "sound"
        gain = round(100 * (self.tried.score - self.played.score))
        return "better" if gain > 0 else "worse" if gain < 0 else "same"


class Choice(NamedTuple):
    turn: int
    side: Side
    step: Action
    ids: tuple[str, ...] | None  # None until the player has tried


def again(record: Record, choice: Choice, book: Book | None = None) -> Again | None:
    """None if the game has no such phase."""
    if book:
        shelf.keep(record.decks, book)
    side, found = choice.side, next(islice(deals(record), choice.turn - 1, None), None)
    if found is None:
        return None
    game, played = found[0], found[1].hand(side)
    judged, dealt = verdict.judge(game, side, played), view(game, side)
    spender = Spender(dealt)

    def attempt(cards: Cards) -> Attempt:
        if choice.step == "deploy":
            options = [
                spender.option(LineUp(cards, force_of(cards), game.rules.cost(cards, played.terms)))
            ]
        else:
            options = spender.after_draws(cards, verdict.DRAWS_FOR_A_VERDICT)
        return Attempt(
            in_order(cards),
            score=fmean(option.score for option in options),
            total=fmean(option.line_up.force for option in options) + played.terms.bonus,
            wins_phase=fmean(spender.wins_phase(option.line_up) for option in options),
            cost=fmean(option.line_up.cost for option in options),
        )

    made, best = played.set_aside, judged.best_exchange.out
    if choice.step == "deploy":
        game = play(game, Move(side, "exchange", tuple(card.id for card in played.set_aside)))
        made, best = played.line_up, judged.best.line_up.cards
    hand = game.army(side).hand
    result = Again(
        found[1].phase,
        Position.before(found[1]).stocks,
        hand,
        attempt(made),
        attempt(best),
        tried=None,
    )
    if choice.ids is None:
        return result
    try:
        play(game, Move(side, choice.step, choice.ids))
    except IllegalMove as error:
        return result._replace(broken_rule=(error.code, error.facts))
    return result._replace(
        tried=attempt(tuple(card for card in hand.cards if card.id in choice.ids))
    )
