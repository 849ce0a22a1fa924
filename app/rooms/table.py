"""A room as one visitor may see it. Templates get this, and never a Room."""

from typing import Literal, NamedTuple

from app.decks.pack import Pack
from app.engine.cards import AMERICAN, BRITISH, ENEMY, Side
from app.engine.game import Reveal
from app.engine.rules import Rules
from app.engine.view import View, view
from app.tunnel.tunnel import Sharing

from .access import Addresses, FriendsSeat, OwnSeat, friends_seat, own_seat
from .match import Match, matches_of
from .room import COMPUTERS, GUEST, HOST, Call, ChatLine, Offer, Opponent, Room
from .settled import settled_result
from .summary import Summary

_HABITS_SHOWN = 5
_NO_ADDRESSES = Addresses()
CalledBack = Literal["", "open", "long"]


class Presence(NamedTuple):
    here: bool
    seen_at: int = 0


class Player(NamedTuple):
    """A seat's player, as one visitor knows them."""

    seat: int
    side: Side
    name: str
    computer: str  # The computer's level, or empty for a person.
    you: bool
    friend: bool  # True if the visitor has the other seat, in a game between friends.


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
    # True for a visitor who has no seat and did not ask for the spectators' view.
    stranger: bool
    offer: Offer | None
    declined_by: int | None
    first_under_rules: bool
    matches: tuple[Match, ...]
    won_match: tuple[Summary, ...]  # The battles of a match that has just been won.
    # These two are for friends in their seats, and empty for anyone else.
    chat: tuple[ChatLine, ...]
    friend: Presence | None
    may_play_out: bool
    # Whether the server is making this visitor's moves, and the other side's. A shared screen
    # shows the hand of a side that is playing, so there only the second can be true.
    playing_out: bool
    enemy_playing_out: bool
    skips_reveal: bool  # The last reveal is among what they left to the server.
    called_back: CalledBack  # Why the server stopped playing, until their next move.
    # The revealed turns in which the server moved for them.
    skipped: tuple[int, ...]
    # While choosing a spend: what the friend spent in this phase in recent games on that side.
    friend_spent: tuple[int, ...]
    # On a shared screen, the side whose hand comes up after a reveal.
    first_to_move: Side
    # For a visitor at the server's own machine, while it shares: how the tunnel stands.
    sharing: Sharing | None
    own_seat: OwnSeat | None
    friends_seat: FriendsSeat | None
    # For a host who waits for a guest: the invitation that they were shown no longer works.
    invitation_changed: bool

    @property
    def you(self) -> Side | None:
        """The side that "you" means. On a shared screen it would be unclear."""
        return None if self.opponent == "here" else self.side

    def player(self, side: Side) -> Player:
        return next(player for player in self.players if player.side == side)

    @property
    def seen(self) -> str:
        """Names the reveals that this table has shown, for a link to what might tell later ones."""
        return f"{self.game_number}-{len(self.view.reveals) if self.view else 0}"

    @property
    def reveal(self) -> Reveal | None:
        """The last reveal, until this player moves. A spectator's page hides it on a timer."""
        view = self.view
        if view is None or not view.reveals:
            return None
        return view.reveals[-1] if self.side is None or self._is_due(view, self.side) else None

    def _is_due(self, view: View, side: Side) -> bool:
        if view.over and not view.resigned:
            return not self.waiting
        if self.opponent == "here":
            # Both have seen it by the time that the first of them moves, or either resigns.
            return not view.resigned and view.camp(self.first_to_move).step == "exchange"
        if self.playing_out:
            return not self.skips_reveal
        if view.resigned == side or self.waiting:
            return False
        # A player who gets control back sees this reveal in the list of skipped phases.
        is_listed = self.called_back and len(view.reveals) in self.skipped
        return view.camp(side).step == "exchange" and not is_listed

    @property
    def waiting(self) -> bool:
        """Whether only someone else can change what this visitor sees."""
        if self.view is None:
            return self.seat is not None
        if self.view.over:
            return self.offer is not None and self.offer.seat == self.seat
        return self.call != "move"


