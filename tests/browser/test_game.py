import pytest
from playwright.sync_api import expect

from tests.support.tabs import form, live, play_out, sit, tick_only_the_first

NO_FETCH_TIMEOUT = (
    "const get = fetch; fetch = (address, how) => get(address, { ...how, signal: null })"
)


def test_two_browsers_play_a_battle_in_two_languages_without_the_cdn(server, tab):
    host, guest = tab("en"), tab("es")
    host.goto(server.url)
    host.get_by_role("button", name="Invite a friend").click()
    guest.goto(live(host).get_by_label("Invitation link").input_value())
    guest.get_by_role("button", name="Unirme a la batalla").click()
    expect(form(guest, "exchange")).to_be_attached()
    live(guest)
    requests = []
    for page in (host, guest):
        page.on("request", lambda request: requests.append(request))
    phases = play_out(host, guest)
    expect(host.locator("#past-phases")).to_contain_text("The battle so far")
    expect(guest.locator("#past-phases")).to_contain_text("Fases")
    expect(guest.locator(".ending")).to_contain_text("Siguiente batalla")
    asked = [one for one in requests if one.resource_type != "image"]
    assert [one.url for one in asked if one.method != "POST"] == []
    assert len(asked) == 4 * phases


@pytest.mark.parametrize("cdn", ["answers", "hangs", "lies"])
def test_the_page_goes_live_whatever_the_cdn_does(players, tab, cdn):
    page = tab(cdn=cdn)
    if cdn != "hangs":  # The page would give up on a CDN that a busy machine makes slow.
        page.add_init_script(NO_FETCH_TIMEOUT)
    live(sit(page, players[0]))
    players[1].submit("exchange")
    expect(page.locator(".british[data-step=deploy]")).to_be_visible()
    assert page.locator("script[src*=jsdelivr]").count() == (1 if cdn == "answers" else 0)
    assert "lied to" not in page.title()


def test_selections_outlive_the_opponents_moves_and_a_refusal_that_says_why(players, tab):
    page = live(sit(tab(), players[0]))
    card = tick_only_the_first(page)
    card.focus()
    players[1].play_phase()
    expect(page.locator(".british[data-step=deployed]")).to_be_visible()
    expect(page.locator("[name=card]:checked")).to_have_count(1)
    expect(card).to_be_focused()
    card.evaluate("input => input.value = 'B01'")
    form(page, "exchange").locator(".go").click()
    expect(page.get_by_role("alert")).to_contain_text("not in the hand")
    expect(card).to_be_checked()


@pytest.mark.slow
def test_a_full_game_without_javascript(players, tab):
    host, guest = players
    page = sit(tab(java_script_enabled=False), host)
    for step in ("exchange", "deploy"):
        form(page, step).locator(".go").click()
    expect(page.get_by_text("Waiting for Thomas")).to_be_visible()
    guest.play_phase()
    expect(page.locator("#reveal .verdict")).to_be_visible()
    while guest.form():
        guest.play_phase()
        for step in ("exchange", "deploy"):
            form(page, step).locator(".go").click()
        page.wait_for_load_state()
    expect(page.locator(".ending")).to_be_visible()
