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
from app.rooms.match import Match
from app.rooms.table import Table
from app.strategy.by_rules import BY_RULES
from app.wording.lessons import lesson_for

from .enemy import enemy_facts

_ANNALS_SHOWN = 8


class Content(NamedTuple):
    template: str
    facts: Mapping[str, object]


# By the id of the fragment's element. None is a fragment that is empty.
Contents = Mapping[str, Content | None]


def contents(table: Table) -> Contents:
    view = table.view
    return {
        "lobby": None if view else _lobby(table),
        "reveal": view and _reveal(table, view),
        "scene": _scene(view),
        "lesson": view and _lesson(table, view),
        "sides": view and _sides(table, view),
        "steps": view and _steps(table, view),
        "play": view and _play(table, view),
        "orders": view and _orders(table, view),
        "annals": view and _annals(view),
        "score": _score(table),
        "nudge": _nudge(table),
        "chat": _show("chat", lines=table.chat, players=table.players) if table.friend else None,
        "chat-box": _show("chat_box") if table.friend else None,
        "call": view and _call(table, view),
        "sharing": view and _sharing(table),
        "seat-warning": _seat_warning(table),
        "stranger": view and _stranger(table),
        "free": _free(table),
        "options": _options(table),
        "browsers": _browsers(table),
        "presence": _presence(table),
    }


def _show(template: str, /, **facts: object) -> Content:
    return Content(f"room/{template}.html", facts)


def _lobby(table: Table) -> Content:
    return _show(
        "waiting" if table.side else "invited",
        host=table.players[0],
        rules=table.rules,
        hints=table.hints,
        own_decks=not is_builtin(table.pack),
        freed_by=table.freed_by,
        sharing=table.sharing,
        invitation_changed=table.invitation_changed,
    )


def _reveal(table: Table, view: View) -> Content | None:
    if table.reveal is None:
        return None
    # After a backup is restored, the same turn can be played with other cards.
    played = " ".join(card.id for side in SIDES for card in table.reveal.hand(side).line_up)
    key = f"{table.tag}-{len(view.reveals)}-{crc32(played.encode())}"
    return _show(
        "reveal",
        reveal=table.reveal,
        pack=table.pack,
        key=key,
        you=table.you,
        lingers=table.side is None,
        after=_phase_before(view.reveals[:-1]),
    )


def _scene(view: View | None) -> Content | None:
    if view is None:
        return _show("scene", phase=None, after=None)
    after = _phase_before(view.reveals)
    return None if view.over else _show("scene", phase=view.phase, after=after)


def _lesson(table: Table, view: View) -> Content | None:
    if table.called_back:
        return _show("called_back", why=table.called_back, skipped=table.skipped)
    if table.game_number > 1 and view.turn == 1 and view.hand and view.hand.step == "exchange":
        return _show("next_battle", matches=table.matches, players=table.players)
    lesson = lesson_for(view) if table.first_under_rules and not table.playing_out else None
    return _show("lesson", lesson=lesson) if lesson else None


def _phase_before(earlier: Sequence[Reveal]) -> int | None:
    """The map needs it: where a counterattack is fought depends on what it follows."""
    return earlier[-1].phase if earlier else None


def _orders(table: Table, view: View) -> Content | None:
    if view.over:
        return None
    return _show(
        "orders",
        phase=view.phase,
        bonuses={side: view.camp(side).terms.bonus for side in SIDES},
        you=table.you,
        side=table.side,
        honours=view.honours,
    )


def _sides(table: Table, view: View) -> Content:
    return _show(
        "sides",
        players={player.side: player for player in table.players},
        own_side=table.side,
        rules=view.rules,
        stocks={side: view.stock(side) for side in SIDES},
        spent={side: view.reveals[-1].hand(side).cost if view.reveals else 0 for side in SIDES},
        honours=view.honours,
        before=view.reveals[-1].honours_before if view.reveals else view.honours,
        winner=view.winner,
        is_decider=_match_before(table, view).can_be_won_next,
        is_shared=table.opponent == "here",
    )


def _match_before(table: Table, view: View) -> Match:
    """The match as this battle began. The bar must not change with the result before its reveal."""
    match = table.matches[-1]
    return match._replace(winners=match.winners[:-1]) if view.over else match


def _steps(table: Table, view: View) -> Content | None:
    """What the other side is doing. It changes at most moves, so it is a small fragment."""
    steps = {side: view.camp(side).step for side in SIDES if side != table.side}
    return None if view.over else _show("steps", steps=steps)


