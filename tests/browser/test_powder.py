from playwright.sync_api import expect

from tests.support.games import LEGAL
from tests.support.player import play_out
from tests.support.screens import POWDER
from tests.support.staged import staged
from tests.support.tabs import PHONE, form, live, put_away, ready_for_keys, settled, sit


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
    expect(prices).to_have_text(["", "", "+2 powder", "", "+2 powder", "", "+2 powder"])
    page.get_by_label("Trevett").check()
    expect(page.locator(".bill")).to_contain_text("costs 4, leaves 11")
    expect(page.locator(".pledged")).to_have_count(4)
    page.get_by_label("Fire on the Beach").uncheck()
    expect(page.locator(".bill")).to_contain_text("costs 2, leaves 13")
    expect(prices.nth(3)).to_have_text("+2 powder")
    page.get_by_role("radio", name="Hold fire").check()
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
    page.get_by_role("radio", name="Volley").last.check()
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


def test_a_lesson_comes_and_goes_over_the_map_without_drawing_it_again(server, tab):
    page = live(sit(tab(viewport=PHONE), staged(server, 4, "path-1-2-3-5-6")[0]))
    put_away(page)
    drawn, before = page.locator("battle-map").element_handle(), page.inner_text(".tip")
    form(page, "exchange").locator(".go").click()
    expect(page.locator(".tip")).not_to_have_text(before)
    assert drawn.evaluate("map => map.isConnected")
    line, beneath = page.locator(".tip").bounding_box(), drawn.bounding_box()
    assert 0 < beneath["y"] + beneath["height"] - line["y"] - line["height"] < 10


def test_one_click_plays_a_settled_battle_out_and_the_skipped_phases_can_be_opened(server, tab):
    host, guest = staged(server, 16, POWDER)
    page = put_away(live(sit(tab(), host)))
    page.get_by_role("button", name="Play it out").click()
    expect(page.get_by_role("button", name="Take over")).to_be_visible()
    play_out(guest)
    expect(page.locator(".ending")).to_be_attached()
    put_away(page)
    page.locator(".skipped a").first.click()
    expect(page.locator("dialog h1")).to_have_text("Regrouping")
