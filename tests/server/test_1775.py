"""The battle of 1775, which teaches the game."""

from tests.support.player import Player, soup, words


def test_the_battle_of_1775_is_told_step_by_step(server):
    http = Player(server.url).http
    for start in ("/", "/rules"):
        page = soup(http.get(soup(http.get(start).text).select_one("a[href='/1775']")["href"]).text)
        assert "American Revolution" in words(page.select_one(".telling"))
    for _ in range(6):
        page = soup(http.get("/1775" + page.select_one(".go")["href"]).text)
    assert len(http.get(page.select_one("a[download]")["href"]).json()["moves"]) == 20
