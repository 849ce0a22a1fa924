"""The gallery of endings, players' habits, and names in sentences."""

import pytest

from app.engine.rules import CLASSIC
from app.rooms.room import Result, Summary
from app.views.rivalry import Habit, habits_in
from app.views.room import room_view_for
from tests.support.player import Player, soup, words
from tests.support.rooms import room_after
from tests.support.staged import match_against, staged


def gallery(player):
    page = soup(player.http.get(f"{player.room}/games").text)
    return [words(link) for link in page.select(".endings a")], len(page.select(".unreached"))


def test_the_gallery_shows_the_endings_reached_and_how_to_reach_the_others(own_server):
    assert gallery(staged(own_server, 4)[0]) == ([], 11)
    player = match_against(own_server, "easy")
    own_server.restart()
    assert gallery(player) == (["The Redoubt Holds", "The Hill Falls Early"], 9)
    assert (
        words(player.page().select_one(".new-ending"))
        == "A new ending! You have found 2 of the 11 endings."
    )


def test_a_resignation_fills_no_place_and_an_ending_is_new_only_once(server):
    player = match_against(server, "easy", last="resigned")
    assert (gallery(player)[1], player.page().select(".new-ending")) == (10, [])
    room = room_after()
    again = room.with_earlier(Result("", "draw", CLASSIC, "moral-strategic"))
    assert [room_view_for(each, "").match.new_ending for each in (room, again)] == [1, 0]


def test_the_gallery_waits_for_the_last_reveal(server):
    host, guest = staged(server, 0, "won-by-bombardment")
    moves = staged(server, game="won-by-bombardment")[0].record()["moves"]
    for player, side in ((host, "american"), (guest, "british")):
        for move in (one for one in moves if one["side"] == side):
            player.submit(move["do"], cards=move["cards"])
    assert gallery(host)[1] == 11
    host.page()
    assert gallery(host)[1] == 10


@pytest.mark.parametrize(
    ("spends", "habit"),
    [
        ([0, 0], None),
        ([0, 3, 0], ("feint", 2, 3)),
        ([0, 7, 3], None),
        ([5, 7, 6, 0], ("storm", 3, 4)),
    ],
)
def test_a_habit_takes_three_games_and_two_in_three_of_them(spends, habit):
    games = [
        Summary(2 * n + 1, "resigned", {("british", 2): cost}) for n, cost in enumerate(spends)
    ]
    found = habits_in(room_after(0)._replace(recent=tuple(games)))
    assert found == ([Habit(1, "british", 2, *habit)] if habit else [])


@pytest.mark.parametrize(
    ("name", "shown"),
    [("", "Your friend"), ("<b>{ $x }&", "<b>{ $x }&"), ("ana", "ana"), ("דנה", "\u2068דנה\u2069")],
)
def test_a_name_in_a_sentence_stays_the_text_that_was_typed(server, name, shown):
    host, _ = staged(server, game="ending-none-total", names=("Abigail", name))
    page = host.page()
    assert words(page.select_one(".verdict")) == f"{shown} wins the battle"
    assert words(page.select_one(".ending h1")) == f"{shown} wins the battle"
    onlooker = words(Player(server.url, room=host.room).page().select_one(".verdict"))
    assert onlooker == f"{shown if name else 'Player 2'} wins the battle"


def test_a_matchs_last_reveal_and_its_ending_lead_with_the_match_and_its_score(server):
    page = match_against(server, "medium").page()
    assert words(page.select_one(".verdict")) == "You win the match 2–0"
    assert words(page.select_one(".ending > :first-child")) == "You win the match 2–0"
    bar = [words(page.select_one(f".track .{when}")) for when in ("before", "since")]
    assert bar == ["Match The Colonel 0 You 1", "End of the match"]
