"""What the browser itself does: its files, clipboard, sound, storage and dark mode."""

import json
import os

import pytest
from playwright.sync_api import expect

from tests.browser.test_friends import COUNT_NOTES, SUBSCRIBE
from tests.support.games import DECKS
from tests.support.player import Player
from tests.support.server import eventually
from tests.support.staged import staged
from tests.support.tabs import (
    RESULT,
    TURNING,
    form,
    live,
    put_away,
    sit,
    tick_only_the_first,
    until,
    with_htmx,
)

NO_COPYING = "delete Navigator.prototype.clipboard; document.execCommand = () => false"
SELECTED = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new Error("blocked") } });
}"""
# As in a browser that allows no sound until the page has been pressed.
MUTED_UNTIL_PRESSED = """let pressed = false;
addEventListener("click", () => (pressed = true), true);
Object.defineProperty(AudioContext.prototype, "state", {
    get: () => (pressed ? "running" : "suspended"),
});
localStorage.sound = "on";"""


def test_a_deck_file_that_was_mended_on_disk_is_asked_for_again(server, tab, tmp_path):
    file = tmp_path / "decks.csv"
    file.write_bytes((DECKS / "faulty.csv").read_bytes())
    page = with_htmx(tab(), server.url)
    play = page.get_by_role("button", name="Colonel")
    page.get_by_text("More options").click()
    page.locator("[name=decks]").set_input_files(file)
    play.click()
    expect(page.get_by_role("alert")).to_contain_text("faults are listed")
    file.write_bytes((DECKS / "english.csv").read_bytes())
    os.utime(file, (1, 1))
    play.click()
    expect(page.get_by_role("alert")).to_contain_text("has changed")
    page.locator("[name=decks]").set_input_files(file)
    play.click()
    expect(page.get_by_role("link", name="Own decks")).to_be_visible()


def test_where_nothing_can_copy_the_link_is_selected_and_nothing_is_claimed(server, tab):
    host, page = Player(server.url).make_room(), tab()
    page.add_init_script(NO_COPYING)
    live(sit(page, host)).get_by_role("button", name="Copy the link").click()
    expect(page.get_by_label("Invitation link")).to_be_focused()
    assert page.get_by_label("Invitation link").evaluate(SELECTED) == host.room
    expect(page.get_by_text("Copied")).to_have_count(0)


def test_a_cue_that_cannot_sound_is_dropped(server, tab):
    page = tab(reduced_motion="no-preference", clock=True)
    page.add_init_script(COUNT_NOTES + ";" + MUTED_UNTIL_PRESSED)
    live(sit(page, staged(server, 8)[0])).clock.run_for(8000)
    page.locator(".verdict").click()
    assert page.evaluate("notes") == 0


def test_a_game_goes_on_where_storage_is_blocked(server, tab):
    page = tab(viewport={"width": 390, "height": 664})
    page.add_init_script(NO_STORAGE)
    put_away(live(sit(page, staged(server, 8)[0])))
    form(page, "exchange").locator(".go").click()
    expect(form(page, "deploy")).to_be_visible()


@pytest.mark.slow
def test_after_a_restore_neither_selections_nor_a_seen_reveal_stand_for_other_cards(
    own_server, tab
):
    host, guest = staged(own_server, 4)
    page = live(sit(tab(reduced_motion="no-preference"), host))

    def go_back_to_the_first_phase():
        page.goto("about:blank")
        own_server.stop()
        own_server.query("DELETE FROM moves")
        own_server.start()

    expect(page.locator(RESULT)).to_be_attached()
    go_back_to_the_first_phase()
    host.submit("exchange", cards=[])
    tick_only_the_first(live(sit(page, host)))
    go_back_to_the_first_phase()
    host.submit("exchange", cards=host.form().cards[:3])
    expect(live(sit(page, host)).locator("[name=card]:checked")).to_have_count(
        len(host.form().checked)
    )
    host.submit("deploy")
    guest.submit("exchange")
    guest.submit("deploy", cards=[])
    expect(page.locator(TURNING)).to_be_attached()


def test_notifications_that_are_turned_off_while_offline_stay_off(pushing, tab):
    server, service = pushing
    page = tab()
    page.add_init_script(SUBSCRIBE % json.dumps(service.subscription("off")))
    switch = live(sit(page, Player(server.url).make_room())).locator("#lobby push-switch input")
    with page.expect_response("**/notices"):
        switch.check()
    eventually(lambda: page.evaluate("localStorage['bunker-hill / push']"))
    page.route("**/notices", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        switch.uncheck()
    expect(page.get_by_role("alert")).to_have_text("")
    page.reload()
    until(page, lambda: not server.query("SELECT * FROM subscriptions"))
    expect(switch).not_to_be_checked()


def test_a_browser_that_forces_dark_pages_leaves_our_own_themes_alone(server, tab):
    page = tab()
    page.emulate_media(color_scheme="dark")
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    for theme, scheme in (("auto", "dark"), ("light", "light only")):
        page.goto(f"{server.url}/?theme={theme}")
        expect(page.locator("html")).to_have_css("color-scheme", scheme)
        assert page.locator("meta[name=darkreader-lock]").count() == 1
