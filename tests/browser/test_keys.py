"""A key that the table uses does not go on to the browser, which may search for it."""

from tests.support.staged import staged
from tests.support.tabs import live, settled, sit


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
