"""The turning over, in the battle of 1775. The page's clock moves only when told."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.player import Player
from tests.support.screens import POWDER
from tests.support.staged import staged
from tests.support.stored import press
from tests.support.tabs import (
    LAPTOP,
    PHONE,
    SIDEWAYS,
    TURNING,
    form,
    live,
    put_away,
    set_hidden,
    settled,
    sit,
    stop_clock,
)

TELLING = ".outcome, .since, .orders, #past-phases a, #play .card, .result, .step"
# The place, size and text of each visible part of the reveal and of the powder stocks.
IN_VIEW = """() => {
    for (const animation of document.getAnimations()) animation.finish();
    return [...document.querySelectorAll(".reveal *, .stock *")]
        .filter((part) => part.checkVisibility({ visibilityProperty: true }))
        .map((part) => {
            const { x, y, width, height } = part.getBoundingClientRect();
            const text = part.childElementCount ? "" : part.textContent;
            return [part.tagName, text, ...[x, y, width, height].map(Math.round)].join(" ");
        });
}"""


def about_to_reveal(server, tab, moves=7, **options):
    """The page of a player who has deployed, and the press that turns the cards over."""
    players = staged(server, moves)
    page = tab(clock=True, reduced_motion="no-preference", **options)
    stop_clock(live(sit(page, players[0])))

    def reveal():
        players[1].submit("deploy")
        expect(page.locator(TURNING)).to_be_attached()

    return page, reveal


def telling(page):
    return page.locator(TELLING).filter(visible=True).count()


def totals(page):
    return tuple(map(int, page.locator(".total b").all_text_contents()))


def watch(page, reveal):
    """The totals run, then the line breaks, and only then is anything told."""
    announcer = page.locator("#announcer").text_content()
    reveal()
    seen, broken = [], []
    while page.locator(TURNING).count():
        assert (telling(page), page.locator("#announcer").text_content()) == (0, announcer)
        seen.append(totals(page))
        broken.append(page.locator("battle-map[data-stage^=won]").count())
        page.clock.run_for(200)
    assert 4000 <= 200 * len(seen) <= 7000
    assert len(set(seen)) > 5
    assert broken == sorted(broken) and broken[0] == 0 and broken[-1] == 1
    assert seen[broken.index(1)] == totals(page)
    expect(page.locator(".verdict")).to_be_in_viewport()
    expect(page.locator("#announcer")).to_contain_text(page.locator(".verdict").text_content())


@pytest.mark.slow
def test_the_last_phase_plays_in_order_on_a_laptop(server, tab):
    watch(*about_to_reveal(server, tab, 19))


def test_it_plays_in_order_and_the_troops_move_on_from_where_they_stood(server, tab):
    page, reveal = about_to_reveal(server, tab, viewport=PHONE)
    standing = page.locator("battle-map .troops > use").element_handles()
    watch(page, reveal)
    page.clock.run_for(2000)
    assert len(standing) > 3
    assert all(piece.evaluate("piece => piece.isConnected") for piece in standing)
    assert [page.locator(part).count() for part in (".map", ".m-pine", ".m-kings")] == [1, 1, 0]
    page.locator(".continue").dispatch_event("click")
    expect(page.locator("battle-map")).to_have_accessible_name(re.compile("Charlestown burns"))
    assert page.locator(".m-pine").count() == 0


def skip_twice(page, press):
    """The second press must land on nothing."""
    press()
    press()
    expect(page.locator(".verdict")).to_be_visible()
    expect(page.locator(".continue")).to_be_in_viewport()
    expect(form(page, "exchange")).to_be_hidden()


def test_a_key_skips_it_but_neither_the_browsers_own_keys_nor_closing_the_menu(server, tab):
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
    page.evaluate("document.activeElement.blur()")
    skip_twice(page, lambda: page.keyboard.press("Enter"))


def test_a_tap_skips_it_but_not_a_second_tap_on_deploy(server, tab):
    page = tab(clock=True, reduced_motion="no-preference")
    settled(stop_clock(live(sit(page, staged(server, 7)[1]))))
    form(page, "deploy").locator(".go").click()
    expect(page.locator(TURNING)).to_be_attached()
    page.mouse.down()
    page.mouse.up()
    page.keyboard.press("Enter")
    expect(page.locator(TURNING)).to_be_attached()
    page.clock.run_for(800)
    skip_twice(page, lambda: page.mouse.click(850, 680))


def test_it_waits_for_one_who_is_typing_away_or_in_a_sheet(server, tab):
    page, reveal = about_to_reveal(server, tab)

    def waits(meanwhile=lambda: None):
        for _ in range(6):
            meanwhile()
            page.clock.run_for(1000)
        return (telling(page), totals(page)[1]) == (0, 0)

    page.get_by_label("Write to your friend").press("a")
    reveal()
    assert waits(lambda: page.keyboard.press("a"))
    set_hidden(page, True)
    assert waits()
    page.locator("a[href$='/decks']").first.dispatch_event("click")
    expect(page.locator("dialog")).to_be_visible()
    set_hidden(page, False)
    assert waits()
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
    page = tab(reduced_motion="no-preference", clock=True)
    live(sit(page, Player(server.url, room=staged(server)[0].room)))
    page.clock.run_for(14_000)
    expect(page.locator(".ending h1")).to_have_text("The battle is a draw")
    expect(page.locator(".ending h1")).to_be_in_viewport()


def test_until_it_has_played_neither_the_title_nor_the_menu_nor_a_sheet_tells(server, tab):
    page, reveal = about_to_reveal(server, tab, 19)
    set_hidden(page, True)
    reveal()
    expect(page).to_have_title("● Cards to reveal · Bunker Hill")
    page.locator(".menu > summary").dispatch_event("click")
    expect(page.locator("#options")).to_be_hidden()
    page.locator(".track").dispatch_event("click")
    expect(page.locator("dialog .chart")).to_be_visible()
    assert page.locator("dialog .taken").count() == 0


def test_a_resignation_does_not_cut_it_off(server, tab):
    host, guest = staged(server, 7)
    page = live(sit(tab(reduced_motion="no-preference", viewport=PHONE), host))
    set_hidden(page, True)
    guest.submit("deploy")
    guest.submit("resign")
    expect(page.locator(".ending")).to_be_attached()
    expect(page.locator(TURNING)).to_be_attached()
    set_hidden(page, False)
    put_away(page)
    expect(page.locator(".ending h1")).to_be_visible()


@pytest.mark.parametrize("is_spectator", [False, True])
def test_later_stops_at_what_has_been_seen(server, tab, is_spectator):
    host, guest = staged(server, 19)
    looker = Player(server.url, room=host.room) if is_spectator else host
    page = live(sit(tab(reduced_motion="no-preference"), looker))
    put_away(page)
    page.locator("#past-phases a").nth(2).click()
    later = page.get_by_role("link", name="Later")
    expect(later).to_be_visible()
    guest.submit("deploy")
    expect(page.locator(TURNING)).to_be_attached()
    later.click()
    expect(page.locator("dialog h1")).to_have_text("Third attack")
    expect(later).to_have_count(0)


def test_play_it_out_after_deploying_keeps_that_reveal(server, tab):
    host, guest = staged(server, 16, "ending-total-none")
    host.play_phase()
    press(server, host, "play-out")
    page = live(sit(tab(viewport=PHONE, reduced_motion="no-preference"), host))
    guest.play_phase()
    expect(page.locator(TURNING)).to_be_attached()
    put_away(page)
    expect(page.get_by_role("button", name="Take over")).to_be_visible()


def powder_reveal(server, page, weakest):
    """The British page, as the Americans turn every card that has at least this force."""
    host, guest = staged(server, 6, POWDER)
    boxes = host.page().select("[name=card]")
    host.submit(
        "deploy", cards=[box["value"] for box in boxes if int(box["data-force"]) >= weakest]
    )
    stop_clock(live(sit(page, guest)))
    guest.submit("deploy", cards=guest.form().cards[:6])
    expect(page.locator(TURNING)).to_be_attached()
    return page


def test_while_cards_turn_nothing_in_view_tells_how_many_are_left(server, tab):
    def frames(weakest):
        page = tab(clock=True, reduced_motion="no-preference", viewport=PHONE)
        powder_reveal(server, page, weakest)
        seen = []
        while page.locator(".far .card:not(.turned)").count():
            seen.append(page.evaluate(IN_VIEW))
            page.clock.run_for(400)
        return seen

    fewer, more = frames(weakest=3), frames(weakest=0)
    assert 3 < len(fewer) < len(more)
    for turned, (one, other) in enumerate(zip(fewer, more, strict=False)):
        assert set(one) ^ set(other) == set(), f"frame {turned}"


def test_all_cards_of_a_reveal_have_one_size(server, tab):
    page = tab(clock=True, reduced_motion="no-preference")
    powder_reveal(server, page, weakest=0).clock.run_for(10_000)
    expect(page.locator(".verdict")).to_be_visible()
    for viewport in (PHONE, SIDEWAYS, LAPTOP):
        page.set_viewport_size(viewport)
        sizes = page.locator(".reveal .face").evaluate_all(
            "faces => faces.map((face) => `${face.offsetWidth} by ${face.offsetHeight}`)"
        )
        assert (len(sizes), len(set(sizes))) == (13, 1), sizes
