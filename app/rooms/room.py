"""A room and its battle, as immutable values. The functions in actions/ make the next Room."""

import secrets
from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple, get_args

from app.decks.deck_set import DeckSet
from app.engine.cards import AMERICAN, ENEMY, SIDES, Side
from app.engine.errors import Refused
from app.engine.game import Game, Move, new_game, play
from app.engine.phases import Winner
from app.engine.rules import CLASSIC, Rules
from app.engine.shuffle import commitment
from app.records.record import Record

from .match import Match, Matches
from .seat import Seat

HOST, GUEST = 0, 1  # The numbers of the two seats, so `1 - seat` is the other seat.
GAMES_KEPT = 20  # How many finished games a Room keeps a Summary of.
MESSAGES_SHOWN = 30
_MOVES_PER_TURN = 4  # Each side exchanges and deploys.
Level = Literal["easy", "medium", "hard"]
Opponent = Literal["friend", "here", Level]  # "here" is two players who share one device.
COMPUTERS: tuple[Level, ...] = get_args(Level)
OPPONENTS: tuple[Opponent, ...] = get_args(Opponent)
# What a room needs from a player: nothing, a move, a look at the result, or a rematch answer.
PendingAction = Literal["", "move", "over", "rematch"]
# Why autoplay stopped: it hasn't, the result is open again, it ran too long, the player took over.
Stop = Literal["", "open", "long", "taken"]
Phrase = Literal["well-played", "close", "ouch", "huzzah"]
PHRASES: tuple[Phrase, ...] = get_args(Phrase)


class Summary(NamedTuple):
    """What a room remembers of a finished game, without having to replay the game."""

    game_number: int
    ending: str | None
    costs: Mapping[tuple[Side, int], int]  # The powder spent, by side and phase.


def summary_of(game: Game, record: Record, number: int) -> Summary:
    """Spends made by autoplay are left out. A repeated phase counts only the first time."""
    costs: dict[tuple[Side, int], int] = {}
    automatic = record.automatic_steps()
    for turn, reveal in enumerate(game.reveals, 1):
        for side in SIDES:
            hand = reveal.hand(side)
            if hand.deploy_rules.priced and (turn, side, "deploy") not in automatic:
                costs.setdefault((side, reveal.phase), hand.cost)
    return Summary(number, game.ending, costs)


class Reaction(NamedTuple):
    """A ready-made answer to a reveal or an ending, which each friend reads in their language."""

    phrase: Phrase
    game: int  # The number of the battle that it answers.
    turn: int  # How many reveals that battle had had.
    phase: int | None  # The phase of the last of those, or None in answer to the ending.


class ChatMessage(NamedTuple):
    number: int
    seat: int
    text: str  # Empty in a reaction.
    submission_id: str = ""  # Lets the sender's page recognise its own message when it arrives.
    reaction: Reaction | None = None


class Autoplay(NamedTuple):
    """A run of phases in which the server makes a player's moves, at that player's request."""

    result: Winner  # The result that was settled when the player asked.
    asked_in: int  # The turn in which the player asked.
    first_turn: int  # The same turn, or the next one if the player had already deployed.
    phases: int = 0
    ended: Stop = ""

    @property
    def turns(self) -> range:
        """The turns in which the server has moved."""
        return range(self.first_turn, self.first_turn + self.phases)


def tag_of(secret: str) -> str:
    """A game's tag: a short public id, made from the hash of the secret that shuffles its decks.

    Forms send the tag in their `game` field, so a form left over from another game is refused.
    The game's number would not do: after the guest's seat is freed, the next game is also number 1.
    """
    return commitment(secret)[:12]


