"""What each fragment of a room's page shows: a template, and the facts that are passed to it.

A template gets these facts and never the Table, so equal contents give equal HTML. An unchanged
fragment is not sent again, so the opponent's moves don't reset a player's ticks and focus.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from app.decks.reader import is_builtin
from app.engine.cards import ENEMY, SIDES
from app.engine.game import Reveal
from app.engine.view import View
from app.i18n.battle import tip_for
from app.strategy.by_rules import BY_RULES

from .hand import enemy_facts
from .room import RoomView

_PAST_PHASES_SHOWN = 8


class Content(NamedTuple):
    template: str
    context: Mapping[str, object]


# By the id of the fragment's element. None is a fragment that is empty.
Contents = Mapping[str, Content | None]


def contents(room: RoomView) -> Contents:
    view = room.view
    return {
        "lobby": None if view else _lobby(room),
        "reveal": view and _reveal(room, view),
        "scene": _scene(view),
        "tip": view and _tip(room, view),
        "sides": view and _sides(room, view),
        "steps": view and _steps(room, view),
        "play": view and _play(room, view),
        "orders": view and _orders(room, view),
        "past-phases": view and _past_phases(view),
        "score": _score(room),
        "nudge": _nudge(room),
        "chat": _show("chat", lines=room.friend.chat, players=room.players)
        if room.friend
        else None,
        "chat-box": _show("chat_box") if room.friend else None,
        "pending": view and _pending(room, view),
        "sharing": view and _sharing(room),
        "seat-warning": _seat_warning(room),
        "stranger": view and _stranger(room),
        "free": _free(room),
        "options": _options(room),
        "browsers": _browsers(room),
        "presence": _presence(room),
    }


def _show(template: str, /, **context: object) -> Content:
    return Content(f"room/{template}.html", context)


def _lobby(room: RoomView) -> Content:
    return _show(
        "waiting" if room.side else "invited",
        host=room.players[0],
        rules=room.rules,
        hints=room.hints,
        own_decks=not is_builtin(room.deck_set),
        freed_by=room.seating.freed_by,
        sharing=room.seating.sharing,
        invitation_changed=room.seating.invitation_changed,
    )


def _reveal(room: RoomView, view: View) -> Content | None:
    if room.reveal is None:
        return None
    # After a backup is restored, the same turn can be played with other cards.
    played = " ".join(card.id for side in SIDES for card in room.reveal.hand(side).line_up)
    key = f"{room.tag}-{len(view.reveals)}-{crc32(played.encode())}"
    return _show(
        "reveal",
        reveal=room.reveal,
        deck_set=room.deck_set,
        key=key,
        you=room.you,
        lingers=room.side is None,
        after=_phase_before(view.reveals[:-1]),
    )


def _scene(view: View | None) -> Content | None:
    if view is None:
        return _show("scene", phase=None, after=None)
    after = _phase_before(view.reveals)
    return None if view.over else _show("scene", phase=view.phase, after=after)


def _tip(room: RoomView, view: View) -> Content | None:
    if room.autoplay.handed_back:
        return _show(
            "handed_back", why=room.autoplay.handed_back, skipped=room.autoplay.skipped_turns
        )
    if room.game_number > 1 and view.turn == 1 and view.hand and view.hand.step == "exchange":
        return _show("next_battle", matches=room.match.matches, players=room.players)
    tip = tip_for(view) if room.match.first_under_rules and not room.autoplay.is_on else None
    return _show("tip", tip=tip) if tip else None


def _phase_before(earlier: Sequence[Reveal]) -> int | None:
    """The map needs it: where a counterattack is fought depends on what it follows."""
    return earlier[-1].phase if earlier else None


def _orders(room: RoomView, view: View) -> Content | None:
    if view.over:
        return None
    return _show(
        "orders",
        phase=view.phase,
        bonuses={side: view.side_view(side).deploy_rules.bonus for side in SIDES},
        you=room.you,
        side=room.side,
        honours=view.honours,
    )


def _sides(room: RoomView, view: View) -> Content:
    return _show(
        "sides",
        players={player.side: player for player in room.players},
        own_side=room.side,
        rules=view.rules,
        stocks={side: view.stock(side) for side in SIDES},
        spent={side: view.reveals[-1].hand(side).cost if view.reveals else 0 for side in SIDES},
        honours=view.honours,
        before=view.reveals[-1].honours_before if view.reveals else view.honours,
        winner=view.winner,
        is_decider=room.match.before_battle.can_be_won_next,
        is_shared=room.opponent == "here",
    )


def _steps(room: RoomView, view: View) -> Content | None:
    """What the other side is doing. It changes at most moves, so it is a small fragment."""
    steps = {side: view.side_view(side).step for side in SIDES if side != room.side}
    return None if view.over else _show("steps", steps=steps)


def _play(room: RoomView, view: View) -> Content:
    hand, side = view.hand, room.side
    if view.over:
        return _show(
            "ending",
            view=view,
            deck_set=room.deck_set,
            you=room.you,
            players=room.players,
            matches=room.match.matches,
            won_match=room.match.won_battles,
            is_first_classic=room.game_number == 1 and not view.rules.has_stock,
            game=room.tag,
            game_number=room.game_number,
            opponent=side and room.player(ENEMY[side]),
            asked=room.waiting,
            offer=room.match.offer,
            declined=room.seat is not None and room.match.declined_by == 1 - room.seat,
            skipped=_skipped(room, view),
            is_shared=room.opponent == "here",
        )
    if hand is None or side is None:
        return _show("watching", phase=view.phase, stranger=room.seating.is_stranger)
    if room.autoplay.is_on:
        return _show("playing_out", fields=_fields(room, view), skipped=_skipped(room, view))
    play_out = room.autoplay.may_start and ("certain" if view.certain_winner else "likely")
    shared = {
        "hand": hand,
        "side": side,
        "deck_set": room.deck_set,
        "fields": _fields(room, view),
    }
    if hand.step == "deployed":
        address = room.friend.seat.address if room.friend else ""
        return _show("deployed", **shared, friends_address=address, play_out=play_out)
    return _show(
        "exchange" if hand.step == "exchange" else "deploy",
        **shared,
        play_out=play_out,
        phase=view.phase,
        rules=view.rules,
        hints=room.hints and hand.step in BY_RULES[view.rules].hint_pages,
        covered_for=room.player(side) if room.opponent == "here" else None,
        sides_swapped=room.game_number > 1 and view.turn == 1,
        enemy=enemy_facts(room, view, ENEMY[side]) if hand.step == "deploy" else None,
    )


def _fields(room: RoomView, view: View) -> dict[str, object]:
    return {"game": room.tag, "turn": view.turn, "side": room.side}


def _skipped(room: RoomView, view: View) -> list[tuple[int, Reveal]]:
    return [(turn, view.reveals[turn - 1]) for turn in room.autoplay.skipped_turns]


def _score(room: RoomView) -> Content | None:
    if room.game_number == 1 or (room.view and room.view.over):
        return None
    return _show("score", matches=room.match.matches, players=room.players)


def _nudge(room: RoomView) -> Content | None:
    """The message for a friend who is away when the next battle is offered."""
    if not (room.match.offer and room.waiting and room.friend) or room.friend.presence.here:
        return None
    address = room.friend.seat.address if room.friend else ""
    return _show("nudge", friends_address=address) if address else None


def _past_phases(view: View) -> Content | None:
    latest = view.reveals[-_PAST_PHASES_SHOWN:]
    return (
        _show("past_phases", reveals=latest, earlier=len(view.reveals) - len(latest))
        if latest
        else None
    )


def _pending(room: RoomView, view: View) -> Content | None:
    if not room.pending:
        return None
    return _show(
        "pending",
        pending=room.pending,
        awaited=room.awaited,
        key=f"{room.tag}-{view.turn}",
    )


def _sharing(room: RoomView) -> Content | None:
    """That the tunnel is down, or that the friend is locked out and how to bring them back."""
    if room.friend is None or room.side is None:
        return None
    seat, sharing = room.friend.seat, room.seating.sharing
    if not (seat.locked_out or seat.may_make_link or (sharing and not sharing.link)):
        return None
    return _show("sharing", sharing=sharing, seat=seat, friend=room.player(ENEMY[room.side]))


def _seat_warning(room: RoomView) -> Content | None:
    seat = room.seating.own_seat
    return _show("seat_warning", seat=seat) if seat and seat.warning_at is not None else None


def _browsers(room: RoomView) -> Content | None:
    seat = room.seating.own_seat
    if not (seat and seat.other_browsers):
        return None
    return _show("browsers", times=seat.other_browsers, provisional=seat.provisional)


def _stranger(room: RoomView) -> Content | None:
    if not room.seating.is_stranger:
        return None
    return _show("stranger", players=room.players, freeable=room.seating.freeable)


def _free(room: RoomView) -> Content | None:
    return (
        _show("free", seat=room.seat, game=room.tag)
        if room.side and room.seating.freeable
        else None
    )


def _options(room: RoomView) -> Content:
    view = room.view
    return _show(
        "options",
        side=room.side,
        provisional=bool(room.seating.own_seat and room.seating.own_seat.provisional),
        game=room.tag,
        with_friend=room.opponent == "friend",
        own=[player for player in room.players if player.you or room.opponent == "here"],
        may_put_away=bool(room.friend and view and not view.over),
        # On a shared device, a side that the server plays is never shown, so the menu names it.
        played_side=room.side
        and room.opponent == "here"
        and room.autoplay.enemy_is_on
        and ENEMY[room.side],
        may_resign=bool(view and view.hand),
        commitment=view and view.commitment,
        secret=view and view.secret,
    )


def _presence(room: RoomView) -> Content | None:
    if room.friend is None or room.side is None:
        return None
    return _show("presence", presence=room.friend.presence, friend=room.player(ENEMY[room.side]))
