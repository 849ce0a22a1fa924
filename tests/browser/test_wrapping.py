"""On a narrow screen a long name wraps, a button's word does not, and a reveal is whole."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from app.i18n.messages import LANGUAGES
from tests.support.player import Player, soup
from tests.support.screens import POWDER, SCREENS
from tests.support.staged import staged
from tests.support.stored import press
from tests.support.tabs import (
    LAPTOP,
    PHONE,
    SIDEWAYS,
    live,
    open_menu,
    put_away,
    set_text_size,
    settled,
    sit,
)

NAMES = ("W" * 40, "M" * 40)
NARROW = {"width": 320, "height": 568}
BROKEN_WORDS = Path(__file__).with_name("broken_words.js").read_text()
ILL_SET = Path(__file__).with_name("ill_set.js").read_text()
# A name in the bar of the two sides, or on the map, is kept to one line, and ends in an ellipsis.
OFF_THE_SCREEN = """parts => parts.filter(part => {
    if (!part.checkVisibility() || part.closest(".who, .tip bdi, .unseen")) return false;
    if (part.clientWidth === 1) return false; // A small card keeps its name for screen readers.
    const { left, right } = part.getBoundingClientRect();
    return left < -1 || right > 321 || part.scrollWidth > part.clientWidth + 1;
}).map(part => part.textContent)"""
COVERED = """parts => parts.filter(part => {
    part.scrollIntoView({ block: "center" });
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const points = [[left + 4, top + 4], [right - 4, top + 4], [right - 4, bottom - 6]];
    return !points.every(point => part.contains(document.elementFromPoint(...point)));
}).map(part => part.textContent)"""

# Each name is tried on one card. A name that is shown must be whole, and break at spaces only.
NAMES_THAT_DO_NOT_FIT = f"""(card, names) => names.filter(html => {{
    card.querySelector(".name").outerHTML = html;
    const name = card.querySelector(".name");
    if (name.clientWidth === 1 || getComputedStyle(name).opacity === "0") return false;
    const brokenWords = {BROKEN_WORDS}
    return brokenWords([name]).length || name.scrollHeight > name.clientHeight + 3;
}})"""


def ending(*presses):
    def show(server, page):
        players = staged(server, game=POWDER, names=NAMES)
        for seat, action in presses:
            players[seat].submit(action)
        put_away(live(sit(page, players[0])))

    return show


def page_of(path):
    def show(server, page):
        host, guest = staged(server, game="path-1-2-3-4-8-9-5", names=NAMES)
        guest.post("chat", text="W" * 100)
        sit(page, host).goto(path.format(room=host.room, start=server.url))

    return show


def second_game(server, page):
    host, guest = staged(server, names=NAMES)
    for player in (host, guest):
        player.submit("rematch")
    guest.post("chat", text="W" * 100)
    live(sit(page, host))


def one_device(server, page):
    player = Player(server.url).make_room(opponent="here", name=NAMES[0], side="american")
    return live(sit(page, player))


def stranger(moves):
    return lambda server, page: put_away(
        live(sit(page, Player(server.url, room=staged(server, moves, names=NAMES)[0].room)))
    )


WITH_A_NAME = {
    "ending": ending(),
    "offer": ending((1, "rematch")),
    "declined": ending((0, "rematch"), (1, "no-rematch")),
    "rivalry": page_of("{room}/games"),
    "review": page_of("{room}/games/1"),
    "chat": page_of("{room}/chat"),
    "start": page_of("{start}"),
    "list": page_of("{start}/games"),
    "second-game": second_game,
    "cover": one_device,
    "rename": lambda server, page: open_menu(one_device(server, page)),
    "invitation": lambda server, page: page.goto(Player(server.url).make_room(name=NAMES[0]).room),
    "stranger": stranger(0),
    "stranger-ending": stranger(None),
}


def each(names, everyday):
    return [pytest.param(one, marks=() if one in everyday else pytest.mark.slow) for one in names]


@pytest.mark.parametrize("screen", each(WITH_A_NAME, ("offer", "rivalry")))
def test_a_name_of_40_letters_wraps(server, tab, screen):
    page = tab("es", viewport=NARROW)
    WITH_A_NAME[screen](server, page)
    assert any(name in page.inner_text("body") for name in NAMES)
    for size in (32, 24, 16):
        set_text_size(page, size)
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, size
        assert page.locator("bdi, button, .button").evaluate_all(OFF_THE_SCREEN) == [], size
        assert page.evaluate(ILL_SET, size) == [], size
        assert page.locator("main").evaluate_all(BROKEN_WORDS) == [], size


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("screen", each(SCREENS, ("1775-end",)))
def test_no_button_breaks_inside_a_word(server, tab, screen, language):
    page = tab(language, viewport=PHONE)
    SCREENS[screen](server, page)
    for size in (32, 24, 16):
        set_text_size(page, size)
        for viewport in (NARROW, PHONE):
            page.set_viewport_size(viewport)
            assert page.locator("button, .button").evaluate_all(BROKEN_WORDS) == [], size
            assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"], size


def seven_cards(server):
    """The Americans, after a phase in which both sides have played their whole hand."""
    players = staged(server, 6, POWDER)
    for player in players:
        press(server, player, "deploy", card=player.form().cards)
    return players[0]


@pytest.mark.parametrize("scripts", [True, False])
def test_nothing_lies_over_a_seven_card_reveal_or_the_bars_links(server, tab, scripts):
    page = sit(tab("es", java_script_enabled=scripts), seven_cards(server))
    expect(page.locator(".verdict")).to_be_visible()
    settled(live(page) if scripts else page)
    assert page.locator(".reveal .card").count() == 14
    # What lets a tap through must still count as lying on top.
    page.evaluate("for (const part of document.all) part.style.pointerEvents = 'auto'")
    for viewport in (PHONE, SIDEWAYS, LAPTOP):
        page.set_viewport_size(viewport)
        # Of two cards of one type, the one beneath shows only its top.
        cards = ".reveal .card:not(:has(+ .card)), .reveal .force"
        parts = page.locator(f"{cards}, .total, .verdict, .bar nav > a:visible")
        assert parts.evaluate_all(COVERED) == [], viewport


@pytest.mark.parametrize(
    ("screen", "viewport", "size"),
    [
        ("seven", PHONE, 16),
        ("reveal", SIDEWAYS, 16),
        ("exchange", PHONE, 24),
        ("exchange", LAPTOP, 16),
        ("exchange", NARROW, 32),
    ],
)
def test_every_word_of_the_built_in_cards_fits_its_card(server, tab, screen, viewport, size):
    page = tab(viewport=viewport)
    if screen == "seven":
        live(sit(page, seven_cards(server)))
    else:
        SCREENS[screen](server, page)
    set_text_size(page, size)
    rules = (Player(server.url, language).http.get("/rules").text for language in LANGUAGES)
    names = [str(name) for html in rules for name in soup(html).select(".spread .name")]
    assert len(names) == 144
    assert page.locator(".card:visible").first.evaluate(NAMES_THAT_DO_NOT_FIT, names) == []
