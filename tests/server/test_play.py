import json
import re

from app.records import record
from tests.decks.files import command
from tests.support.player import Player, at_once, hear, play_out, seated, soup
from tests.support.server import Server
from tests.support.staged import staged


def test_a_whole_game_by_forms_leaves_a_record_that_verifies(players, tmp_path):
    host, guest = players
    assert host.http.get(f"{host.room}/games/1.json").status_code == 404
    play_out(host, guest)
    (tmp_path / "game.json").write_text(json.dumps(host.record()))
    result = json.loads(command("replay", tmp_path / "game.json", "--json").stdout)
    words = {"american": "wins the battle", "british": "You win the battle", "draw": "is a draw"}
    assert words[result["winner"]] in guest.page().select_one(".ending").text
    assert host.record()["secret"] in guest.html()


def test_resigning_loses(players):
    host, guest = players
    form = guest.form("resign")
    assert [guest.send(form).status_code for _ in range(2)] == [303, 303]
    assert host.record()["moves"] == [{"side": "british", "do": "resign"}]
    assert "You win" in host.page().select_one(".ending").text


def test_a_preview_robot_leaves_the_seat_free(server):
    host = Player(server.url).make_room()
    robot = Player(server.url).http
    assert robot.get(host.room).status_code == robot.head(host.room).status_code == 200
    assert robot.get(f"{host.room}/join").status_code == 405
    assert Player(server.url).join(host.room).form("exchange")


def test_the_host_does_not_take_both_seats(server):
    host = Player(server.url).make_room()
    assert host.join(host.room).form() is None


def test_of_two_who_join_at_once_one_is_seated(server):
    room = Player(server.url).make_room().room
    guests = [Player(server.url, room=room) for _ in range(2)]
    answers = at_once(*(lambda guest=guest: guest.post("join") for guest in guests))
    assert sorted(answer.status_code for answer in answers) == [303, 409]
    assert sorted(bool(guest.form()) for guest in guests) == [False, True]


def test_presses_in_the_same_instant_all_count_once(players):
    rounds = 0
    while players[0].form():
        presses = [lambda p=p, form=p.form(): p.send(form) for p in players]  # noqa: B008
        assert [answer.status_code for answer in at_once(*presses, *presses)] == [303] * 4
        rounds += 1
    played = record.read(json.dumps(players[0].record()).encode())
    assert (len(played.moves), len(played.replay().reveals)) == (2 * rounds, rounds // 2)


def test_an_old_form_never_lands_in_a_later_step(players):
    host, guest = players
    exchange = host.form()
    host.send(exchange, exchange.cards[:2])
    deploy = host.form()
    host.send(deploy)
    guest.submit("exchange")
    guest.submit("deploy", cards=[])
    now = host.form()
    assert host.send(exchange, exchange.cards[1::-1]).status_code == 303
    assert host.send(deploy).status_code == 303
    assert host.send(exchange, []).status_code == 409
    assert host.send(deploy, []).status_code == 409
    assert host.form() == now
    assert now.hidden["turn"] == "2"


def test_the_hand_and_the_opponents_step_are_pushed(server):
    host = Player(server.url).make_room(side="american")
    with host.socket() as socket:
        assert host.room in soup(socket.recv(20)).select_one("#lobby textarea").text
        guest = Player(server.url).join(host.room)
        assert len(hear(socket, "#play form").select("input[name=card]")) == 7
        guest.submit("exchange")
        push = soup(socket.recv(20))
        assert push.select_one(".british[data-step=deploy]")
        assert not push.select_one("#play")


def without_presence(player):
    """That fragment gives the minute of the friend's last visit, which may change meanwhile."""
    page = player.page()
    page.select_one("#presence").decompose()
    return page.decode()


def test_a_restart_of_the_real_command_loses_nothing(tmp_path):
    with Server(tmp_path) as server:
        host, guest = seated(server.url)
        host.submit("exchange", cards=host.form().cards[:3])
        pages = [without_presence(host), without_presence(guest)]
        server.restart()
        assert [without_presence(host), without_presence(guest)] == pages
        host.submit("deploy")
        guest.submit("resign")
        assert len(host.record()["moves"][0]["cards"]) == 3


def test_a_phases_push_is_at_most_20_kb_and_the_opponents_step_2(server):
    host, guest = staged(server, 0, names=("ñ" * 40, "ñ" * 40))
    with host.socket("?lang=es") as socket:
        socket.recv(20)
        while host.form():
            for player in (guest, guest, host, host):
                player.submit()
                while not re.search('id="(steps|play)"', frame := socket.recv(20)):
                    pass
                assert len(frame.encode()) <= (2048 if player is guest else 20480)
