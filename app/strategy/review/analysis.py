"""The figures of `bunker-hill replay --analyse`. docs/reference.md says what each one means."""

from collections.abc import Iterator, Mapping
from typing import Any

from app.engine.cards import SIDES, Side, in_order
from app.engine.game import Game, Hand, Reveal
from app.engine.view import view_for
from app.strategy.chances import book_cache, odds
from app.strategy.chances.judgement import SOUND, judge_exchange, judge_line_up
from app.strategy.chances.position import Chances, Position
from app.strategy.chances.spending import Option, Spender, best_of

from .replay import after_step, deals

Figures = dict[str, Any]


def analyse(game: Game) -> Iterator[tuple[Reveal, Mapping[Side, Figures]]]:
    figures = _in_chances if game.rules.has_stock else _in_force
    for dealt, reveal in deals(game.secret, view_for(game, None)):
        yield reveal, {side: figures(dealt, side, reveal.hand(side)) for side in SIDES}


def chances(game: Game) -> list[Chances]:
    """The chances at the start of each revealed phase. With custom decks this takes seconds."""
    book = book_cache.learn(game.decks, game.rules)
    return [book.chances[Position.before(reveal)] for reveal in game.reveals]


def _in_force(dealt: Game, side: Side, played: Hand) -> Figures:
    means = odds.means(view_for(dealt, side))
    return {"made": means[in_order(played.set_aside)], "best": max(means.values())}


def _in_chances(dealt: Game, side: Side, played: Hand) -> Figures:
    seen, exchanged = view_for(dealt, side), after_step(dealt, side, "exchange", played.set_aside)
    exchange = judge_exchange(seen, played.set_aside)
    line_up = judge_line_up(view_for(exchanged, side), played.line_up)
    spender = Spender(seen)
    options = spender.options(played.cards)
    losses = [judged.best.score - judged.made.score for judged in (exchange, line_up)]
    return {
        "chance": spender.opening_score,
        "exchange": {"made": exchange.made.score, "best": exchange.best.score},
        "made": _spend(line_up.made),
        "best": _spend(line_up.best),
        "mix": [_spend(one) for one in options if one.score >= best_of(options).score - SOUND],
        "lost": sum(loss for loss in losses if loss > SOUND),
    }


def _spend(option: Option) -> Figures:
    return {"force": option.line_up.force, "cost": option.line_up.cost, "chance": option.score}
