"""Submissions on a network that is slow, or that loses answers."""

import pytest
from playwright.sync_api import expect

from tests.support.player import Player
from tests.support.relay import Relay
from tests.support.staged import staged
from tests.support.tabs import (
    form,
    hold,
    live,
    lose_answers,
    open_menu,
    put_away,
    release,
    sit,
    tick_only_the_first,
    until,
    with_htmx,
)


def test_a_line_typed_while_another_is_on_its_way_outlives_a_reload(players, tab):
    page = live(sit(tab(), players[0]))
    box, held = page.get_by_label("Write to your friend"), hold(page, "**/chat")
    box.fill("one")
    box.press("Enter")
    box.fill("two")
    with page.expect_event("requestfinished", lambda request: request.method == "POST"):
        release(page, held)
    expect(page.locator(".log li")).to_have_text(["You: one"])
    live(page.reload() and page)
    expect(box).to_have_value("two")


def test_a_name_typed_while_another_is_on_its_way_outlives_a_reload(players, tab):
    page = live(sit(tab(), players[0]))
    open_menu(page).get_by_text("Change my name").click()
    box, held = form(page, "name").get_by_role("textbox"), hold(page, "**/name")
    box.fill("Ana")
    box.press("Enter")
    box.fill("Anabel")
    with page.expect_event("requestfinished", lambda request: request.method == "POST"):
        release(page, held)
    assert "Ana" in players[1].page().select_one("#sides").text
    live(page.reload() and page)
    expect(form(page, "name").locator("[name=name]")).to_have_value("Anabel")


@pytest.mark.slow
def test_invite_gets_through_when_every_answer_takes_11_seconds(server, tab):
    page = with_htmx(tab(), server.url)
    asked = []
    page.route("**/rooms", lambda route: asked.append(route))
    page.get_by_role("button", name="Invite a friend").click()
    for _ in range(2):
        route = until(page, lambda: asked and asked.pop())
        answer = route.fetch(max_redirects=0)
        page.wait_for_timeout(11_000)
        route.fulfill(response=answer)
    expect(page.get_by_label("Invitation link")).to_be_visible()
    expect(with_htmx(page, server.url).locator(".games li")).to_have_count(1)


@pytest.mark.slow
def test_polls_and_sheets_get_through_when_every_answer_takes_11_seconds(server, players, tab):
    with Relay(server, passes_sockets=False) as relay:
        page = sit(tab(), players[0], relay.url)
        expect(page.locator("[data-connection=polling]")).to_be_attached()
        relay.delay = 5.5
        players[1].post("chat", text="Still there?")
        expect(page.locator(".log li")).to_have_count(1, timeout=90_000)
        page.get_by_role("link", name="Decks").click()
        expect(page.locator("#banner")).to_contain_text(
            "until the connection is back", timeout=90_000
        )
        page.get_by_role("link", name="Decks").click()
        expect(page.locator("dialog")).to_be_visible(timeout=90_000)


def test_a_changed_submission_replaces_one_that_hangs_though_htmx_came_before_load(players, tab):
    page = tab()
    pictures = hold(page, "**/*.svg*")
    sit(page, players[0], wait_until="domcontentloaded")
    assert live(page).evaluate("document.readyState") == "interactive"
    release(page, pictures)
    # No try runs out of time, so only being replaced can end the first.
    page.evaluate("htmx.config.timeout = 1e9")
    held = hold(page, "**/exchange")
    tick_only_the_first(page)
    form(page, "exchange").locator(".go").click()
    until(page, lambda: held)
    page.locator("[name=card]").nth(1).check()
    form(page, "exchange").locator(".go").click()
    expect(form(page, "deploy")).to_be_visible()


@pytest.mark.parametrize("focused", ["[formaction]", "[value=easy]"])
def test_a_submission_is_sent_again_as_it_was_wherever_the_focus_goes(server, tab, focused):
    page = with_htmx(tab(), server.url)
    page.get_by_text("More options").click()
    lose_answers(page, "**/rooms")
    page.get_by_role("button", name="Invite a friend").click()
    expect(page.get_by_role("alert")).to_contain_text("No answer")
    page.locator(focused).focus()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_label("Invitation link")).to_be_visible()
    expect(with_htmx(page, server.url).locator(".games li")).to_have_count(1)


def test_a_decline_whose_answer_is_lost_leaves_the_next_offer_standing(server, tab):
    host, guest = staged(server)
    guest.submit("rematch")
    page = tab()
    page.route_web_socket("**/live?*", lambda _: None)
    page.route("**/live?*", lambda route: route.abort())
    put_away(with_htmx(sit(page, host), host.room))
    held = hold(page, "**/no-rematch")
    form(page, "no-rematch").get_by_role("button").click()
    route = until(page, lambda: held)[0]
    route.fetch(max_redirects=0)
    guest.submit("rematch")
    route.abort()
    with page.expect_response("**/no-rematch"):
        expect(page.get_by_role("alert")).to_contain_text("No answer")
        page.evaluate("dispatchEvent(new Event('online'))")
    assert guest.form("no-rematch")


def test_a_join_whose_answer_is_lost_does_not_take_back_a_freed_seat(server, tab):
    host = Player(server.url).make_room()
    page = tab()
    page.route_web_socket("**/live?*", lambda _: None)
    held = hold(with_htmx(page, host.room), "**/join")
    form(page, "join").get_by_role("button").click()
    route = until(page, lambda: held)[0]
    route.fetch(max_redirects=0)
    host.submit("free")
    route.abort()
    page.get_by_role("button", name="Join again").click()
    expect(form(page, "exchange")).to_be_visible()
    expect(page.get_by_label("Write to your friend")).to_be_visible()
