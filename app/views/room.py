"""A room as one visitor may see it. Templates get this, and never a Room."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from app.decks.deck_set import DeckSet
from app.engine.cards import AMERICAN, BRITISH, ENEMY, Side
from app.engine.game import Reveal
from app.engine.rules import Rules
from app.engine.view import View, view_for
from app.i18n.messages import ARMIES, Names, Who
from app.notifications.presence import FriendPresence
from app.rooms.actions.autoplay import settled_result
from app.rooms.match import Match, Matches
from app.rooms.room import (
    COMPUTERS,
    GUEST,
    HOST,
    ChatMessage,
    Offer,
    Opponent,
    PendingAction,
    Room,
    Summary,
)
from app.tunnel.tunnel import Sharing

from .access import Addresses, FriendsSeat, OwnSeat, friends_seat, own_seat
from .spoilers import seen_parameter

_HABITS_SHOWN = 5
_NO_ADDRESSES = Addresses()
HandedBack = Literal["", "open", "long"]


class Player(NamedTuple):
    """A seat's player, as one visitor knows them."""

    seat: int
    side: Side
    name: str
    computer: str  # The computer's level, or empty for a person.
    you: bool
    friend: bool  # True if the visitor has the other seat, in a game between friends.

    @property
    def who(self) -> Who:
        """What the visitor's sentences call this player."""
        if self.you or self.computer:
            return Who(self.computer or "you")
        if self.name:
            return Who("named", self.name)
        return Who("friend" if self.friend else f"seat-{self.seat}")


def names_of(players: Iterable[Player]) -> Names:
    """Before a guest has joined, the empty side is named after its army."""
    return ARMIES._replace(**{str(player.side): player.who for player in players})


class MatchView(NamedTuple):
    matches: Matches
    before_battle: Match  # The present match without this battle, for while its last reveal plays.
    new_ending: int  # If this battle's ending is new to the room, how many it has now reached.
    won_battles: tuple[Summary, ...]  # The battles of a match that has just been won.
    offer: Offer | None
    declined_by: int | None
    first_under_rules: bool  # No earlier battle in this room had this battle's rules.


class AutoplayView(NamedTuple):
    """About "Auto-play", which leaves a player's remaining moves to the server."""

    may_start: bool = False
    # A shared screen shows the hand of a side that a person is playing, so there only the
    # enemy's autoplay can be on.
    is_on: bool = False
    enemy_is_on: bool = False
    skips_reveal: bool = False  # The server played the last phase, so its reveal is not shown.
    handed_back: HandedBack = ""  # Why the server stopped playing, until the player's next move.
    skipped_turns: tuple[int, ...] = ()  # The revealed turns in which the server moved.


class FriendView(NamedTuple):
    presence: FriendPresence
    chat: tuple[ChatMessage, ...]
    seat: FriendsSeat
    # While the visitor chooses a spend: what the friend spent in this phase of recent games.
    spent: tuple[int, ...]


class SeatingView(NamedTuple):
    own_seat: OwnSeat | None
    is_stranger: bool  # The visitor has no seat, and did not ask for the spectators' view.
    freeable: bool
    freed_by: int | None  # Who freed the guest's seat. Only the host and that guest are told.
    freed_name: str  # For that guest alone: the name that they had.
    sharing: Sharing | None  # The tunnel's state, only for a visitor at the server's machine.
    invitation_changed: bool  # The invitation that the waiting host was shown no longer works.


class RoomView(NamedTuple):
    id: str
    revision: int
    deck_set: DeckSet
    opponent: Opponent  # The kind of room: between friends, on one device, or a computer's level.
    hints: bool
    rules: Rules
    players: tuple[Player, ...]
    names: Names
    # The visitor's seat and side. A spectator has neither.
    seat: int | None
    side: Side | None
    # The present battle.
    game_number: int
    tag: str
    view: View | None
    pending: PendingAction
    awaited: bool
    first_to_move: Side  # On a shared screen, the side whose hand comes up after a reveal.
    # One group for each feature.
    match: MatchView
    autoplay: AutoplayView
    friend: FriendView | None  # Set only once both friends have joined, and only for those two.
    seating: SeatingView

    def player(self, side: Side) -> Player:
        return next(player for player in self.players if player.side == side)

    @property
    def enemy(self) -> Player | None:
        """The other side's player. A spectator has none, and nor has a host before anyone joins."""
        return self.player(ENEMY[self.side]) if self.side and self.players[1:] else None

    @property
    def friends_address(self) -> str:
        """The address for a nudge's link, or "" if none is known to work for the friend."""
        return self.friend.seat.address if self.friend else ""

    @property
    def seen_parameter(self) -> str:
        return seen_parameter(self.game_number, len(self.view.reveals) if self.view else 0)

    @property
    def reveal(self) -> Reveal | None:
        """The last reveal, until this player moves. A spectator's page hides it on a timer."""
        view = self.view
        if view is None or not view.reveals:
            return None
        is_shown = self.side is None or self._shows_reveal(view, self.side)
        return view.reveals[-1] if is_shown else None

    def _shows_reveal(self, view: View, side: Side) -> bool:
        if view.over and not view.resigned:
            return not self.waiting
        if self.opponent == "here":
            # Both players have seen the reveal once the first of them moves, or either resigns.
            return not view.resigned and view.side_view(self.first_to_move).step == "exchange"
        if self.autoplay.is_on:
            return not self.autoplay.skips_reveal
        if view.resigned == side or self.waiting:
            return False
        # A player who gets control back finds this reveal in the list of skipped phases instead.
        is_listed = self.autoplay.handed_back and len(view.reveals) in self.autoplay.skipped_turns
        return view.side_view(side).step == "exchange" and not is_listed

    @property
    def waiting(self) -> bool:
        """Whether only someone else can change what this visitor sees."""
        if self.view is None:
            return self.seat is not None
        if self.view.over:
            return self.match.offer is not None and self.match.offer.seat == self.seat
        return self.pending != "move"


