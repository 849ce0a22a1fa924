"""A page stays current through what networks, phones and servers do."""

import signal
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.relay import Relay
from tests.support.server import eventually
from tests.support.staged import staged
from tests.support.tabs import (
    fast_forward_until,
    form,
    hold,
    live,
    play_phase,
    set_hidden,
    sit,
    stop_clock,
    tick_only_the_first,
    until,
)


def test_a_dead_socket_is_replaced_without_a_reload(server, tab):
    host, guest = staged(server, 0)
    page, sockets = tab(clock=True), []
    page.on("websocket", lambda socket: sockets.append(socket))
    signs = {
        "waking": lambda: set_hidden(page, True) or set_hidden(page, False),
        "online": lambda: page.evaluate("dispatchEvent(new Event('online'))"),
        "silence": lambda: page.clock.run_for(36_000),
    }
    with Relay(server) as relay:
        card = tick_only_the_first(live(sit(page, host, relay.url)))
        stop_clock(page)  # so that no timer can stand in for a sign
        for name, sign in signs.items():
            relay.kill_sockets()
            guest.post("chat", text=name)
            page.clock.run_for(1000)
            assert name not in page.text_content("#room")
            sign()
            expect(page.locator(".log")).to_contain_text(name)
        expect(card).to_be_checked()
        assert len(sockets) == 1 + len(signs)


@pytest.mark.slow
def test_a_quiet_socket_gets_a_heartbeat(players):
    with players[0].socket() as socket:
        socket.recv(20)
        assert socket.recv(34) == " "


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_both_pages_come_back_after_a_restart(own_server, tab, how):
    pages = [live(sit(tab(), player)) for player in staged(own_server, 0)]
    tick_only_the_first(pages[0])
    hand = pages[1].locator(".hand .name").all_inner_texts()
    own_server.stop(how)
    expect(pages[0].locator("#connection")).to_have_text("Reconnecting…")
    form(pages[0], "exchange").locator(".go").click()
    expect(pages[0].get_by_role("alert")).to_contain_text("the page keeps trying")
    own_server.start()
    assert live(pages[1]).locator(".hand .name").all_inner_texts() == hand
    expect(pages[0].locator("#connection")).to_be_empty()
    expect(pages[0].locator(".mark-new")).to_have_count(1)
    expect(pages[1].locator(".american[data-step=deploy]")).to_be_visible()
    expect(pages[0].get_by_role("alert")).to_have_text("")


@pytest.mark.slow
def test_without_sockets_the_game_goes_on_and_the_host_is_told_why(own_server, tab):
    host, guest = staged(own_server, 0)
    with Relay(own_server, passes_sockets=False) as relay:
        page = sit(tab(), host, relay.url)
        expect(page.get_by_text("This page has no live connection")).to_be_visible()
        assert guest.page().select_one(".presence.here")
        play_phase(page)
        expect(page.locator(".deployed")).to_be_visible()
        guest.play_phase()
        expect(page.locator(".verdict")).to_be_visible()
        expect(page.locator("#connection")).to_be_empty()
        page.close()
    assert own_server.log.count("must pass on Upgrade") == 1
    eventually(lambda: guest.page().select_one(".presence.away"), 40)


def test_a_page_that_is_refused_a_socket_polls_for_good_and_misses_nothing(players, tab):
    host, guest = players
    page = tab(clock=True)
    with ExitStack() as others:
        for _ in range(16):
            others.enter_context(host.socket()).recv(20)
        expect(sit(page, host).locator(".polling")).to_contain_text("Too many pages")
        page.clock.fast_forward("01:00")
        expect(page.locator("[data-connection=polling]")).to_be_attached()
        stop_clock(page)
        guest.post("chat", text="Between two polls")
        form(page, "exchange").locator(".go").dispatch_event("click")
        expect(form(page, "deploy")).to_be_visible()
        page.clock.resume()
        expect(page.locator(".log")).to_contain_text("Between two polls")


def test_a_move_whose_push_is_lost_is_asked_for_again_and_counts_once(server, tab):
    host, _ = staged(server, 0)
    page, answers = tab(), []
    page.on("response", lambda answer: "/exchange" in answer.url and answers.append(answer.status))
    with Relay(server) as relay:
        live(sit(page, host, relay.url))
        relay.kill_sockets()
        form(page, "exchange").locator(".go").click()
        expect(form(page, "deploy")).to_be_visible()
    assert answers == [204, 200]
    assert server.query("SELECT count(*) FROM moves WHERE room = ?", host.room_id) == [(1,)]


def test_a_late_answer_does_not_bring_back_an_earlier_step(players, tab):
    host, guest = players
    page = live(sit(tab(), host))
    held = hold(page, "**/exchange")
    form(page, "exchange").locator(".go").click()
    until(page, lambda: held)
    # The answer holds the table, as it does for a form submitted while the socket was down.
    answer = held[0].fetch(headers=held[0].request.all_headers() | {"prefer": ""})
    assert "/deploy" in answer.text()
    host.submit("deploy")
    expect(page.locator(".deployed")).to_be_visible()
    with page.expect_request_finished(lambda request: request == held[0].request):
        held[0].fulfill(response=answer)
    guest.post("chat", text="After the answer")
    expect(page.locator(".log")).to_contain_text("After the answer")
    assert form(page, "deploy").count() == 0


@pytest.mark.parametrize("connection", ["open", "polling"])
def test_an_open_page_follows_a_restore_and_keeps_no_selections_for_other_cards(
    own_server, tab, connection
):
    host, _ = staged(own_server, 0)
    host.submit("exchange", cards=[])
    page = tab(clock=True)
    if connection == "polling":
        page.route_web_socket("**/live?*", lambda socket: socket.close(code=4429))
    fast_forward_until(sit(page, host), page.locator(f"[data-connection={connection}]"))
    tick_only_the_first(page)
    own_server.stop()
    own_server.query("DELETE FROM moves")
    own_server.query("UPDATE rooms SET revision = 0")
    own_server.start()
    fast_forward_until(page, form(page, "exchange"))
    expect(form(page, "exchange")).to_be_visible()
    host.submit("exchange", cards=host.form().cards[:3])
    fast_forward_until(page, form(page, "deploy"))
    expect(form(page, "deploy").locator("[name=card]:checked")).to_have_count(
        len(host.form().checked)
    )
