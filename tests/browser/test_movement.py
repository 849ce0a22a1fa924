"""Cards move as they are dealt and exchanged. Animations are frozen, so that they can be read."""

from playwright.sync_api import expect

from tests.support.staged import staged
from tests.support.tabs import PHONE, form, live, put_away, select_spares, settled, sit

# When each animation of a card ends, in milliseconds, with its delay.
END_TIMES = """() => document.getElementById("table").getAnimations({ subtree: true })
    .filter(({ effect }) => effect.target.closest(".card, .leaving"))
    .map(({ effect }) => effect.getComputedTiming().endTime)"""
PLACES = """cards => Object.fromEntries(cards.map((card) => {
    const { x, y } = card.querySelector(".face").getBoundingClientRect();
    return [card.querySelector(".name").textContent, [Math.round(x), Math.round(y)]];
}))"""
FINISH = "document.getAnimations().forEach((animation) => animation.finish())"
NEXT_FRAME = "new Promise(requestAnimationFrame)"


def at_a_result(server, tab, reduced_motion="no-preference", **room):
    page = tab(viewport=PHONE, reduced_motion=reduced_motion)
    return settled(live(sit(page, staged(server, 4, **room)[0])))


def freeze(page):
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    return page


def send_exchange(page):
    form(page, "exchange").locator(".go").click()
    expect(form(page, "deploy")).to_be_visible()
    page.evaluate(NEXT_FRAME)


def test_cards_are_dealt_leave_and_slide_to_their_places_in_under_400_ms(server, tab):
    page = put_away(freeze(at_a_result(server, tab)))
    end_times = page.evaluate(END_TIMES)
    assert len(end_times) == 7 and max(end_times) < 400
    page.evaluate(FINISH)
    # The spare Fort then moves up into the place of this one.
    name = "The Rail Fence"
    before = page.locator(".hand .card").evaluate_all(PLACES)
    page.get_by_label(f"Fort {name}").check()
    page.evaluate(FINISH)
    send_exchange(page)

    expect(page.locator(".leaving .name")).to_have_text([name])
    assert max(page.evaluate(END_TIMES)) < 400
    kept = page.locator(".hand .card:not(.new)")
    del before[name]
    assert kept.evaluate_all(PLACES) == before
    page.evaluate(FINISH)
    assert kept.evaluate_all(PLACES) != before
    expect(page.locator(".leaving")).to_have_count(0)


def test_under_reduced_motion_no_card_moves(server, tab):
    page = put_away(freeze(at_a_result(server, tab, "reduce")))
    assert select_spares(page).evaluate(END_TIMES) == []
    send_exchange(page)
    assert (page.evaluate(END_TIMES), page.locator(".leaving").count()) == ([], 0)


def test_on_one_device_the_cover_hides_the_cards_that_are_leaving(server, tab):
    page = put_away(at_a_result(server, tab, opponent="here"))
    page.get_by_text("Show my hand").click()
    send_exchange(freeze(select_spares(page)))
    expect(page.locator(".leaving .face:visible")).to_have_count(3)
    page.get_by_role("button", name="Cover").click()
    assert page.locator(".face:visible").count() == 0
