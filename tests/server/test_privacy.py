"""Nothing hidden reaches a viewer by any real path: a page, an answer, a poll or a push."""

import re
from contextlib import ExitStack

import pytest

from app.engine.cards import ENEMY, SIDES
from app.engine.rule_sets import RULE_SETS
from app.records.examples import battle_of_1775
from tests.support.forked import ForkedServer
from tests.support.leaky import count_the_real_pile, share_html
from tests.support.player import Player, seated, soup
from tests.support.staged import staged

HTMX = {"hx-request": "true"}
# What differs from room to room, and is no secret.
INCIDENTAL = re.compile(r'/r/\w{16}|data-hash="\d+"|<time.*?</time>')


def as_seen_by(viewer, players, presses):
    """All that `viewer` is sent while the presses are made, with everybody else looking first."""
    open_socket = Player(players["american"].url, room=players["american"].room)
    reader, sent = players.get(viewer, open_socket), []
    everybody = sorted([*players.values(), open_socket], key=lambda one: one is reader)

    def look():
        for one in everybody:
            pages = [one.http.get(one.room + end).text for end in ("", "/decks", "?watch")]
            # A refusal is answered with the whole table.
            answer = one.http.post(f"{one.room}/free", headers=HTMX).text
            poll = one.http.get(f"{one.room}/live", headers=HTMX).text
        sent.extend([*pages, answer, poll])

    with ExitStack() as stack:
        for one in everybody:
            socket = stack.enter_context(one.socket())
            frame = socket.recv(20)
        sent.append(frame)
        look()
        for press in presses:
            press()
            while 'id="steps"' not in (frame := socket.recv(20)):
                assert frame == " "
            sent.append(frame)
            look()
    return [INCIDENTAL.sub("", html) for html in sent]


def secret_presses(player, boldly):
    """An exchange and a line-up: a costly one, or nothing at all."""

    def press():
        form = player.form()
        cards = form.cards[:3] if form.action.endswith("exchange") else form.checked
        if boldly and "data-prices" in player.html():
            cards = form.cards[:5]
        assert player.send(form, cards if boldly else [], HTMX).status_code == 200

    return [press, press]


def choices_that_show(server, viewer, rules):
    """What differs for `viewer` between two rooms in which the enemy has chosen differently."""
    worlds = []
    for boldly in (True, False):
        game = battle_of_1775()._replace(rules=rules)
        players = dict(zip(SIDES, staged(server, 4, game), strict=True))
        enemy = players[ENEMY[viewer] if viewer else "british"]
        worlds.append(as_seen_by(viewer, players, secret_presses(enemy, boldly)))
    return [one for one, other in zip(*worlds, strict=True) if one != other]


def hidden_things_that_show(server, viewer):
    players = dict(zip(SIDES, seated(server.url), strict=True))
    others = [player for side, player in players.items() if side != viewer]
    hidden = {card for player in others for card in player.form().cards}
    sent = as_seen_by(viewer, players, [secret_presses(one, True)[0] for one in others])
    hidden |= {card for player in others for card in player.form().cards}
    players["american"].submit("resign")
    record = players["american"].record()
    deck = record["decks"]["american"] + record["decks"]["british"]
    names = {card["name"] for card in deck if card["id"] in hidden}
    assert len(names) >= 10
    assert record["commitment"] in sent[0]
    # The page of decks lists every card, and stamps those in the hand.
    cards = "#room .name, [hx-swap-oob] .name, .in-hand .name"
    shown = {name.text for html in sent for name in soup(html).select(cards)}
    everything = " ".join(sent)
    words = [word for word in (*hidden, record["secret"]) if re.search(rf"\b{word}\b", everything)]
    return [*words, *(names & shown)]


@pytest.mark.parametrize(
    ("viewer", "rules"), [("american", "powder"), ("british", "classic"), (None, "powder")]
)
def test_nothing_that_is_sent_depends_on_the_enemys_secret_choices(server, viewer, rules):
    assert choices_that_show(server, viewer, RULE_SETS[rules]) == []


def test_the_count_of_the_enemys_cards_tells_no_choice_and_no_later_result(server):
    seen = set()
    for boldly in (True, False):
        player, enemy = staged(server, 8, "path-1-2-3-4-8-10", hints=True)
        player.submit("exchange")
        sheet = server.url + player.page().select_one(".reach a")["href"]
        for press in secret_presses(enemy, boldly):
            press()
            pages = player.http.get(sheet), player.http.get(f"{player.room}/hint")
            told = [soup(page.text).select_one("main").text for page in pages]
            seen.add((*told, player.page().select_one(".reach").text))
        player.submit("deploy", cards=[])
        assert soup(player.http.get(sheet).text).select_one("main").text == told[0]
    assert len(seen) == 1


@pytest.mark.parametrize("viewer", [*SIDES, None])
def test_nothing_that_is_sent_holds_a_hidden_card_or_the_secret(server, viewer):
    assert hidden_things_that_show(server, viewer) == []


@pytest.mark.parametrize("leak", [share_html, count_the_real_pile])
def test_these_tests_catch_a_planted_leak(tmp_path, leak):
    with ForkedServer(tmp_path, leak) as server:
        assert choices_that_show(server, None, RULE_SETS["classic"])
        assert leak is not share_html or hidden_things_that_show(server, None)
