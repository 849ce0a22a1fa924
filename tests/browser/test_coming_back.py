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
    page.locator("hand-cover summary").click()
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
    guest.press("deploy")
    expect(page.locator(f"{TURNING}, {RESULT}")).to_be_attached()
    page.clock.run_for(8000)
    assert box.bounding_box()["y"] == pytest.approx(before, abs=1)
    page.evaluate("scrollTo(0, 0)")
    page.clock.run_for(8000)
    expect(page.locator(".verdict")).to_be_visible()
