"""A submission that got no answer is sent after all, or its player is told."""

import pytest
from playwright.sync_api import expect

from tests.support.player import Player
from tests.support.tabs import (
    form,
    hold,
    live,
    open_menu,
    sit,
    skip_retry_delay,
    tick_only_the_first,
    until,
    with_htmx,
)


def submit_in_vain(page, button, pattern):
    page.route(pattern, lambda route: route.abort())
    button.click()
    expect(page.get_by_role("alert")).to_contain_text("No answer")


def test_a_move_outlives_its_tab_and_is_not_sent_by_the_spectators_view(players, tab):
    page = live(sit(tab(), players[0]))
    tick_only_the_first(page)
    submit_in_vain(page, page.locator(".go"), "**/exchange")
    with page.context.new_page() as later:
        page.close()
        later.goto(f"{players[0].room}?watch")
        assert live(later) and players[0].form("exchange")
        later.goto(players[0].room)
        expect(later.locator(".mark-new")).to_have_count(1)
        expect(later.get_by_role("alert")).to_have_text("")


@pytest.mark.parametrize("reloads", [False, True])
def test_a_move_that_another_device_has_overtaken_is_said_to_be_too_late(players, tab, reloads):
    players[0].submit("exchange")
    page = live(sit(tab(clock=True), players[0]))
    submit_in_vain(page, page.locator(".go"), "**/deploy")
    players[0].submit("deploy", cards=[])
    expect(page.locator(".deployed")).to_be_visible()
    if reloads:
        page.reload()
    page.unroute("**/deploy")
    skip_retry_delay(page)
    expect(page.get_by_role("alert")).to_contain_text("Too late")


def test_a_resignation_is_not_sent_an_hour_later(players, tab):
    page = live(sit(tab(clock=True), players[0]))
    open_menu(page).get_by_text("Resign", exact=True).click()
    submit_in_vain(page, form(page, "resign").locator("button"), "**/resign")
    page.goto("about:blank")
    page.unroute("**/resign")
    page.clock.fast_forward("01:00:00")
    page.goto(players[0].room)
    expect(page.get_by_role("alert")).to_contain_text("may not have counted")
    assert live(page) and players[0].form("exchange")


def test_a_submission_that_was_changed_on_its_way_and_then_lost_is_not_sent_again(players, tab):
    page = live(sit(tab(), players[0]))
    held = hold(page, "**/exchange")
    page.locator(".go").click()
    tick_only_the_first(page)
    until(page, lambda: held)[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("press the button again")
    assert live(page.reload() and page) and players[0].form("exchange")


def test_a_submission_outside_a_room_is_told_of_once_and_its_fields_are_not_stored(server, tab):
    page, link = with_htmx(tab(), f"{server.url}/seat"), Player(server.url).make_room().seat_link()
    page.get_by_label("Private seat link").fill(link)
    submit_in_vain(page, form(page, "seat").locator("button"), "**/seat")
    assert link[-20:] not in page.evaluate("JSON.stringify(localStorage)")
    page.unroute("**/seat")
    expect(with_htmx(page, page.url).get_by_role("alert")).to_contain_text("may not have counted")
    expect(with_htmx(page, page.url).get_by_role("alert")).to_have_text("")
