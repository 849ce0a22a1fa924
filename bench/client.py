"""A lightweight player for benchmarks: raw HTTP on one connection, and regexes to read forms."""

import asyncio
import re
import secrets
from urllib.parse import urlencode

from app.engine.cards import MAX_EXCHANGE

_FORM = re.compile(
    r'<form method="post" action="([^"]+/(?:exchange|deploy|rematch))".*?</form>', re.DOTALL
)
_HIDDEN = re.compile(r'type="hidden" name="(\w+)" value="(\w+)"')
_SPENDS = re.compile(r'name="spend"\s+value="([\w ]+)"')
_CHECKED = re.compile(r'name="card"\s+value="(\w+)"[^>]*\bchecked')
_SPARES = re.compile(r'class="slot apart".*?name="card"\s+value="(\w+)"', re.DOTALL)


def find_form(html):
    """The URL and fields of the page's move form: the spares, or a line-up with a modest spend."""
    if not (form := _FORM.search(html)):
        return None
    if form[1].endswith("exchange"):
        cards = _SPARES.findall(form[0])[:MAX_EXCHANGE]
    else:
        cards = _CHECKED.findall(form[0]) or ["", *_SPENDS.findall(form[0])[:4]][-1].split()
    return form[1], _HIDDEN.findall(form[0]) + [("card", id) for id in cards]


class Client:
    def __init__(self, port):
        self.port = port
        # What Chromium sends, so that the server has as much to parse as it really does.
        self.headers = {
            "cookie": f"bunker_hill={secrets.token_urlsafe(32)}",
            "user-agent": "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/156.0.0.0",
            "accept": "*/*",
            "accept-language": "en-GB,en;q=0.9",
            "sec-fetch-site": "same-origin",
            "sec-fetch-mode": "cors",
        }
        self._reader = self._writer = None

    async def request(self, path, fields=None, htmx=False, by_socket=False):
        """GET, or POST if there are fields. Returns the status, and the body or the redirect."""
        if self._reader is None or self._reader.at_eof():
            self.close()
            self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self.port)
        body = urlencode(fields or ())
        headers = self.headers | {"host": f"127.0.0.1:{self.port}", "content-length": len(body)}
        headers["content-type"] = "application/x-www-form-urlencoded"
        if htmx:
            headers |= {"hx-request": "true", "page-language": "en"}
        if by_socket:
            headers["prefer"] = "return=minimal"
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        method = "GET" if fields is None else "POST"
        self._writer.write(f"{method} {path} HTTP/1.1\r\n{lines}\r\n{body}".encode())
        head = (await self._reader.readuntil(b"\r\n\r\n")).decode()
        length, location = (
            re.search(r"content-length: (\d+)", head),
            re.search(r"location: (\S+)", head),
        )
        answer = await self._reader.readexactly(int(length[1]) if length else 0)
        return int(head[9:12]), location[1] if location else answer.decode()

    def close(self):
        if self._writer:
            self._writer.close()
        self._reader = self._writer = None


async def seated(port, rules="classic"):
    """A new room's path, and its two players."""
    host, guest = Client(port), Client(port)
    _, room = await host.request("/rooms", {"name": secrets.token_hex(4), "rules": rules})
    status, _ = await guest.request(f"{room}/join", {"name": secrets.token_hex(4)})
    assert status == 303
    return room, host, guest
