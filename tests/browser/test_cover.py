"""On a shared device only a player lifts the cover, and nothing outside it tells of the hand."""

import pytest
from playwright.sync_api import expect

from tests.support.player import Player, banner
from tests.support.staged import staged
from tests.support.tabs import (
    LAPTOP,
    PHONE,
    SIDEWAYS,
    form,
    hold,
    live,
    open_menu,
    put_away,
    release,
    settled,
    sit,
)

TOO_DEAR = "That line-up costs more powder than you have."
OUTSIDE = "[...document.querySelectorAll('#sides, .banners')].map((part) => part.innerHTML)"


def at_a_spend(server):
    """The Americans, with 1 powder left."""
    player = staged(server, 12, "path-1-2-3-4-8-10", opponent="here")[0]
    player.submit("exchange")
    return player


def lift(page):
    put_away(page).get_by_text("Show my hand").click()
    return settled(page)


def test_neither_the_selection_nor_a_refusal_show_outside_a_closed_cover(server, tab):
    page = put_away(live(sit(tab(viewport=PHONE), at_a_spend(server))))
    before = page.evaluate(OUTSIDE)
    for box in lift(page).locator("[name=card]").all():
        box.check()
    expect(page.locator(".pledged")).to_have_count(1)
    held = hold(page, "**/deploy")
    form(page, "deploy").locator(".go").click()
    page.get_by_role("button", name="Cover").click()
    release(page, held)
    expect(page.locator(".pressed")).to_have_count(0)
    assert [page.locator(".pledged").count(), page.inner_text("#banner")] == [0, ""]
    assert live(page.reload() and page).evaluate(OUTSIDE) == before


def test_without_javascript_a_refusal_does_not_give_the_cost(server):
    player = at_a_spend(server)
    refusal = player.send(player.form(), player.form().cards)
    assert refusal.status_code == 422
    assert banner(refusal) == TOO_DEAR


def test_a_line_up_that_costs_too_much_stays_in_view_with_the_reason(server, tab):
    page = lift(live(sit(tab(viewport=PHONE), at_a_spend(server))))
    for box in page.locator("[name=card]").all():
        box.check()
    form(page, "deploy").locator(".go").click()
    expect(page.get_by_role("alert")).to_have_text(TOO_DEAR)
    expect(page.locator(".hand .card:visible")).to_have_count(7)


def test_deploy_covers_the_hand_at_once_and_nothing_lifts_it_before_the_answer(server, tab):
    player = Player(server.url).make_room(opponent="here")
    player.submit("exchange")
    page = lift(live(sit(tab(viewport=PHONE), player)))
    held = hold(page, "**/deploy")
    form(page, "deploy").locator(".go").click()
    expect(page.get_by_text("Sending the orders")).to_be_visible()
    settled(page).keyboard.press("Enter")
    assert page.locator(".card:visible, .cover > summary:visible").count() == 0
    release(page, held)
    expect(page.locator(".cover.british")).to_be_visible()
    expect(form(lift(page), "exchange")).to_be_visible()


def test_either_player_can_be_renamed_and_the_browser_keeps_the_first_ones_name(server, tab):
    player = Player(server.url).make_room(opponent="here", side="british")
    page = live(sit(tab(), player))
    menu = open_menu(page)
    for old, new in (("Player 1", "Abigail"), ("Player 2", "Thomas")):
        if not menu.is_visible():
            open_menu(page)
        part = menu.locator("details", has_text=f"Rename {old}")
        part.locator("summary").click()
        part.get_by_role("textbox").fill(new)
        part.get_by_role("button").click()
        expect(page.locator("#sides")).to_contain_text(new)
    expect(page.locator(".cover")).to_contain_text("Thomas, take the device")
    page.goto(server.url)
    expect(page.locator("[name=name]")).to_have_value("Abigail")
    expect(page.locator(".games")).not_to_contain_text("Thomas")


def test_a_friend_can_not_be_renamed(players):
    assert players[0].post("name?seat=1", name="Benedict").status_code == 403


def test_a_cover_is_put_back_by_a_click_or_a_reload_and_a_slow_answer_leaves_it(server, tab):
    player = Player(server.url).make_room(opponent="here")
    page = lift(live(sit(tab(viewport=PHONE), player)))
    held = hold(page, "**/exchange")
    form(page, "exchange").locator(".go").click()
    page.get_by_role("button", name="Cover").click()
    release(page, held)
    expect(form(page, "deploy")).to_be_attached()
    for cover in (lambda: None, page.reload):
        cover()
        expect(live(page).locator(".card:visible")).to_have_count(0)
        expect(form(lift(page), "deploy").locator(".go")).to_be_in_viewport(ratio=1)


def test_a_cover_stays_lifted_for_one_hand_and_a_hint_goes_with_that_hand(server, tab):
    player = Player(server.url).make_room(opponent="here", hints="on")
    page = lift(live(sit(tab(), player)))
    form(page, "exchange").locator(".go").click()
    expect(form(page, "deploy")).to_be_visible()
    player.submit("deploy")
    expect(page.locator(".card:visible")).to_have_count(0)
    lift(page).get_by_role("link", name="Hint").click()
    expect(page.locator(".hint")).to_be_visible()
    player.play_phase()
    expect(page.locator("dialog")).to_be_hidden()


def test_the_address_of_a_hint_is_for_one_hand(server, tab):
    player = Player(server.url).make_room(opponent="here", hints="on")
    page = sit(tab(java_script_enabled=False), player)
    page.get_by_text("Show my hand").click()
    page.get_by_role("link", name="Hint").click()
    expect(page.locator(".hint")).to_be_visible()
    player.play_phase()
    assert page.reload().status == 409
    expect(page.get_by_role("alert")).to_contain_text("earlier hand")
    assert player.http.get(f"{player.room}/hint").status_code == 409


@pytest.mark.parametrize(
    "viewport", [PHONE, SIDEWAYS, LAPTOP, {"width": 320, "height": 553}], ids=str
)
def test_a_second_click_of_deploy_or_continue_never_lifts_the_cover(server, tab, viewport):
    player = staged(server, 4, "path-1-2-3-4-8-10", opponent="here", hints=True)[0]
    player.submit("exchange")
    page = live(sit(tab(viewport=viewport), player))

    def press_twice(button, until_shown):
        button.hover()
        x, y, width, height = button.bounding_box().values()
        button.click()
        expect(page.locator(until_shown)).to_be_visible()
        cover = settled(page).locator(".cover .button.primary").bounding_box()
        across = x < cover["x"] + cover["width"] and cover["x"] < x + width
        assert not (across and y < cover["y"] + cover["height"] and cover["y"] < y + height)
        page.mouse.click(x + width / 2, y + height / 2)
        page.keyboard.press("Enter")
        assert page.locator("#play .card:visible").count() == 0

    lift(page).locator("[name=spend]").first.check()
    press_twice(page.locator(".go"), ".cover.british")
    player.play_phase()
    expect(page.locator(".verdict")).to_be_visible()
    press_twice(page.locator(".continue"), ".cover.american")
    expect(form(lift(page), "exchange")).to_be_visible()
