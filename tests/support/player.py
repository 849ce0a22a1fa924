"""A player without JavaScript: reads pages, and sends the forms that they hold."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from typing import NamedTuple
from urllib.parse import urljoin

import httpx
from bs4 import BeautifulSoup
from websockets.sync.client import connect

from app.engine.cards import MAX_EXCHANGE

# By URL, the transports of the apps that run in this process: see in_process.py.
TRANSPORTS = {}
# Shared, because making a context takes about as long as a request.
_ANY_CERTIFICATE = httpx.create_ssl_context(verify=False)


def soup(html):
    # The drawings are most of a page, and slow to parse.
    return BeautifulSoup(re.sub(r'(?s)<svg class="art".*</defs></svg>', "", html), "html.parser")


def words(element):
    return " ".join(element.text.split())


def banner(response):
    assert response.status_code != 500, "The server failed: its log has the traceback."
    return soup(response.text).select_one("#banner").text


class Form(NamedTuple):
    action: str
    hidden: dict
    cards: list
    checked: list
    spends: list
    spares: list

    @property
    def chosen(self):
        """The spares to exchange. To deploy, what comes checked, or else a modest spend."""
        if self.action.endswith("exchange"):
            return self.checked or self.spares[:MAX_EXCHANGE]
        return self.checked or (self.spends[:3] or [[]])[-1]


def find_form(page, *actions):
    for form in page.select("form[method=post]"):
        if form["action"].rsplit("/", 1)[-1] in actions:
            return Form(
                form["action"],
                {i["name"]: i["value"] for i in form.select("input[type=hidden]")},
                [i["value"] for i in form.select("input[name=card]")],
                [i["value"] for i in form.select("input[name=card][checked]")],
                [i["value"].split() for i in form.select("input[name=spend]")],
                [i["value"] for i in form.select(".apart input")],
            )
    return None


class Player:
    def __init__(self, url, language="en", room=None, **headers):
        self.url = url
        self.room = room
        headers = {"accept-language": language} | headers
        transport = TRANSPORTS.get(url) or httpx.HTTPTransport(verify=_ANY_CERTIFICATE)
        self.http = httpx.Client(base_url=url, headers=headers, timeout=30, transport=transport)

    def make_room(self, files=None, **fields):
        response = self.http.post("/rooms", data=fields, files=files)
        assert response.status_code == 303, response.text
        self.room = urljoin(self.url, response.headers["location"])
        return self

    def join(self, room, **fields):
        self.room = room
        response = self.post("join", **fields)
        assert response.status_code == 303, response.text
        return self

    def post(self, action, **fields):
        return self.http.post(f"{self.room}/{action}", data=fields)

    def html(self):
        return self.http.get(self.room).raise_for_status().text

    def page(self):
        return soup(self.html())

    def form(self, *actions):
        # Parsing the rest of the page would take longer than the server takes to make it.
        actions = actions or ("exchange", "deploy")
        forms = re.findall(rf'(?s)<form[^>]*/(?:{"|".join(actions)})".*?</form>', self.html())
        tags = re.findall(r"</?(?:form|div|input)\b[^>]*>", "".join(forms))
        return find_form(soup("".join(tags)), *actions)

    def send(self, form, cards=None, headers=None):
        data = form.hidden | {"card": form.chosen if cards is None else cards}
        return self.http.post(urljoin(self.url, form.action), data=data, headers=headers)

    def submit(self, *actions, cards=None):
        response = self.send(self.form(*actions), cards)
        assert response.status_code == 303, banner(response)

    def play_phase(self):
        self.submit("exchange")
        self.submit("deploy")

    def record(self, number=1):
        return self.http.get(f"{self.room}/games/{number}.json").raise_for_status().json()

    def seat_link(self):
        return soup(self.http.get(f"{self.room}/seat").text).select_one("textarea").text

    def socket(self, query="", **options):
        cookie = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        headers = {"cookie": cookie, "accept-language": self.http.headers["accept-language"]}
        address = self.room.replace("http", "ws", 1) + "/live" + query
        return connect(address, additional_headers=headers, proxy=None, **options)

    @property
    def room_id(self):
        return self.room.rsplit("/", 1)[-1]


def seated(url, **fields):
    """An American host and a British guest, at the first exchange."""
    host = Player(url).make_room(**{"side": "american", "name": "Abigail"} | fields)
    return host, Player(url).join(host.room, name="Thomas")


def play_out(*players):
    """Submit each move that is due until the game needs no more."""
    while due := [(player, form) for player in players if (form := player.form())]:
        for player, form in due:
            assert player.send(form).status_code == 303


def at_once(*functions):
    barrier = Barrier(len(functions))

    def run(function):
        barrier.wait()
        return function()

    with ThreadPoolExecutor(len(functions)) as pool:
        return list(pool.map(run, functions))


def hear(socket, selector):
    """The first element that matches in the frames still to come."""
    while not (found := soup(socket.recv(10)).select_one(selector)):
        pass
    return found
