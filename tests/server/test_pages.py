import pytest
from websockets.exceptions import ConnectionClosed

from app.engine.phases import FIRST_PHASE, Honours, endings
from app.i18n.messages import LANGUAGES
from app.network import reach_of
from tests.support.games import DECKS, LEGAL
from tests.support.player import Player, soup, words
from tests.support.staged import staged


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_hold_every_phase_and_card(server, language):
    page = soup(Player(server.url, language).http.get("/rules").text)
    assert len(page.select(".phases > li")) == 10
    assert len({card.text for card in page.select(".deck .card")}) == 72
    assert [total.text for total in page.select(".total b")] == ["24", "13", "20", "5"]


def test_each_ending_has_its_own_page(server):
    games = [path.stem for path in LEGAL if path.stem.startswith("ending-")]
    pages = [staged(server, game=game)[0].page() for game in games]
    for part in (".ending .painting", ".ending .honours + p"):
        shown = {str(page.select_one(part)) for page in pages}
        assert len(shown) == len(endings(FIRST_PHASE, Honours())) == 11


def test_a_shared_reviews_preview_names_the_result(server):
    host, _ = staged(server, game="ending-strategic-none")
    page = soup(Player(server.url).http.get(f"{host.room}/games/1").text)
    title = page.select_one("[property='og:title']")["content"]
    assert title.startswith("Abigail wins the battle: The Redoubt Holds")
    picture = page.select_one("[property='og:image']")["content"]
    assert "/strategic-none.jpg" in picture
    assert host.http.get(picture).content.startswith(b"\xff\xd8")


def test_only_the_builtin_cards_have_pictures(server, players):
    files = {"decks": ("d.csv", (DECKS / "english.csv").read_bytes())}
    # One of the file's American cards is a built-in one too.
    own = Player(server.url).make_room(files, opponent="easy", side="british")
    assert [len(one.page().select("#play .picture svg")) for one in (players[0], own)] == [0, 7]


def test_a_page_of_an_earlier_version_is_told_to_load_itself_again(players):
    host, query = players[0], "?lang=en&v=0"
    with (
        host.socket(query, origin=host.url) as socket,
        pytest.raises(ConnectionClosed, match="4404"),
    ):
        socket.recv(20)
    poll = host.http.get(f"{host.room}/live{query}&revision=1", headers={"hx-request": "true"})
    assert (poll.status_code, 'id="banner"' in poll.text) == (404, True)


@pytest.mark.parametrize(
    ("game", "moves", "part", "says"),
    [
        (
            None,
            8,
            ".stakes",
            "Win or tie the phase Thomas attacks again Lose the phase Thomas takes",
        ),
        (None, 16, ".stakes", "Win the phase by 4 or more You counterattack"),
        ("ending-none-total", 12, ".goal", "Thomas is sure to win the battle."),
        ("phase-1-tie", 4, ".verdict", "You weather the bombardment, on a tie"),
        (None, 8, ".outcome", "You hold the hill, by 11 One star for you."),
        (
            "phase-5-british-by-3",
            None,
            ".outcome",
            "Neither side breaks through: nobody leads by 4 points.",
        ),
        ("phase-6-british-by-4", None, ".outcome", "a rout, by 4. Two more stars for Thomas."),
        ("ending-major-moral-strategic", None, ".outcome", "You have more stars, 3 to 2."),
        (None, None, ".outcome", "The stars are even."),
        ("ending-none-total", None, ".verdict", "Thomas wins the battle"),
        (None, 0, ".track", "Most stars win"),
        (None, None, ".account", "Thomas took the hill in the third attack, 17 to 14"),
        ("ending-none-total", None, ".result", "Thomas wins the battle The Rebellion Routed"),
        ("ending-strategic-none", None, ".ending", "You win the battle The Redoubt Holds"),
        ("ending-total-strategic", None, ".account", "You turned the battle with a rout"),
        (None, 16, ".outcome", "Americans: two stars. British: two stars."),
    ],
)
def test_the_table_says_what_hangs_on_a_phase_and_what_decided_it(server, game, moves, part, says):
    assert says in words(staged(server, moves, game)[0].page().select_one(part))


@pytest.mark.parametrize(
    ("moves", "part", "stars"),
    [
        (12, "#sides :not(.before) >", ["two", "no"]),
        (12, ".stakes", ["three", "no", "two", "two"]),
        (16, "#sides .before", ["no"]),
        (None, ".result", ["two", "two"]),
        (None, ".honours", ["two", "two"]),
    ],
)
def test_stars_are_drawn_and_named(server, moves, part, stars):
    drawn = staged(server, moves)[0].page().select(f"{part} .stars")
    assert [one["aria-label"].split()[1] for one in drawn] == stars
    counts = [["no", "one", "two", "three"].index(word) for word in stars]
    for one, count in zip(drawn, counts, strict=True):
        new = one.select_one(".new")
        assert int(one.use["href"][-1]) + (new["d"].count("z") if new else 0) == count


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


def test_on_one_device_the_score_follows_the_player_through_a_rematch(server):
    player = Player(server.url).make_room(opponent="here", side="american", name="Ana")
    assert words(player.page().select_one(".cover b")) == "Ana, take the device."
    for action in ("resign", "rematch"):
        player.submit(action)
    cover = words(player.page().select_one(".cover summary"))
    assert cover.startswith("Player 2, take the device. Sides have swapped. You command the Am")
    player.submit("resign")
    assert words(player.page().select_one(".score-line")) == "Match: Player 2 1–1 Ana"