def room_view_for(
    room: Room,
    browser: str,
    friend: FriendPresence | None = None,
    addresses: Addresses = _NO_ADDRESSES,
) -> RoomView:
    seat, battle = room.seat_in_use(browser), room.battle
    side = None if seat is None else room.side_of(seat)
    view = view_for(battle.game, side) if battle else None
    seating = _seating_view(room, browser, seat, addresses)
    players, friend_view = players_of(room, seat), None
    if friend and view and seat is not None and seating.own_seat:
        other_seat = friends_seat(room.seats[1 - seat], seating.own_seat, addresses)
        friend_view = FriendView(friend, room.chat, other_seat, _friend_spent(room, view))
    return RoomView(
        id=room.id,
        revision=room.revision,
        deck_set=room.deck_set,
        opponent=room.opponent,
        hints=room.hints,
        rules=room.rules,
        players=players,
        names=names_of(players),
        seat=seat,
        side=side,
        game_number=room.game_number,
        tag=battle.tag if battle else "",
        view=view,
        pending="" if seat is None else room.pending_action(seat),
        awaited=seat is not None and room.is_awaited(seat),
        first_to_move=_first_to_move(room),
        match=_match_view(room),
        autoplay=AutoplayView() if seat is None or not view else _autoplay_view(room, seat, view),
        friend=friend_view,
        seating=seating,
    )


def _match_view(room: Room) -> MatchView:
    matches = room.matches
    first_game, is_won = matches[-1].first_game, matches[-1].winner is not None
    reached = room.endings_reached() if room.battle and room.battle.game.over else {}
    return MatchView(
        matches,
        room.matches_before[-1],
        len(reached) if room.game_number in reached.values() else 0,
        tuple(summary for summary in room.summaries() if summary.game_number >= first_game)
        if is_won
        else (),
        room.offer,
        room.declined_by,
        first_under_rules=all(result.rules != room.rules for result in room.earlier),
    )


def _autoplay_view(room: Room, seat: int, view: View) -> AutoplayView:
    is_on = room.is_on_autoplay(seat)
    return AutoplayView(
        may_start=bool(view.hand and not is_on and settled_result(view)),
        is_on=is_on,
        enemy_is_on=room.is_on_autoplay(1 - seat),
        skips_reveal=room.skips_reveal(seat),
        handed_back=_handed_back(room, seat),
        skipped_turns=_skipped(room, seat),
    )


def _seating_view(room: Room, browser: str, seat: int | None, addresses: Addresses) -> SeatingView:
    freed, has_changed = room.freed, room.invitation_address not in ("", addresses.open_tunnel)
    return SeatingView(
        own_seat=None if seat is None else own_seat(room.seats[seat], browser),
        is_stranger=seat is None and bool(browser),
        freeable=room.freeable,
        freed_by=freed.by if freed and (seat == HOST or browser in freed.browsers) else None,
        freed_name=freed.name if freed and browser in freed.browsers else "",
        sharing=addresses.sharing,
        invitation_changed=seat is not None and has_changed,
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


def _handed_back(room: Room, seat: int) -> HandedBack:
    battle = room.battle
    autoplay = battle.autoplays.get(seat) if battle else None
    if battle is None or autoplay is None or autoplay.ended == "taken" or battle.game.over:
        return ""
    step = battle.game.side_state(room.side_of(seat)).hand.step
    return autoplay.ended if (battle.game.turn, step) == (autoplay.turns.stop, "exchange") else ""


def _skipped(room: Room, seat: int) -> tuple[int, ...]:
    battle = room.battle
    if battle is None or not (
        battle.game.over or room.is_on_autoplay(seat) or _handed_back(room, seat)
    ):
        return ()
    # On a shared screen, the ending lists the skipped turns of both players.
    seats = (HOST, GUEST) if room.opponent == "here" and battle.game.over else (seat,)
    turns = {turn for each in seats for turn in battle.turns_played_for(room.side_of(each))}
    return tuple(turn for turn in sorted(turns) if turn < battle.game.turn)


def _first_to_move(room: Room) -> Side:
    """The American, unless the server moved for them before the screen could show the reveal."""
    battle = room.battle
    autoplay = battle.autoplays.get(room.seat_with(AMERICAN)) if battle else None
    if battle and autoplay and autoplay.asked_in < battle.game.turn < autoplay.turns.stop:
        return BRITISH
    return AMERICAN


def _friend_spent(room: Room, view: View) -> tuple[int, ...]:
    if not (room.opponent == "friend" and view.side and view.phase and view.hand):
        return ()
    if view.hand.step != "deploy" or not view.hand.deploy_rules.priced:
        return ()
    side = ENEMY[view.side]
    friend, key = room.seat_with(side), (side, view.phase)
    games = [
        summary for summary in room.recent if room.side_of(friend, summary.game_number) == side
    ]
    return tuple(summary.costs[key] for summary in games[-_HABITS_SHOWN:] if key in summary.costs)
