"""Every submission ends as done, refused or unknown, and what was typed or selected survives."""

import pytest
from playwright.sync_api import expect

from tests.support.games import DECKS
from tests.support.player import Player
from tests.support.server import eventually
from tests.support.staged import staged
from tests.support.tabs import (
    PHONE,
    form,
    hold,
    live,
    lose_answers,
    open_menu,
    put_away,
    release,
    sit,
    skip_retry_delay,
    tick_only_the_first,
    until,
    with_htmx,
)


@pytest.mark.slow
def test_a_new_room_whose_answer_is_lost_is_made_once_and_opens_by_itself(server, tab):
    page = tab()
    with_htmx(page, server.url)
    lose_answers(page, "**/rooms", 2)
    page.get_by_label("Your name").fill("Ana")
    page.get_by_role("button", name="Invite a friend").dblclick()
    expect(page.get_by_role("alert")).to_contain_text("No answer")
    expect(page.get_by_label("Invitation link")).to_be_visible()
    page.go_back()
    expect(page.locator(".listed li")).to_have_count(1)
    page.get_by_role("button", name="Colonel").click()
    expect(form(page, "exchange")).to_be_visible()


def test_a_join_whose_answer_is_lost_ends_in_the_seat(server, tab):
    page = tab()
    with_htmx(page, Player(server.url).make_room().room)
    lose_answers(page, "**/join")
    page.get_by_role("button", name="Join the battle").dblclick()
    expect(form(page, "exchange")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_text("")


def test_a_move_that_meets_a_502_and_then_loses_its_answer_counts_once(players, tab):
    host = players[0]
    page = live(sit(tab(clock=True), host))
    chosen = tick_only_the_first(page).input_value()

    def bad_gateway(route):
        route.fulfill(status=502, body="Bad")

    lose_answers(page, "**/exchange")
    page.route("**/exchange", bad_gateway)
    form(page, "exchange").locator(".go").click()
    expect(page.get_by_role("alert")).to_contain_text("No answer")
    page.unroute("**/exchange", bad_gateway)
    skip_retry_delay(page)
    expect(form(page, "deploy")).to_be_visible()
    skip_retry_delay(page)
    expect(page.get_by_role("alert")).to_have_text("")
    host.submit("resign")
    assert [move.get("cards") for move in host.record()["moves"]] == [[chosen], None]


def test_of_two_browsers_of_one_seat_the_loser_is_told(players, tab):
    page = live(sit(tab(), players[0]))
    tick_only_the_first(page)
    held = hold(page, "**/exchange")
    form(page, "exchange").locator(".go").click()
    players[0].submit("exchange", cards=[])
    expect(form(page, "deploy")).to_be_visible()
    release(page, held)
    expect(page.get_by_role("alert")).to_contain_text("another of your devices")


def test_each_line_of_chat_counts_once_and_is_what_was_entered(players, tab):
    page = live(sit(tab(), players[0]))
    box = page.get_by_label("Write to your friend")

    def enter(text):
        box.fill(text)
        box.press("Enter")

    # The second press of Send finds the box empty, which the browser must not complain of.
    box.fill("ok")
    box.evaluate("box => box.addEventListener('invalid', event => (window.complaint = event))")
    page.locator(".say button").dblclick()
    expect(page.locator(".log li")).to_have_count(1)
    assert page.evaluate("complaint.defaultPrevented")
    hold(page, "**/chat")
    enter("ok")
    enter("two")
    box.fill("half-ty")
    expect(page.locator(".outbox li")).to_have_text(["ok", "two"])
    live(page.reload() and page)
    expect(page.locator(".log li > bdi")).to_have_text(["ok", "ok", "two"])
    expect(page.locator(".outbox li")).to_have_count(0)
    expect(box).to_have_value("half-ty")


def test_a_reader_keeps_their_place_in_the_chat(players, tab):
    for number in range(25):
        players[1].post("chat", text=f"Line {number}")
    page = live(sit(tab(viewport=PHONE), players[0]))
    line = page.get_by_text("Line 3", exact=True)
    line.scroll_into_view_if_needed()
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    before = line.bounding_box()["y"]
    players[1].post("chat", text="One more")
    expect(page.locator(".log").get_by_text("One more")).to_be_attached()
    assert line.bounding_box()["y"] == pytest.approx(before, abs=1)


@pytest.mark.slow
def test_selections_outlive_a_theme_a_language_a_reload_and_back_but_not_their_step(server, tab):
    page = put_away(live(sit(tab(), staged(server, 4)[0])))
    tick_only_the_first(page)
    for leave in (
        lambda: open_menu(page).get_by_role("link", name="Dark theme").click(),
        lambda: page.get_by_role("link", name="Español").click(),
        page.reload,
        lambda: page.goto(server.url) and page.go_back(),
    ):
        with page.expect_event("load"):
            leave()
        expect(live(page).locator(".count")).to_have_text("1")
    form(page, "exchange").locator(".go").click()
    expect(page.locator(".deploy :checked").nth(3)).to_be_attached()


@pytest.mark.slow
def test_an_upgrade_renews_the_page_and_loses_nothing(players, tab):
    page = tab()

    def as_an_earlier_version(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace("&v=", "&v=0"))

    page.route(players[0].room, as_an_earlier_version, times=1)
    held = hold(page, "**/htmx.min.js?*")
    sit(page, players[0])
    tick_only_the_first(page)
    page.get_by_label("Write to your friend").fill("half-ty")
    until(page, lambda: held)
    with page.expect_event("load"):
        held[0].continue_()
    expect(live(page).locator(".count")).to_have_text("1")
    expect(page.get_by_label("Write to your friend")).to_have_value("half-ty")


@pytest.mark.slow
def test_a_sheet_while_the_server_is_down_leaves_the_table(own_server, tab):
    page = live(sit(tab(), staged(own_server, 0)[0]))
    own_server.stop()
    page.get_by_role("link", name="Decks").click()
    expect(page.get_by_role("alert")).to_contain_text("until the connection is back")
    own_server.start()
    expect(page.get_by_role("alert")).to_have_text("")
    expect(form(page, "exchange")).to_be_visible()


def test_deleting_the_room_from_inside_leads_to_the_start_page(server, tab):
    page = live(sit(tab(), Player(server.url).make_room()))

    def slowly(route):
        answer = route.fetch(max_redirects=0)
        page.wait_for_timeout(500)
        route.fulfill(response=answer)

    page.route("**/delete", slowly)
    open_menu(page).get_by_text("Delete this room").click()
    page.get_by_role("button", name="Yes, delete it").click()
    expect(page).to_have_url(server.url + "/")


@pytest.mark.slow
def test_a_refused_file_stays_chosen_and_its_report_can_be_gone_back_to(server, tab):
    page = tab()
    with_htmx(page, server.url)
    page.get_by_text("More options").click()
    page.locator("[name=decks]").set_input_files(DECKS / "faulty.csv")
    for button in ("Is it fair?", "Colonel"):
        with page.expect_response(lambda answer: answer.status == 422):
            page.get_by_role("button", name=button).click()
        expect(page.locator(".faults li")).to_have_count(8)
    page.locator("[name=decks]").set_input_files(DECKS / "english.csv")
    page.get_by_role("button", name="Is it fair?").click()
    page.get_by_role("link", name="Rules").first.wait_for()
    expect(page.get_by_text("the decks of your file, english.csv")).to_be_visible()
    page.get_by_role("link", name="Rules").click()
    page.go_back()
    page.get_by_role("button", name="Colonel").click()
    put_away(live(page))
    expect(page.get_by_role("link", name="Own decks")).to_be_visible()


def test_a_seat_link_is_kept_through_a_reload_a_refusal_and_a_lost_answer(players, tab):
    link, page = players[0].seat_link(), tab(clock=True)
    box = page.get_by_label("Private seat link")
    take = page.get_by_role("button", name="Take my seat here")
    # Some chat apps put a slash before the hash.
    page.goto(link.replace("#", "/#")[:-3])
    page.wait_for_function("() => !location.hash")
    page.reload()
    eventually(lambda: page.evaluate("window.htmx?.config.timeout"))
    take.click()
    expect(page.get_by_role("alert")).to_contain_text("not a private seat link")
    assert box.input_value().endswith(link[-26:-3])
    box.fill(box.input_value() + link[-3:])
    lose_answers(page, "**/seat")
    take.click()
    expect(page.get_by_role("alert")).to_contain_text("No answer")
    skip_retry_delay(page)
    expect(form(page, "exchange")).to_be_visible()
    assert link[-26:-3] not in page.evaluate("JSON.stringify(sessionStorage)")


def test_a_later_click_of_invite_makes_a_new_room(server, tab):
    page = with_htmx(tab(), server.url)
    lose_answers(page, "**/rooms", 9)
    page.get_by_role("button", name="Invite a friend").click()
    expect(page.get_by_role("alert")).to_contain_text("No answer")
    page.unroute("**/rooms")
    first = with_htmx(page, server.url).locator(".games a").get_attribute("href")
    page.get_by_role("button", name="Invite a friend").click()
    assert first not in page.get_by_label("Invitation link").input_value()


def test_a_refusal_goes_when_the_table_moves_on(server, tab):
    host = Player(server.url).make_room()
    page = with_htmx(tab(), host.room)
    held = hold(page, "**/join")
    live(page).get_by_role("button", name="Join the battle").click()
    Player(server.url).join(host.room)
    expect(page.locator(".watching")).to_be_visible()
    release(page, held)
    expect(page.get_by_role("alert")).to_contain_text("Someone else")
    host.submit("free")
    expect(page.get_by_role("button", name="Join the battle")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_text("")


def test_a_line_sent_before_htmx_has_loaded_and_one_without_an_answer_show_once(players, tab):
    page = tab()
    held = hold(page, "**/htmx.min.js?*")
    box = sit(page, players[0]).get_by_label("Write to your friend")
    box.fill("early")
    box.press("Enter")
    expect(box).to_have_value("")
    lose_answers(page, "**/chat", 9)
    release(page, held)
    expect(page.locator(".log li")).to_have_text(["You: early"])
    expect(page.locator(".outbox li")).to_have_count(0)
    expect(page.get_by_role("alert")).to_have_text("")


def test_the_chat_box_stays_put_as_the_friend_deploys(server, tab):
    host, guest = staged(server, 7)
    page = live(sit(tab(viewport={"width": 390, "height": 330}), host))
    box = page.get_by_label("Write to your friend")
    box.click()
    box.press("a")
    before = box.bounding_box()["y"]
    guest.submit("deploy")
    expect(page.locator(".verdict")).to_be_visible()
    assert box.bounding_box()["y"] == pytest.approx(before, abs=1)


@pytest.mark.parametrize("language", [pytest.param("en", marks=pytest.mark.slow), "es"])
def test_a_slow_second_tap_on_rematch_lands_on_nothing(server, tab, language):
    page = live(sit(tab(language, viewport=PHONE), staged(server)[0]))
    put_away(page)
    button = form(page, "rematch").first.get_by_role("button")
    place = button.bounding_box()
    button.click()
    expect(page.locator(".rematch")).to_be_visible()
    put_away(page)
    for control in page.locator(".ending :is(a, button)").all():
        other = control.bounding_box()
        assert abs(other["y"] - place["y"]) >= place["height"] - 1
