"""Reactions and the record of opponents give no reveal away."""

import pytest
from playwright.sync_api import expect

from tests.support.staged import match_against, staged
from tests.support.tabs import PHONE, TURNING, live, put_away, settled, sit, stop_clock, with_htmx


@pytest.mark.parametrize("reloads", [False, True])
def test_a_reaction_waits_until_its_reveal_has_played_here(server, tab, reloads):
    host, guest = staged(server, 8)
    reader = tab("es", clock=True, viewport=PHONE, reduced_motion="no-preference")
    stop_clock(live(sit(reader, guest)))
    sender = settled(live(sit(tab(viewport=PHONE), host)))
    sender.get_by_role("button", name="Well played").click()
    expect(sender.get_by_role("button", name="Well played", pressed=True)).to_be_visible()
    expect(sender.get_by_role("button", name="Continue")).to_be_visible()
    if reloads:
        reader.clock.resume()
        stop_clock(live(sit(reader, guest)))

    expect(reader.locator("chat-log .reaction")).to_be_attached()
    expect(reader.locator(TURNING)).to_be_attached()
    assert reader.locator(".reaction:visible, .unread:visible").count() == 0
    assert reader.locator("#announcer").text_content() == ""

    reader.clock.resume()
    settled(reader).locator(".reveal").dispatch_event("click")
    expect(reader.locator("#latest-line")).to_have_text("Abigail: Bien jugado Primer ataque")
    expect(reader.locator("#latest-line")).to_be_in_viewport()
    expect(reader.locator(".unread")).to_be_visible()
    for news in ("Abigail conserva la colina", "Bien jugado"):
        expect(reader.locator("#announcer")).to_contain_text(news)


def test_the_start_page_shows_an_opponent_beaten_only_once_the_reveal_has_played(server, tab):
    player, page = match_against(server, "easy"), tab(reduced_motion="no-preference")
    expect(live(sit(page, player)).locator(TURNING)).to_be_attached()
    expect(with_htmx(page, server.url).locator("beaten-mark:defined")).to_have_count(1)
    expect(page.get_by_text("Beaten")).to_be_hidden()
    put_away(live(sit(page, player)))
    expect(with_htmx(page, server.url).get_by_text("Beaten")).to_be_visible()


def test_the_start_pages_options_open_if_one_is_set(server, tab):
    page = with_htmx(tab(), server.url)
    expect(page.get_by_label("Allow hints")).to_be_hidden()
    page.get_by_text("More options").click()
    page.get_by_label("Allow hints").check()
    page.reload()
    expect(page.get_by_label("Allow hints")).to_be_visible()
