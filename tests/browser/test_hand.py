"""Choosing cards and clicking buttons, in the battle of 1775."""

import pytest
from playwright.sync_api import expect

from tests.support.staged import staged
from tests.support.tabs import (
    PHONE,
    form,
    live,
    put_away,
    ready_for_keys,
    select_spares,
    settled,
    sit,
    stop_clock,
)

ticked = ".card:has(:checked) .name"
SPARES = ["Connecticut Men", "The Last Charges", "Pasture Fences"]


def at(server, tab, moves, seat=0, **options):
    players = staged(server, moves)
    return live(sit(tab(**options), players[seat])), players[1 - seat]


def test_the_player_selects_the_exchange_and_the_best_line_up_comes_selected(server, tab):
    page, _ = at(server, tab, 4)
    expect(page.locator(".verdict")).to_be_in_viewport()
    expect(form(page, "exchange")).to_be_hidden()
    expect(put_away(page).locator(".tally output")).to_have_text("13 + 3 = 16")
    expect(page.locator(ticked)).to_have_count(0)
    expect(select_spares(page).locator(ticked)).to_have_text(SPARES)
    expect(page.locator(".mark-discard:visible")).to_have_count(3)
    page.get_by_role("button", name="Exchange 3", exact=True).click()
    expect(page.locator(".tally output")).to_have_text("21 + 3 = 24")
    expect(page.locator(".mark-new")).to_have_count(3)
    page.get_by_role("button", name="Deploy").click()
    expect(page.locator(".deployed .card")).to_have_count(6)


def test_a_second_card_of_a_type_replaces_the_first_and_the_total_follows(server, tab):
    page, _ = at(server, tab, 13)
    expect(put_away(page).locator(".tally")).to_have_text("Total 14")
    page.get_by_label("Joseph Warren").check()
    expect(page.get_by_label("William Prescott")).not_to_be_checked()
    expect(page.locator(".tally")).to_have_text("Total 13")
    for box in page.locator("[name=card]").all():
        box.uncheck()
    expect(page.locator(".tally")).to_have_text("Total 0")


def test_the_bombardment_takes_any_number_of_shoot(server, tab):
    page, _ = at(server, tab, 2, seat=1)
    page.get_by_label("The Symmetry").uncheck()
    page.get_by_label("The Symmetry").check()
    expect(page.get_by_label("Copp's Hill Battery")).to_be_checked()


def test_a_cards_history_is_a_hover_a_hold_or_a_focus_away(server, tab):
    page, _ = at(server, tab, 4)
    settled(put_away(page))
    fence, story = page.get_by_label("Fort The Rail Fence"), page.locator("#story")

    def hold():
        fence.dispatch_event("pointerdown", {"pointerType": "touch"})
        expect(story).to_be_visible()
        fence.dispatch_event("click")

    for ask in (fence.hover, lambda: page.keyboard.press("Tab") or fence.focus(), hold):
        ask()
        expect(story).to_contain_text("fresh-cut hay")
        expect(story).to_be_in_viewport(ratio=1)
        expect(fence).not_to_be_checked()
        page.keyboard.press("Escape")
        expect(story).to_be_hidden()


def test_three_selections_at_most_outlive_the_decks_and_the_chart_and_none_keeps_the_hand(
    server, tab
):
    page, _ = at(server, tab, 4, viewport=PHONE)
    select_spares(put_away(page)).locator("[name=card]").first.click()
    expect(page.locator(ticked)).to_have_count(3)
    expect(page.get_by_role("alert")).to_contain_text("At most 3")
    page.get_by_label(SPARES[0]).uncheck()
    for link, part, count in (
        ("Decks", ".american .discarded", 8),
        ("Most stars win", ".chart .now", 1),
    ):
        page.get_by_role("link", name=link).click()
        expect(page.locator(f"dialog {part}")).to_have_count(count)
        page.keyboard.press("Escape")
    expect(page.locator(ticked)).to_have_text(SPARES[1:])
    for name in SPARES[1:]:
        page.get_by_label(name).uncheck()
    page.get_by_role("button", name="Keep all", exact=True).click()
    expect(page.locator(".deploy .card")).to_have_count(7)
    expect(page.locator(".mark-new")).to_have_count(0)


