"""What each fragment of the table shows: a template, and the context that it is rendered with.

A fragment's template gets only this context, so equal contexts give equal HTML. A fragment whose
context has not changed is not sent again, so the opponent's moves don't reset a player's
selected cards or their focus. Keep out of a form's context whatever changes while it is filled in.

In this module `room` is the visitor's RoomView, and `view` is the engine's View of the battle.
"""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

from app.decks.reader import is_builtin
from app.engine.cards import ENEMY, SIDES
from app.engine.game import Reveal
from app.engine.view import View
from app.i18n.battle import tip_for
from app.rooms.room import COMPUTERS
from app.strategy.by_rules import BY_RULES

from .hand import HandView, enemy_strength, is_first_with_spares
from .room import RoomView
from .turning_point import Ending

_PAST_PHASES_SHOWN = 8


class Fragment(NamedTuple):
    template: str
    context: Mapping[str, object]


# By the id of the fragment's element in templates/pages/room.html. None is an empty fragment.
Fragments = Mapping[str, Fragment | None]


def fragments_of(room: RoomView) -> Fragments:
    view, friend, seating = room.view, room.friend, room.seating
    may_free = room.side and seating.freeable
    return {
        "lobby": None if view else _lobby(room),
        "reveal": view and _reveal(room, view),
        "scene": _scene(view),
        "tip": view and _tip(room, view),
        "sides": view and _sides(room, view),
        "steps": view and _steps(room, view),
        "play": view and _play(room, view),
        "orders": view and _orders(room, view),
        "past-phases": view and _past_phases(room, view),
        "nudge": _nudge(room),
        "chat": friend
        and _show("chat", lines=friend.chat, players=room.players, game_number=room.game_number),
        "chat-box": friend and _show("chat_box"),
        "pending": view and _pending(room, view),
        "sharing": _sharing(room),
        "seat-warning": _seat_warning(room),
        "stranger": view and _stranger(room),
        "free": _show("free", seat=room.seat, game=room.tag) if may_free else None,
        "options": _options(room),
        "browsers": _browsers(room),
        "presence": friend and _show("presence", presence=friend.presence, friend=room.enemy),
    }


def _show(template: str, /, **context: object) -> Fragment:
    return Fragment(f"room/{template}.html", context)


def _lobby(room: RoomView) -> Fragment:
    """Before anyone joins: the host's link to send, or the guest's invitation."""
    return _show(
        "waiting" if room.side else "invited",
        host=room.players[0],
        rules=room.rules,
        hints=room.hints,
        own_decks=not is_builtin(room.deck_set),
        freed_by=room.seating.freed_by,
        freed_name=room.seating.freed_name,
        sharing=room.seating.sharing,
        invitation_changed=room.seating.invitation_changed,
    )


def _reveal(room: RoomView, view: View) -> Fragment | None:
    if (reveal := room.reveal) is None:
        return None
    # The browser remembers by this key which reveal it has played. The key includes the cards,
    # since after a backup is restored the same turn can be played again with others.
    played = " ".join(card.id for side in SIDES for card in reveal.hand(side).line_up)
    return _show(
        "reveal",
        reveal=reveal,
        deck_set=room.deck_set,
        key=f"{room.tag}-{len(view.reveals)}-{crc32(played.encode())}",
        names=room.names,
        # A battle's last reveal is headed by the battle's result, or by the match's.
        match=None if reveal.next else room.match.matches[-1],
        players=room.players,
        react_to=room.friend and {"game": room.tag, "turn": len(view.reveals)},
        lingers=room.side is None,
        after=view.reveals[-2].phase if view.reveals[1:] else None,
    )


def _scene(view: View | None) -> Fragment | None:
    """What the map shows. Where a counterattack is fought depends on the phase before it."""
    if view is None:
        return _show("scene", phase=None, after=None)
    after = view.reveals[-1].phase if view.reveals else None
    return None if view.over else _show("scene", phase=view.phase, after=after)


def _tip(room: RoomView, view: View) -> Fragment | None:
    """One line above the stakes: why autoplay stopped, or a first game's tip."""
    autoplay = room.autoplay
    if autoplay.handed_back:
        return _show("handed_back", why=autoplay.handed_back, skipped=autoplay.skipped_turns)
    tip = tip_for(view) if room.match.first_under_rules and not autoplay.is_on else None
    return _show("tip", tip=tip) if tip else None


def _orders(room: RoomView, view: View) -> Fragment | None:
    """The phase's name, its bonus and its stakes."""
    if view.over:
        return None
    bonuses = {side: view.side_view(side).deploy_rules.bonus for side in SIDES}
    return _show(
        "orders", phase=view.phase, bonuses=bonuses, names=room.names, honours=view.honours
    )


def _sides(room: RoomView, view: View) -> Fragment:
    """The bar with both sides' stars and powder. It has the values from before the last reveal
    too, which the page shows until that reveal has played."""
    last = view.reveals[-1] if view.reveals else None
    return _show(
        "sides",
        players={player.side: player for player in room.players},
        own_side=room.side,
        rules=view.rules,
        stocks={side: view.stock(side) for side in SIDES},
        spent={side: last.hand(side).cost if last else 0 for side in SIDES},
        honours=view.honours,
        before=last.honours_before if last else view.honours,
        match_before=room.match.before_battle if room.game_number > 1 else None,
        match=room.match.matches[-1] if view.over else None,
    )


