"""What a player finds who comes back, or who looks up from the chat."""

import pytest
from playwright.sync_api import expect

from tests.support.staged import staged
from tests.support.tabs import (
    PHONE,
    RESULT,
    SIDEWAYS,
    TURNING,
    live,
    put_away,
    set_hidden,
    sit,
    stop_clock,
    until,
    with_htmx,
)


def in_a_new_tab(page, address):
    other = page.context.new_page()
    other.set_viewport_size(PHONE)
    other.emulate_media(reduced_motion="reduce")
    other.goto(address)
    return live(other)


def test_a_reveal_that_was_put_away_stays_away_in_a_new_tab_but_not_for_watching(server, tab):
    host, _ = staged(server)
    page = live(sit(tab(viewport=PHONE), host))
    with in_a_new_tab(page, f"{host.room}?watch") as watching:
        put_away(watching)
    with in_a_new_tab(page, host.room) as other:
        expect(other.locator(RESULT)).to_be_attached()
        put_away(other)
    with in_a_new_tab(page, host.room) as later:
        expect(later.locator(".ending h1")).to_be_visible()
        later.goto(f"{host.room}?watch")
        expect(later.locator(".verdict")).to_be_visible()


def test_a_hand_on_a_shared_device_is_covered_in_a_new_tab(server, tab):
    player, _ = staged(server, 8, opponent="here")
    page = live(sit(tab(viewport=PHONE), player))
    put_away(page)
    page.get_by_text("Show my hand").click()
    expect(page.locator("#play .card").first).to_be_visible()
    with in_a_new_tab(page, player.room) as later:
        expect(later.locator("#table")).to_have_attribute("data-showing", "covered")
        expect(later.locator("#play .card").first).to_be_hidden()


@pytest.mark.parametrize("viewport", [PHONE, SIDEWAYS])
def test_the_friends_line_shows_at_the_ending_and_covers_no_word(server, tab, viewport):
    host, guest = staged(server)
    page = live(sit(tab(viewport=viewport), host))
    put_away(page)
    guest.post("chat", text="Well played! " * 20)
    line = page.locator("#latest-line")
    expect(line).to_be_in_viewport(ratio=1)
    box, paper = line.bounding_box(), page.locator(".ending .paper").bounding_box()
    assert box["y"] + box["height"] <= paper["y"] or box["x"] + box["width"] <= paper["x"]


def test_a_line_written_while_the_page_was_closed_waits_until_it_can_be_seen(server, tab):
    host, guest = staged(server, 8)
    guest.post("chat", text="I won that one")
    page = tab(viewport=PHONE, reduced_motion="no-preference", clock=True)
    page.add_init_script(
        "Object.defineProperty(document, 'hidden', {value: true, configurable: true})"
    )
    stop_clock(live(sit(page, host))).clock.run_for(12_000)
    line = page.locator("#latest-line")
    expect(page.locator(TURNING)).to_be_attached()
    expect(line).to_be_hidden()
    set_hidden(page, False)
    page.clock.run_for(8000)
    expect(line).to_be_visible()
    expect(line).to_have_text("Thomas: I won that one")
    page.clock.run_for(11_000)
    expect(line).to_be_hidden()
    page.clock.resume()
    live(page.reload() and page)
    expect(page.locator(".unread")).to_be_visible()
    expect(line).to_be_hidden()


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_the_chat_box_stays_put_as_a_reveal_comes_in_a_pause(server, tab, motion):
    host, guest = staged(server, 7)
    viewport = {"width": 390, "height": 330}
    page = live(sit(tab(viewport=viewport, reduced_motion=motion, clock=True), host))
    put_away(page)
    box = page.get_by_label("Write to your friend")
    box.click()
    box.press("a")
    box.evaluate("box => box.scrollIntoView({block: 'end'})")
    stop_clock(page).clock.run_for(2000)
    before = box.bounding_box()["y"]
    guest.submit("deploy")
    expect(page.locator(f"{TURNING}, {RESULT}")).to_be_attached()
    page.clock.run_for(8000)
    assert box.bounding_box()["y"] == pytest.approx(before, abs=1)
    page.evaluate("scrollTo(0, 0)")
    page.clock.run_for(8000)
    expect(page.locator(".verdict")).to_be_visible()


@pytest.mark.parametrize(
    ("path", "event"),
    [
        ("/", "document.dispatchEvent(new Event('visibilitychange'))"),
        ("/games", "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))"),
    ],
)
def test_a_list_of_games_is_renewed_when_it_comes_back_into_view(server, players, tab, path, event):
    host, guest = players
    host.play_phase()
    page = with_htmx(sit(tab(), host), server.url + path)
    page.evaluate("customElements.whenDefined('game-list').then(() => {})")
    row = page.locator(".games li")
    expect(row).to_contain_text("Their move")
    row.locator("summary").click()
    with page.expect_event("requestfinished", lambda request: request.url.startswith(page.url)):
        page.evaluate(event)
    expect(row.locator("button")).to_be_visible()  # A list that has not changed is left alone.
    guest.play_phase()
    page.evaluate(event)
    expect(row).to_contain_text("reveal")
    expect(row).to_be_focused()


def test_a_rooms_notification_closes_once_that_room_is_in_view(players, tab):
    page = tab()
    # Headless Chromium has no tray, so the notifications are imitated.
    page.add_init_script(f"""window.closedTags = new Set();
        ServiceWorkerRegistration.prototype.getNotifications = async () =>
            ["r/{players[0].room_id}", "r/other"].map(
                (tag) => ({{ tag, close: () => closedTags.add(tag) }}))""")
    sit(page, players[0]).evaluate(
        "navigator.serviceWorker.register('/worker.js').then(() => navigator.serviceWorker.ready)"
    )
    for come_back in (page.reload, lambda: set_hidden(page, False)):
        page.evaluate("closedTags.clear()")
        come_back()
        assert until(page, lambda: page.evaluate("[...closedTags]")) == [f"r/{players[0].room_id}"]
