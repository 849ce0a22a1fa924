"""Web Push, through a real server and a mock service. test_attention.py tries random evenings."""

import pytest

from app.config import PUSH_SERVICES
from app.notifications.web_push import PushSender, Subscription, is_listed, new_keys
from tests.support.forked import ForkedServer, hasten_notifications
from tests.support.player import Player, hear, seated
from tests.support.push_service import PushService
from tests.support.server import eventually, run_async
from tests.support.staged import staged
from tests.support.stored import give_up_phase, press


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hasty")
    with (
        PushService() as service,
        ForkedServer(folder, hasten_notifications, push_services=service.url) as server,
    ):
        yield server, service


@pytest.fixture
def pushing(hasty):
    """One server for all these tests, with short delays. Each test must take all its notices."""
    server, service = hasty
    yield hasty
    server.query("DELETE FROM subscriptions")
    service.requests.clear()
    assert service.notices.empty()


def subscribe(player, service, name):
    assert player.post("notices", **service.subscription(name)).status_code == 303


def test_one_notice_for_each_call_with_no_card_in_it(pushing):
    server, service = pushing
    host = Player(server.url, "es").make_room(side="american")
    subscribe(host, service, "host")
    guest = Player(server.url).join(host.room, name="Thomas")
    assert service.next() == {
        "to": "host",
        "title": "Te toca",
        "body": "Thomas te espera en Bunker Hill.",
        "path": f"r/{host.room_id}",
        "signer": host.page().select_one("#room")["data-push-key"],
    }
    guest.post("chat", text="Hello")
    guest.submit("exchange")
    host.post("notices")
    guest.submit("deploy", cards=[])
    subscribe(guest, service, "guest")
    host.play_phase()
    heard = [service.next()]
    guest.html()
    host.submit("resign")
    heard.append(service.next())
    subscribe(host, service, "host")
    guest.submit("rematch")
    heard.append(service.next())
    assert [(notice["to"], notice["title"]) for notice in heard] == [
        ("guest", "Cards to reveal"),
        ("guest", "The battle is over"),
        ("host", "Te ofrecen otra batalla"),
    ]
    assert heard[1]["body"] == "Your friend has resigned: the battle is yours."
    # Apple's rules: one token for an hour at least, and a sender at a public name.
    ((_, sender, topic),) = set(service.requests)
    assert (sender, len(topic)) == ("mailto:bunker-hill@example.org", 32)


def test_one_who_is_being_played_out_gets_one_notice_and_it_tells_nothing(pushing):
    server, service = pushing
    for moves, game, phases in ((16, "ending-total-none", 3), (8, "phase-5-american-by-4", 1)):
        host, guest = staged(server, moves, game)
        press(server, host, "play-out")
        subscribe(host, service, game)
        for _ in range(phases):
            give_up_phase(server, guest)
        notice = service.next()
        assert (notice["to"], notice["title"]) == (game, "Cards to reveal")
        assert notice["body"] == "Come and turn the cards over with Thomas."
    assert len(service.requests) == 2


def test_a_game_that_is_put_away_is_silent_until_the_friend_is_back(pushing):
    server, service = pushing
    (host, guest), (other, other_guest) = staged(server, 0), staged(server, 0)
    guest.play_phase()
    host.submit("unlist")
    subscribe(host, service, "hidden")
    guest.post("name", name="Tom")
    # This notice is due later than one for the hidden game would be.
    subscribe(other, service, "other")
    other_guest.submit("resign")
    assert service.next()["to"] == "other"
    guest.submit("resign")
    assert service.next()["to"] == "hidden"


@pytest.mark.parametrize(
    ("status", "retry_after"), [(406, 30), (429, 30), (503, 30), (400, None), (403, None)]
)
def test_a_failure_is_logged_with_its_reason_and_retried_if_it_may_pass(
    caplog, status, retry_after
):
    with PushService() as service:
        service.failures["host"], service.retry_after = [status], "30"
        to = Subscription(**service.subscription("host"), language="en", site="a.org")
        delivery = run_async(PushSender(new_keys(), [service.url]).send(to, {}, "topic"))
    assert delivery.retry_after == retry_after
    assert caplog.messages[-1] == f"A push service answered {status} (BadJwtToken)."


