"""Bringing a friend back after the tunnel's address has ended, and nobody else keeping the seat."""

from urllib.parse import urlsplit

import pytest

from tests.support.forked import ForkedServer, cli
from tests.support.player import Player, at_once, banner, find_form, hear, soup, words
from tests.support.sharing import host_and_friend, new_address


def make_link(host):
    host.submit("recovery")
    return host.page().select_one("#sharing textarea").text


def open_link(visitor, link):
    return visitor.http.get(urlsplit(link).path)


def use_link(edge, link, visitor=None):
    """A new browser at the present address opens the link, and presses its button."""
    visitor = visitor or edge.visitor(link.split("/")[4])
    answer = visitor.send(find_form(soup(open_link(visitor, link).text), "recover"))
    assert answer.status_code == 303, banner(answer)
    return visitor


def in_room(player, room):
    """The same browser, looking at another room."""
    other = Player(player.url, room=f"{player.url}/r/{room}")
    other.http = player.http
    return other


def another_game(host, friend, name="Thomas"):
    host = in_room(host, "").make_room(side="american", name="Abigail")
    friend = in_room(friend, host.room_id)
    return host, friend.join(friend.room, name=name)


def offer(host):
    return words(host.page().select_one("#sharing"))


def warning(player):
    return words(player.page().select_one("#seat-warning"))


def test_the_link_works_once_and_looking_at_it_does_not_use_it_up(edge, shared):
    host, friend = host_and_friend(edge, shared)
    friend.submit("exchange")
    hand, lasting = friend.form().cards, friend.seat_link().partition("#")[2]
    assert not offer(host)
    public = new_address(edge, shared)
    assert "Thomas is locked out" in offer(host)
    link = make_link(host)
    assert link.startswith(public) and lasting not in host.html()
    preview = open_link(edge.visitor(), link)
    assert "This seat belongs to Thomas" in words(soup(preview.text).h1)
    assert "restores 1 game against Abigail" in words(soup(preview.text).main)
    assert preview.headers["x-robots-tag"] == "noindex"
    assert not find_form(soup(open_link(host, link).text), "recover")
    refused = host.post("recover", key=link[-26:])
    assert refused.status_code == 409 and "other seat" in banner(refused)

    shared.restart()
    edge.address(lambda: shared.log, other_than=public)
    pasted = edge.visitor(host.room_id)
    assert pasted.http.post("/seat", data={"link": link}).headers["location"] in link
    rivals = [edge.visitor(host.room_id) for _ in range(2)]
    answers = at_once(*(lambda one=one: one.post("recover", key=link[-26:]) for one in rivals))
    assert sorted(answer.status_code for answer in answers) == [303, 403]
    back, late = rivals if answers[0].status_code == 303 else rivals[::-1]
    assert back.form().cards == hand and not late.form() and not warning(back)
    assert "already been used" in open_link(late, link).text
    assert open_link(back, link).headers["location"] == f"/r/{host.room_id}"
    assert back.post("recover", key=link[-26:]).status_code == 303
    assert f"#{lasting}\t" in cli("seats", host.room_id, data=shared.data).stdout


def test_one_link_restores_the_games_of_that_browser_and_not_of_a_namesake(edge, shared):
    host, friend = host_and_friend(edge, shared)
    second, _ = another_game(host, friend, name="Tom")
    namesakes, _ = another_game(host, edge.visitor())
    elsewhere, _ = another_game(Player(shared.url), friend)
    # Here the friend made the room, and the host joined it.
    made = in_room(friend, "").make_room(name="Thomas")
    third = in_room(host, made.room_id)
    third.join(third.room)
    new_address(edge, shared)
    rows = soup(host.http.get("/games").text).select(".games li")
    assert ["Needs a new link" in row.text for row in rows] == [True] * 4

    link = make_link(host)
    assert "restores 3 games" in open_link(edge.visitor(), link).text
    back = use_link(edge, link)
    games = (host, second, third, namesakes, elsewhere)
    assert [bool(in_room(back, one.room_id).form()) for one in games] == [True] * 3 + [False] * 2
    assert host.http.get("/games").text.count("Needs a new link") == 1


