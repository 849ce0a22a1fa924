"""Every screen, by name: a function that takes a server and a page, and shows it there."""

from playwright.sync_api import expect

from tests.support.games import DECKS
from tests.support.player import Player
from tests.support.staged import match_against, staged
from tests.support.tabs import live, put_away, sit

AMERICAN, BRITISH = 0, 1


def at(path):
    return lambda server, page: page.goto(server.url + path)


def table(moves, seat=AMERICAN, game=None, reveal=False, press=None, wait_for=None):
    def show(server, page):
        live(sit(page, staged(server, moves, game)[seat]))
        if not reveal:
            put_away(page)
        if press:
            page.locator(press).first.dispatch_event("click")
        if wait_for:
            expect(page.locator(wait_for).first).to_be_visible()

    return show


def waiting(server, page):
    live(sit(page, Player(server.url).make_room(name="Abigail")))


def invited(server, page):
    page.goto(Player(server.url).make_room(name="Abigail", side="american").room)


def watching(server, page):
    page.goto(staged(server, 10)[0].room)
    put_away(live(page))


def listed(server, page):
    host = staged(server, 13)[0]
    for _ in range(2):
        host.make_room()
    host.join(Player(server.url).make_room(name="W" * 40).room).submit("resign")
    sit(page, host).goto(server.url)


def next_offered(server, page):
    host, guest = staged(server)
    for player in (host, guest):
        player.submit("rematch")
    for player, text in ((host, "Well played!"), (guest, "That was 1775 all over again.")):
        player.post("chat", text=text)
    host.submit("resign")
    guest.submit("rematch")
    live(sit(page, host))


def after_a_draw(server, *losers):
    """Two friends after 1775's draw, and then a battle resigned by each of these seats."""
    players = staged(server, names=("Abigail", "Thomas"))
    for loser in losers:
        for player in players:
            player.submit("rematch")
        players[loser].submit("resign")
    return players


def match_won(server, page):
    live(sit(page, after_a_draw(server, 1, 0, 1)[0]))


def reaction(server, page):
    host, guest = staged(server, 8)
    guest.post("react", **guest.form("react").hidden, phrase="well-played")
    live(sit(page, host))


def long_name(moves, reveal, game=None):
    def show(server, page):
        live(sit(page, staged(server, moves, game, names=("Abigail", "W" * 40))[0]))
        if not reveal:
            put_away(page)

    return show


def second_battle(server, page):
    players = after_a_draw(server, 1)
    for player in players:
        player.submit("rematch")
    live(sit(page, players[0]))


def friend_away(server, page):
    host, _ = after_a_draw(server)
    host.submit("rematch")
    live(sit(page, host))


def friend_again(server, page):
    sit(page, after_a_draw(server, 1, 1, 0)[0]).goto(server.url)


def hint(server, page):
    live(sit(page, Player(server.url).make_room(opponent="hard")))
    page.locator("a.ask").dispatch_event("click")
    expect(page.locator(".hint")).to_be_visible()


def uploading(button, file):
    def show(server, page):
        page.goto(server.url)
        page.locator("details").evaluate_all("all => all.map(one => one.open = true)")
        page.locator("[name=decks]").set_input_files(DECKS / file)
        page.locator(button).click()
        expect(page.locator(".faults, .balance").first).to_be_visible()

    return show


def cover(server, page):
    live(sit(page, Player(server.url).make_room(opponent="here")))


POWDER = "path-1-2-3-4-8-10"


def powder_hint(moves):
    def show(server, page):
        put_away(live(sit(page, staged(server, moves, POWDER, hints=True)[0])))
        page.locator("a.ask").dispatch_event("click")
        expect(page.locator(".hint")).to_be_visible()

    return show


def feint(server, page):
    host, guest = staged(server, 6, POWDER)
    host.submit("deploy", cards=host.form().cards[:6])
    guest.submit("deploy", cards=[guest.form().cards[0], guest.form().cards[-1]])
    live(sit(page, guest))


def played_out(server, page):
    host, guest = staged(server, 16, POWDER)
    host.submit("play-out")
    guest.play_phase()
    live(sit(page, host))


def of_a_game(path, game=None):
    return lambda server, page: page.goto(staged(server, game=game)[0].room + path)


SCREENS = {
    "powder-exchange": table(4, game=POWDER),
    "powder-deploy": table(6, game=POWDER),
    "powder-unseen": table(14, game=POWDER, press=".reach a", wait_for="dialog .card"),
    "powder-reveal": table(8, game=POWDER, reveal=True),
    "powder-exchange-hint": powder_hint(4),
    "powder-deploy-hint": powder_hint(6),
    "powder-review": of_a_game("/games/1?phase=2", POWDER),
    "feint": feint,
    "played-out": played_out,
    "listed": listed,
    "next-offered": next_offered,
    "match-won": match_won,
    "sergeant-beaten": lambda server, page: put_away(
        live(sit(page, match_against(server, "easy")))
    ),
    "reaction": reaction,
    "long-name": long_name(8, reveal=False),
    "long-name-reveal": long_name(16, reveal=True),
    "long-name-ending": long_name(None, reveal=False, game="ending-none-total"),
    "second-battle": second_battle,
    "friend-away": friend_away,
    "friend-again": friend_again,
    "computer": lambda server, page: sit(page, Player(server.url).make_room(opponent="easy")),
    "hint": hint,
    "review": of_a_game("/games/1"),
    "review-phase": of_a_game("/games/1?phase=4"),
    "again": of_a_game("/games/1/again?phase=2&side=american&step=deploy", POWDER),
    "again-answer": of_a_game("/games/1/again?phase=2&side=british&step=exchange&tried=1", POWDER),
    "rivalry": of_a_game("/games", POWDER),
    "1775": at("/1775"),
    "1775-hand": at("/1775?phase=hand"),
    "1775-exchange": at("/1775?phase=exchange"),
    "1775-powder": at("/1775?phase=powder"),
    "1775-phase": at("/1775?phase=4"),
    "1775-end": at("/1775?phase=6"),
    "balance": uploading("[formaction]", "endless.csv"),
    "faults": uploading("[value=friend]", "faulty.csv"),
    "cover": cover,
    "seat-link": table(0, press="a[href$='/seat']", wait_for="dialog .qr"),
    "take-seat": at("/seat"),
    "start": at("/"),
    "rules": at("/rules"),
    "refused": at("/r/nowhere"),
    "waiting": waiting,
    "invited": invited,
    "bombardment": table(0, BRITISH),
    "exchange": table(4),
    "british": table(8, BRITISH),
    "deploy": table(13),
    "deployed": table(15),
    "reveal": table(8, reveal=True),
    "barrage": table(None, game="won-by-bombardment", reveal=True),
    "certain": table(12, game="ending-none-total"),
    "ending": table(None),
    "won": table(None, game="ending-strategic-none"),
    "lost": table(None, game="ending-none-total"),
    "last-reveal": table(None, reveal=True),
    "margins": table(16),
    "menu": table(13, press=".menu summary", wait_for="#more"),
    "chart": table(13, press=".track", wait_for="dialog .chart"),
    "watching": watching,
    "watched-reveal": lambda server, page: page.goto(staged(server, 8)[0].room),
    "decks": table(13, press="a[href$='/decks']", wait_for="dialog .card"),
    "earlier": table(13, press="#past-phases a", wait_for="dialog .card"),
}
