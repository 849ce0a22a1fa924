"""The list of games, declining a rematch, and the service worker."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.player import Player
from tests.support.staged import staged
from tests.support.tabs import LAPTOP, form, live, put_away, sit, with_htmx


def test_an_outdated_row_is_renewed_in_place_and_can_then_be_hidden_and_shown(server, tab):
    host, guest = staged(server)
    page = sit(tab(), host)
    page.goto(server.url)
    guest.submit("rematch")
    page.get_by_text("Hide", exact=True).click()
    page.get_by_role("button", name="Yes, hide it").click()
    expect(page.get_by_role("alert")).to_contain_text("not hidden")
    expect(page.locator(".games li")).to_contain_text("Another battle offered")
    page.get_by_text("Hide", exact=True).click()
    page.get_by_role("button", name="Decline and hide").click()
    expect(page.locator(".games li")).to_have_count(0)
    page.get_by_role("link", name="See all").click()
    page.get_by_role("button", name="Show").click()
    expect(page.get_by_text("Hide", exact=True)).to_be_visible()


def test_deleting_an_invitation_that_has_been_joined_renews_its_row(server, tab):
    host = Player(server.url).make_room()
    page = with_htmx(sit(tab(), host), server.url)
    Player(server.url).join(host.room, name="Thomas")
    page.locator(".games summary").click()
    form(page, "delete").get_by_role("button").click()
    expect(page.get_by_role("alert")).to_contain_text("joined")
    expect(page.locator(".games li")).to_contain_text("Thomas")
    expect(form(page, "unlist")).to_be_attached()


@pytest.mark.parametrize("is_taken", [False, True])
def test_hiding_a_game_whose_seat_was_freed_removes_its_row(server, players, tab, is_taken):
    page = with_htmx(sit(tab(), players[1]), f"{server.url}/games")
    players[0].submit("free")
    if is_taken:
        Player(server.url).join(players[0].room)
    page.locator(".games summary").click()
    form(page, "unlist").get_by_role("button").click()
    expect(page.locator(".games li")).to_have_count(0)
    expect(page.locator("#banner")).to_have_text(re.compile("someone else" if is_taken else "^$"))


def test_an_offer_is_declined_at_the_ending_where_no_button_covers_another(server, tab):
    host, guest = staged(server)
    guest.submit("rematch")
    page = live(sit(tab(viewport=LAPTOP), host))
    put_away(page)
    accept, decline = (page.get_by_role("button", name=name) for name in ("Accept", "Decline"))
    above = accept.bounding_box()
    assert above["y"] + above["height"] <= decline.bounding_box()["y"]
    decline.click()
    expect(page.get_by_role("button", name="Next battle", exact=True)).to_be_visible()


def test_the_worker_shows_a_notification_opens_its_room_and_renews_a_subscription(server, tab):
    page = tab()
    page.goto(server.url)
    with page.context.expect_event("serviceworker") as started:
        page.evaluate("navigator.serviceWorker.register('/worker.js').then(() => {})")
    opened = started.value.evaluate("""async () => {
        let shown;
        ExtendableEvent.prototype.waitUntil = () => {};
        registration.showNotification = (title, options) => (shown = { title, ...options });
        const data = JSON.stringify({ title: "Your move", body: "Now", path: "r/abc" });
        dispatchEvent(new PushEvent("push", { data }));
        const address = new Promise((resolve) => (clients.openWindow = resolve));
        const notification = { ...shown, close() {} };
        dispatchEvent(Object.assign(new ExtendableEvent("notificationclick"), { notification }));
        return [shown.title, await address];
    }""")
    assert opened == ["Your move", f"{server.url}/r/abc"]
    # A real subscription would call Google.
    posted = started.value.evaluate("""async () => {
        let posted, finished;
        const get = fetch;
        self.fetch = (address, { body }) => (body ? (posted = `${body}`) : get(address));
        PushManager.prototype.subscribe = async ({ applicationServerKey }) => (
            { toJSON: () => ({ endpoint: applicationServerKey, keys: { auth: "new" } }) });
        ExtendableEvent.prototype.waitUntil = (work) => (finished = work);
        dispatchEvent(new ExtendableEvent("pushsubscriptionchange"));
        await finished;
        return posted;
    }""")
    assert posted == f"endpoint={page.request.get(f'{server.url}/notices').text()}&auth=new"
