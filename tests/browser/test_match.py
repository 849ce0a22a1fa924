"""An evening's match between two phones, and the next evening."""

from itertools import count

import pytest
from playwright.sync_api import expect

from tests.support.staged import staged
from tests.support.tabs import PHONE, form, live, play_out, put_away, settled, sit, with_htmx


def lose_every_third_answer(page):
    sent = count()

    def relay(route):
        if route.request.method != "POST" or next(sent) % 3:
            return route.fallback()
        route.fetch(max_redirects=0)
        return route.abort()

    page.context.route("**/r/**", relay)
    return page


@pytest.mark.slow
def test_a_match_with_a_draw_is_won_over_a_bad_link_and_the_next_is_a_click_away(server, tab):
    # This is 1775, a draw, before the last line-up.
    players = staged(server, 19)
    pages = [lose_every_third_answer(tab(viewport=PHONE, has_touch=True)) for _ in players]
    for page, player in zip(pages, players, strict=True):
        put_away(live(sit(page, player)))
    next(page for page in pages if form(page, "deploy").count()).locator(".go").click()
    while True:
        for page in pages:
            expect(page.locator(".ending")).to_be_attached()
            put_away(page)
        if pages[0].locator(".battles").count():
            break
        for page in pages:
            settled(page).locator(".rematches .primary").click()
            expect(page.locator("p.rematch, .exchange").first).to_be_visible()
        for page in pages:
            expect(page.locator(".exchange")).to_be_attached()
        play_out(*pages)
    lost, won = sorted(" ".join(page.locator(".ending h1").inner_text().split()) for page in pages)
    assert won in ("You win the match 2–0", "You win the match 2–1")
    assert lost.endswith("wins the match " + won[-3:])
    winners = server.query("SELECT winner FROM games WHERE room = ?", players[0].room_id)
    assert (winners[0], len(winners) >= 3) == (("draw",), True)
    expect(pages[0].locator(".battles img")).to_have_count(min(5, len(winners)))

    for page in pages:
        page.close()
    pages = [with_htmx(page.context.new_page(), server.url) for page in pages]
    for page in pages:
        expect(page.locator(".rival")).to_contain_text("Matches:")
        expect(page.locator(".rival .primary")).to_be_in_viewport()
    pages[0].locator(".rival .primary").click()
    expect(pages[0].locator(".nudge")).to_be_visible()
    pages[1].locator(".rival .primary").click()
    for page in pages:
        expect(page.locator(".exchange")).to_be_visible()
        expect(page.locator(".track")).to_contain_text("Match")
