"""A login gate, a proxy or an ended tunnel answers in the server's place."""

import re
import socket
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from tests.support.relay import Relay
from tests.support.server import eventually
from tests.support.staged import staged
from tests.support.tabs import form, live, sit, tick_only_the_first

GATES = {
    "page": "200 OK",
    "unauthorized": "401 Unauthorized",
    "forbidden": "403 Forbidden",
    "redirect": "302 Found\r\nLocation: /login",
    "elsewhere": "302 Found\r\nLocation: http://localhost:{port}/login",
}


class Gate(Relay):
    """While it has a `status`, it answers every new request itself. Open sockets stay open."""

    status = None

    def cut_sockets(self):
        for end in self._sockets:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def _take(self, source, under_way):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.status and re.match(rb"(GET|HEAD|POST) /", data):
                    status = "200 OK" if b" /login " in data else self.status
                    head = status.format(port=self._listener.getsockname()[1])
                    rest = "Content-Type: text/html\r\nContent-Length: 6\r\nConnection: close"
                    source.sendall(f"HTTP/1.1 {head}\r\n{rest}\r\n\r\nLog in".encode())
                    break
                under_way.put((0, data))
        under_way.put(None)


@pytest.fixture
def gate(server):
    with Gate(server) as running:
        yield running


def prompt(page):
    return page.get_by_role("link", name="Press here to reload")


@pytest.mark.parametrize("kind", GATES)
def test_a_line_and_a_move_outlive_a_gate_and_the_reload(server, gate, tab, kind):
    host, guest = staged(server, 0)
    # The page's own policy reports the redirect to another origin, and `tab` would fail on that.
    page = tab().context.new_page()
    with page:
        tick_only_the_first(live(sit(page, host, gate.url)))
        gate.status = GATES[kind]
        page.get_by_label("Write to your friend").fill("Still there?")
        page.get_by_label("Write to your friend").press("Enter")
        expect(prompt(page)).to_be_visible()
        form(page, "exchange").locator(".go").click()
        prompt(page).click()
        expect(page.locator("body")).to_have_text("Log in")
        gate.status = None
        sit(page, host, gate.url)
        expect(page.locator(".mark-new")).to_have_count(1)
        expect(page.locator(".log")).to_contain_text("Still there?")
    assert guest.html().count("Still there?") == 1


@pytest.mark.parametrize("kind", ["page", "elsewhere"])
def test_an_idle_page_tells_a_gate_from_an_outage_and_recovers(players, gate, tab, kind):
    page = live(sit(tab(clock=True), players[0], gate.url))
    gate.status = GATES[kind]
    gate.cut_sockets()
    page.clock.run_for(3000)
    expect(prompt(page)).to_be_visible()
    expect(page.locator("#connection")).to_be_empty()
    expect(page.locator(".polling")).to_be_hidden()
    gate.status = "502 Bad Gateway"
    page.clock.run_for(3000)
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    expect(prompt(page)).to_be_hidden()
    gate.status = None
    page.clock.run_for(3000)
    expect(live(page).locator("#connection")).to_be_empty()


def test_a_sheet_meets_a_gate_while_the_socket_stays_open(players, gate, tab):
    page = live(sit(tab(clock=True), players[0], gate.url))
    gate.status = GATES["redirect"]
    page.get_by_role("link", name="Rules", exact=True).click()
    expect(prompt(page)).to_be_visible()
    gate.status = None
    page.clock.run_for(3000)
    expect(page.get_by_role("alert")).to_have_text("")
    page.get_by_role("link", name="Rules", exact=True).click()
    expect(page.locator("dialog h1")).to_be_visible()


def test_a_tunnel_that_stays_down_is_said_to_have_ended(players, gate, tab):
    page = live(sit(tab(clock=True), players[0], gate.url))
    page.locator("room-link").evaluate("link => (link.dataset.ended = 'It has ended')")
    gate.status = "530 Gone"
    gate.cut_sockets()
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    page.clock.run_for(13_000)
    expect(page.locator("#connection")).to_have_text("It has ended")
    gate.status = None
    page.clock.run_for(5000)
    expect(live(page).locator("#connection")).to_be_empty()


def test_a_notification_opens_its_room_unless_the_tunnel_is_known_to_have_ended(gate, tab):
    page = tab()
    page.goto(gate.url)
    with page.context.expect_event("serviceworker") as started:
        page.evaluate("navigator.serviceWorker.register('/worker.js').then(() => {})")
    press = """async () => {
        let shown, work, opened = null;
        ExtendableEvent.prototype.waitUntil = (promise) => (work = promise);
        registration.showNotification = (title, options) => (shown = { title, ...options });
        clients.openWindow = (address) => (opened = address);
        const data = JSON.stringify({ title: "Move", body: "Now", path: "r/abc", ended: "Ended" });
        dispatchEvent(new PushEvent("push", { data }));
        const notification = { ...shown, close() {} };
        dispatchEvent(Object.assign(new ExtendableEvent("notificationclick"), { notification }));
        await work;
        return [shown.body, opened];
    }"""
    assert started.value.evaluate(press) == ["Now", f"{gate.url}/r/abc"]
    gate.status = "530 Gone"
    # On a busy machine even a refusal may come too late to count.
    eventually(lambda: started.value.evaluate(press) == ["Ended", None])
    # A server that never answers must not keep the window from opening.
    started.value.evaluate("() => { self.fetch = () => new Promise(() => {}) }")
    assert started.value.evaluate(press) == ["Now", f"{gate.url}/r/abc"]
