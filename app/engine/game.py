"""A game, and `play`, which takes a game and a move and returns the next game."""

from typing import Literal, NamedTuple

from .cards import AMERICAN, BRITISH, ENEMY, HAND_SIZE, MAX_EXCHANGE, Cards, Decks, Side, force_of
from .errors import Refused
from .phases import FIRST_PHASE, MOMENTUM, PHASES, DeployRules, Honour, Honours, Winner, outcome
from .rules import CLASSIC, Rules
from .shuffle import Piles, draw

Action = Literal["exchange", "deploy", "resign"]
Step = Literal["exchange", "deploy", "deployed"]


class Move(NamedTuple):
    side: Side
    action: Action
    cards: tuple[str, ...] = ()


class Hand(NamedTuple):
    """One side's cards in one phase. `cards` is what it holds now, the line-up included."""

    deploy_rules: DeployRules
    step: Step
    cards: Cards
    set_aside: Cards = ()
    drawn: Cards = ()
    line_up: Cards = ()
    cost: int = 0

    @property
    def total(self) -> int:
        return force_of(self.line_up) + self.deploy_rules.bonus

    @property
    def stock_left(self) -> int | None:
        """The powder left after this line-up, or None under rules without powder."""
        return None if self.deploy_rules.stock is None else self.deploy_rules.stock - self.cost

    @property
    def unplayed(self) -> Cards:
        return tuple(card for card in self.cards if card not in self.line_up)


class SideState(NamedTuple):
    """One side's hand and piles."""

    hand: Hand
    piles: Piles
    # The piles just after the deal. The enemy is shown these, because the current piles would
    # give away how many cards were exchanged.
    dealt_piles: Piles


class Reveal(NamedTuple):
    """A finished phase: both hands, who won, and the next phase (None if the battle is over)."""

    phase: int
    american: Hand
    british: Hand
    winner: Side
    honour: Honour | None
    next: int | None
    honours_before: Honours = Honours()

    def hand(self, side: Side) -> Hand:
        return self.american if side == AMERICAN else self.british

    @property
    def honours_after(self) -> Honours:
        return self.honours_before.after(self.winner, self.honour)

    @property
    def margin(self) -> int:
        return abs(self.american.total - self.british.total)

    @property
    def margin_needed(self) -> int:
        return PHASES[self.phase].branch(self.winner).margin

    @property
    def stalemate(self) -> bool:
        """Neither side prevailed: both needed a decisive margin, and neither had it."""
        phase = PHASES[self.phase]
        return self.margin < min(phase.american.margin, phase.british.margin)

    @property
    def broke_through(self) -> Side | Literal["neither"]:
        """The winner, if the margin was enough to change anything."""
        return self.winner if self.margin >= self.margin_needed else "neither"

    @property
    def prevailed(self) -> Side | Literal["neither"]:
        """The winner, unless the phase was a stalemate."""
        return "neither" if self.stalemate else self.winner


class Game(NamedTuple):
    """The complete state, with both hands. Players and templates get only a `View` of it."""

    secret: str
    decks: Decks
    phase: int | None
    american: SideState
    british: SideState
    honours: Honours = Honours()
    momentum: int = 0  # the British bonus for taking the hill early: see MOMENTUM
    reveals: tuple[Reveal, ...] = ()
    resigned: Side | None = None
    rules: Rules = CLASSIC

    def side_state(self, side: Side) -> SideState:
        return self.american if side == AMERICAN else self.british

    @property
    def over(self) -> bool:
        return self.phase is None

    @property
    def turn(self) -> int:
        """How many phases have begun. Phases can be skipped or repeated, so this isn't `phase`."""
        return len(self.reveals) + 1

    @property
    def winner(self) -> Winner | None:
        if self.resigned:
            return ENEMY[self.resigned]
        return self.honours.leader if self.phase is None else None

    @property
    def ending(self) -> str | None:
        """The name of the ending, "resigned", or None while the game goes on."""
        return "resigned" if self.resigned else self.honours.ending if self.over else None


