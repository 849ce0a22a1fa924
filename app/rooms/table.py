"""A room as one visitor may see it. Templates get this, and never a Room."""

from collections.abc import Container
from typing import Literal, NamedTuple

from app.decks.pack import Pack
from app.engine.cards import AMERICAN, Side
from app.engine.game import Reveal
from app.engine.rules import Rules
from app.engine.view import View, view

from .room import COMPUTERS, GUEST, HOST, Call, Line, Offer, Opponent, Room
from .series import Series, series_of
from .summons import summons_for


class Presence(NamedTuple):
    here: bool
    seen_at: int = 0


class Player(NamedTuple):
    """A seat's player, as one visitor knows them."""

    seat: int
    side: Side
    name: str
    computer: str  # its level, if it is one
    you: bool
    friend: bool  # of the visitor, who has the other seat


class Table(NamedTuple):
    room: str
    revision: int
    pack: Pack
    opponent: Opponent
    hints: bool
    rules: Rules
    seat: int | None
    side: Side | None
    players: tuple[Player, ...]
    tag: str
    game_number: int
    view: View | None
    call: Call
    awaited: bool
    freeable: bool
    # Who freed the guest's seat, for the host and for the guest who had it.
    freed_by: int | None
    # Neither a player, nor one who asked for the spectators' view.
    stranger: bool
    offer: Offer | None
    first_under_rules: bool
    series: Series
    # These two are for friends in their seats, and empty for anyone else.
    chat: tuple[Line, ...]
    friend: Presence | None
    may_play_out: bool = False
    playing_out: bool = False
    called_back: Literal["", "open", "long"] = ""
    skipped: tuple[int, ...] = ()
    friend_spent: tuple[int, ...] = ()

    @property
    def you(self) -> Side | None:
        """The side that "you" means. On a shared screen it would be unclear."""
        return None if self.opponent == "here" else self.side

    def player(self, side: Side) -> Player:
        return next(player for player in self.players if player.side == side)

    @property
    def reveal(self) -> Reveal | None:
        """The last reveal, until this player moves; a spectator's page puts it away itself."""
        view = self.view
        if view is None or not view.reveals or view.resigned:
            return None
        if view.over or self.side is None:
            return None if self.side and self.waiting else view.reveals[-1]
        # On a shared screen both have seen it by the time that the first of them moves.
        side = AMERICAN if self.opponent == "here" else self.side
        return view.reveals[-1] if view.camp(side).step == "exchange" else None

    @property
    def newcomer(self) -> bool:
        """Whether this player has joined a friend, and has yet to move."""
        hand = self.view.hand if self.view and self.view.turn == self.game_number == 1 else None
        return bool(self.friend and hand and hand.step == "exchange")

    @property
    def waiting(self) -> bool:
        """Whether only someone else can change what this visitor sees."""
        if self.view is None:
            return self.seat is not None
        if self.view.over:
            return self.offer is not None and self.offer.seat == self.seat
        return self.call != "move"


def table_for(room: Room, browser: str, present: Container[int] = ()) -> Table:
    seat, battle = _seat_in_use(room, browser), room.battle
    side = None if seat is None else room.side_of(seat)
    freed, friend = room.freed, None
    summons = None if seat is None else summons_for(room, seat)
    if seat is not None and battle and room.opponent == "friend":
        here = 1 - seat in present
        friend = Presence(True) if here else Presence(False, room.seen_at[1 - seat] // 60 * 60)
    return Table(
        room=room.id,
        revision=room.revision,
        pack=room.pack,
        opponent=room.opponent,
        hints=room.hints,
        rules=room.rules,
        seat=seat,
        side=side,
        players=players_of(room, seat),
        tag=battle.tag if battle else "",
        game_number=room.game_number,
        view=view(battle.game, side) if battle else None,
        call="" if seat is None else room.call(seat),
        awaited=bool(summons and summons.awaited),
        freeable=room.freeable,
        freed_by=freed.by if freed and (seat == HOST or browser in freed.browsers) else None,
        stranger=seat is None and bool(browser),
        offer=room.offer,
        first_under_rules=all(result.rules != room.rules for result in room.earlier),
        series=series_of(room),
        chat=room.chat if friend else (),
        friend=friend,
    )


def players_of(room: Room, viewer: int | None = None, game_number: int = 0) -> tuple[Player, ...]:
    """By seat, as the player in seat `viewer` knows them, in this game or an earlier one."""
    return tuple(
        Player(
            seat=number,
            side=room.side_of(number, game_number),
            name=seat.name,
            computer=room.opponent if number == GUEST and room.opponent in COMPUTERS else "",
            you=number == viewer and room.opponent != "here",
            friend=viewer not in (None, number) and room.opponent == "friend",
        )
        for number, seat in enumerate(room.seats)
    )


def _seat_in_use(room: Room, browser: str) -> int | None:
    """A shared screen shows the American's hand until it is deployed, and then the British one."""
    seats = room.seats_of(browser)
    if len(seats) < 2:
        return seats[0] if seats else None
    return min(seats, key=lambda seat: (room.call(seat) != "move", room.side_of(seat) != AMERICAN))