def test_a_submission_shows_at_once_and_a_second_never_lands_however_slow_the_answer(server, tab):
    host, _ = staged(server, 0)
    page, held = tab(viewport=PHONE, clock=True), []
    page.route("**/exchange", lambda route: held.append(route))
    stop_clock(settled(live(sit(page, host))))
    form(page, "exchange").locator(".go").hover()
    for _ in range(2):
        page.mouse.down()
        page.mouse.up()
        expect(page.locator(".go.pressed")).to_be_visible()
        page.clock.run_for(2000)
    (request,) = held
    request.continue_()
    expect(form(page, "deploy")).to_be_visible()
    page.clock.run_for(200)
    page.mouse.down()
    page.mouse.up()
    page.keyboard.press("Enter")
    assert page.locator(".deploy .go:not(.pressed)").count() == 1
    assert host.form("deploy")


def test_without_javascript_a_double_tap_never_clicks_the_next_steps_button(server, tab):
    host, _ = staged(server, 0)
    page = sit(tab(viewport=PHONE, java_script_enabled=False), host)
    form(page, "exchange").locator(".go").click()
    expect(form(page, "deploy")).to_be_visible()
    # The test sets the time of the second tap, however slow the machine is.
    form(page, "deploy").locator(".go").hover()
    page.locator("main").evaluate(
        """main => { main.style.animation = "none"; main.offsetTop; main.style.animation = "";
        const [guard] = main.getAnimations(); guard.pause(); guard.currentTime = 200 }"""
    )
    presses = []
    page.on("request", lambda request: request.method == "POST" and presses.append(request))
    page.mouse.down()
    page.mouse.up()
    assert host.form("deploy")
    assert presses == []


@pytest.mark.parametrize(
    ("keys", "moves"),
    [pytest.param("tab and space", 0, marks=pytest.mark.slow), ("digits and enter", 16)],
)
def test_a_game_is_played_to_its_end_by_keyboard(server, tab, keys, moves):
    page, enemy = at(server, tab, moves, viewport=PHONE)

    def press(selector, digit=None):
        expect(page.locator(selector)).to_be_visible()
        ready_for_keys(page)
        if keys == "digits and enter":
            return page.keyboard.press(digit or "Enter")
        for _ in range(40):
            if page.locator(selector).evaluate("part => part.matches(':focus-visible')"):
                return page.keyboard.press("Space")
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reached {selector}")

    if moves:
        press(".continue")
    while enemy.form():
        enemy.submit("exchange")
        expect(page.locator(".british[data-step=deploy]")).to_be_attached()
        # The last card is a spare, if there is any.
        press("[name=card] >> nth=6", "7")
        expect(page.locator(".count")).to_have_text("1")
        press(".exchange .go")
        expect(page.locator(".deploy .task")).to_be_focused()
        first = page.locator("[name=card]").first
        was = first.is_checked()
        press("[name=card] >> nth=0", "1")
        expect(first).to_be_checked(checked=not was)
        press(".deploy .go")
        expect(page.locator(".deployed h2")).to_be_focused()
        enemy.submit("deploy")
        expect(page.locator(".reveal")).to_be_focused()
        expect(page.locator("#announcer")).to_contain_text(page.locator(".verdict").text_content())
        press(".continue")
        expect(page.locator("#play :focus")).to_be_in_viewport()
    expect(page.locator(".ending h1")).to_be_focused()


def test_a_push_never_puts_the_focus_on_a_button(server, tab):
    page, enemy = at(server, tab, None)
    put_away(page)
    page.get_by_role("link", name="Review").focus()
    enemy.submit("rematch")
    expect(page.get_by_role("button", name="Accept the battle")).to_be_visible()
    expect(page.locator(".ending h1")).to_be_focused()


@pytest.mark.slow
def test_the_theme_follows_the_system_until_one_is_chosen(server, tab):
    page = tab(color_scheme="dark")
    page.goto(server.url)
    expect(page.locator(".paper").first).to_have_css("color", "rgb(236, 224, 196)")
    page.get_by_role("link", name="Light theme").click()
    expect(page).to_have_url(server.url + "/")
    page.reload()
    expect(page.locator(".paper").first).to_have_css("color", "rgb(42, 33, 24)")


def test_a_second_tap_on_exchange_half_a_second_later_does_not_deploy(server, tab):
    page = stop_clock(settled(live(sit(tab(clock=True), staged(server, 0)[0]))))
    form(page, "exchange").locator(".go").click()
    expect(form(page, "deploy")).to_be_visible()
    page.clock.run_for(500)
    page.mouse.down()
    page.mouse.up()
    page.keyboard.press("Enter")
    assert page.locator(".deploy .go:not(.pressed)").count() == 1
