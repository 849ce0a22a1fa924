"""Leaving a settled battle to the server, and a friend's habits at the table."""

import json
import signal
from collections import OrderedDict
from random import Random

import pytest

from app.decks.reader import builtin
from app.engine.cards import SIDES
from app.engine.powder import POWDER
from app.engine.view import view_for
from app.notifications.presence import FriendPresence
from app.records import record
from app.rooms.actions import seating
from app.rooms.actions.autoplay import with_servers_moves
from app.rooms.actions.moves import ask_rematch, make_move
from app.rooms.room import GUEST, HOST, Autoplay, Battle
from app.strategy.by_rules import BY_RULES
from app.strategy.chances import book_cache
from app.strategy.review.report import review
from app.views.room import room_view_for
from tests.support.games import long_game, worked
from tests.support.player import Player, at_once, banner, soup
from tests.support.server import eventually, run_async
from tests.support.staged import staged
from tests.support.stored import fields, give_up_phase, press, stored_room, stored_view

# After 16 moves these are at phase 8, and the Americans all but sure to win.
CLASSIC_GAME, POWDER_GAME = "ending-total-none", "path-1-2-3-4-8-9-8-9"
# After 8 moves this is at phase 5, which the Americans can still open by winning it well.
OPENING_GAME = "phase-5-american-by-4"


def read(name):
    return record.read(json.dumps(worked(name)).encode())


def marked(server, player):
    query = "SELECT side, action FROM moves WHERE room = ? AND automatic ORDER BY game, number"
    return server.query(query, player.room_id)


def test_an_open_battle_is_not_played_out(server):
    host, _ = staged(server, 12, CLASSIC_GAME)
    assert not stored_view(server, host).autoplay.may_start
    for language, reason in (("en", "could still go either way"), ("es", "aún no está decidida")):
        host.http.headers["accept-language"] = language
        answer = host.post("play-out", **fields(server, host))
        assert (answer.status_code, reason in banner(answer)) == (409, True)
    assert marked(server, host) == []


def test_a_likely_draw_is_settled_too(server):
    host, _ = staged(server, 20, "ending-moral-strategic")
    assert stored_view(server, host).autoplay.may_start
    press(server, host, "play-out")
    assert stored_view(server, host).autoplay.is_on


@pytest.mark.parametrize("action", ["play-out", "take-over"])
def test_only_a_sides_own_player_can_press(server, action):
    host, guest = staged(server, 16, CLASSIC_GAME)
    form = fields(server, host)
    assert guest.post(action, **form).status_code == 403
    assert Player(server.url, room=host.room).post(action, **form).status_code == 403
    assert host.post(action, **form | {"game": "another"}).status_code == 409


@pytest.mark.parametrize(("game", "policy"), [(CLASSIC_GAME, "spares"), (POWDER_GAME, "thrifty")])
def test_one_side_is_played_to_the_end_over_a_restart(own_server, game, policy):
    server = own_server
    host, guest = staged(server, 16, game)
    form = fields(server, host)
    for _ in range(2):
        assert host.post("play-out", **form).status_code == 303
    assert marked(server, host) == [("american", "exchange"), ("american", "deploy")]
    server.restart(signal.SIGKILL)
    give_up_phase(server, guest)
    table = stored_view(server, host)
    assert (table.autoplay.is_on, table.autoplay.may_start, table.pending) == (True, False, "")
    assert (table.reveal, table.autoplay.skipped_turns) == (None, (5,))
    assert stored_view(server, guest).reveal.phase == 8
    assert host.post("exchange", **fields(server, host), card="A99").status_code == 409
    while not stored_view(server, guest).view.over:
        give_up_phase(server, guest)
    table = stored_view(server, host)
    assert (table.autoplay.is_on, table.autoplay.skipped_turns, table.reveal.phase) == (
        False,
        (5, 6, 7),
        7,
    )
    assert host.post("play-out", **form).status_code == 303

    written = host.record()
    assert {key for move in written["moves"] for key in move} == {"side", "do", "cards"}
    played = record.read(json.dumps(written).encode())
    policy = BY_RULES[played.rules].policies[policy]
    for before, move in list(zip(played.positions(), played.moves, strict=False))[16:]:
        if move.side == "american":
            assert move == policy.move(view_for(before, "american"), Random())
    assert marked(server, host) == [("american", "exchange"), ("american", "deploy")] * 3
    page = soup(host.http.get(f"{host.room}/games/1?phase=5").text)
    assert ["automatically" in one.text for one in page.select(".judged")] == [
        True,
        True,
        False,
        False,
    ]

    for player in (host, guest):
        press(server, player, "rematch")
    table = stored_view(server, host)
    assert (table.autoplay.is_on, table.autoplay.skipped_turns, table.pending) == (
        False,
        (),
        "move",
    )


