import pytest

from app.config import PUSH_SERVICES
from app.push.pusher import is_listed
from tests.support.player import Player, hear, seated
from tests.support.server import eventually
from tests.support.staged import staged


def subscribe(player, service, name):
    assert player.post("notices", **service.subscription(name)).status_code == 303


@pytest.mark.slow
def test_one_notice_for_each_call_with_no_card_in_it(pushing):
    server, service = pushing
    host = Player(server.url, "es").make_room(side="american")
    subscribe(host, service, "host")
    guest = Player(server.url).join(host.room, name="Thomas")
    subscribe(guest, service, "guest")
    assert service.next() == {
        "to": "host",
        "title": "Te toca",
        "body": "Thomas te espera en Bunker Hill.",
        "path": f"r/{host.room_id}",
        "signer": host.page().select_one("#room")["data-push-key"],
    }
    guest.post("chat", text="Hello")
    guest.press("exchange")
    guest.press("deploy", cards=[])
    host.play_phase()
    heard = [service.next()]
    guest.html()
    host.press("resign")
    heard.append(service.next())
    guest.press("rematch")
    heard.append(service.next())
    assert [(notice["to"], notice["title"]) for notice in heard] == [
        ("guest", "A reveal waits"),
        ("guest", "The battle is over"),
        ("host", "Te piden la revancha"),
    ]
    assert heard[1]["body"] == "Your friend has resigned: the battle is yours."
    # Apple's rules: one token for an hour at least, and a sender at a public name.
    ((_, sender, topic),) = {request[1:] for request in service.requests}
    assert (sender, len(topic)) == ("mailto:bunker-hill@example.org", 32)
    assert service.notices.empty()


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.slow
def test_one_who_deployed_last_and_left_is_told_when_the_game_comes_to_wait(pushing, restart):
    server, service = pushing
    host, guest = staged(server, 3)
    subscribe(guest, service, "guest")
    guest.press("deploy")
    host.play_phase()
    if restart:
        server.stop(9)
        server.start()
    assert service.next()["body"] == "Abigail is waiting for you at Bunker Hill."
    assert service.notices.empty()


@pytest.mark.parametrize("status", [429, 503])
@pytest.mark.slow
def test_a_notice_is_tried_again_no_sooner_than_the_service_asks(pushing, status):
    server, service = pushing
    host, guest = staged(server, 0)
    subscribe(host, service, "host")
    service.failures.append(status)
    guest.press("resign")
    assert service.next()["to"] == "host"
    assert service.requests[1][0] - service.requests[0][0] >= 3


def test_the_service_worker_can_renew_a_subscription_but_not_make_one(pushing):
    server, service = pushing
    host, guest = seated(server.url)
    subscribe(host, service, "old")
    answers = [one.http.post("/notices", data=service.subscription("new")) for one in (guest, host)]
    assert [answer.status_code for answer in answers] == [422, 200]
    assert server.query("SELECT substr(endpoint, -3) FROM subscriptions") == [("new",)]


@pytest.mark.slow
def test_only_a_tab_that_reports_in_view_spares_the_notice(pushing):
    server, service = pushing
    rooms = {name: staged(server, 3) for name in ("in-view", "forgotten")}
    with rooms["in-view"][0].socket() as watched, rooms["forgotten"][0].socket() as forgotten:
        for socket, (name, (host, guest)) in zip((watched, forgotten), rooms.items(), strict=True):
            subscribe(host, service, name)
            socket.recv(20)
            guest.press("deploy")
            hear(socket, "[data-call]")
        watched.send("seen")
        # The other notice was due earlier, so it would have come first.
        assert service.next()["to"] == "forgotten"
    assert service.notices.empty()


@pytest.mark.slow
def test_keys_and_subscriptions_outlive_a_restart_and_can_be_ended(pushing):
    server, service = pushing
    host, guest = seated(server.url)
    key = host.page().select_one("#room")["data-push-key"]
    subscribe(host, service, "host")
    subscribe(guest, service, "guest")
    guest.post("notices")
    server.stop()
    server.start()
    host.press("resign")
    guest.press("rematch")
    notice = service.next()
    assert (notice["to"], notice["signer"]) == ("host", key)


@pytest.mark.slow
def test_a_service_that_hangs_redirects_or_says_gone(pushing):
    server, service = pushing
    for name in ("slow", "moved", "dead"):
        host, guest = seated(server.url)
        subscribe(host, service, name)
        guest.press("resign")
        assert service.next()["to"] == name
    eventually(lambda: "answered 307" in server.log)
    endpoints = "SELECT substr(endpoint, -4) FROM subscriptions ORDER BY 1"
    eventually(lambda: server.query(endpoints) == [("oved",), ("slow",)])
    assert service.notices.empty()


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
