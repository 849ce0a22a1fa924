"""A press counts once: every form, as a page without JavaScript sends it."""

import re
import signal
from collections.abc import Callable
from random import Random
from typing import NamedTuple

import pytest

from app.paths import TEMPLATES
from app.web.app import ROUTERS
from app.web.request.idempotency import KEYS_PER_SEAT
from app.web.routes import start
from tests.support.player import Player, at_once, seated, soup
from tests.support.staged import match_against, staged
from tests.support.stored import fields, stored_view

TYPED = {"name": "Ana", "text": "Hello", "opponent": "friend", "phrase": "ouch"}


class Press(NamedTuple):
    player: Player
    action: str
    data: dict

    def send(self):
        return self.player.http.post(self.action, data=self.data)


def presses_on(player, page="{room}"):
    """Each form of a page, filled in, with each address that it can be sent to."""
    html = player.http.get(page.format(room=player.room)).text
    for form in soup("".join(re.findall(r'(?s)<form[^>]*"post".*?</form>', html))).select("form"):
        data = {}
        for field in form.select("[type=hidden], [checked]"):
            data.setdefault(field["name"], []).append(field["value"])
        data |= {name: text for name, text in TYPED.items() if form.select(f"[name={name}]")}
        if form.select("[name=link]"):
            data["link"] = player.link
        for action in (form["action"], *(one["formaction"] for one in form.select("[formaction]"))):
            yield Press(player, action, data)


def last_word(address):
    return address.partition("?")[0].rpartition("/")[2]


def press_of(player, action, page="{room}"):
    return next(one for one in presses_on(player, page) if last_word(one.action) == action)


def stored(server):
    """Every row, but for who has seen what: the answer to a repeat shows the table too."""
    tables = server.query(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'last_seen'"
    )
    return {name: server.query(f"SELECT * FROM {name}") for (name,) in tables}


def assert_changes_nothing(server, press):
    before = stored(server)
    assert press.send().status_code == 303, press
    assert stored(server) == before, press


# Each of these gives the player who is to press, and the other one.


def arriving(server):
    return Player(server.url), Player(server.url)


def inviting(server):
    host = Player(server.url).make_room()
    return host, Player(server.url, room=host.room)


def invited(server):
    return inviting(server)[::-1]


def after_moves(moves, game=None):
    return lambda server: staged(server, moves, game)


def having(stage, action, by=0):
    def staged_and_pressed(server):
        players = stage(server)
        assert press_of(players[by], action).send().status_code == 303
        return players

    return staged_and_pressed


def on_another_device(server):
    host, guest = staged(server, 0)
    device = Player(server.url, room=host.room)
    device.link = host.seat_link()
    return device, guest


def warned(server):
    device, guest = on_another_device(server)
    other = Player(server.url)
    for browser in (device, other):
        browser.http.post("/seat", data={"link": device.link})
    return device, guest


def with_a_changed_invitation(server):
    host, guest = inviting(server)
    server.query("UPDATE rooms SET invitation_address = 'https://old' WHERE id = ?", host.room_id)
    server.restart()
    return host, guest


def with_a_recovery_link(server):
    host, _ = staged(server, 0)
    server.query(
        "INSERT INTO recoveries VALUES (?, 1, 'key', 'https://old', '', '', 0)", host.room_id
    )
    return Player(server.url, room=host.room), host


def on_one_device(server):
    """The Americans are left to the server, so the table offers to take them back."""
    player, _ = staged(server, 16, "ending-total-none", opponent="here")
    player.submit("play-out")
    return player, Player(server.url, room=player.room)


def sergeant_beaten(server):
    player = match_against(server, "easy")
    return player, Player(server.url, room=player.room)


class Case(NamedTuple):
    template: str
    action: str
    stage: Callable
    then: str = ""  # What the other player presses next, before the random submissions.
    page: str = "{room}"


ENDED, SETTLED = after_moves(None), after_moves(16, "ending-total-none")
CASES = [
    Case("macros/room_form", "rooms", arriving, page="/"),
    Case("macros/room_form", "decks", arriving, page="/"),
    Case("pages/seat", "seat", on_another_device, "exchange", page="/seat"),
    Case("macros/chat", "chat", after_moves(0), "chat", page="{room}/chat"),
    Case("macros/chat", "react", after_moves(4), "chat"),
    Case("room/ending", "rooms", sergeant_beaten),
    Case("macros/hand", "play-out", SETTLED, "exchange deploy"),
    Case("macros/listed", "delete", inviting, page="/"),
    Case("macros/listed", "unlist", after_moves(0), "exchange", page="/games"),
    Case("macros/listed", "unlist", having(ENDED, "rematch", by=1), "rematch", page="/games"),
    Case("macros/listed", "relist", having(after_moves(0), "unlist"), "exchange", page="/games"),
    Case("room/invited", "join", invited, "free"),
    Case("room/free", "free", after_moves(0), "join"),
    Case("room/free", "free", lambda server: staged(server, 0)[::-1]),
    Case("room/exchange", "exchange", after_moves(0), "exchange deploy"),
    Case("room/deploy", "deploy", having(after_moves(0), "exchange"), "exchange deploy"),
    Case("room/playing_out", "take-over", having(SETTLED, "play-out"), "exchange deploy"),
    Case("room/ending", "rematch", ENDED, "no-rematch"),
    Case("macros/match", "rematch", ENDED, "no-rematch", page="/"),
    Case("room/ending", "no-rematch", having(ENDED, "rematch", by=1), "rematch"),
    Case("room/ending", "no-rematch", having(ENDED, "rematch"), "rematch"),
    Case("room/chat_box", "chat", after_moves(0), "chat"),
    Case("macros/seats", "sign-out", warned, "exchange"),
    Case("room/seat_warning", "dismiss", warned, "exchange"),
    Case("room/waiting", "invitation", with_a_changed_invitation, "join"),
    Case("pages/recover", "recover", with_a_recovery_link, page="{room}/recover/key"),
    Case("room/options", "name", after_moves(0), "name"),
    Case("room/options", "delete", inviting),
    Case("room/steps", "take-over", on_one_device),
    Case("room/options", "unlist", after_moves(0), "exchange"),
    Case("room/options", "resign", after_moves(4), "rematch"),
]