def _steps(room: RoomView, view: View) -> Fragment | None:
    """The other side's hand, face down. This changes at most moves, so it is kept small."""
    steps = {side: view.side_view(side).step for side in SIDES if side != room.side}
    # On a shared device a side on autoplay is never shown, so its way back stands here.
    is_played_for = room.opponent == "here" and room.autoplay.enemy_is_on
    take_over = is_played_for and room.side and {"game": room.tag, "side": ENEMY[room.side]}
    return None if view.over else _show("steps", steps=steps, names=room.names, take_over=take_over)


def _play(room: RoomView, view: View) -> Fragment:
    """The main part of the table: the hand with its button, or what stands in for the hand."""
    hand, side = view.hand, room.side
    if view.phase is None:
        return _ending(room, view)
    if hand is None or side is None:
        return _show("watching", phase=view.phase, stranger=room.seating.is_stranger)
    # The form names its game, turn and side, so that a late submission can't land in another step.
    fields = {"game": room.tag, "turn": view.turn, "side": side}
    if room.autoplay.is_on:
        return _show("playing_out", fields=fields, names=room.names, skipped=_skipped(room, view))
    context = {
        "hand": HandView.of(view),
        "deck_set": room.deck_set,
        "fields": fields,
        "opponent": room.names.of(ENEMY[side]),
        "play_out": room.autoplay.may_start and ("certain" if view.certain_winner else "likely"),
    }
    if hand.step == "deployed":
        return _show("deployed", **context, friends_address=room.friends_address)
    is_new = room.game_number == 1
    return _show(
        hand.step,
        **context,
        hints=room.hints and hand.step in BY_RULES[view.rules].hint_pages,
        covered_for=room.player(side) if room.opponent == "here" else None,
        is_first_exchange=is_new and is_first_with_spares(view),
        sides_swapped=room.game_number > 1 and view.turn == 1,
        enemy=enemy_strength(room, view, ENEMY[side]) if hand.step == "deploy" else None,
    )


def _ending(room: RoomView, view: View) -> Fragment:
    return _show(
        "ending",
        ending=Ending(view),
        deck_set=room.deck_set,
        names=room.names,
        players=room.players,
        new_ending=room.match.new_ending,
        next_level=_next_level(room),
        react_to=room.friend and {"game": room.tag},
        matches=room.match.matches,
        won_match=room.match.won_battles,
        is_first_classic=room.game_number == 1 and not view.rules.has_stock,
        game=room.tag,
        game_number=room.game_number,
        opponent=room.enemy,
        asked=room.waiting,
        offer=room.match.offer,
        declined=room.seat is not None and room.match.declined_by == 1 - room.seat,
        skipped=_skipped(room, view),
        is_shared=room.opponent == "here",
    )


def _next_level(room: RoomView) -> str:
    """The computer opponent to offer to a player who has just won a match, if there is one."""
    has_won = room.seat is not None and room.match.matches[-1].winner == room.seat
    harder: dict[str, str] = dict(pairwise(COMPUTERS))
    return harder.get(room.opponent, "") if has_won else ""


def _skipped(room: RoomView, view: View) -> list[tuple[int, Reveal]]:
    return [(turn, view.reveals[turn - 1]) for turn in room.autoplay.skipped_turns]


def _nudge(room: RoomView) -> Fragment | None:
    """A message to send to a friend who is away when the next battle is offered."""
    is_due = room.match.offer and room.waiting and room.friend and not room.friend.presence.here
    address = room.friends_address
    return _show("nudge", friends_address=address) if is_due and address else None


def _past_phases(room: RoomView, view: View) -> Fragment | None:
    latest = view.reveals[-_PAST_PHASES_SHOWN:]
    earlier = len(view.reveals) - len(latest)
    return (
        _show("past_phases", reveals=latest, earlier=earlier, names=room.names) if latest else None
    )


def _pending(room: RoomView, view: View) -> Fragment | None:
    """A hidden element, from which a script sets the tab's title and icon."""
    if not room.pending:
        return None
    key = f"{room.tag}-{view.turn}"
    return _show("pending", pending=room.pending, awaited=room.awaited, key=key)


def _sharing(room: RoomView) -> Fragment | None:
    """That the tunnel is down, or that the friend is locked out and how to bring them back."""
    if room.friend is None:
        return None
    seat, sharing = room.friend.seat, room.seating.sharing
    if not (seat.locked_out or seat.may_make_link or (sharing and not sharing.link)):
        return None
    return _show("sharing", sharing=sharing, seat=seat, friend=room.enemy)


def _seat_warning(room: RoomView) -> Fragment | None:
    seat = room.seating.own_seat
    return _show("seat_warning", seat=seat) if seat and seat.warning_at is not None else None


def _browsers(room: RoomView) -> Fragment | None:
    seat = room.seating.own_seat
    if not (seat and seat.other_browsers):
        return None
    return _show("browsers", times=seat.other_browsers, provisional=seat.provisional)


def _stranger(room: RoomView) -> Fragment | None:
    """Help for a visitor who may have come to play, and finds both seats taken."""
    if not room.seating.is_stranger:
        return None
    return _show("stranger", players=room.players, freeable=room.seating.freeable)


def _options(room: RoomView) -> Fragment:
    """The entries of the More menu that depend on the room."""
    view, is_shared = room.view, room.opponent == "here"
    return _show(
        "options",
        side=room.side,
        provisional=bool(room.seating.own_seat and room.seating.own_seat.provisional),
        game=room.tag,
        with_friend=room.opponent == "friend",
        own=[player for player in room.players if player.you or is_shared],
        may_put_away=bool(room.friend and view and not view.over),
        resigner=room.names.of(room.side) if room.side and view and view.hand else None,
        has_history=room.game_number > 1,
        commitment=view and view.commitment,
        secret=view and view.secret,
    )
