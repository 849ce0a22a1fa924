"""The line of battle as the server sends it: the hand's form, and the enemy's cards face down."""

from itertools import combinations

import pytest

from app.engine.cards import SIDES
from app.engine.powder import POWDER
from bench import client
from tests.support.player import Player, find_form, words
from tests.support.staged import staged
from tests.support.stored import give_up_phase, press, stored_view

POWDER_GAME = "path-1-2-3-4-8-10"
BOTH_RULES = pytest.mark.parametrize("game", [None, POWDER_GAME], ids=["classic", "powder"])


def task(player):
    return words(player.page().select_one("#task"))


@BOTH_RULES
def test_an_exchange_comes_with_nothing_checked(server, game):
    for player in staged(server, 4, game):
        form = player.form("exchange")
        assert (len(form.cards), form.checked) == (7, [])
        assert form.spares


@pytest.mark.parametrize("rules", ["classic", "powder"])
def test_only_a_first_games_first_exchange_says_to_exchange_the_spares(server, rules):
    # With one type in each deck, every hand has spares.
    rows = ["side,name,type,force,count", *(f"{side},Card,troop,2,10" for side in SIDES)]
    host = Player(server.url).make_room({"decks": ("decks.csv", "\n".join(rows))}, rules=rules)
    players = host, Player(server.url).join(host.room)
    assert [task(player) for player in players] == ["Exchange spares for new cards."] * 2
    for player in players:
        player.play_phase()
    assert [task(player) for player in players] == ["Choose up to 3 cards to exchange."] * 2
    host.submit("resign")
    for player in players:
        player.submit("rematch")
    assert [task(player) for player in players] == ["Choose up to 3 cards to exchange."] * 2


def test_bit_n_of_the_price_lists_index_is_the_forms_nth_card(server):
    for player in staged(server, 6, POWDER_GAME):
        page, hand = player.page(), stored_view(server, player).view.hand
        prices, form = page.select_one("card-hand")["data-prices"], find_form(page, "deploy")
        bits = {card: 1 << form.cards.index(card.id) for card in hand.cards}
        assert form.spares and len(prices) == 2**7
        for size in range(8):
            for cards in combinations(hand.cards, size):
                price = int(prices[sum(bits[card] for card in cards)], 16)
                assert price == POWDER.cost(cards, hand.deploy_rules)


@BOTH_RULES
def test_the_enemys_cards_look_the_same_whatever_they_exchanged_or_deployed(server, game):
    def seen_after(exchanged, deployed):
        host, guest = staged(server, 4, game)
        for count in (exchanged, deployed):
            guest.submit(cards=guest.form().cards[:count])
            steps = host.page().select_one("#steps")
            assert len(steps.select(".backs i")) == 7
            yield words(steps), str(steps)

    fewest, most = list(seen_after(0, 0)), list(seen_after(3, 3))
    assert fewest == most
    assert [said for said, _ in most] == ["choosing…", "ready"]


def test_on_one_device_take_over_stands_by_the_cards_of_the_side_that_is_played_for(server):
    player, _ = staged(server, 16, "ending-total-none", opponent="here")
    assert player.form("take-over") is None
    press(server, player, "play-out")
    form = find_form(player.page().select_one("#steps .american"), "take-over")
    assert player.send(form).status_code == 303
    assert player.form("take-over") is None
    give_up_phase(server, player)
    assert player.form().hidden["side"] == "american"


def test_a_friend_cannot_take_over_the_side_that_is_played_for(server):
    host, guest = staged(server, 16, "ending-total-none")
    press(server, host, "play-out")
    assert host.form("take-over") and guest.form("take-over") is None


@BOTH_RULES
def test_the_benchmarks_client_exchanges_the_spares_and_deploys_a_line_up(server, game):
    def cards_sent(player):
        return [value for name, value in client.find_form(player.html())[1] if name == "card"]

    host, _ = staged(server, 4, game)
    assert cards_sent(host) == host.form().spares[:3] != []
    host.submit("exchange")
    form = host.form("deploy")
    assert cards_sent(host) == (form.checked or form.spends[3])
