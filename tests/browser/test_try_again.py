"""A choice that was tried again is a page like any other: it can be come back to."""

import pytest
from playwright.sync_api import expect

from tests.support.staged import staged


def ticked(page):
    return page.locator("[name=card]:checked").evaluate_all("all => all.map(one => one.value)")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_result_outlasts_a_reload_going_back_and_a_change_of_theme_or_language(
    server, tab, scripts
):
    room = staged(server, game="path-1-2-3-4-8-10")[0].room
    page = tab() if scripts else tab(java_script_enabled=False)
    page.goto(f"{room}/games/1/again?phase=2&side=american&step=deploy")
    page.reload()
    page.locator("[name=card]:checked").first.click()
    cards = ticked(page)
    page.locator(".go").click()
    result = page.locator(".would-be").inner_text()
    assert len(cards) > 1

    def is_the_same(words=result):
        page.wait_for_load_state()
        expect(page.locator(".would-be")).to_contain_text(words)
        assert ticked(page) == cards

    page.reload()
    is_the_same()
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".graph")).to_be_visible()
    page.go_back()
    is_the_same()
    page.locator(".to-dark").click()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    is_the_same()
    page.locator("[hreflang=es]").click()
    is_the_same("En la partida: americanos 18, británicos 17")
    page.reload()
    is_the_same("En la partida: americanos 18, británicos 17")