def test_another_link_signs_out_whoever_used_the_last_and_the_friend_is_told(edge, shared):
    host, friend = host_and_friend(edge, shared)
    second, _ = another_game(host, friend)
    new_address(edge, shared)
    unused, first = make_link(host), make_link(second)
    assert open_link(edge.visitor(), unused).status_code == 403
    snoop = use_link(edge, first)
    assert offer(host).endswith("Make another link") and first[-26:] not in offer(host)
    assert not host.page().select("#sharing textarea, #sharing .primary")

    stale = host.form("recovery")
    link = make_link(host)
    assert not snoop.form() and not in_room(snoop, host.room_id).form()
    assert not soup(snoop.http.get("/games").text).select(".games li")
    assert "no longer works" in open_link(snoop, first).text
    back = use_link(edge, link)
    assert host.send(stale).status_code == 303  # A repeat must not sign the friend out.
    for room in (host.room_id, second.room_id):
        assert in_room(back, room).form()
        assert "has been signed out" in warning(in_room(back, room))
    back.submit("dismiss")
    assert not warning(back)


@pytest.mark.parametrize("action", ["exchange", "chat", "rematch"])
def test_a_recovered_browser_is_trusted_everywhere_once_it_has_played(edge, shared, action):
    host, friend = host_and_friend(edge, shared)
    second, _ = another_game(host, friend)
    if action == "rematch":
        host.submit("resign")
    new_address(edge, shared)
    back = use_link(edge, make_link(host))
    games = [back, in_room(back, second.room_id)]
    back.post("name", name="Tom")
    back.post("chat", text=" ")
    second.play_phase()
    for game in games:
        assert not game.page().select("a[href$='/seat'], form[action$='/sign-out']")
        assert game.http.get(f"{game.room}/seat").status_code == 403
        assert game.post("sign-out").status_code == 403
    late = second.form("recovery")

    back.post("chat", text="Back") if action == "chat" else back.submit(action)
    assert second.send(late).status_code == 303
    assert not offer(host) and not offer(second)
    for game in games:
        assert "/seat#" in game.seat_link() and game.form("sign-out")
    new_address(edge, shared)
    assert not warning(use_link(edge, make_link(host)))


def test_a_provisional_browser_does_not_make_two_friends_one(edge, shared):
    host, _ = host_and_friend(edge, shared)
    second, _ = another_game(host, edge.visitor(), name="Ann")
    new_address(edge, shared)
    snoop = use_link(edge, make_link(host))
    use_link(edge, make_link(second), snoop)
    new_address(edge, shared)
    link = make_link(host)
    assert "restores 1 game " in open_link(edge.visitor(), link).text


def test_a_friend_who_returns_by_the_lasting_link_is_told_and_ends_the_offer(edge, shared):
    host, friend = host_and_friend(edge, shared)
    lasting = friend.seat_link()
    new_address(edge, shared)
    snoop = use_link(edge, make_link(host))
    snoop.post("chat", text="It is me")
    back = edge.visitor(host.room_id)
    back.http.post("/seat", data={"link": lasting})
    assert "can see your cards" in warning(back) and not offer(host)
    back.submit("sign-out")
    assert back.form() and not snoop.form()


def test_an_unused_link_ends_when_the_friend_is_back_by_other_means(edge, shared):
    host, friend = host_and_friend(edge, shared)
    at_home = Player(shared.url, room=host.room)
    at_home.http.post("/seat", data={"link": friend.seat_link()})
    friend.page()
    new_address(edge, shared)
    link = make_link(host)
    assert at_home.form() and not offer(host)
    assert open_link(edge.visitor(), link).status_code == 403


def test_nobody_else_is_offered_a_link_or_can_make_one(edge, shared):
    host, _ = host_and_friend(edge, shared)
    at_home = Player(shared.url).make_room()
    Player(shared.url).join(at_home.room)
    for player in (host, at_home):  # Neither friend is locked out.
        assert player.post("recovery").status_code == 303
    new_address(edge, shared)
    cookie = {"cookie": f"bunker_hill={host.http.cookies['bunker_hill']}"}
    others = [
        Player(shared.url, room=host.room),
        at_home,
        edge.visitor(host.room_id, client="127.0.0.1", host="localhost", **cookie),
        Player(edge.runs[-1]["url"], room=f"/r/{host.room_id}", **cookie),
        *(
            Player(shared.url, room=host.room, **cookie | {name: value})
            for name, value in [
                ("x-forwarded-for", "127.0.0.1"),
                ("x-forwarded-proto", "http"),
                ("forwarded", "for=127.0.0.1"),
                ("via", "1.1 proxy"),
                ("host", "games.example.org"),
            ]
        ),
    ]
    for other in others:
        assert not other.form("recovery")
        other.post("recovery")
    assert not shared.query("SELECT * FROM recoveries")
    key = make_link(host)[-26:]
    others.append(Player(shared.url, room=f"{host.room}?watch", **cookie))
    assert [place for place, other in enumerate(others) if key in other.html()] == []