def table_for(
    room: Room, browser: str, friend: Presence | None = None, addresses: Addresses = _NO_ADDRESSES
) -> Table:
    seat, battle = room.seat_in_use(browser), room.battle
    side = None if seat is None else room.side_of(seat)
    freed, matches = room.freed, matches_of(room)
    seen = view(battle.game, side) if battle else None
    playing_out = seat is not None and room.is_left_to_server(seat)
    own = None if seat is None else own_seat(room.seats[seat], browser)
    other = room.seats[1 - room.seat_of(browser)] if friend else None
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
        view=seen,
        call="" if seat is None else room.call(seat),
        awaited=seat is not None and room.is_awaited(seat),
        freeable=room.freeable,
        freed_by=freed.by if freed and (seat == HOST or browser in freed.browsers) else None,
        stranger=seat is None and bool(browser),
        offer=room.offer,
        declined_by=room.declined_by,
        first_under_rules=all(result.rules != room.rules for result in room.earlier),
        matches=matches,
        won_match=() if matches[-1].winner is None else _battles_of(matches[-1], room),
        chat=room.chat if friend else (),
        friend=friend,
        may_play_out=bool(seen and seen.hand and not playing_out and settled_result(seen)),
        playing_out=playing_out,
        enemy_playing_out=seat is not None and room.is_left_to_server(1 - seat),
        skips_reveal=seat is not None and room.skips_reveal(seat),
        called_back="" if seat is None else _called_back(room, seat),
        skipped=() if seat is None else _skipped(room, seat),
        friend_spent=_friend_spent(room, seen) if seen else (),
        first_to_move=_first_to_move(room),
        sharing=addresses.sharing,
        own_seat=own,
        friends_seat=friends_seat(other, own, addresses) if other and own else None,
        invitation_changed=bool(own) and room.invitation_address not in ("", addresses.open_tunnel),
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


def _battles_of(match: Match, room: Room) -> tuple[Summary, ...]:
    return tuple(one for one in room.summaries() if one.game_number >= match.first_game)


def _called_back(room: Room, seat: int) -> CalledBack:
    battle = room.battle
    stretch = battle.stretches.get(seat) if battle else None
    if battle is None or stretch is None or stretch.ended == "taken" or battle.game.over:
        return ""
    step = battle.game.army(room.side_of(seat)).hand.step
    return stretch.ended if (battle.game.turn, step) == (stretch.turns.stop, "exchange") else ""


def _skipped(room: Room, seat: int) -> tuple[int, ...]:
    battle = room.battle
    if battle is None or not (
        battle.game.over or room.is_left_to_server(seat) or _called_back(room, seat)
    ):
        return ()
    # On a shared screen, the ending lists the skipped turns of both players.
    seats = (HOST, GUEST) if room.opponent == "here" and battle.game.over else (seat,)
    turns = {turn for one in seats for turn in battle.turns_played_for(room.side_of(one))}
    return tuple(turn for turn in sorted(turns) if turn < battle.game.turn)


def _first_to_move(room: Room) -> Side:
    """The American, unless the server moved for them before the screen could show the reveal."""
    battle = room.battle
    stretch = battle.stretches.get(room.seat_with(AMERICAN)) if battle else None
    if battle and stretch and stretch.asked_in < battle.game.turn < stretch.turns.stop:
        return BRITISH
    return AMERICAN


def _friend_spent(room: Room, seen: View) -> tuple[int, ...]:
    if not (room.opponent == "friend" and seen.side and seen.phase and seen.hand):
        return ()
    if seen.hand.step != "deploy" or not seen.hand.terms.priced:
        return ()
    side = ENEMY[seen.side]
    friend, key = room.seat_with(side), (side, seen.phase)
    games = [one for one in room.recent if room.side_of(friend, one.game_number) == side]
    return tuple(one.costs[key] for one in games[-_HABITS_SHOWN:] if key in one.costs)