@pytest.mark.parametrize(("steps", "skipped"), [(1, (5,)), (2, ())])
def test_it_begins_at_the_step_that_the_side_is_at(server, steps, skipped):
    host, guest = staged(server, 16, CLASSIC_GAME)
    for step in ("exchange", "deploy")[:steps]:
        press(server, host, step)
    press(server, host, "play-out")
    assert marked(server, host) == [("american", "deploy")] * (2 - steps)
    give_up_phase(server, guest)
    table = stored_view(server, host)
    # Each phase is either listed as played for them, or revealed.
    assert (table.autoplay.skipped_turns, bool(table.reveal)) == (skipped, not skipped)
    give_up_phase(server, guest)
    assert stored_view(server, host).reveal is None


def test_phases_played_before_taking_over_are_still_counted(server):
    host, guest = staged(server, 16, CLASSIC_GAME)
    press(server, host, "play-out")
    for _ in range(2):
        give_up_phase(server, guest)
    for action in ("take-over", "play-out"):
        press(server, host, action)
    give_up_phase(server, guest)
    assert host.page().select_one(".skipped h2").text == "3 phases played for you"


def test_both_at_once_end_the_battle(server):
    players = staged(server, 20, CLASSIC_GAME)
    presses = [lambda p=p, f=fields(server, p): p.post("play-out", **f) for p in players]  # noqa: B008
    assert {answer.status_code for answer in at_once(*presses * 2)} == {303}
    assert [stored_view(server, player).view.winner for player in players] == ["american"] * 2


def test_against_the_computer_it_runs_on_in_one_change(server):
    host, _ = staged(server, 20, CLASSIC_GAME, opponent="hard")
    press(server, host, "play-out")
    table = stored_view(server, host)
    assert (table.view.winner, table.revision) == ("american", 1)
    assert {side for side, _ in marked(server, host)} == {"american"}


def test_taking_over_counts_once_and_a_late_repeat_undoes_nothing(server):
    host, guest = staged(server, 16, CLASSIC_GAME)
    early = fields(server, host)
    for action in ("play-out", "take-over", "take-over"):
        assert host.post(action, **early).status_code == 303
    give_up_phase(server, guest)
    assert host.post("play-out", **early).status_code == 303
    table = stored_view(server, host)
    assert (table.autoplay.is_on, table.autoplay.handed_back, table.autoplay.skipped_turns) == (
        False,
        "",
        (),
    )
    assert (table.pending, table.reveal.phase, table.revision) == ("move", 8, 4)
    press(server, host, "play-out")
    assert host.post("take-over", **early).status_code == 303
    assert stored_view(server, host).autoplay.is_on


def test_a_player_is_called_back_when_the_battle_opens(server):
    host, guest = staged(server, 8, OPENING_GAME)
    press(server, host, "play-out")
    give_up_phase(server, guest)
    table = stored_view(server, host)
    assert (table.autoplay.is_on, table.autoplay.handed_back, table.autoplay.skipped_turns) == (
        False,
        "open",
        (3,),
    )
    assert (table.pending, table.reveal, table.autoplay.may_start) == ("move", None, False)
    press(server, host, "exchange")
    table = stored_view(server, host)
    assert (table.autoplay.handed_back, table.autoplay.skipped_turns) == ("", ())


def test_players_are_called_back_after_twenty_phases(server):
    deck_set, played = long_game()
    players = staged(server, 16, played, deck_set=deck_set)
    forms = [fields(server, player) for player in players]
    for player, form in zip(players, forms, strict=True):
        # It is refused until the server has worked out these decks' book.
        eventually(lambda p=player, f=form: p.post("play-out", **f).status_code == 303)
    for player, form in zip(players, forms, strict=True):
        assert player.post("play-out", **form).status_code == 303
        table = stored_view(server, player)
        assert (table.autoplay.handed_back, table.autoplay.skipped_turns) == (
            "long",
            tuple(range(5, 25)),
        )
        assert (table.view.turn, table.pending) == (25, "move")