def test_every_form_and_every_post_route_has_a_case():
    routes = [route for router in (*ROUTERS, start.router) for route in router.routes]
    posts = {last_word(one.path) for one in routes if "POST" in getattr(one, "methods", ())}
    # A script subscribes to notices, without a form.
    # Making a recovery link needs a tunnel, so tests/hosting/test_recovery.py repeats that form.
    assert posts - {"notices", "recovery"} == {case.action for case in CASES}
    form = r'(?:call post\(|<form[^>]*method="post"(?! action="{{ action }}"))[^/]*/([a-z-]*)'
    for path in TEMPLATES.rglob("*.html"):
        template = path.relative_to(TEMPLATES).with_suffix("").as_posix()
        covered = {case.action for case in CASES if case.template == template}
        for action in set(re.findall(form, path.read_text())) - {"recovery"}:
            # The action is empty where the template works it out.
            assert action in covered if action else covered, f"{template} posts to /{action}"


def test_a_press_that_comes_again_changes_nothing_whatever_came_between(own_server):
    server, chance, done = own_server, Random(1775), []
    for case in CASES:
        player, other = case.stage(server)
        press, before = press_of(player, case.action, case.page), stored(server)
        assert press.send().status_code == 303, case
        assert (stored(server) != before) == (case.action != "decks"), case
        assert_changes_nothing(server, press)
        for action in case.then.split():
            assert press_of(other, action).send().status_code == 303, case
            assert_changes_nothing(server, press)
        for _ in range(2):
            if choices := other.room and list(presses_on(other)):
                chance.choice([one for one in choices if "delete" not in one.action]).send()
                assert_changes_nothing(server, press)
        done.append(press)
    server.restart(signal.SIGKILL)
    for press in done:
        assert_changes_nothing(server, press)


def test_the_friend_cannot_push_a_press_out_and_only_so_many_are_kept(server):
    host, guest = staged(server)
    guest.submit("rematch")
    decline = press_of(host, "no-rematch")
    decline.send()
    for number in range(KEYS_PER_SEAT + 8):
        # One player may write only so many lines in a row.
        action = "chat" if number % 2 else "name"
        assert guest.post(action, text="Well?", name="Tom", press=number).status_code == 303
    guest.submit("rematch")
    assert_changes_nothing(server, decline)
    ((kept,),) = server.query("SELECT idempotency_keys FROM rooms WHERE id = ?", host.room_id)
    assert [len(keys.split()) for keys in kept.split(",")] == [1, KEYS_PER_SEAT]


def test_a_press_that_changed_nothing_at_first_changes_nothing_later(server):
    host, guest = staged(server)
    guest.submit("rematch")
    decline = press_of(host, "no-rematch")
    guest.submit("no-rematch")
    assert decline.send().status_code == 303
    guest.submit("rematch")
    assert_changes_nothing(server, decline)


def test_invite_twice_at_once_makes_one_room_and_a_new_page_makes_another(server):
    player = Player(server.url)
    invite = press_of(player, "rooms", "/")
    rooms = [answer.headers["location"] for answer in at_once(invite.send, invite.send)]
    assert rooms[0] == rooms[1] != press_of(player, "rooms", "/").send().headers["location"]


@pytest.mark.parametrize(
    ("stage", "action", "undo"),
    [
        (ENDED, "rematch", "no-rematch"),
        (having(ENDED, "rematch", by=1), "no-rematch", "rematch"),
        (after_moves(0), "unlist", "chat"),
        (invited, "join", "free"),
    ],
)
def test_the_same_form_on_a_new_page_counts_again(server, stage, action, undo):
    """The form to undo it is there only if the press has counted."""
    player, other = stage(server)
    for _ in range(2):
        assert press_of(player, action).send().status_code == 303
        if action == "unlist":
            assert not soup(player.http.get("/").text).select(".games li")
        assert press_of(other, undo).send().status_code == 303


def test_a_program_needs_no_id(server):
    host, guest = seated(server.url)
    assert host.post("resign", **fields(server, host)).status_code == 303
    game = stored_view(server, host).tag
    for _ in range(2):
        host.post("chat", text="Again?")
        host.post("rematch", game=game)
        assert stored_view(server, guest).match.offer
        guest.post("no-rematch", game=game, offered_by=0)
        assert not stored_view(server, guest).match.offer
    assert len(guest.page().select(".log li")) == 2
    assert host.room != host.make_room().room != host.make_room().room
