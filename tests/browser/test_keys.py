"""A key moves only for a player who is at the hand, and the focus is never simply dropped."""

from playwright.sync_api import expect

from tests.server.test_sign_out import second_device
from tests.support.staged import staged
from tests.support.tabs import form, live, open_menu, ready_for_keys, settled, sit


def test_only_a_digit_that_chooses_a_card_is_kept_from_the_browser(server, tab):
    page = settled(live(sit(tab(), staged(server, 0)[0])))
    page.evaluate("addEventListener('keydown', (event) => (window.last = event))")

    def is_kept(key):
        page.keyboard.down(key)
        return page.evaluate("last.defaultPrevented")

    assert [is_kept(key) for key in "12345678"] == [True] * 7 + [False]
    ticked = page.locator("[name=card]").first.is_checked()
    assert is_kept("1")  # It is still held down, so this is a repeat.
    assert page.locator("[name=card]").first.is_checked() == ticked


def ticks(page):
    return page.locator("[name=card]").evaluate_all("all => all.map(box => box.checked)")


def keys_do_nothing(page, text="5\n"):
    before = ticks(page)
    ready_for_keys(page).keyboard.type(text)
    return ticks(page) == before and page.locator(".pressed, .deploy").count() == 0


def test_chat_takes_the_focus_and_keeps_it_through_new_lines_and_steps(players, tab):
    host, guest = players
    page = ready_for_keys(live(sit(tab(), host)))
    page.get_by_role("link", name="Chat").click()
    page.keyboard.type("back in 5\n")
    expect(page.locator(".log li")).to_have_text(["You: back in 5"])
    page.locator("chat-log").click()
    guest.post("chat", text="Fine")
    expect(page.locator(".log li")).to_have_count(2)
    expect(page.locator("chat-log")).to_be_focused()
    for player in players:
        player.play_phase()
    expect(page.locator(".verdict")).to_be_visible()
    expect(page.locator("chat-log")).to_be_focused()
    assert keys_do_nothing(page)


def test_keys_move_only_at_the_hand_and_never_as_part_of_a_sentence(players, tab):
    page = live(sit(tab(), players[0]))
    assert keys_do_nothing(page, "back in 5\n")
    page.locator(".presence").click()
    assert keys_do_nothing(page)
    assert keys_do_nothing(live(page.reload() and page))
    page.locator("battle-map").click()
    page.keyboard.type("7\n")
    expect(form(page, "deploy")).to_be_visible()


def test_enter_keeps_spares_only_when_keep_all_itself_has_the_focus(server, tab):
    page = live(sit(tab(), staged(server, 0)[0]))
    expect(page.locator(".apart").first).to_be_visible()
    assert keys_do_nothing(page, "\n")
    # Enter in a checkbox is a browser's own way to submit a form.
    assert keys_do_nothing(page, "77\n")
    page.get_by_role("button", name="Keep all").press("Enter")
    expect(form(page, "deploy")).to_be_visible()
    expect(page.locator(".mark-new")).to_have_count(0)


def test_the_focus_returns_to_more_after_a_name_is_saved_or_a_sheet_is_closed(players, tab):
    page = live(sit(tab(), players[0]))
    more = page.locator(".menu > summary")
    open_menu(page).get_by_text("Change my name").press("Enter")
    page.get_by_label("Your name").fill("Ana")
    page.keyboard.press("Enter")
    expect(more).to_be_focused()
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Play on another device").press("Enter")
    expect(page.locator("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(more).to_be_focused()
    assert players[0].form("exchange")


def test_closing_the_seat_warning_with_enter_moves_the_focus_to_the_hand(server, tab):
    host = staged(server, 0)[0]
    second_device(host)
    page = ready_for_keys(live(sit(tab(), host)))
    form(page, "dismiss").locator("button").press("Enter")
    expect(page.locator("#seat-warning")).to_be_empty()
    expect(page.locator(".task")).to_be_focused()
