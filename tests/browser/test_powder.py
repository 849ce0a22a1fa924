import pytest
from playwright.sync_api import expect

from tests.support.games import LEGAL
from tests.support.player import play_out
from tests.support.screens import POWDER
from tests.support.staged import staged
from tests.support.tabs import (
    LAPTOP,
    PHONE,
    SIDEWAYS,
    form,
    live,
    put_away,
    ready_for_keys,
    settled,
    sit,
)

VALUES = "boxes => boxes.map((box) => box.value)"
PLACES = """cards => cards.map((card) => {
    const { x, y } = card.getBoundingClientRect();
    return [card.querySelector("input").value, x, y + scrollY];
})"""


def test_the_prices_the_bill_and_the_spend_control_follow_the_selections_and_it_sets_them(
    server, tab
):
    page = live(sit(tab(viewport=PHONE), staged(server, 6, POWDER)[0]))
    put_away(page)
    chosen, ticked = page.locator("[name=spend]:checked"), page.locator("[name=card]:checked")
    prices = page.locator(".card .price")
    expect(prices).to_have_text([""] * 7)
    assert chosen.count() == ticked.count() == 0
    form(settled(page), "deploy").locator(".go").click(force=True)
    expect(page.get_by_role("alert")).to_contain_text("First choose how much powder")
    page.locator("[data-cost='2']").check()
    expect(prices).to_have_text([""] * 4 + ["costs 2"] * 3)
    page.get_by_label("Trevett").check()
    expect(page.locator(".bill")).to_contain_text("costs 4 powder, leaves 11")
    expect(page.locator(".pledged")).to_have_count(4)
    page.get_by_label("Fire on the Beach").uncheck()
    expect(page.locator(".bill")).to_contain_text("costs 2 powder, leaves 13")
    expect(page.locator(".card", has_text="Fire on the Beach").locator(".price")).to_have_text(
        "costs 2"
    )
    page.get_by_role("radio", name="Spend 0 powder").check()
    expect(ticked).to_have_count(2)
    expect(page.locator(".pledged")).to_have_count(0)
    page.keyboard.press("ArrowRight")
    expect(ticked).to_have_count(3)
    expect(page.locator(".pledged")).to_have_count(1)
    page.get_by_label("The Flèches").uncheck()
    page.get_by_label("Israel Putnam").uncheck()
    expect(chosen).to_have_attribute("data-cost", "0")
    page.get_by_label("Fire on the Beach").uncheck()
    expect(chosen).to_have_count(0)
    page.get_by_role("radio", name="Spend 8 powder").check()
    live(page.reload() and page)
    expect(chosen).to_have_attribute("data-cost", "8")
    form(page, "deploy").locator(".go").click()
    expect(page.locator(".deployed .card")).to_have_count(7)


def test_playing_no_card_is_offered_only_to_a_player_who_has_deselected_them_all(server, tab):
    page = put_away(live(sit(tab(), staged(server, 6, POWDER)[0])))
    nothing = page.get_by_role("button", name="Play no card")
    ready_for_keys(page).keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("First choose")
    expect(nothing).to_be_hidden()
    page.get_by_label("Trevett").check()
    expect(nothing).to_be_hidden()
    page.get_by_label("Trevett").uncheck()
    nothing.click()
    expect(page.locator(".deployed output b")).to_have_text("3")


def test_a_line_up_as_good_as_a_steps_own_is_deployed_as_it_was_selected(server, tab):
    page = put_away(live(sit(tab(), staged(server, 6, POWDER)[0])))
    page.locator("[name=spend][data-cost='1']").check()
    page.get_by_label("Israel Putnam").uncheck()
    page.get_by_label("The Flèches").check()
    expect(page.locator("[name=spend][data-cost='1']")).to_be_checked()
    page.locator(".go").click()
    expect(page.locator(".deployed")).to_contain_text("The Flèches")


def test_a_touch_says_why_a_card_can_not_be_played(server, tab):
    players = (staged(server, 0, game.stem)[1] for game in LEGAL)
    player = next(one for one in players if one.page().select(".barred"))
    player.submit("exchange", cards=[])
    page = live(sit(tab(viewport=PHONE), player))
    settled(page).locator(".barred").first.click(force=True)
    expect(page.locator("#story")).to_contain_text("No Attack card can be played")