def test_the_service_worker_can_renew_a_subscription_but_not_make_one(pushing):
    server, service = pushing
    host, guest = staged(server, 0)
    subscribe(host, service, "old")
    answers = [one.http.post("/notices", data=service.subscription("new")) for one in (guest, host)]
    assert [answer.status_code for answer in answers] == [422, 200]
    assert server.query("SELECT substr(endpoint, -3) FROM subscriptions") == [("new",)]
    assert host.http.get("/notices").text == host.page().select_one("#room")["data-push-key"]
    host.post("notices")
    assert server.query("SELECT * FROM subscriptions") == []


def test_only_a_tab_that_reports_in_view_spares_the_notice(pushing):
    server, service = pushing
    rooms = {name: staged(server, 3) for name in ("in-view", "forgotten")}
    with rooms["in-view"][0].socket() as watched, rooms["forgotten"][0].socket() as forgotten:
        for socket, (name, (host, guest)) in zip((watched, forgotten), rooms.items(), strict=True):
            socket.recv(20)
            guest.submit("deploy")
            hear(socket, "[data-pending]")
            if name == "in-view":
                socket.send("seen")
            subscribe(host, service, name)
            guest.post("chat", text="Any change makes the server look at who is owed a notice.")
        # The other notice was due earlier, so it would have come first.
        assert service.next()["to"] == "forgotten"


def test_a_service_that_hangs_redirects_says_gone_or_fails_once(pushing):
    server, service = pushing
    service.failures["busy"] = [503]
    for name in ("slow", "moved", "dead", "busy"):
        host, guest = staged(server, 0)
        subscribe(host, service, name)
        guest.submit("resign")
        assert service.next()["to"] == name
    eventually(lambda: "answered 307" in server.log)
    endpoints = "SELECT substr(endpoint, -4) FROM subscriptions ORDER BY 1"
    eventually(lambda: server.query(endpoints) == [("busy",), ("oved",), ("slow",)])


def test_a_subscription_that_cannot_be_used_is_refused(pushing):
    server, service = pushing
    host, _ = seated(server.url)
    good = service.subscription("host")
    for fault in ({"endpoint": server.url + "/"}, {"p256dh": "AAAA"}, {"p256dh": "é"}):
        assert host.post("notices", **good | fault).status_code == 422
    assert Player(server.url, room=host.room).post("notices", **good).status_code == 403
    assert server.query("SELECT * FROM subscriptions") == []


@pytest.mark.parametrize(
    ("endpoint", "listed"),
    [
        ("https://fcm.googleapis.com/fcm/send/abc:def", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/abc", True),
        ("https://web.push.apple.com/abc", True),
        ("https://jmt17.google.com/fcm/send/abc", True),
        ("https://wns2-db5p.notify.windows.com/w/?token=abc%2b", True),
        ("http://fcm.googleapis.com/abc", False),
        ("https://fcm.googleapis.com:8443/abc", False),
        ("https://fcm.googleapis.com.example.org/abc", False),
        ("https://fcm.googleapis.com@example.org/abc", False),
        ("https://example.org/.push.apple.com/abc", False),
        ("https://example.org\\.push.apple.com/abc", False),
        ("https://example.org#.push.apple.com/abc", False),
        ("https://evilpush.apple.com/abc", False),
        ("https://web.push.apple.com/abc\n", False),
    ],
)
def test_the_list_of_services(endpoint, listed):
    assert is_listed(endpoint, PUSH_SERVICES) == listed


def test_the_site_can_be_installed(server):
    http = Player(server.url).http
    answer = http.get("/manifest.json")
    assert "set-cookie" not in answer.headers
    assert answer.json()["display"] == "standalone"
    assert [http.get(icon["src"]).content[1:4] for icon in answer.json()["icons"]] == [b"PNG"] * 2
