"""On a shared device only a player lifts the cover, and nothing outside it tells of the hand."""

from playwright.sync_api import expect

from tests.support.player import Player, notice
from tests.support.server import eventually
from tests.support.staged import staged
from tests.support.tabs import PHONE, form, hold, live, put_away, settled, sit

OUTSIDE = "[...document.querySelectorAll('#sides, .notices')].map((part) => part.innerHTML)"


def at_a_spend(server):
    """The Americans, with 1 powder left."""
    player = staged(server, 12, "path-1-2-3-4-8-10", opponent="here")[0]
    player.press("exchange")
    return player


def lift(page):
    page.get_by_text("Show my hand").click()
    return settled(page)


def test_neither_the_ticks_nor_a_refusal_show_outside_a_closed_cover(server, tab):
    page = live(sit(tab(viewport=PHONE), at_a_spend(server)))
    before = page.evaluate(OUTSIDE)
    for box in lift(page).locator("[name=card]").all():
        box.check()
    expect(page.locator(".pledged")).to_have_count(1)
    held = hold(page, "**/deploy")
    form(page, "deploy").locator(".go").click()
    page.get_by_role("button", name="Cover").click()
    eventually(lambda: page.wait_for_timeout(20) or held)
    held[0].continue_()
    expect(page.locator(".pressed")).to_have_count(0)
    assert [page.locator(".pledged").count(), page.inner_text("#notice")] == [0, ""]
    assert live(page.reload() and page).evaluate(OUTSIDE) == before


def test_without_javascript_a_refusal_does_not_give_the_cost(server):
    player = at_a_spend(server)
    refusal = player.send(player.form(), player.form().cards)
    assert refusal.status_code == 422
    assert not any(map(str.isdigit, notice(refusal)))


def test_a_slow_answer_does_not_lift_a_cover_that_was_put_back(server, tab):
    page = live(sit(tab(viewport=PHONE), Player(server.url).make_room(opponent="here")))
    put_away(page)
    held = hold(page, "**/exchange")
    form(lift(page), "exchange").locator(".go").click()
    page.get_by_role("button", name="Cover").click()
    eventually(lambda: page.wait_for_timeout(20) or held)
    held[0].continue_()
    expect(form(page, "deploy")).to_be_attached()
    expect(page.locator(".card:visible")).to_have_count(0)


def test_the_address_of_a_hint_is_for_one_hand(server, tab):
    player = Player(server.url).make_room(opponent="here", hints="on")
    page = sit(tab(java_script_enabled=False), player)
    page.get_by_text("Show my hand").click()
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".hint")).to_be_visible()
    player.play_phase()
    assert page.reload().status == 409
    expect(page.get_by_role("alert")).to_contain_text("earlier hand")
    assert player.http.get(f"{player.room}/hint").status_code == 409


def test_a_hint_goes_with_its_hand(server, tab):
    player = Player(server.url).make_room(opponent="here", hints="on")
    page = lift(live(sit(tab(), player)))
    page.get_by_role("link", name="Hint").click()
    expect(page.locator(".hint")).to_be_visible()
    player.play_phase()
    expect(page.locator("dialog")).to_be_hidden()
