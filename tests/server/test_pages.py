import pytest

from app.engine.phases import FIRST_PHASE, Honours, endings
from app.web.render.links import reach_of
from app.wording.language import LANGUAGES
from tests.support.games import LEGAL
from tests.support.player import Player, soup, words
from tests.support.staged import staged


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_hold_every_phase_and_card(server, language):
    page = soup(Player(server.url, language).http.get("/rules").text)
    assert len(page.select(".phases > li")) == 10
    assert len({card.text for card in page.select(".deck .card")}) == 72
    assert [total.text for total in page.select(".totals b")] == ["24", "13", "20", "5"]


def test_each_ending_has_its_own_page(server):
    games = [path.stem for path in LEGAL if path.stem.startswith("ending-")]
    shown = {words(staged(server, game=game)[0].page().select_one(".ending")) for game in games}
    assert len(shown) == len(endings(FIRST_PHASE, Honours())) == 11


@pytest.mark.parametrize(
    ("game", "moves", "part", "says"),
    [
        (None, 8, ".stakes", "Win: Moral Victory, on to the third attack. Lose: British Strategic"),
        (None, 16, ".stakes", "Win by 4 or more: on to the counterattack."),
        ("ending-none-total", 12, ".orders", "The British will win: only the honour is at stake."),
        ("phase-1-tie", 4, ".outcome", "the Americans win a tie"),
        ("phase-5-british-by-3", None, ".verdict", "Neither side prevails"),
        ("phase-6-british-by-4", None, ".outcome", "They needed a margin of 4, and had 4."),
        (None, 12, ".standing", "If it ended now Americans"),
    ],
)
def test_the_table_says_what_hangs_on_a_phase_and_what_decided_it(server, game, moves, part, says):
    assert says in words(staged(server, moves, game)[0].page().select_one(part))


def test_only_phases_that_were_revealed_can_be_looked_up(server):
    host, _ = staged(server, 10)
    answers = [host.http.get(f"{host.room}/phases/{turn}") for turn in (0, 1, 2, 3, "x")]
    assert [answer.status_code for answer in answers] == [404, 200, 200, 404, 404]


def test_the_link_has_a_title_a_summary_and_a_picture(server):
    robot = Player(server.url, room=Player(server.url).make_room(name="Abigail").room)
    tags = {tag["property"]: tag["content"] for tag in robot.page().select("meta[property]")}
    assert "Abigail invites you" in tags["og:title"]
    assert "two players" in tags["og:description"]
    assert robot.http.get(tags["og:image"]).content.startswith(b"\xff\xd8")


@pytest.mark.parametrize(
    ("host", "reach"),
    [("localhost:8000", "machine"), ("[::1]", "machine"), ("0.0.0.0", "machine"),
     ("192.168.1.20:8000", "network"), ("100.64.0.7", "network"), ("pi.local", "network"),
     ("raspberrypi", "network"), ("games.example.org", "anyone"), ("8.8.8.8", "anyone")],
)  # fmt: skip
def test_who_can_open_a_link(host, reach):
    assert reach_of(f"http://{host}") == reach
