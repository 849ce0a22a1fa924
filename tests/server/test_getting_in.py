"""Nobody is locked out, or left at a dead end."""

import pytest

from tests.support.games import DECKS
from tests.support.player import Player, banner, find_form, seated, soup, words
from tests.support.staged import staged


@pytest.mark.parametrize(
    "added", [".", ")", ").", "/", "%3E", "%20", "%E2%80%A6", "!?", ",and", "&utm=1", "_"]
)
def test_an_invitation_opens_whatever_a_chat_app_has_added(server, added):
    room = Player(server.url).make_room(name="Abigail").room
    assert "Abigail invites you" in Player(server.url).http.get(room + added).text


def test_so_do_other_links(server):
    host, _ = staged(server)
    shouted = f"/r/{host.room_id.upper()}"
    for link in (
        shouted,
        f"{host.room}/games/1).",
        f"{host.room}/games/1.json.",
        "/rules/",
        "/1775!",
    ):
        assert host.http.get(link).status_code == 200
    assert not soup(host.http.get(f"{host.room}?watch).").text).select("#talk form")
    link = host.seat_link()
    wrapped = f"<{link[:-9]}\r\n {link[-9:]}>"
    assert Player(server.url).http.post("/seat", data={"link": wrapped}).status_code == 303


@pytest.mark.parametrize(
    ("fields", "headers"), [({"page": "1"}, {}), ({}, {"sec-fetch-site": "same-origin"})]
)
def test_a_browser_that_blocks_cookies_uses_up_no_seat(server, fields, headers):
    host = Player(server.url).make_room()
    assert find_form(Player(server.url, room=host.room).page(), "join").hidden["page"] == "1"
    for address in (f"{host.room}/join", "/rooms", "/seat"):
        answer = Player(server.url).http.post(address, data=fields, headers=headers)
        assert (answer.status_code, "cookies" in banner(answer)) == (403, True)
    assert Player(server.url, origin=server.url).join(host.room).form("exchange")


def test_a_second_browser_is_told_who_plays_and_how_to_get_in(server, players):
    stranger = Player(server.url, room=players[0].room)
    help_ = words(stranger.page().select_one("#stranger"))
    assert all(
        part in help_
        for part in ("Abigail against Thomas", "another device", "free the guest's seat")
    )
    players[1].submit("exchange")
    assert "ask for a new one" in stranger.page().select_one("#stranger").text
    assert not soup(players[0].http.get(f"{players[0].room}?watch").text).select("#stranger *")


def test_the_seat_can_be_freed_until_the_guest_has_moved_and_both_are_told(own_server):
    host, wrong = seated(own_server.url)
    host.play_phase()
    host.submit("free")
    own_server.restart()
    assert "You freed the other seat" in host.html()
    assert words(wrong.page().select_one("h1")) == "The host has freed your seat"
    assert wrong.page().select_one("input[name=name]")["value"] == "Thomas"
    friend = Player(own_server.url, room=host.room)
    assert "Thomas" not in friend.html()
    assert "invites you" in friend.page().select_one("h1").text
    friend.join(host.room).submit("free")
    assert "Your guest gave up the seat" in host.html()
    assert friend.join(host.room).form("exchange") and host.form("exchange")


def test_deleting_a_room_twice_leads_to_the_start(server):
    host = Player(server.url).make_room()
    assert [host.post("delete").headers["location"] for _ in range(2)] == ["/", "/"]


@pytest.mark.parametrize(
    "name", ["\U0001d159", "\u200e", "\u3164 \u2800", "\u200d\u0301", "\u00ad\ufe0f"]
)
def test_a_name_that_shows_nothing_is_no_name(server, name):
    room = Player(server.url).make_room(name=name).room
    assert Player(server.url, room=room).page().select_one("h1").text.startswith("A friend invites")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("👨‍👩‍👧", "👨‍👩‍👧"),
        ("क्\u200dष", "क्\u200dष"),
        ("🏴\U000e0067\U000e007f",) * 2,
        ("דנה!", "\u2068דנה!\u2069"),
    ],
    ids=range(4),
)
def test_real_scripts_and_emoji_stay_whole_and_in_order(server, name, shown):
    room = Player(server.url).make_room(name=name).room
    assert Player(server.url, room=room).page().select_one("h1").text.startswith(f"{shown} invites")


