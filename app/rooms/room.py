"""A room, as an immutable value."""

import secrets
from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple, get_args

from app.decks.deck_set import DeckSet
from app.engine.cards import AMERICAN, ENEMY, SIDES, Side
from app.engine.errors import Refused
from app.engine.game import Game, Move, new_game, play
from app.engine.phases import Honours, Winner
from app.engine.rules import CLASSIC, Rules
from app.engine.shuffle import commitment
from app.records.record import Record

from .seat import Seat

GAMES_KEPT = 20


class Summary(NamedTuple):
    game_number: int
    honours: Honours
    resigned: Side | None
    costs: Mapping[tuple[Side, int], int]  # by side and phase


def summary_of(game: Game, played: Record, number: int) -> Summary:
    """Only a player's own spends count. If a phase was repeated, the first counts."""
    costs: dict[tuple[Side, int], int] = {}
    automatic = played.automatic_steps()
    for turn, reveal in enumerate(game.reveals, 1):
        for side in SIDES:
            hand = reveal.hand(side)
            if hand.deploy_rules.priced and (turn, side, "deploy") not in automatic:
                costs.setdefault((side, reveal.phase), hand.cost)
    return Summary(number, game.honours, game.resigned, costs)


HOST, GUEST = 0, 1
MESSAGES_SHOWN = 30
_MOVES_A_TURN = 4  # Each side exchanges and deploys.
Level = Literal["easy", "medium", "hard"]
Opponent = Literal["friend", "here", Level]
COMPUTERS: tuple[Level, ...] = get_args(Level)
OPPONENTS: tuple[Opponent, ...] = get_args(Opponent)
# What a room waits for from a player.
PendingAction = Literal["", "move", "over", "rematch"]


class ChatMessage(NamedTuple):
    number: int
    seat: int
    text: str
    submission_id: str = ""  # By this id, the page that sent the line knows that it has arrived.


def tag_of(secret: str) -> str:
    """The id that names a game in a form. Its number can repeat, after a seat is freed."""
    return commitment(secret)[:12]


# Why the server stopped playing: the result became uncertain, it took too long, or they took over.
Stop = Literal["", "open", "long", "taken"]


class Autoplay(NamedTuple):
    """A run of phases that a player has left to the server."""

    result: Winner  # The result that was settled when the player asked.
    asked_in: int  # The turn in which they asked.
    first_turn: int  # The same turn, or the next one if they had already deployed.
    phases: int = 0
    ended: Stop = ""

    @property
    def turns(self) -> range:
        """The turns in which the server has moved."""
        return range(self.first_turn, self.first_turn + self.phases)


