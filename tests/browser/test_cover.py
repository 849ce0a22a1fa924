"""On a shared device only a player lifts the cover, and nothing outside it tells of the hand."""

from playwright.sync_api import expect

from tests.support.player import Player, notice
from tests.support.staged import staged
from tests.support.tabs import PHONE, form, hold, live, release, settled, sit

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
    release(page, held)
    expect(page.locator(".pressed")).to_have_count(0)
    assert [page.locator(".pledged").count(), page.inner_text("#notice")] == [0, ""]
    assert live(page.reload() and page).evaluate(OUTSIDE) == before


def test_without_javascript_a_refusal_does_not_give_the_cost(server):
    player = at_a_spend(server)
    refusal = player.send(player.form(), player.form().cards)
    assert refusal.status_code == 422
    assert not any(map(str.isdigit, notice(refusal)))


def test_a_cover_is_put_back_by_a_press_or_a_reload_and_a_slow_answer_leaves_it(server, tab):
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
    player.press("deploy")
    expect(page.locator(".card:visible")).to_have_count(0)
    lift(page).get_by_role("link", name="Hint").click()
    expect(page.locator(".hint")).to_be_visible()
    player.play_phase()
    expect(page.locator("dialog")).to_be_hidden()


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
