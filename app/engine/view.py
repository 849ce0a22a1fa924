"""What one side, or a spectator, may know. Built field by field: what isn't put in can't leak."""

from typing import NamedTuple

from .cards import AMERICAN, BRITISH, Cards, Decks, Side
from .game import Army, Game, Hand, Reveal, Step
from .phases import Honours, Terms, Winner, certain_winner
from .rules import CLASSIC, Rules
from .shuffle import commitment


class Camp(NamedTuple):
    """The public facts about one side."""

    step: Step
    terms: Terms
    draw_count: int
    discards: Cards


class View(NamedTuple):
    side: Side | None
    hand: Hand | None
    decks: Decks
    phase: int | None
    american: Camp
    british: Camp
    honours: Honours
    reveals: tuple[Reveal, ...]
    resigned: Side | None
    winner: Winner | None
    commitment: str
    secret: str | None
    rules: Rules = CLASSIC

    def camp(self, side: Side) -> Camp:
        return self.american if side == AMERICAN else self.british

    def stock(self, side: Side) -> int | None:
        """A side's powder at the start of this phase, or at the end of a finished battle."""
        return (
            self.reveals[-1].hand(side).stock_left if self.reveals else self.camp(side).terms.stock
        )

    @property
    def over(self) -> bool:
        return self.phase is None

    @property
    def turn(self) -> int:
        return len(self.reveals) + 1

    @property
    def path(self) -> tuple[tuple[int, str], ...]:
        """Each branch that was taken, once: a phase, and who prevailed in it."""
        return tuple(dict.fromkeys((reveal.phase, reveal.prevailed) for reveal in self.reveals))

    @property
    def certain_winner(self) -> Winner | None:
        return certain_winner(self.phase, self.honours) if self.phase else None

    @property
    def draw_pile(self) -> Cards:
        """The cards in this side's draw pile, in the deck's order, which hides the shuffle."""
        if self.side is None or self.hand is None:
            return ()
        elsewhere = {*self.hand.cards, *self.hand.set_aside, *self.camp(self.side).discards}
        return tuple(card for card in self.decks[self.side] if card not in elsewhere)


def view(game: Game, side: Side | None) -> View:
    """The game as `side` knows it; None is a spectator."""
    return View(
        side=side,
        hand=game.army(side).hand if side and not game.over else None,
        decks=game.decks,
        phase=game.phase,
        american=_camp(game.american, own=side == AMERICAN),
        british=_camp(game.british, own=side == BRITISH),
        honours=game.honours,
        reveals=game.reveals,
        resigned=game.resigned,
        winner=game.winner,
        commitment=commitment(game.secret),
        secret=game.secret if game.over else None,
        rules=game.rules,
    )


def _camp(army: Army, own: bool) -> Camp:
    piles = army.piles if own else army.dealt_piles
    return Camp(army.hand.step, army.hand.terms, len(piles.draw), piles.discards)
