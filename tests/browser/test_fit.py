"""The table fits its screens, and everyone can use it."""

import re
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from app.engine.phases import PHASES
from app.i18n.messages import LANGUAGES
from tests.support.player import Player
from tests.support.screens import SCREENS
from tests.support.staged import staged
from tests.support.tabs import (
    LAPTOP,
    PHONE,
    SIDEWAYS,
    TIMEOUT_MS,
    live,
    put_away,
    set_text_size,
    sit,
)

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
IN_PLAY = (
    ".orders h1, .goal, .stakes li, .hand .card, .move .actions > :not(.no-js, .no-card), "
    "#sides .stock, #sides .earnings, spend-control, .reach"
)
OUT_OF_VIEW = """parts => parts.filter(part => {
    const box = part.getBoundingClientRect();
    return !box.height || box.top < 0 || box.bottom > innerHeight || box.right > innerWidth;
}).map(part => part.textContent)"""
# A column of the spend chart may be narrower, since dragging across the chart chooses too.
TOO_SMALL = """targets => targets.filter(target => target.checkVisibility()).filter(target => {
    if (target.name === "spend") return target.offsetHeight < 44;
    const box = (target.closest("label") ?? target).getBoundingClientRect();
    return Math.min(box.width, box.height) < 43.5;
}).map(target => target.outerHTML)"""
ILL_SET = Path(__file__).with_name("ill_set.js").read_text()
EVERYDAY = ("start", "powder-deploy", "reveal", "won", "menu")
screens = [
    pytest.param(name, marks=() if name in EVERYDAY else pytest.mark.slow) for name in SCREENS
]
# Exchanges and deployments of both sides. The last of each rule set hold the longest orders.
POINTS = {
    "classic": [
        *(("ending-total-none", turn) for turn in range(7)),
        ("three-extra-attacks", 5),
        ("ending-none-total", 2),
        ("ending-none-total", 3),
    ],
    "powder": [
        *(("path-1-2-3-4-8-10", turn) for turn in range(6)),
        ("path-1-2-3-4-8-9-5", 5),
        ("path-1-2-5-7", 2),
        ("path-1-2-5-7", 3),
        ("path-1-2-3-5-6", 4),
    ],
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "language"), [("classic", "es"), ("powder", "es"), ("powder", "en")]
)
def test_stakes_cards_and_button_are_in_view_in_all_ten_phases(server, tab, rules, language):
    page, phases = tab(language), set()
    for number, (game, turn) in enumerate(POINTS[rules]):
        for extra in (0, 1):
            player = staged(server, 4 * turn, game, hints=True)[(number + extra) % 2]
            if extra:
                player.submit("exchange", cards=player.form().cards[:3])
            page.set_viewport_size(PHONE)
            live(sit(page, player))
            put_away(page)
            assert page.locator(".hand .card").count() == 7
            for viewport in (PHONE, SIDEWAYS, LAPTOP):
                page.set_viewport_size(viewport)
                assert page.locator(IN_PLAY).evaluate_all(OUT_OF_VIEW) == [], (game, turn, viewport)
            phases.add(int(page.locator(".orders").get_attribute("data-phase")))
    assert phases == set(PHASES)


@pytest.mark.parametrize("screen", screens)
def test_a_screen_fits_320_pixels_with_large_text_and_is_accessible_in_both_themes(
    server, tab, screen
):
    page = tab("es", viewport={"width": 320, "height": 568})
    SCREENS[screen](server, page)
    assert page.locator("a, button, summary, input, textarea, select").evaluate_all(TOO_SMALL) == []
    for size in (24, 32, 16):
        set_text_size(page, size)
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, size
        assert page.locator("dialog[open], #more:visible").evaluate_all(
            "all => all.every(part => part.scrollWidth <= part.clientWidth)"
        )
        assert page.evaluate(ILL_SET, size) == [], size
    for theme, viewport in (("dark", PHONE), ("light", LAPTOP)):
        page.emulate_media(color_scheme=theme)
        page.set_viewport_size(viewport)
        # axe can't judge contrast over a gradient, so it gets the plain colour beneath.
        page.evaluate("for (const part of document.all) part.style.backgroundImage = 'none'")
        found = Axe().run(page, options={"runOnly": WCAG, "resultTypes": ["violations"]})
        assert found.violations_count == 0, found.generate_report()


@pytest.mark.parametrize("language", LANGUAGES)
def test_join_is_in_view(server, tab, language):
    page = tab(language)
    page.goto(Player(server.url).make_room(name="Abigail", rules="powder").room)
    for viewport in (PHONE, SIDEWAYS, LAPTOP):
        page.set_viewport_size(viewport)
        assert page.locator("#lobby button").evaluate_all(OUT_OF_VIEW) == [], viewport


@pytest.mark.parametrize("seat", [0, 1])
def test_a_phones_first_table_has_at_most_45_words_beside_the_cards_and_the_map(server, tab, seat):
    page = live(sit(tab(viewport=PHONE), staged(server, 0, "path-1")[seat]))
    page.locator(".card, .place, .map, .brand").evaluate_all(
        "all => all.forEach((one) => one.remove())"
    )
    shown = " ".join(page.locator(".bar, .board").all_inner_texts())
    assert 30 < len(re.findall(r"[A-Za-z']+", shown)) <= 45, shown


def test_the_table_grows_to_fill_a_projector(server, tab):
    page, widths = live(sit(tab(), staged(server, 0)[0])), []
    for viewport in (LAPTOP, {"width": 1920, "height": 1080}):
        page.set_viewport_size(viewport)
        widths.append(page.locator(".hand .card").first.bounding_box()["width"])
    assert widths[1] / widths[0] == pytest.approx(1.5, abs=0.02)
    table = page.locator("#table").bounding_box()
    assert (table["width"], round(table["y"] + table["height"])) == (1920, 1080)
    assert page.locator(IN_PLAY).evaluate_all(OUT_OF_VIEW) == []


def test_the_first_load_is_at_most_100_kb_before_the_pictures_and_the_next_only_the_page(
    server, browser
):
    # A browser asks for the tab's icon when it pleases, so that counts as a picture.
    sizes = """performance.getEntries().filter(entry => !entry.name.match("/cards/|/icon-"))
        .map(entry => entry.transferSize).filter(Boolean)"""
    with browser.new_context(locale="es") as context:  # whose cache is empty
        context.set_default_timeout(TIMEOUT_MS)
        page = live(sit(context.new_page(), staged(server, 8)[0]))
        put_away(page)
        first = page.evaluate(sizes)
        assert len(first) >= 5
        assert sum(first) <= 100_000
        page.goto(page.url)
        assert len(live(page).evaluate(sizes)) == 1
