"""A relay on loopback between a browser and the server, which can go wrong as networks do."""

import socket
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread


class Relay:
    def __init__(self, server, passes_sockets=True, delay=0):
        self._target = ("127.0.0.1", server.port)
        self._passes_sockets, self.delay = passes_sockets, delay
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._ends, self._sockets, self._dead = [], set(), set()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def kill_sockets(self):
        """The WebSockets that are open stay open, and carry nothing more."""
        self._dead |= self._sockets

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = self._listener.accept()[0], socket.create_connection(self._target)
                self._ends += ends
                for source, target in (ends, ends[::-1]):
                    target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    under_way = SimpleQueue()
                    Thread(target=self._take, args=(source, under_way), daemon=True).start()
                    Thread(target=self._give, args=(source, target, under_way), daemon=True).start()

    def _take(self, source, under_way):
        """Apart from the giving, so that the delays of packets in a row don't add up."""
        with suppress(OSError):
            while data := source.recv(65536):
                under_way.put((time.monotonic() + self.delay, data))
        under_way.put(None)

    def _give(self, source, target, under_way):
        with suppress(OSError):
            for due, data in iter(under_way.get, None):
                if b"Upgrade: websocket" in data:
                    self._sockets |= {source, target}
                    if not self._passes_sockets:
                        data = data.replace(b"Upgrade: websocket", b"Dropped: websocket")
                time.sleep(max(0, due - time.monotonic()))
                if source not in self._dead:
                    target.sendall(data)
            if source not in self._dead:
                target.shutdown(socket.SHUT_WR)

    def __enter__(self):
        Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        for end in (self._listener, *self._ends):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()
