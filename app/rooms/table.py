"""A room as one visitor may see it. Templates get this, and never a Room."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from app.decks.pack import Pack
from app.engine.cards import AMERICAN, Side
from app.engine.game import Reveal
from app.engine.view import View, view
from app.rooms.actions.series import Series, series_of

from .room import HOST, LEVELS, Call, Line, Opponent, Room


class Presence(NamedTuple):
    here: bool
    seen_at: int = 0


class Table(NamedTuple):
    room: str
    revision: int
    pack: Pack
    opponent: Opponent
    hints: bool
    seat: int | None
    side: Side | None
    host_side: Side
    names: Mapping[Side, str]
    game: str
    game_number: int
    view: View | None
    call: Call
    unmoved: bool
    rematch_by: int | None
    series: Series | None
    # These two are for friends in their seats, and None for anyone else.
    chat: tuple[Line, ...] | None
    friend: Presence | None

    @property
    def you(self) -> Side | None:
        """The side that "you" means. On a shared screen it would be unclear."""
        return None if self.opponent == "here" else self.side

    @property
    def computer(self) -> str:
        """Its level, if the guest is the computer."""
        return self.opponent if self.opponent in LEVELS else ""

    @property
    def reveal(self) -> Reveal | None:
        """The last reveal, until this player moves; for a spectator, until both have."""
        view = self.view
        if view is None or not view.reveals or view.resigned:
            return None
        if view.over:
            return view.reveals[-1]
        # On a shared screen both have seen it by the time that the first of them moves.
        side = AMERICAN if self.side and self.opponent == "here" else self.side
        steps = (view.camp(side).step,) if side else (view.american.step, view.british.step)
        return view.reveals[-1] if "exchange" in steps else None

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
            return self.seat is not None and self.rematch_by == self.seat
        return self.call != "move"


def table_for(room: Room, browser: str, present: Container[int] = ()) -> Table:
    seat, battle = _seat_in_use(room, browser), room.battle
    side = None if seat is None else room.side_of(seat)
    friend = None
    if seat is not None and battle and room.opponent == "friend":
        here = 1 - seat in present
        friend = Presence(True) if here else Presence(False, room.seen_at[1 - seat] // 60 * 60)
    return Table(
        room=room.id,
        revision=room.revision,
        pack=room.pack,
        opponent=room.opponent,
        hints=room.hints,
        seat=seat,
        side=side,
        host_side=room.side_of(HOST),
        names=room.names(),
        game=battle.tag if battle else "",
        game_number=room.game_number,
        view=view(battle.game, side) if battle else None,
        call="" if seat is None else room.call(seat),
        unmoved=room.unmoved,
        rematch_by=room.rematch_by,
        series=series_of(room) if room.earlier else None,
        chat=room.chat if friend else None,
        friend=friend,
    )


def _seat_in_use(room: Room, browser: str) -> int | None:
    """A shared screen shows the American's hand until it is deployed, and then the British one."""
    seats = room.seats_of(browser)
    if len(seats) < 2:
        return seats[0] if seats else None
    return min(seats, key=lambda seat: (room.call(seat) != "move", room.side_of(seat) != AMERICAN))
