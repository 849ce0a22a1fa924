import pytest

from app.decks.reader import read
from app.i18n.messages import translate
from tests.support.forked import ForkedServer, cli
from tests.support.games import DECKS, long_game
from tests.support.player import Player, play_out, soup, words
from tests.support.staged import staged

ENGLISH = (DECKS / "english.csv").read_bytes()


def upload(player, data, to="/rooms", **fields):
    return player.http.post(
        to, data=fields, files={"decks": ("decks.csv", data)}, follow_redirects=True
    )


def names(page):
    return {name.text for name in page.select(".card .name")}


def test_a_room_its_rematch_the_computer_and_the_review_use_the_file(server):
    data = ENGLISH.replace(b"Howe", b"<i>Howe</i>")
    own = {face.name for face in read(data).deck_set.faces.values()}
    player = Player(server.url).make_room({"decks": ("d.csv", data)}, opponent="hard")
    assert player.http.get(f"{player.room}/hint").is_success
    play_out(player)
    player.submit("rematch")
    assert names(player.page()) < own
    assert (
        {"Minutemen", "Bayonets"}
        < names(soup(player.http.get(f"{player.room}/games/1?phase=1").text))
        <= own
    )
    assert "<i>Howe</i>" in names(soup(player.http.get(f"{player.room}/decks").text))
    assert (
        player.record()["decks"]
        == read(player.http.get(f"{player.room}/decks.csv").content).deck_set.to_json()
    )


def test_the_guest_can_read_the_decks_before_joining(server):
    host = Player(server.url).make_room({"decks": ("d.csv", ENGLISH)})
    guest = Player(server.url, room=host.room)
    link = guest.page().select_one("#lobby a[data-sheet]")
    assert "Minutemen" in names(soup(guest.http.get(link["href"]).text))


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_rooms_rules_list_its_own_cards_and_lead_back_to_it(server, language):
    host = Player(server.url, language).make_room({"decks": ("d.csv", ENGLISH)})
    link = host.page().select_one("nav a[href$='/rules']")["href"]
    page = soup(host.http.get(link).text)
    listed = {name.text for name in page.select(".deck .card .name")}
    assert listed == {face.name for face in read(ENGLISH).deck_set.faces.values()}
    assert translate(language, "rules-examples-builtin") in words(page)
    assert page.select_one("nav a")["href"] == f"/r/{host.room_id}"
    assert page.select_one(f"a[href='/1775?room={host.room_id}']")
    for path in (f"/1775?room={host.room_id}", f"{host.room}/phases/99"):
        assert soup(host.http.get(path).text).select_one("nav a")["href"] == link
    assert translate(language, "rules-examples-builtin") not in words(
        soup(host.http.get("/rules").text)
    )


def test_a_wrong_file_lists_its_faults_and_keeps_the_form(server):
    fields = {"name": "Ana", "side": "british", "hints": "on"}
    files = [(DECKS / "faulty.csv").read_bytes(), b"x" * 300_000, b"x" * 3_000_000]
    answers = [upload(Player(server.url, "es"), file, **fields) for file in files]
    assert [answer.status_code for answer in answers] == [422, 413, 413]
    assert len(soup(answers[0].text).select(".faults li")) == 8
    assert ["límite" in answer.text for answer in answers] == [False, True, True]
    for answer in answers:
        page = soup(answer.text)
        assert page.select_one("[name=name]")["value"] == "Ana"
        assert [
            box["name"] for box in page.select("[value=british][checked], [type=checkbox][checked]")
        ] == ["side", "hints"]


@pytest.mark.parametrize("size", [100, 400_000, 3_000_000])
@pytest.mark.parametrize(("language", "says"), [("en", "a workbook"), ("es", "un libro")])
def test_a_workbook_of_any_size_is_called_a_workbook(server, size, language, says):
    for to, kept in (("/rooms", ""), ("/decks", "QUJD" * 50_000)):
        file = b"PK\x03\x04" + bytes(size)
        answer = upload(Player(server.url, language), file, to, name="Ana", kept_decks=kept)
        assert (answer.status_code, says in answer.text) == (422, True)
        assert soup(answer.text).select_one("[name=name]")["value"] == "Ana"


def test_a_good_file_outlives_another_fault_in_the_form(server):
    host = Player(server.url)
    padded = ENGLISH + b"\n" * 250_000
    kept = soup(upload(host, padded, name="x" * 41).text).select_one("[name=kept_decks]")["value"]
    host.make_room(opponent="easy", side="american", kept_decks=kept)
    assert "Minutemen" in names(host.page())


@pytest.mark.slow
def test_a_host_can_set_the_default_and_old_rooms_keep_theirs(tmp_path):
    with ForkedServer(tmp_path, decks=DECKS / "english.csv") as server:
        player = Player(server.url).make_room(opponent="easy", side="american")
        assert "Minutemen" in names(soup(player.http.get("/rules").text))
        assert (
            read(player.http.get("/decks.csv").content).deck_set.to_json()
            == read(ENGLISH).deck_set.to_json()
        )
        server.stop()
        del server.settings["decks"]
        server.start()
        assert "Minutemen" in names(player.page())
        assert "Minutemen" in names(soup(player.http.get(f"{player.room}/rules").text))
    refused = cli("serve", "--decks", DECKS / "faulty.csv", "--data", tmp_path)
    assert (refused.returncode, refused.stderr.count("Row")) == (1, 7)


def test_the_balance_report(server):
    page = soup(upload(Player(server.url), ENGLISH, "/decks").text)
    assert "1,000 games, of 4.00 phases" in words(page)
    assert "The British win the battle 100.0%" in words(page.select_one(".balance"))
    assert words(page.select(".balance")[1]).startswith("The Rebellion Routed")
    assert words(page.select_one(".tagline.warning")) == (
        "No: nearly every game has the same ending, and the British win it."
    )
    assert len(page.select(".card")) == 20


@pytest.mark.parametrize(
    ("decks", "verdict"),
    [
        (
            b"side,type,force,name,count\nAmerican,Fort,3,Fence,10\nBritish,Troop,4,Men,10",
            "No: most games are draws.",
        ),
        ((DECKS / "endless.csv").read_bytes(), "No: some games never end."),
    ],
    ids=["drawn", "endless"],
)
def test_decks_that_make_no_contest_get_a_warning(server, decks, verdict):
    page = soup(upload(Player(server.url), decks, "/decks").text)
    assert words(page.select_one(".tagline.warning")) == verdict


@pytest.mark.slow
def test_a_very_long_game_is_reviewed_a_page_at_a_time(server):
    deck_set, game = long_game()
    host, _ = staged(server, game=game, deck_set=deck_set)
    page = soup(host.http.get(f"{host.room}/games/1?phase=30").text)
    assert "Phases 25 to 36" in words(page)
    assert words(page.select_one(".account")) == words(host.page().select_one(".account"))
    assert [link["href"] for link in page.select(".pages a")] == ["?phase=24", "?phase=37"]
