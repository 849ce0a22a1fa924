"""A player sees who holds their seat, and can sign the other browsers out."""

import signal

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.forked import ForkedServer, hasten_notifications
from tests.support.player import Player, banner, hear, seated, words
from tests.support.push_service import PushService
from tests.support.server import eventually


def second_device(player, link=None):
    device = Player(player.url, room=player.room)
    assert device.http.post("/seat", data={"link": link or player.seat_link()}).status_code == 303
    return device


def test_only_the_seats_own_browsers_are_told_of_a_new_one_with_the_time(players):
    host, guest = players
    assert not host.page().select("#seat-warning *, #browsers *")
    with host.socket() as page:
        device = second_device(host)
        warning = hear(page, "#seat-warning p")
    assert "Another browser opened your seat" in words(warning) and warning.time["datetime"]
    for other in (device, guest, Player(host.url, room=host.room)):
        assert not other.page().select("#seat-warning *")
    assert len(device.page().select("#browsers li time")) == 1
    host.post("dismiss", at=1)  # This was meant for an earlier warning.
    host.submit("dismiss")
    assert not host.page().select("#seat-warning *") and host.form("sign-out") and device.form()


@pytest.mark.parametrize("opponent", ["friend", "here", "easy"])
def test_signing_out_ends_their_sockets_and_the_old_link_over_a_restart(own_server, opponent):
    host = Player(own_server.url).make_room(opponent=opponent)
    if opponent == "friend":
        Player(own_server.url).join(host.room)
    old_link = host.seat_link()
    device = second_device(host)
    move = device.form()
    with device.socket() as page, pytest.raises(ConnectionClosed) as closed:
        hear(page, "#play .hand")
        host.submit("sign-out")
        hear(page, "#play .hand")
    assert closed.value.rcvd.code == 4404
    own_server.restart(signal.SIGKILL)
    assert host.form() and not device.form() and device.send(move).status_code == 403
    assert "doesn't work" in banner(device.http.post("/seat", data={"link": old_link}))
    assert not host.page().select("#seat-warning *, #browsers *")
    assert second_device(host).form()


def test_a_browser_that_was_signed_out_gets_no_more_tries_of_a_notification(tmp_path):
    with (
        PushService() as service,
        ForkedServer(tmp_path, hasten_notifications, push_services=service.url) as server,
    ):
        host, guest = seated(server.url)
        second_device(host).post("notices", **service.subscription("device"))
        host.post("notices", **service.subscription("host"))
        sign_out = host.form("sign-out")
        service.failures, service.retry_after = {"device": [503], "host": [503]}, "2"
        guest.play_phase()
        eventually(lambda: not service.failures["device"])
        host.send(sign_out)
        eventually(
            lambda: " " in server.query("SELECT sent_to FROM last_seen WHERE seat = 0")[0][0]
        )
        assert service.next()["to"] == "host" and service.notices.empty()