def test_a_line_up_beyond_the_stock_is_marked_before_and_kept_after_submitting(server, tab):
    host, _ = staged(server, 12, POWDER)
    host.submit("exchange")
    page = put_away(live(sit(tab(), host)))
    for box in page.locator("[name=card]").all():
        box.check()
    expect(page.get_by_text("you have 1")).to_be_visible()
    page.locator(".deploy .go").click()
    expect(page.get_by_role("alert")).to_contain_text("the stock is 1")
    expect(page.locator("[name=card]:checked")).to_have_count(7)


def test_a_lesson_comes_and_goes_under_the_map_without_drawing_the_map_again(server, tab):
    page = live(sit(tab(viewport=PHONE), staged(server, 4, "path-1-2-3-5-6")[0]))
    put_away(page)
    drawn, before = page.locator("battle-map").element_handle(), page.inner_text(".tip")
    form(page, "exchange").locator(".go").click()
    expect(page.locator(".tip")).not_to_have_text(before)
    assert drawn.evaluate("map => map.isConnected")
    line, above = page.locator(".tip").bounding_box(), drawn.bounding_box()
    assert line["y"] == pytest.approx(above["y"] + above["height"], abs=1)


def test_one_click_plays_a_settled_battle_out_and_the_skipped_phases_can_be_opened(server, tab):
    host, guest = staged(server, 16, POWDER)
    page = put_away(live(sit(tab(), host)))
    page.get_by_role("button", name="Auto-play").click()
    expect(page.get_by_role("button", name="Take over")).to_be_visible()
    play_out(guest)
    expect(page.locator(".ending")).to_be_attached()
    put_away(page)
    page.locator(".skipped a").first.click()
    expect(page.locator("dialog h1")).to_have_text("Regrouping")


def test_on_one_device_play_it_out_and_take_over_are_both_in_view(server, tab):
    player = staged(server, 16, POWDER, opponent="here")[0]
    player.submit("play-out")
    page = put_away(live(sit(tab(), player)))
    page.get_by_text("Show my hand").click()
    for viewport in (PHONE, SIDEWAYS, LAPTOP):
        page.set_viewport_size(viewport)
        for name in ("Auto-play", "Take over"):
            expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Take over").click()
    expect(page.get_by_role("button", name="Take over")).to_have_count(0)


def test_a_column_marks_its_cards_and_the_reverse_and_no_card_changes_place(server, tab):
    page = put_away(live(sit(tab(viewport=PHONE), staged(server, 6, POWDER)[0])))
    cards, columns = page.locator(".hand .card"), page.locator("[name=spend]").all()
    places = cards.evaluate_all(PLACES)
    line_ups = [set(column.input_value().split()) for column in columns]
    assert len(line_ups) > 3
    for column, line_up in zip(columns, line_ups, strict=True):
        column.check()
        assert set(page.locator("[name=card]:checked").evaluate_all(VALUES)) == line_up
        assert cards.evaluate_all(PLACES) == places
    for card in line_ups[-1] ^ line_ups[1]:
        page.locator(f"[name=card][value={card}]").click()
    expect(columns[1]).to_be_checked()
    assert cards.evaluate_all(PLACES) == places


@pytest.mark.parametrize("pointer", ["mouse", "finger"])
def test_dragging_across_the_chart_chooses_a_spend(server, tab, pointer):
    page = settled(put_away(live(sit(tab(viewport=PHONE), staged(server, 6, POWDER)[0]))))
    columns, session = page.locator("[name=spend]").all(), page.context.new_cdp_session(page)

    def touch(kind, *points):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    for index, column in enumerate(columns):
        box = column.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] - 5}
        if pointer == "finger":
            touch("touchMove" if index else "touchStart", point)
        else:
            page.mouse.move(**point)
            if not index:
                page.mouse.down()
        if index:
            expect(column).to_be_checked()
    touch("touchEnd") if pointer == "finger" else page.mouse.up()
    expect(columns[-1]).to_be_checked()
    expect(page.locator("[name=card]:checked")).to_have_count(7)
