"""What one side, or a spectator, may know. Built field by field: what isn't put in can't leak."""

from typing import NamedTuple

from .cards import AMERICAN, BRITISH, Cards, Decks, Side
from .game import Game, Hand, Reveal, SideState, Step
from .phases import DeployRules, Honours, Winner, certain_winner
from .rules import CLASSIC, Rules
from .shuffle import commitment


class SideView(NamedTuple):
    """What is public about one side."""

    step: Step
    deploy_rules: DeployRules
    draw_count: int
    discards: Cards


class View(NamedTuple):
    """A game as one side knows it. `side` and `hand` are None for a spectator."""

    side: Side | None
    hand: Hand | None
    decks: Decks
    phase: int | None
    american: SideView
    british: SideView
    honours: Honours
    reveals: tuple[Reveal, ...]
    resigned: Side | None
    winner: Winner | None
    ending: str | None
    commitment: str
    secret: str | None
    rules: Rules = CLASSIC

    def side_view(self, side: Side) -> SideView:
        return self.american if side == AMERICAN else self.british

    def stock(self, side: Side) -> int | None:
        """A side's powder at the start of this phase, or at the end of a finished battle."""
        if self.reveals:
            return self.reveals[-1].hand(side).stock_left
        return self.side_view(side).deploy_rules.stock

    @property
    def over(self) -> bool:
        return self.phase is None

    @property
    def turn(self) -> int:
        return len(self.reveals) + 1

    @property
    def path(self) -> tuple[tuple[int, str], ...]:
        """The route through the phases so far, as (phase, who prevailed), without repeats."""
        return tuple(dict.fromkeys((reveal.phase, reveal.prevailed) for reveal in self.reveals))

    @property
    def certain_winner(self) -> Winner | None:
        return certain_winner(self.phase, self.honours) if self.phase else None

    @property
    def draw_pile(self) -> Cards:
        """The cards in this side's draw pile, in the deck's order, which hides the shuffle."""
        if self.side is None or self.hand is None:
            return ()
        elsewhere = {*self.hand.cards, *self.hand.set_aside, *self.side_view(self.side).discards}
        return tuple(card for card in self.decks[self.side] if card not in elsewhere)


def view_for(game: Game, side: Side | None) -> View:
    """The game as `side` knows it; None is a spectator."""
    return View(
        side=side,
        hand=game.side_state(side).hand if side and not game.over else None,
        decks=game.decks,
        phase=game.phase,
        american=_side_view(game.american, own=side == AMERICAN),
        british=_side_view(game.british, own=side == BRITISH),
        honours=game.honours,
        reveals=game.reveals,
        resigned=game.resigned,
        winner=game.winner,
        ending=game.ending,
        commitment=commitment(game.secret),
        secret=game.secret if game.over else None,
        rules=game.rules,
    )


def _side_view(side_state: SideState, own: bool) -> SideView:
    hand, piles = side_state.hand, side_state.piles if own else side_state.dealt_piles
    return SideView(hand.step, hand.deploy_rules, len(piles.draw), piles.discards)
