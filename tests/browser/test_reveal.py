"""The turning over, in the battle of 1775. The page's clock moves only when told."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.player import Player
from tests.support.staged import staged
from tests.support.tabs import LAPTOP, PHONE, TURNING, form, live, put_away, set_hidden, sit

TELLING = ".outcome, .since, .orders, #annals a, #play .card, .result, .step"


def about_to_reveal(server, tab, moves=7, seat=0, **options):
    """The page of a player who has deployed, and the press that turns the cards over."""
    players = staged(server, moves)
    page = tab(reduced_motion="no-preference", **options)
    page.clock.install()
    live(sit(page, players[seat]))
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)

    def reveal():
        players[1 - seat].press("deploy")
        expect(page.locator(TURNING)).to_be_attached()

    return page, reveal


def telling(page):
    return page.locator(TELLING).filter(visible=True).count()


def totals(page):
    return tuple(map(int, page.locator(".total b").all_text_contents()))


@pytest.mark.parametrize("viewport", [PHONE, LAPTOP], ids=["phone", "laptop"])
@pytest.mark.parametrize(
    "moves", [7, pytest.param(19, marks=pytest.mark.slow)], ids=["first attack", "last phase"]
)
def test_totals_run_then_the_line_breaks_and_only_then_is_anything_told(
    server, tab, viewport, moves
):
    page, reveal = about_to_reveal(server, tab, moves, viewport=viewport)
    herald = page.locator("#herald").text_content()
    reveal()
    seen, broken = [], []
    while page.locator(TURNING).count():
        assert (telling(page), page.locator("#herald").text_content()) == (0, herald)
        seen.append(totals(page))
        broken.append(page.locator("battle-map[data-stage^=won]").count())
        page.clock.run_for(200)
    assert 4000 <= 200 * len(seen) <= 7000
    assert len(set(seen)) > 5
    assert broken == sorted(broken) and broken[0] == 0 and broken[-1] == 1
    assert seen[broken.index(1)] == totals(page)
    expect(page.locator(".verdict")).to_be_in_viewport()
    expect(page.locator("#herald")).to_contain_text(page.locator(".verdict").text_content())


def test_the_troops_move_on_from_where_they_stood_on_the_one_map(server, tab):
    page, reveal = about_to_reveal(server, tab, viewport=PHONE)
    standing = page.locator("battle-map .troops > use").element_handles()
    reveal()
    page.clock.run_for(8000)
    assert len(standing) > 3
    assert all(piece.evaluate("piece => piece.isConnected") for piece in standing)
    assert [page.locator(part).count() for part in (".map", ".m-pine", ".m-kings")] == [1, 1, 0]
    page.locator(".continue").dispatch_event("click")
    expect(page.locator("battle-map")).to_have_accessible_name(re.compile("Charlestown burns"))
    assert page.locator(".m-pine").count() == 0


def test_closing_the_menu_and_the_browsers_own_keys_do_not_skip_it(server, tab):
    page, reveal = about_to_reveal(server, tab)
    page.locator(".menu > summary").click()
    reveal()
    page.clock.run_for(1000)
    page.mouse.click(300, 300)
    expect(page.locator("#more")).to_be_hidden()
    page.evaluate("addEventListener('keydown', (event) => (window.last = event))")
    for keys in ("Alt+ArrowRight", "PageDown", "/"):
        page.keyboard.press(keys)
        assert not page.evaluate("last.defaultPrevented")
    expect(page.locator(TURNING)).to_be_attached()


@pytest.mark.parametrize("press", ["tap", "key"])
def test_a_tap_or_a_key_skips_it_and_a_second_presses_nothing(server, tab, press):
    page, reveal = about_to_reveal(server, tab)
    reveal()
    page.clock.run_for(1000)
    for _ in range(2):
        page.mouse.click(850, 680) if press == "tap" else page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_be_visible()
    expect(form(page, "exchange").locator(".go:not(.pressed)")).to_be_in_viewport()


@pytest.mark.parametrize("where", ["away", "in a sheet", "typing"])
def test_it_waits_for_one_who_is_not_looking(server, tab, where):
    page, reveal = about_to_reveal(server, tab)
    if where == "away":
        set_hidden(page, True)
    elif where == "in a sheet":
        page.get_by_role("link", name="Decks").dispatch_event("click")
        expect(page.locator("dialog")).to_be_visible()
    else:
        page.get_by_label("Write to your friend").press("a")
    reveal()
    for _ in range(6):
        if where == "typing":
            page.keyboard.press("a")
        page.clock.run_for(1000)
    assert (telling(page), totals(page)[1]) == (0, 0)
    set_hidden(page, False)
    page.evaluate("document.querySelector('dialog').close()")
    page.clock.run_for(8000)
    expect(page.locator(".verdict")).to_be_visible()


@pytest.mark.slow
def test_it_greets_one_who_comes_back_and_is_played_once(server, tab):
    page = sit(tab(viewport=PHONE, reduced_motion="no-preference"), staged(server, 8)[0])
    expect(page.locator(TURNING)).to_be_attached()
    expect(page.locator(".verdict")).to_be_visible()
    live(page.reload() and page)
    assert (page.locator(TURNING).count(), page.locator(".verdict").is_visible()) == (0, True)
    put_away(page)
    live(page.reload() and page)
    expect(page.locator(".reveal")).to_be_hidden()


def test_under_reduced_motion_the_result_is_simply_there(server, tab):
    page = live(sit(tab(reduced_motion="reduce"), staged(server, 8)[0]))
    assert page.locator(".verdict").is_visible()
    assert page.locator("#table").evaluate("table => table.getAnimations({subtree: true})") == []


def test_a_spectators_view_moves_on_by_itself(server, tab):
    page = tab(reduced_motion="no-preference")
    page.clock.install()
    live(sit(page, Player(server.url, room=staged(server)[0].room)))
    page.clock.run_for(14_000)
    expect(page.locator(".ending h1")).to_have_text("A draw")
    expect(page.locator(".ending h1")).to_be_in_viewport()


def test_until_it_has_played_neither_the_title_nor_the_menu_nor_a_sheet_tells(server, tab):
    page, reveal = about_to_reveal(server, tab, 19)
    set_hidden(page, True)
    reveal()
    expect(page).to_have_title("● A reveal waits · Bunker Hill")
    page.locator(".menu > summary").dispatch_event("click")
    expect(page.locator("#options")).to_be_hidden()
    page.locator(".track").dispatch_event("click")
    expect(page.locator("dialog .chart")).to_be_visible()
    assert page.locator("dialog .taken").count() == 0


def test_a_resignation_does_not_cut_it_off(server, tab):
    host, guest = staged(server, 7)
    page = live(sit(tab(reduced_motion="no-preference", viewport=PHONE), host))
    set_hidden(page, True)
    guest.press("deploy")
    guest.press("resign")
    expect(page.locator(".ending")).to_be_attached()
    expect(page.locator(TURNING)).to_be_attached()
    set_hidden(page, False)
    put_away(page)
    expect(page.locator(".ending h1")).to_be_visible()