def _play(table: Table, view: View) -> Content:
    hand, side = view.hand, table.side
    if view.over:
        return _show(
            "ending",
            view=view,
            pack=table.pack,
            you=table.you,
            players=table.players,
            matches=table.matches,
            won_match=table.won_match,
            is_first_classic=table.game_number == 1 and not view.rules.has_stock,
            game=table.tag,
            game_number=table.game_number,
            opponent=side and table.player(ENEMY[side]),
            asked=table.waiting,
            offer=table.offer,
            declined=table.seat is not None and table.declined_by == 1 - table.seat,
            skipped=_skipped(table, view),
            is_shared=table.opponent == "here",
        )
    if hand is None or side is None:
        return _show("watching", phase=view.phase, stranger=table.stranger)
    if table.playing_out:
        return _show("playing_out", fields=_fields(table, view), skipped=_skipped(table, view))
    play_out = table.may_play_out and ("certain" if view.certain_winner else "likely")
    shared = {"hand": hand, "side": side, "pack": table.pack, "fields": _fields(table, view)}
    if hand.step == "deployed":
        address = table.friends_seat.address if table.friends_seat else ""
        return _show("deployed", **shared, friends_address=address, play_out=play_out)
    return _show(
        "exchange" if hand.step == "exchange" else "deploy",
        **shared,
        play_out=play_out,
        phase=view.phase,
        rules=view.rules,
        hints=table.hints and hand.step in BY_RULES[view.rules].hint_pages,
        covered_for=table.player(side) if table.opponent == "here" else None,
        sides_swapped=table.game_number > 1 and view.turn == 1,
        enemy=enemy_facts(table, view, ENEMY[side]) if hand.step == "deploy" else None,
    )


def _fields(table: Table, view: View) -> dict[str, object]:
    return {"game": table.tag, "turn": view.turn, "side": table.side}


def _skipped(table: Table, view: View) -> list[tuple[int, Reveal]]:
    return [(turn, view.reveals[turn - 1]) for turn in table.skipped]


def _score(table: Table) -> Content | None:
    if table.game_number == 1 or (table.view and table.view.over):
        return None
    return _show("score", matches=table.matches, players=table.players)


def _nudge(table: Table) -> Content | None:
    """The message for a friend who is away when the next battle is offered."""
    if not (table.offer and table.waiting and table.friend) or table.friend.here:
        return None
    address = table.friends_seat.address if table.friends_seat else ""
    return _show("nudge", friends_address=address) if address else None


def _annals(view: View) -> Content | None:
    latest = view.reveals[-_ANNALS_SHOWN:]
    return (
        _show("annals", reveals=latest, earlier=len(view.reveals) - len(latest)) if latest else None
    )


def _call(table: Table, view: View) -> Content | None:
    if not table.call:
        return None
    return _show("call", call=table.call, awaited=table.awaited, key=f"{table.tag}-{view.turn}")


def _sharing(table: Table) -> Content | None:
    """That the tunnel is down, or that the friend is locked out and how to bring them back."""
    seat, sharing = table.friends_seat, table.sharing
    if seat is None or table.side is None:
        return None
    if not (seat.locked_out or seat.may_make_link or (sharing and not sharing.link)):
        return None
    return _show("sharing", sharing=sharing, seat=seat, friend=table.player(ENEMY[table.side]))


def _seat_warning(table: Table) -> Content | None:
    seat = table.own_seat
    return _show("seat_warning", seat=seat) if seat and seat.warning_at is not None else None


def _browsers(table: Table) -> Content | None:
    seat = table.own_seat
    if not (seat and seat.other_browsers):
        return None
    return _show("browsers", times=seat.other_browsers, provisional=seat.provisional)


def _stranger(table: Table) -> Content | None:
    if not table.stranger:
        return None
    return _show("stranger", players=table.players, freeable=table.freeable)


def _free(table: Table) -> Content | None:
    return _show("free", seat=table.seat, game=table.tag) if table.side and table.freeable else None


def _options(table: Table) -> Content:
    view = table.view
    return _show(
        "options",
        side=table.side,
        provisional=bool(table.own_seat and table.own_seat.provisional),
        game=table.tag,
        with_friend=table.opponent == "friend",
        own=[player for player in table.players if player.you or table.opponent == "here"],
        may_put_away=bool(table.friend and view and not view.over),
        # On a shared device, a side that the server plays is never shown, so the menu names it.
        played_side=table.side
        and table.opponent == "here"
        and table.enemy_playing_out
        and ENEMY[table.side],
        may_resign=bool(view and view.hand),
        commitment=view and view.commitment,
        secret=view and view.secret,
    )


def _presence(table: Table) -> Content | None:
    if table.friend is None or table.side is None:
        return None
    return _show("presence", presence=table.friend, friend=table.player(ENEMY[table.side]))
