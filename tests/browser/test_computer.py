from playwright.sync_api import expect

from tests.support.staged import staged
from tests.support.tabs import (
    PHONE,
    form,
    live,
    put_away,
    sit,
    tick_only_the_first,
)


def test_play_the_computer_and_take_a_hint(server, tab):
    page = tab(viewport=PHONE)
    page.goto(server.url)
    page.get_by_role("button", name="Colonel").click()
    tick_only_the_first(live(page))
    page.get_by_role("link", name="Hint").click()
    expect(page.locator(".hint .ticked")).to_contain_text("With the 1 that you chose")
    advised = page.locator(".hint p .name").all_inner_texts()
    page.get_by_role("link", name="Follow the hint").click()
    assert sorted(page.locator(".card:has(:checked) .name").all_inner_texts()) == sorted(advised)
    for step in ("exchange", "deploy"):
        form(page, step).locator(".go").click()
    expect(page.locator(".verdict")).to_be_visible()


def test_an_ending_leads_to_its_review_and_its_record(server, tab):
    page = live(sit(tab(viewport=PHONE), staged(server)[0]))
    put_away(page)
    told = page.locator(".account").inner_text()
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".account")).to_have_text(told)
    expect(page.locator(".graph a")).to_have_count(5)
    page.locator(".graph a").first.click()
    expect(page.locator(".graph a").first).to_have_attribute("aria-current", "step")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert b'"secret"' in download.value.path().read_bytes()