class Battle(NamedTuple):
    """A game and the moves that led to it."""

    tag: str
    game: Game
    moves: tuple[Move, ...] = ()
    automatic: frozenset[int] = frozenset()  # The numbers of the moves that the server made.
    autoplays: Mapping[int, Autoplay] = MappingProxyType({})  # The latest for each seat.

    @classmethod
    def deal(cls, deck_set: DeckSet, rules: Rules) -> "Battle":
        secret = secrets.token_hex(16)
        return cls(tag_of(secret), new_game(secret, deck_set.decks, rules))

    @classmethod
    def replay(cls, record: Record) -> "Battle":
        return cls(tag_of(record.secret), record.replay(), record.moves, record.automatic)

    @property
    def record(self) -> Record:
        game = self.game
        return Record(game.secret, game.decks, self.moves, game.rules, self.automatic)

    def after(self, move: Move) -> "Battle":
        return self._replace(game=play(self.game, move), moves=(*self.moves, move))

    def turns_played_for(self, side: Side) -> set[int]:
        """The turns in which the server has moved for a side."""
        numbers = (number for number in self.automatic if self.moves[number - 1].side == side)
        return {(number - 1) // _MOVES_A_TURN + 1 for number in numbers}

    def with_autoplay(self, seat: int, autoplay: Autoplay) -> "Battle":
        return self._replace(autoplays={**self.autoplays, seat: autoplay})


class Result(NamedTuple):
    tag: str
    winner: Winner
    rules: Rules


class Offer(NamedTuple):
    """An offer of a rematch."""

    seat: int
    rules: Rules


class Freed(NamedTuple):
    """The guest's seat was given up, and is still empty."""

    by: int  # The seat of the player who freed it.
    browsers: frozenset[str]  # The browsers that held it.


class Room(NamedTuple):
    id: str
    deck_set: DeckSet
    opponent: Opponent
    host_side: Side  # The host's side in the first game.
    seats: tuple[Seat, ...]
    battle: Battle | None = None
    hints: bool = False
    rules: Rules = CLASSIC  # The rules of the latest game, or of the game to come.
    earlier: tuple[Result, ...] = ()
    recent: tuple[Summary, ...] = ()  # These are the latest of the earlier games.
    offer: Offer | None = None
    declined_by: int | None = None  # The seat that declined the latest offer.
    freed: Freed | None = None
    # The tunnel address in the invitation that the host was shown, until a guest joins.
    invitation_address: str = ""
    chat: tuple[ChatMessage, ...] = ()  # Only the latest lines are kept here.
    idempotency_keys: tuple[tuple[str, ...], ...] = (
        (),
        (),
    )  # The keys of each seat's latest presses.
    changed_at: int = 0
    revision: int = 0

    @property
    def game_number(self) -> int:
        return len(self.earlier) + 1

    @property
    def freeable(self) -> bool:
        """Whether a guest has joined, and has yet to move."""
        battle = self.battle
        if self.opponent != "friend" or battle is None or self.earlier or battle.game.over:
            return False
        return all(move.side == self.host_side for move in battle.moves)

    def summaries(self) -> tuple[Summary, ...]:
        """Of the recent games, and of the present one once it is over."""
        if not (self.battle and self.battle.game.over):
            return self.recent
        latest = summary_of(self.battle.game, self.battle.record, self.game_number)
        return (*self.recent, latest)[-GAMES_KEPT:]

    def side_of(self, seat: int, game_number: int = 0) -> Side:
        """A seat's side in this game, or in an earlier one. Sides swap with each rematch."""
        swaps = (game_number or self.game_number) - 1
        return ENEMY[self.host_side] if (seat + swaps) % 2 else self.host_side

    def seat_with(self, side: Side, game_number: int = 0) -> int:
        return HOST if self.side_of(HOST, game_number) == side else GUEST

    def battle_tagged(self, tag: str) -> Battle:
        """The battle that a form names. A form of any other is refused."""
        if self.battle is None or self.battle.tag != tag:
            raise Refused("too-late")
        return self.battle

    def seats_of(self, browser: str) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if browser in seat.browsers)

    def check_seated(self, browser: str) -> None:
        if not self.seats_of(browser):
            raise Refused("not-your-seat")

    def seat_of(self, browser: str) -> int:
        self.check_seated(browser)
        return self.seats_of(browser)[0]

    def seat_in_use(self, browser: str) -> int | None:
        """A shared screen shows the American's hand until it is deployed, and then the other."""
        return min(
            self.seats_of(browser),
            key=lambda seat: (self.pending_action(seat) != "move", self.side_of(seat) != AMERICAN),
            default=None,
        )

    def is_on_autoplay(self, seat: int) -> bool:
        """Whether the server is making this player's moves."""
        if self.battle is None or self.battle.game.over:
            return False
        autoplay = self.battle.autoplays.get(seat)
        return autoplay is not None and not autoplay.ended

    def skips_reveal(self, seat: int) -> bool:
        """Whether a player left the last reveal to the server. One who deployed first did not."""
        battle = self.battle
        if battle is None or not self.is_on_autoplay(seat):
            return False
        turn = len(battle.game.reveals)
        is_played_for = turn in battle.turns_played_for(self.side_of(seat))
        return is_played_for or turn != battle.autoplays[seat].asked_in

    def with_seat(self, number: int, seat: Seat) -> "Room":
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def seat_path(self, seat: int) -> str:
        """A seat's private link. Browsers send what follows the # to no server."""
        return f"/seat#{self.id}-{self.seats[seat].key}"

    def pending_action(self, seat: int) -> PendingAction:
        if self.battle is None:
            return ""
        if not self.battle.game.over:
            hand = self.battle.game.side_state(self.side_of(seat)).hand
            return "" if hand.step == "deployed" else "move"
        return "rematch" if self.offer and self.offer.seat != seat else "over"

    def is_awaited(self, seat: int) -> bool:
        """Whether a friend can do nothing until this player acts."""
        calls = self.pending_action(seat), self.pending_action(1 - seat)
        return self.opponent == "friend" and calls in (("move", ""), ("rematch", "over"))
