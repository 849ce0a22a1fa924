"""With JavaScript off, the table says nothing false, and catches up by itself."""

import pytest
from playwright.sync_api import expect

from tests.support.player import Player
from tests.support.staged import staged
from tests.support.tabs import LAPTOP, PHONE, SIDEWAYS, form, sit

ON_TOP = """part => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const below = document.querySelector(".battlefield").getBoundingClientRect().top;
    return height > 0 && y + height <= below && x + width <= innerWidth;
}"""


def test_a_refusal_is_seen_and_no_tally_is_shown_that_the_selections_would_belie(server, tab):
    host, _ = staged(server, 12, "path-1-2-3-4-8-10")
    host.submit("exchange")
    page = sit(tab(java_script_enabled=False), host)
    for box in page.locator("[name=card]").all():
        box.check()
    form(page, "deploy").locator(".go").click()
    expect(page.get_by_role("alert")).to_contain_text("the stock is 1")
    for viewport in (PHONE, SIDEWAYS, LAPTOP):
        page.set_viewport_size(viewport)
        assert page.locator("#banner").evaluate(ON_TOP)
        line, camps = (page.locator(part).bounding_box() for part in ("#banner", "#sides"))
        assert line["y"] + line["height"] <= camps["y"] or camps["y"] + camps["height"] <= line["y"]
    expect(page.locator("output:visible, .bill:visible")).to_have_count(0)


@pytest.mark.parametrize(("opponent", "refreshes"), [("friend", True), ("easy", False)])
def test_an_ending_refreshes_if_a_rematch_may_be_offered(server, opponent, refreshes):
    host = Player(server.url).make_room(opponent=opponent)
    Player(server.url, room=host.room).post("join")
    host.submit("resign")
    assert bool(host.page().select("noscript [http-equiv=refresh]")) == refreshes