def test_without_the_book_nothing_likely_is_offered_and_nobody_is_called_back(monkeypatch):
    monkeypatch.setattr(book_cache, "_custom_books", OrderedDict())
    deck_set, played = long_game()
    battle = Battle.replay(played._replace(moves=played.moves[:16]))
    room = seating.join(seating.new_room("host", "", "american", deck_set), "guest", "")
    assert not room_view_for(room._replace(battle=battle), "host").autoplay.may_start
    room = room._replace(battle=battle.with_autoplay(HOST, Autoplay("american", 5, 5)))
    assert room_view_for(run_async(with_servers_moves(room)), "host").autoplay.is_on


def test_on_one_device_only_the_side_whose_hand_is_up_is_played(server):
    player, _ = staged(server, 16, CLASSIC_GAME, opponent="here")
    american = fields(server, player)
    assert player.post("play-out", **american | {"side": "british"}).status_code == 409
    for _ in range(2):
        assert player.post("play-out", **american).status_code == 303
    table = stored_view(server, player)
    assert (table.side, table.view.hand.step, table.reveal) == ("british", "exchange", None)
    assert (table.autoplay.is_on, table.autoplay.enemy_is_on) == (False, True)
    give_up_phase(server, player)
    table = stored_view(server, player)
    assert (table.side, table.reveal.phase) == ("british", 8)
    press(server, player, "take-over", side="american")
    give_up_phase(server, player)
    table = stored_view(server, player)
    assert (table.side, table.reveal.phase, table.autoplay.enemy_is_on) == ("american", 10, False)


@pytest.mark.parametrize("game", ["empty-line-ups", POWDER_GAME])
def test_the_servers_moves_are_nobodys_mistakes(game):
    played = read(game)
    numbers = frozenset(n for n, move in enumerate(played.moves, 1) if move.side == "british")
    by_hand, excused = review(played, 2), review(played._replace(automatic=numbers), 2)
    assert None not in by_hand.choices["british"]
    assert excused.choices["british"] == (None, None)
    assert excused.choices["american"] == by_hand.choices["american"]


def test_the_servers_spends_are_nobodys_habits(server):
    host, guest = staged(server, game=POWDER_GAME)
    server.query("UPDATE moves SET automatic = 1 WHERE room = ? AND side = 'british'", host.room_id)
    (summary,) = stored_room(server, host).summaries()
    assert {side for side, _ in summary.costs} == {"american"}
    for _ in range(2):
        for player in (host, guest):
            press(server, player, "rematch")
        if stored_view(server, host).side == "british":
            press(server, host, "resign")
    for player in (host, guest):
        give_up_phase(server, player)
    for player in (host, guest):
        press(server, player, "exchange")
    spent = read(POWDER_GAME).replay().reveals[1].american.cost
    assert [stored_view(server, one).friend.spent for one in (host, guest)] == [(), (spent,)]


def test_a_spend_shows_the_friends_last_five_on_that_side():
    browsers, chance = ("host", "guest"), Random(1)
    room = seating.new_room("host", "", "american", builtin(), rules=POWDER)
    room, policy = seating.join(room, "guest", ""), BY_RULES[POWDER].policies["easy"]
    games = {(seat, side): [] for seat in (HOST, GUEST) for side in SIDES}
    longest = 0
    for _ in range(16):
        while not room.battle.game.over:
            seat = HOST if room.pending_action(HOST) else GUEST
            table = room_view_for(room, browsers[seat], FriendPresence(here=False))
            last_five = games[1 - seat, room.side_of(1 - seat)][-5:]
            spent = tuple(one[table.view.phase] for one in last_five if table.view.phase in one)
            is_spend = table.view.hand.step == "deploy" and table.view.phase > 1
            assert table.friend.spent == (spent if is_spend else ())
            longest = max(longest, len(table.friend.spent))
            move = policy.move(table.view, chance)
            room = make_move(room, browsers[seat], table.tag, table.view.turn, move)
        for seat, browser in enumerate(browsers):
            side, reveals = room_view_for(room, browser).side, room.battle.game.reveals
            games[seat, side].append({one.phase: one.hand(side).cost for one in reversed(reveals)})
        for browser in browsers:
            room = ask_rematch(room, browser, table.tag)
    assert (longest > 1, len(room.recent)) == (True, min(20, len(room.earlier)))