class Battle(NamedTuple):
    """A game and the moves that led to it."""

    tag: str  # The game's public id: see `tag_of`.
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
        """The battle after one more move. The engine raises Refused if the move is illegal."""
        return self._replace(game=play(self.game, move), moves=(*self.moves, move))

    def turns_played_for(self, side: Side) -> set[int]:
        """The turns in which the server has moved for a side."""
        numbers = (number for number in self.automatic if self.moves[number - 1].side == side)
        return {(number - 1) // _MOVES_PER_TURN + 1 for number in numbers}

    def with_autoplay(self, seat: int, autoplay: Autoplay) -> "Battle":
        return self._replace(autoplays={**self.autoplays, seat: autoplay})


class Result(NamedTuple):
    """How one of a room's earlier games ended."""

    tag: str
    winner: Winner
    rules: Rules
    ending: str | None  # See `Game.ending`. An old, damaged game may have none.


class Offer(NamedTuple):
    """An offer of a rematch."""

    seat: int
    rules: Rules


class Freed(NamedTuple):
    """The guest's seat was given up, and is still empty."""

    by: int  # The seat of the player who freed the guest's seat.
    browsers: frozenset[str]  # The browsers that held the guest's seat.
    name: str  # The guest's name, in case they join again.


class Room(NamedTuple):
    """Everything about one room. A new field must also be added to store/rows.py."""

    id: str
    deck_set: DeckSet
    opponent: Opponent
    host_side: Side  # The host's side in the first game.
    seats: tuple[Seat, ...]
    battle: Battle | None = None  # The latest game, or None until a guest has joined.
    hints: bool = False
    rules: Rules = CLASSIC  # The rules of the latest game, or of the game to come.
    earlier: tuple[Result, ...] = ()  # Every game before `battle`.
    recent: tuple[Summary, ...] = ()  # The last GAMES_KEPT of those games, in more detail.
    # The matches as `battle` began. They follow from `earlier`, and `with_earlier` keeps them so.
    matches_before: Matches = (Match(),)
    offer: Offer | None = None
    declined_by: int | None = None  # The seat that declined the latest offer.
    freed: Freed | None = None
    # The tunnel address in the invitation that the host was shown, until a guest joins.
    invitation_address: str = ""
    chat: tuple[ChatMessage, ...] = ()  # Only the last MESSAGES_SHOWN messages.
    # For each seat, the keys of its latest form submissions: see web/request/idempotency.py.
    idempotency_keys: tuple[tuple[str, ...], ...] = ((), ())
    changed_at: int = 0
    revision: int = 0  # Goes up with every stored change, so a page can tell which HTML is newer.

    @property
    def game_number(self) -> int:
        return len(self.earlier) + 1

    @property
    def freeable(self) -> bool:
        """Whether the guest's seat can be freed: a friend has joined, but has not moved yet."""
        battle = self.battle
        if self.opponent != "friend" or battle is None or self.earlier or battle.game.over:
            return False
        return all(move.side == self.host_side for move in battle.moves)

    @property
    def matches(self) -> Matches:
        """The current battle belongs to the last match, and counts as soon as it is over."""
        matches, winner = self.matches_before, self.battle and self.battle.game.winner
        return (
            (*matches[:-1], matches[-1].after(self._seat_of_winner(winner))) if winner else matches
        )

    def with_earlier(self, *results: Result) -> "Room":
        """The room with more finished games behind it."""
        matches = list(self.matches_before)
        for number, result in enumerate(results, self.game_number):
            matches[-1] = matches[-1].after(self._seat_of_winner(result.winner, number))
            if matches[-1].winner is not None:
                matches.append(Match(first_game=number + 1))
        return self._replace(earlier=self.earlier + results, matches_before=tuple(matches))

    def _seat_of_winner(self, winner: Winner, game_number: int = 0) -> int | None:
        return None if winner == "draw" else self.seat_with(winner, game_number)

    def endings_reached(self) -> dict[str, int]:
        """The number of the first game that came to each ending. A resignation is no ending."""
        current = self.battle and self.battle.game.ending
        found: dict[str, int] = {}
        for number, ending in enumerate([*(result.ending for result in self.earlier), current], 1):
            if ending and ending != "resigned":
                found.setdefault(ending, number)
        return found

    def summaries(self) -> tuple[Summary, ...]:
        """The summaries of the recent games, including the current game once it is over."""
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

    def battle_with_tag(self, tag: str) -> Battle:
        """Return the current battle, or refuse the request if its form was for another game."""
        if self.battle is None or self.battle.tag != tag:
            raise Refused("too-late")
        return self.battle

    def seats_of(self, browser: str) -> tuple[int, ...]:
        """The seats that a browser holds: none for a spectator, and both on a shared device."""
        return tuple([n for n, seat in enumerate(self.seats) if browser in seat.browsers])

    def check_seated(self, browser: str) -> None:
        self.seat_of(browser)

    def check_holds(self, browser: str, seat: int) -> None:
        if seat not in self.seats_of(browser):
            raise Refused("not-your-seat")

    def seat_of(self, browser: str) -> int:
        """The browser's seat, or the host's on a shared device. A spectator is refused."""
        if seats := self.seats_of(browser):
            return seats[0]
        raise Refused("not-your-seat")

    def seat_in_use(self, browser: str) -> int | None:
        """The seat whose hand is on screen. On a shared device, the American side moves first."""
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
        """Whether the latest reveal is skipped for this player, because of autoplay.

        A player who deployed by hand, and only then turned autoplay on, still sees that reveal.
        """
        battle = self.battle
        if battle is None or not self.is_on_autoplay(seat):
            return False
        turn = len(battle.game.reveals)
        is_played_for = turn in battle.turns_played_for(self.side_of(seat))
        return is_played_for or turn != battle.autoplays[seat].asked_in

    def with_seat(self, number: int, seat: Seat) -> "Room":
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def seat_path(self, seat: int) -> str:
        """A seat's private link. The key follows the #, so it stays out of server logs."""
        return f"/seat#{self.id}-{self.seats[seat].key}"

    def pending_action(self, seat: int) -> PendingAction:
        if self.battle is None:
            return ""
        if not self.battle.game.over:
            hand = self.battle.game.side_state(self.side_of(seat)).hand
            return "" if hand.step == "deployed" else "move"
        return "rematch" if self.offer and self.offer.seat != seat else "over"

    def is_awaited(self, seat: int) -> bool:
        """Whether this player's friend can do nothing until this player acts."""
        pending = self.pending_action(seat), self.pending_action(1 - seat)
        return self.opponent == "friend" and pending in (("move", ""), ("rematch", "over"))