def test_a_refusal_in_a_room_leads_back_to_it(players):
    host = players[0]
    page = soup(host.http.get(f"{host.room}/games/7?watch").text)
    assert page.select_one(".primary")["href"] == f"/r/{host.room_id}?watch"


def test_every_link_of_the_spectators_view_stays_in_it(server):
    host, guest = staged(server)
    for player in (host, guest):
        player.submit("rematch")
    for player in (host, guest):
        player.play_phase()
    room, seen = f"/r/{host.room_id}", set()
    ahead = [f"{room}?watch"]
    while ahead:
        page = soup(host.http.get(address := ahead.pop()).text)
        assert not page.select("[method=post] [name=card], .say, .in-hand"), address
        links = [a["href"] for a in page.select("a:not([download], .theme, [hreflang])")]
        links = [address.split("?")[0] + link if link[0] == "?" else link for link in links]
        ahead += {link for link in links if link.startswith(room)} - seen
        seen.update(ahead)
    assert len(seen) > 8


def test_all_of_many_rooms_can_be_found_and_a_friend_who_waits_comes_first(server):
    host, guest = seated(server.url)
    guest.play_phase()
    for opponent in ["easy"] * 5 + ["friend"] * 50:
        host.make_room(opponent=opponent)
    start = soup(host.http.get("/").text)
    assert words(start.select_one(".listed li")).startswith("Thomas Waiting for you")
    first = soup(host.http.get(start.select_one(".listed .watch a")["href"]).text)
    second = soup(host.http.get("/games" + first.select_one(".actions a")["href"]).text)
    entries = [link for page in (first, second) for link in page.select(".games a")]
    assert len({link["href"] for link in entries}) == 56
    assert len({words(link) for link in entries if "Invitation" in link.text}) > 45


def test_without_javascript_the_menu_and_a_rematch_that_was_asked_stay(server):
    host, _ = staged(server, 7)
    still = soup(host.http.get(host.page().select_one(".bar a.no-js")["href"]).text)
    assert (bool(still.select(".menu[open] [action$=resign]")), still.select("[http-equiv]")) == (
        True,
        [],
    )
    host, _ = staged(server)
    host.submit("rematch")
    assert (host.page().select(".reveal"), len(host.page().select(".rematch"))) == ([], 1)


def test_the_decks_agree_with_their_stamps_after_an_exchange(players):
    host = players[0]
    host.submit("exchange", cards=host.form().cards[:3])
    deck = soup(host.http.get(f"{host.room}/decks").text).select_one(".deck")
    assert ("26 to draw, 3 discarded" in deck.text, len(deck.select(".discarded"))) == (True, 3)


def test_after_a_refused_file_no_other_decks_are_used_unsaid(server):
    http = Player(server.url).http
    refused = http.post("/rooms", files={"decks": ("d.csv", (DECKS / "faulty.csv").read_bytes())})
    hidden = find_form(soup(refused.text), "rooms").hidden
    for address in ("/rooms", "/decks"):
        assert "deck file was refused" in banner(http.post(address, data=hidden))
    report = http.post("/decks", data=hidden | {"builtin": "on"}, follow_redirects=True)
    assert "this server's usual decks" in words(soup(report.text))


def test_a_report_names_its_file_and_keeps_it_in_the_other_language(server):
    http = Player(server.url).http
    files = {"decks": ("mine.csv", (DECKS / "english.csv").read_bytes())}
    report = http.post("/decks", files=files, data={"name": "Ana"}, follow_redirects=True)
    other = soup(http.get(soup(report.text).select_one("[hreflang=es]")["href"]).text)
    assert "tu archivo, mine.csv" in words(other)
    assert (
        other.select_one("[name=name]")["value"],
        "kept_decks" in find_form(other, "rooms").hidden,
    ) == ("Ana", True)
    assert "no longer kept" in banner(Player(server.url).http.get(report.url))


def test_one_who_plays_without_the_report_is_told_how_the_file_was_read_and_which_decks_these_are(
    server,
):
    data = (DECKS / "spanish.csv").read_text().encode("cp1252")
    page = Player(server.url).make_room({"decks": ("d.csv", data)}, opponent="easy").page()
    assert "read as Windows-1252" in page.select_one(".remarks").text
    assert page.select_one(".bar [href$='/decks']").text == "Own decks"
