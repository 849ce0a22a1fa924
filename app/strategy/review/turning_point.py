"""A finished game's turning point: the phase that decided it, and what would have changed that.

It uses no probabilities. Each claim can be checked against the cards, and is about one phase only.
"""

from itertools import combinations
from typing import Literal, NamedTuple

from app.engine.cards import AMERICAN, BRITISH, ENEMY, MAX_EXCHANGE, Cards, Side, force_of, in_order
from app.engine.game import Hand, Reveal
from app.engine.phases import ATTACKS, FIRST_PHASE, DeployRules
from app.engine.rules import LineUp, Rules
from app.engine.view import View

from .replay import after_step, dealt

Moment = Literal["bombardment", "taken", "drawn", "held", "rout", "resigned"]
_PLENTY_OF_POWDER = 99


class Change(NamedTuple):
    """What the side that lost the phase could have done, now that both hands are known.

    line-up   This line-up of their hand would have been enough.
    stock     This one would, but they had too little powder for it.
    exchange  Exchanging `out` would have drawn this one, at no greater cost.
    nothing   No line-up of their hand would, nor such an exchange. This was its strongest.
    """

    kind: Literal["line-up", "stock", "exchange", "nothing"]
    line_up: LineUp
    out: Cards = ()
    # With "nothing": the winner's total without an exchange, if that would have been too little.
    winner_as_dealt: int | None = None

    @property
    def step(self) -> str | None:
        """The step at which a player can make this change, if they can."""
        return {"line-up": "deploy", "exchange": "exchange"}.get(self.kind)


class TurningPoint(NamedTuple):
    moment: Moment
    turn: int  # of the deciding phase, or 0 if none was fought
    reveal: Reveal | None
    change: Change | None  # None after a resignation


def turning_point(end: View) -> TurningPoint:
    """`end` is a view of the finished game. docs/computer.md says how the phase is chosen."""
    if end.resigned:
        last = end.reveals[-1] if end.reveals else None
        return TurningPoint("resigned", len(end.reveals), last, None)
    moment, turn = _deciding_moment(end)
    return TurningPoint(moment, turn, end.reveals[turn - 1], _change(end, turn))


def _deciding_moment(end: View) -> tuple[Moment, int]:
    last = end.reveals[-1]
    if last.honour == "total" and last.honours_before.leader != last.winner:
        return "rout", len(end.reveals)
    if last.phase == FIRST_PHASE:
        return "bombardment", 1
    # Up to the third attack, a phase's number is also its turn.
    attacks = [reveal for reveal in end.reveals[: ATTACKS[-1]] if reveal.phase in ATTACKS]
    if attacks[-1].winner == BRITISH:
        return "taken" if end.winner == BRITISH else "drawn", attacks[-1].phase
    return "held", min(reversed(attacks), key=lambda reveal: reveal.margin).phase


def _change(end: View, turn: int) -> Change:
    """The simplest thing that would have changed this phase for its loser."""
    reveal = end.reveals[turn - 1]
    side, rules = ENEMY[reveal.winner], end.rules
    hand, needed = reveal.hand(side), _force_needed(reveal, reveal.hand(reveal.winner).total)
    if line_up := _cheapest(rules, hand.cards, hand.deploy_rules, needed):
        return Change("line-up", line_up)
    rich = hand.deploy_rules._replace(stock=_PLENTY_OF_POWDER)
    if line_up := _cheapest(rules, hand.cards, rich, needed):
        return Change("stock", line_up)
    if change := _other_exchange(end, turn, side, hand, needed):
        return change
    as_dealt = _total_as_dealt(rules, reveal.hand(reveal.winner))
    was_too_little = force_of(hand.line_up) >= _force_needed(reveal, as_dealt)
    strongest = rules.useful_line_ups(hand.cards, hand.deploy_rules)[-1]
    return Change("nothing", strongest, winner_as_dealt=as_dealt if was_too_little else None)


def _total_as_dealt(rules: Rules, hand: Hand) -> int:
    """The best total that the hand could make without its exchange, for the same powder."""
    cards = tuple(card for card in hand.cards if card not in hand.drawn) + hand.set_aside
    same_powder = hand.deploy_rules._replace(stock=hand.cost)
    return force_of(rules.strongest(cards, same_powder)) + hand.deploy_rules.bonus


def _force_needed(reveal: Reveal, enemy: int) -> int:
    """What the loser needs against this total to win the phase or, if it was a rout, to escape."""
    loser = ENEMY[reveal.winner]
    bonus = reveal.hand(loser).deploy_rules.bonus
    if reveal.margin_needed:
        return enemy - reveal.margin_needed + 1 - bonus
    return enemy - bonus + (loser != AMERICAN)  # The Americans win a tie.


def _cheapest(rules: Rules, cards: Cards, deploy_rules: DeployRules, needed: int) -> LineUp | None:
    useful = rules.useful_line_ups(cards, deploy_rules)
    return next((line_up for line_up in useful if line_up.force >= needed), None)


def _other_exchange(end: View, turn: int, side: Side, hand: Hand, needed: int) -> Change | None:
    """The smallest exchange that would have been enough, given the real order of the pile."""
    game, deploy_rules = dealt(end, turn), hand.deploy_rules._replace(stock=hand.cost)
    held = game.side_state(side).hand.cards
    for count in range(MAX_EXCHANGE + 1):
        # What is drawn depends only on how many cards go.
        drawn = after_step(game, side, "exchange", held[:count]).side_state(side).hand.drawn
        for out in combinations(in_order(held), count):
            cards = (*[card for card in held if card not in out], *drawn)
            if line_up := _cheapest(end.rules, cards, deploy_rules, needed):
                return Change("exchange", line_up, out)
    return None
