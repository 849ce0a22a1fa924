"""Lost requests, double taps and large text on a phone leave nobody stuck or misled."""

import pytest
from playwright.sync_api import expect

from tests.support.games import DECKS
from tests.support.player import Player
from tests.support.staged import staged
from tests.support.tabs import (
    PHONE,
    RESULT,
    TURNING,
    form,
    hold,
    live,
    lose_answers,
    open_menu,
    put_away,
    release,
    select_spares,
    set_text_size,
    settled,
    sit,
    skip_retry_delay,
    stop_clock,
    until,
    with_htmx,
)

MOVING = {"viewport": PHONE, "reduced_motion": "no-preference"}
PLACE = "part => [part.getBoundingClientRect().x, part.getBoundingClientRect().y + scrollY]"


def stopped_at_table(page, player):
    """The page's clock moves only when told, so a guard lasts as long as the test needs."""
    return settled(stop_clock(live(sit(page, player))))


def middle(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("pixels", [pytest.param(24, marks=pytest.mark.slow), 32])
def test_with_large_text_a_reveal_plays_and_ends_in_view(server, tab, pixels):
    host, guest = staged(server, 7)
    page = stopped_at_table(tab(clock=True, **MOVING), host)
    set_text_size(page, pixels)
    guest.submit("deploy")
    expect(page.locator(TURNING)).to_be_attached()
    page.clock.run_for(200)
    for turned in range(1, page.locator(".reveal .card").count() + 1):
        page.clock.run_for(400)
        expect(page.locator(".turned")).to_have_count(turned)
        expect(page.locator(".latest")).to_be_in_viewport(ratio=0.9)
    page.clock.run_for(2000)
    expect(page.locator(".verdict")).to_be_visible()
    expect(page.locator(".verdict")).to_be_in_viewport(ratio=0.9)


def test_a_copy_of_htmx_that_hangs_or_is_lost_is_asked_for_again(players, tab):
    page = tab(clock=True)
    page.route("**/vendor/htmx.min.js?*", lambda route: route.abort(), times=1)
    held = hold(page, "**/vendor/htmx.min.js?*")
    sit(page, players[0])
    until(page, lambda: held)
    page.clock.fast_forward(4000)
    live(page)
    expect(page.locator(".unloaded")).to_have_count(0)


def test_without_its_script_the_table_shows_the_result_and_offers_to_load_again(server, tab):
    page = tab(**MOVING)
    page.route("**/table/hand.js", lambda route: route.abort())
    sit(page, staged(server, 8)[0])
    page.evaluate("document.getAnimations().forEach(one => one.currentTime = 9000)")
    expect(page.locator(".verdict")).to_be_visible()
    expect(form(page, "exchange")).to_be_visible()
    page.unroute("**/table/hand.js")
    page.get_by_role("link", name="Load it again").click()
    live(page)


def test_a_banner_moves_no_button_and_a_changed_form_takes_its_promise_back(server, tab):
    page = tab(viewport=PHONE)
    with_htmx(page, server.url)
    page.context.set_offline(True)
    invite = page.get_by_role("button", name="Invite a friend")
    # Playwright may scroll before it clicks, so the place is measured from the top of the page.
    before = invite.evaluate(PLACE)
    invite.click()
    expect(page.get_by_role("alert")).to_contain_text("the page keeps trying")
    assert invite.evaluate(PLACE) == pytest.approx(before, abs=2)
    page.locator("[value=powder]").check()
    expect(page.get_by_role("alert")).to_contain_text("press the button again")
    page.context.set_offline(False)
    invite.click()
    expect(page.get_by_label("Invitation link")).to_be_visible()


def test_a_banner_of_no_answer_goes_once_online_or_when_a_card_is_touched(server, tab):
    page = select_spares(put_away(live(sit(tab(), staged(server, 4)[0]))))
    page.context.set_offline(True)
    page.get_by_role("link", name="Decks").click()
    expect(page.get_by_role("alert")).to_contain_text("until the connection is back")
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_have_text("")
    page.route("**/exchange", lambda route: route.abort())
    form(page, "exchange").locator(".go").click()
    expect(page.get_by_role("alert")).to_contain_text("the page keeps trying")
    page.locator("[name=card]:checked").first.click()
    expect(page.get_by_role("alert")).to_contain_text("press the button again")
    page.unroute("**/exchange")
    form(page, "exchange").locator(".go").click()
    expect(form(page, "deploy")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_text("")


def test_an_invitation_is_deleted_only_when_confirmed(server, tab):
    host = Player(server.url)
    for _ in range(3):
        host.make_room()
    page = sit(tab(viewport=PHONE), host)
    page.goto(server.url)
    delete = page.get_by_text("Delete", exact=True).first
    delete.click()
    confirm = page.get_by_role("button", name="Yes, delete it")
    assert confirm.bounding_box()["y"] > middle(delete)[1]
    confirm.click()
    expect(page.locator(".games li")).to_have_count(2)
    expect(confirm).to_have_count(0)


def test_the_menu_ignores_a_tap_on_what_has_just_moved_under_the_finger(server, tab):
    host, _ = staged(server, 0)
    page = stopped_at_table(tab(clock=True, viewport=PHONE), host)
    menu = open_menu(page)
    host.submit("free")
    expect(menu.locator("#free")).to_be_empty()
    link = menu.locator("[href$='/seat']")
    expect(link).to_have_css("pointer-events", "none")
    page.clock.run_for(500)
    link.click()
    expect(page.locator("dialog")).to_be_visible()


def test_after_back_a_file_that_is_still_chosen_is_in_sight(server, tab):
    page = tab()
    page.goto(server.url)
    page.get_by_text("More options").click()
    page.locator("[name=decks]").set_input_files(DECKS / "english.csv")
    page.get_by_role("button", name="Invite a friend").click()
    expect(page.get_by_label("Invitation link")).to_be_visible()
    page.go_back()
    expect(page.locator("[name=decks]")).to_be_visible()


def test_a_submission_that_the_table_has_shown_counts_once_though_its_answer_was_lost(server, tab):
    host, _ = staged(server, 0)
    page = stopped_at_table(tab(clock=True), host)
    # The second try waits until another guest has joined.
    held = hold(page, "**/free")
    lose_answers(page, "**/free")
    open_menu(page).locator("#free summary").click()
    with page.expect_event("requestfailed"):
        form(page, "free").get_by_role("button").click()
    expect(page.get_by_label("Invitation link")).to_be_visible()
    Player(server.url).join(host.room)
    expect(form(page, "exchange")).to_be_visible()
    page.clock.run_for(4000)
    with page.expect_response("**/free") as answer:
        release(page, held)
    assert answer.value.status == 200 and host.form("exchange")
    expect(page.locator("#more")).to_be_hidden()
    expect(page.get_by_role("alert")).to_have_text("")


def test_a_sheet_that_comes_late_does_not_cover_a_reveal(server, tab):
    host, guest = staged(server, 7)
    page = stopped_at_table(tab(clock=True, **MOVING), host)
    held = hold(page, "**/decks?*")
    page.get_by_role("link", name="Decks").click()
    until(page, lambda: held)
    guest.submit("deploy")
    expect(page.locator(TURNING)).to_be_attached()
    with page.expect_event("requestfinished"):
        held[0].continue_()
    # The page must have read that answer before the reveal ends, and it has once a later one is in.
    page.evaluate("fetch('/rules').then(answer => answer.text())")
    page.clock.run_for(7000)
    expect(page.locator(RESULT)).to_be_attached()
    expect(page.locator("dialog")).to_be_hidden()


def test_a_card_too_many_does_not_drop_a_submission_that_is_kept(server, tab):
    page = select_spares(put_away(live(sit(tab(clock=True), staged(server, 4)[0]))))
    expect(page.locator("[name=card]:checked")).to_have_count(3)
    page.route("**/exchange", lambda route: route.abort())
    form(page, "exchange").locator(".go").click()
    expect(page.get_by_role("alert")).to_contain_text("the page keeps trying")
    page.locator("[name=card]:not(:checked)").first.click()
    page.unroute("**/exchange")
    skip_retry_delay(page)
    expect(form(page, "deploy")).to_be_visible()
