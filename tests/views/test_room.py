"""What RoomView and the bar hold, without rendering a page."""

from types import SimpleNamespace

from app.engine.rule_sets import RULE_SETS
from app.engine.view import view_for
from app.notifications.presence import FriendPresence
from app.rooms.actions.moves import ask_rematch
from app.views import fragments
from app.views.room import _friend_spent, room_view_for
from tests.support.rooms import GUEST_BROWSER, HOST_BROWSER, room_after
from tests.support.stacked import fought, holding


def hosts_view(room):
    return room_view_for(room, HOST_BROWSER, FriendPresence(here=False))


def test_the_bar_has_the_match_as_it_stood_before_the_last_reveal():
    match = hosts_view(room_after()).match
    assert match.before_battle == hosts_view(room_after(0)).match.matches[-1]
    assert match.before_battle != match.matches[-1]


def test_the_bar_has_the_stars_from_before_each_reveal(monkeypatch):
    monkeypatch.setattr(fragments, "_show", lambda _name, **values: values)
    stars_by_reveal = {}
    for moves in range(len(room_after().battle.moves) + 1):
        room = hosts_view(room_after(moves))
        bar, reveals = fragments._sides(room, room.view), len(room.view.reveals)
        stars_by_reveal[reveals] = bar["honours"]
        assert bar["before"] == stars_by_reveal[max(reveals - 1, 0)]
    assert stars_by_reveal[0] != stars_by_reveal[reveals]


def test_the_friends_five_latest_spends_on_this_side_are_shown():
    room = room_after(0)
    game = holding(fought(1, 1, 1, rules=RULE_SETS["powder"]), "american", "troop 1")
    # Each game's spend is its number. The friend is British in the odd games.
    recent = [
        SimpleNamespace(game_number=number, costs={("british", game.phase): number})
        for number in range(1, 15)
    ]
    for number in range(14):
        room = room._replace(battle=room_after().battle._replace(tag=str(number)))
        for browser in (HOST_BROWSER, GUEST_BROWSER):
            room = ask_rematch(room, browser, str(number))
    spends = _friend_spent(room._replace(recent=recent), view_for(game, "american"))
    assert spends == (5, 7, 9, 11, 13)
