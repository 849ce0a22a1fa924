import pytest
from playwright.sync_api import expect

from tests.support.games import DECKS
from tests.support.tabs import live, play_out


@pytest.mark.slow
def test_upload_a_deck_check_it_and_play_with_it(server, tab):
    page = tab("es")
    page.goto(server.url)
    page.get_by_text("Bando y pistas").click()
    page.get_by_label("Británicos", exact=True).check()
    page.get_by_text("Tus propios mazos").click()
    page.get_by_label("Un archivo CSV").set_input_files(DECKS / "spanish.csv")
    page.get_by_role("button", name="¿Están equilibrados?").click()
    expect(page.locator(".deck .card")).to_have_count(20)
    page.locator("[value=computer]").click()
    expect(live(page).locator(".hand")).to_contain_text("Bayonetas")
    play_out(page)
    expect(page.locator("#reveal")).to_contain_text("Milicianos")