def test_a_nudge_has_a_link_that_works_for_the_friend_or_there_is_no_nudge(edge, shared):
    def nudges(player):
        return [box.text.split()[-1] for box in player.page().select("share-link textarea")]

    host, friend = host_and_friend(edge, shared)
    ended, ended_friend = another_game(host, friend)
    friends_turn, waiting_friend = another_game(host, friend)
    host.play_phase()
    waiting_friend.play_phase()
    ended_friend.submit("resign")
    ended.submit("rematch")
    public = f"https://{edge.runs[0]['name']}"
    assert nudges(host) + nudges(ended) == [f"{public}/r/{one.room_id}" for one in (host, ended)]
    # The host's cookie is for localhost, so the public address would make them a spectator.
    assert nudges(waiting_friend) == [] and friends_turn.form()
    with host.socket() as page:
        edge.trouble("blocked")
        hear(page, "#sharing p")
        assert nudges(host) == nudges(ended) == []
    edge.trouble("")
    public = new_address(edge, shared)
    assert nudges(host) == nudges(ended) == []
    use_link(edge, make_link(host))
    assert nudges(host) == [f"{public}/r/{host.room_id}"]

    shared.stop()
    with ForkedServer(shared.folder) as unshared:
        host.room = f"{unshared.url}/r/{host.room_id}"
        assert nudges(host) == [] and "Thomas is locked out" in offer(host)
        assert not host.form("recovery")


def test_the_host_is_told_when_an_invitation_has_changed(edge):
    def is_told():
        in_lobby = "no longer works" in words(host.page().select_one("#lobby"))
        assert in_lobby == ("Needs a new link" in host.http.get("/games").text)
        return in_lobby

    edge.trouble("offline")
    with edge.server() as server:
        host = Player(server.url).make_room()
        with host.socket() as page:  # The first link arrives without any request.
            edge.trouble("")
            hear(page, "#lobby textarea")
        new_address(edge, server)
        assert is_told()
        host.submit("invitation")
        assert not is_told()
        new_address(edge, server)
        assert is_told()


def test_a_friend_is_told_of_a_recovered_browser_that_can_still_reach_the_seat(edge, shared):
    host, _ = host_and_friend(edge, shared)
    new_address(edge, shared)
    at_home = use_link(edge, make_link(host), Player(shared.url, room=host.room))
    at_home.post("chat", text="It is me")
    edge.visitor().http.post("/seat", data={"link": at_home.seat_link()})
    new_address(edge, shared)
    assert "came back to your seat by a recovery link" in warning(use_link(edge, make_link(host)))


def test_another_link_also_signs_out_where_the_friend_is_already_back(edge, shared):
    host, friend = host_and_friend(edge, shared)
    second, _ = another_game(host, friend)
    lasting = friend.seat_link()
    new_address(edge, shared)
    snoop = use_link(edge, make_link(host))
    back = edge.visitor(host.room_id)
    back.http.post("/seat", data={"link": lasting})
    make_link(second)
    assert back.form() and not snoop.form()


def test_a_link_ends_when_its_maker_gives_up_their_own_seat(edge, shared):
    friend = edge.visitor().make_room()
    host = Player(shared.url).join(f"{shared.url}/r/{friend.room_id}")
    new_address(edge, shared)
    link = make_link(host)
    host.submit("free")
    assert open_link(edge.visitor(), link).status_code == 403


def test_a_move_in_a_new_game_with_the_host_makes_a_recovered_browser_trusted(edge, shared):
    host, _ = host_and_friend(edge, shared)
    new_address(edge, shared)
    _, back = another_game(host, use_link(edge, make_link(host)))
    assert offer(host)
    back.submit("exchange")
    assert not offer(host)
    new_address(edge, shared)
    link = make_link(host)
    assert "restores 2 games" in open_link(edge.visitor(), link).text


def test_a_link_whose_address_has_ended_gives_way_to_a_new_offer(edge, shared):
    host, _ = host_and_friend(edge, shared)
    new_address(edge, shared)
    make_link(host)
    new_address(edge, shared)
    assert offer(host).endswith("has changed. Make a recovery link")