def new_game(secret: str, decks: Decks, rules: Rules = CLASSIC) -> Game:
    def first_deal(side: Side) -> SideState:
        # A deck starts as discards, so that its first shuffle is like any other.
        piles = Piles(draw=(), discards=decks[side], shuffles=0)
        deploy_rules = rules.deploy_rules(FIRST_PHASE, side, 0, rules.opening_stock(side))
        return _deal(piles, secret, side, deploy_rules)

    return Game(secret, decks, FIRST_PHASE, first_deal(AMERICAN), first_deal(BRITISH), rules=rules)


def play(game: Game, move: Move) -> Game:
    """The game after a move. Raises Refused."""
    phase = game.phase
    if phase is None:
        raise Refused("game-over")
    if move.action == "resign":
        return game._replace(phase=None, resigned=move.side)
    state = _exchange(game, move) if move.action == "exchange" else _deploy(game, move)
    game = game._replace(american=state) if move.side == AMERICAN else game._replace(british=state)
    if game.american.hand.step == game.british.hand.step == "deployed":
        return _reveal(game, phase)
    return game


def _deal(piles: Piles, secret: str, side: Side, deploy_rules: DeployRules) -> SideState:
    cards, piles = draw(piles, HAND_SIZE, secret, side)
    return SideState(Hand(deploy_rules, "exchange", cards), piles, dealt_piles=piles)


def _exchange(game: Game, move: Move) -> SideState:
    hand, piles, dealt_piles = game.side_state(move.side)
    if hand.step != "exchange":
        raise Refused("already-exchanged")
    set_aside = _cards_by_id(hand, move.cards)
    if len(set_aside) > MAX_EXCHANGE:
        raise Refused("exchange-too-many", most=MAX_EXCHANGE)
    drawn, piles = draw(piles, len(set_aside), game.secret, move.side)
    kept = tuple(card for card in hand.cards if card not in set_aside)
    hand = hand._replace(step="deploy", cards=kept + drawn, set_aside=set_aside, drawn=drawn)
    return SideState(hand, piles, dealt_piles)


def _deploy(game: Game, move: Move) -> SideState:
    hand, piles, dealt_piles = game.side_state(move.side)
    if hand.step == "exchange":
        raise Refused("exchange-first")
    if hand.step == "deployed":
        raise Refused("already-deployed")
    line_up = _cards_by_id(hand, move.cards)
    game.rules.check(line_up, hand.deploy_rules)
    cost = game.rules.cost(line_up, hand.deploy_rules)
    return SideState(hand._replace(step="deployed", line_up=line_up, cost=cost), piles, dealt_piles)


def _cards_by_id(hand: Hand, ids: tuple[str, ...]) -> Cards:
    cards = tuple(card for card in hand.cards if card.id in ids)
    if len(cards) == len(ids):
        return cards
    raise Refused("same-card-twice" if len(cards) == len(set(ids)) else "not-in-hand")


def _reveal(game: Game, phase: int) -> Game:
    american, british = game.american.hand, game.british.hand
    winner, branch = outcome(phase, american.total, british.total)
    reveal = Reveal(phase, american, british, winner, branch.honour, branch.next, game.honours)
    game = game._replace(
        phase=branch.next,
        honours=game.honours.after(winner, branch.honour),
        momentum=MOMENTUM.get(phase, game.momentum) if winner == BRITISH else game.momentum,
        reveals=(*game.reveals, reveal),
    )
    if branch.next is None:
        return game
    return game._replace(
        american=_next_deal(game, AMERICAN, branch.next),
        british=_next_deal(game, BRITISH, branch.next),
    )


def _next_deal(game: Game, side: Side, phase: int) -> SideState:
    hand, piles, _ = game.side_state(side)
    piles = piles._replace(discards=piles.discards + hand.cards + hand.set_aside)
    deploy_rules = game.rules.deploy_rules(phase, side, game.momentum, hand.stock_left)
    return _deal(piles, game.secret, side, deploy_rules)
