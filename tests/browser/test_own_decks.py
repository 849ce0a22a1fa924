import pytest
from playwright.sync_api import expect

from tests.support.games import DECKS
from tests.support.tabs import LAPTOP, PHONE, live, play_out


@pytest.mark.slow
def test_upload_a_deck_check_it_and_play_with_it(server, tab):
    page = tab("es")
    page.goto(server.url)
    page.get_by_text("Más opciones").click()
    page.get_by_label("Británicos", exact=True).check()
    page.get_by_text("Tus propios mazos").click()
    page.get_by_label("Un archivo CSV").set_input_files(DECKS / "spanish.csv")
    page.get_by_role("button", name="¿Están equilibrados?").click()
    expect(page.locator(".deck .card")).to_have_count(20)
    page.locator("[name=opponent][value=medium]").click()
    expect(live(page).locator(".hand")).to_contain_text("Bayonetas")
    play_out(page)
    expect(page.locator("#reveal")).to_contain_text("Milicianos")


def test_remarks_on_a_deck_file_leave_the_hand_in_view(server, tab):
    page = tab(viewport=PHONE)
    page.goto(server.url)
    page.get_by_text("More options").click()
    contents = (DECKS / "english.csv").read_bytes() + b"Notes for the next version\n" * 5
    file = {"name": "decks.csv", "mimeType": "text/csv", "buffer": contents}
    page.locator("[name=decks]").set_input_files(file)
    page.get_by_role("button", name="Colonel").click()
    live(page)
    for viewport in (PHONE, LAPTOP):
        page.set_viewport_size(viewport)
        for part in (".remarks summary", ".hand", ".go"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.locator(".remarks summary").click()
    expect(page.locator(".remarks li").first).to_be_visible()
