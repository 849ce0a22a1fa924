"""Firefox and WebKit, in what matters most and in what they do differently from Chromium."""

from functools import partial
from itertools import count

import httpx
import pytest

from tests.support.server import eventually

pytestmark = pytest.mark.slow
EXCHANGE, DEPLOY = "form[action$='/exchange']", "form[action$='/deploy']"
JOIN, LIFT = "form[action$='/join'] button", ".cover > summary .button"
# A page load would lose this note, so finding it at the end also shows that there was none.
NOTE_ANIMATIONS = """
    window.note = "same page";
    document.addEventListener("animationstart", ({ target }) => {
        if (target.closest(".reveal")) window.note = "same page, animated";
    });
"""
# This listener stays with a page that the browser keeps for Back.
NOTE_RETURN = "addEventListener('pageshow', ({ persisted }) => (window.kept = persisted))"


def start(player, site, opponent, rules="classic"):
    player.visit(site)
    choice = f"[name=rules][value={rules}]"
    player.press(choice, until=player.find(choice).is_selected)
    player.press(f"[value={opponent}]", until=lambda: "/r/" in player.driver.current_url)
    player.wait_until_live()


def send(player, form):
    player.wait_for(form)
    spare = f"{form} .apart .card"
    if form == EXCHANGE and player.has(spare):
        player.press(spare, until=lambda: player.has(f"{spare} :checked"))
    if player.has(f"{form}.waits"):
        spend = f"{form} spend-control label:last-of-type"
        player.press(spend, until=lambda: player.has(f"{spend} :checked"))
    player.press(f"{form} .go", until=lambda: not player.has(form))


def see_reveal(player, next_turn, skip):
    player.wait_for(f"{EXCHANGE} [name=turn][value='{next_turn}'], .ending h1")
    has_played = partial(player.sees, ".continue")
    if skip:
        player.press(".reveal", until=has_played)
    else:
        eventually(has_played)
    player.press(".continue", until=lambda: not player.sees(".continue"))


def test_two_people_play_a_full_game(site, person):
    """Powder's table has all that the classic one has, and its spend control too."""
    players = host, guest = person(), person()
    start(host, site, "friend", "powder")
    link = host.find("textarea").get_property("value")
    guest.visit(link)
    guest.press(JOIN, until=lambda: not guest.has(JOIN))
    for player in players:
        player.wait_for(EXCHANGE)
        player.wait_until_live()
        player.driver.execute_script(NOTE_ANIMATIONS)

    for turn in count(1):
        for form in (EXCHANGE, DEPLOY):
            for player in players:
                send(player, form)
        for player in players:
            see_reveal(player, turn + 1, skip=turn > 1)
        if host.has(".ending h1"):
            break

    for player in players:
        eventually(partial(player.sees, ".ending h1"))
        assert player.driver.execute_script("return window.note") == "same page, animated"
    record = httpx.get(f"{link}/games/1.json").raise_for_status().json()
    assert record["rules"] == "powder"


def hand_shows(player):
    return player.has(".cover[open] [name=card]") and player.sees(".cover .go")


def is_covered(player):
    return player.sees(LIFT) and not player.has(".cover[open]")


def test_on_one_device_the_cover_stays_lifted_until_a_click_or_back_puts_it_on(site, person):
    player = person()
    start(player, site, "here")
    assert is_covered(player)
    player.press(LIFT, until=lambda: hand_shows(player))
    send(player, EXCHANGE)
    player.wait_for(DEPLOY)
    assert hand_shows(player)
    player.press("//button[normalize-space()='Cover']", until=lambda: is_covered(player))
    assert player.has(DEPLOY)

    player.press(LIFT, until=lambda: hand_shows(player))
    player.driver.execute_script(NOTE_RETURN)
    player.visit(f"{site}rules")
    player.driver.back()
    player.wait_until_live()
    kept = player.driver.execute_script("return window.kept === true")
    print("The page came from the browser's cache." if kept else "The page was loaded anew.")
    eventually(lambda: is_covered(player))
