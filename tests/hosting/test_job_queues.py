"""Slow work: addresses take turns, what nobody awaits is dropped, and a book is made once."""

import asyncio
import gc
import os
import pickle
import socket
from base64 import b64encode
from functools import partial
from urllib.parse import urlencode

import pytest

from app.decks.reader import read
from app.engine.game import new_game
from app.engine.powder import POWDER
from app.engine.rules import CLASSIC
from app.engine.view import view_for
from app.strategy.chances import book_cache
from app.strategy.chances.book import Book
from app.web.jobs import JobQueue
from app.web.request.limits import Limits, Throttle
from tests.support.forked import ForkedServer, cap_to_one_core
from tests.support.games import deck_file
from tests.support.player import Player, at_once
from tests.support.server import eventually, run_async
from tests.support.staged import staged

needs_linux = pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="needs Linux")


def test_addresses_take_turns_and_a_job_that_nobody_awaits_is_dropped():
    queue, done = JobQueue("short", Limits(True)), []

    async def job(name):
        async with queue.turn(name[0]):
            await asyncio.sleep(0)
            done.append(name)

    async def ask():
        names = ("a1", "a2", "a3", "a4", "b1", "c1", "b2")
        jobs = {name: asyncio.create_task(job(name)) for name in names}
        await asyncio.sleep(0)
        jobs["a3"].cancel()
        await asyncio.wait(jobs.values())

    run_async(ask())
    assert done == ["a1", "b1", "c1", "a2", "b2", "a4"]


@needs_linux
def test_a_job_runs_below_the_server_and_is_never_left_only_the_idle_time():
    queue = JobQueue("book", Limits(True))

    async def ask():
        niceness = [await queue.run("a", os.nice, 0) for _ in range(2)]
        return niceness, await queue.run("a", os.sched_getscheduler, 0)

    assert run_async(ask()) == ([max(os.nice(0), 10)] * 2, os.sched_getscheduler(0))


def test_a_flood_of_requests_waits_and_another_address_does_not():
    pace, served = Throttle(1000, enforced=True), []

    async def request(address):
        await pace.wait(address)
        served.append(address)

    async def ask():
        await asyncio.gather(*map(request, "aaaaab"))

    run_async(ask())
    assert "".join(served) == "abaaaa"


def test_memory_holds_few_books_however_many_pass_through_it():
    def books():
        gc.collect()
        return sum(type(thing) is Book for thing in gc.get_objects())

    sent, before = pickle.dumps(book_cache.stored(CLASSIC)), books()
    for seed in [0] * 20 + list(range(book_cache.MOST_KEPT + 20)):
        decks = read(deck_file(1000 + seed)).deck_set.decks
        seen = view_for(new_game("0" * 32, decks), "american")
        book_cache.with_book(decks, pickle.loads(sent), book_cache.solution_at, seen)
    assert books() - before <= book_cache.MOST_KEPT


def test_the_folder_of_books_is_bounded_and_a_damaged_file_is_no_book(tmp_path, monkeypatch):
    monkeypatch.setattr(book_cache, "work_out", partial(book_cache.work_out, runs=30))
    decks = read(deck_file(1)).deck_set.decks
    for number in range(book_cache.MOST_FILES):
        (tmp_path / f"powder-{number}.json").touch()
        os.utime(tmp_path / f"powder-{number}.json", (number, number))
    made = book_cache.make(tmp_path, decks, CLASSIC)
    assert (len(list(tmp_path.iterdir())), (tmp_path / "powder-0.json").exists()) == (500, False)
    assert book_cache.read(tmp_path, decks, CLASSIC).chances == made.chances
    assert book_cache.read(tmp_path, decks, POWDER) is None
    (path,) = tmp_path.glob("classic-*")
    whole = path.read_text()
    place = whole.rindex("0.") + 2
    other_digit = f"{whole[:place]}{(int(whole[place]) + 1) % 10}{whole[place + 1 :]}"
    for damaged in (whole[:100], other_digit, "null", whole.partition("\n")[2]):
        path.write_text(damaged)
        assert book_cache.read(tmp_path, decks, CLASSIC) is None


def resigned_game(server, seed, address="203.0.113.9", rules="classic"):
    player = Player(server.url, **{"x-forwarded-for": address})
    decks = {"decks": ("d.csv", deck_file(seed))}
    player.make_room(decks, opponent="easy", rules=rules).play_phase()
    if player.form():
        player.submit("resign")
    return lambda: player.http.get(f"{player.room}/games/1").status_code


@pytest.fixture
def on_one_core(tmp_path):
    with ForkedServer(tmp_path, cap_to_one_core) as server:
        yield server


@needs_linux
def test_a_book_is_worked_out_once_outlives_a_restart_and_is_safe_to_delete(on_one_core):
    review = resigned_game(on_one_core, 1)
    assert at_once(review, review, resigned_game(on_one_core, 1, "203.0.113.10")) == [200] * 3
    (path,) = (on_one_core.data / "books").iterdir()
    # A mark, which working it out again would remove.
    marked = path.read_text().partition("\n")[2] + " "
    path.write_text(f"{book_cache._checksum(path, marked)}\n{marked}")
    on_one_core.restart()
    assert (review(), path.read_text()[-1]) == (200, " ")
    path.unlink()
    assert review() == 200


@needs_linux
def test_the_book_of_a_game_that_nobody_awaits_is_not_worked_out(on_one_core):
    # A Powder book takes far longer than such a game, so the later rooms have to queue.
    reviews = [resigned_game(on_one_core, seed, rules="powder") for seed in range(8)]
    assert reviews[-1]() == 200
    assert len(list((on_one_core.data / "books").iterdir())) < 8


@needs_linux
def test_deck_checks_are_dropped_when_their_visitor_hangs_up(on_one_core):
    def check(seed):
        body = urlencode({"rules": "powder", "kept_decks": b64encode(deck_file(seed))})
        head = f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}"
        connection = socket.create_connection(("127.0.0.1", on_one_core.port))
        connection.sendall(f"POST /decks HTTP/1.1\r\nHost: x\r\n{head}\r\n\r\n{body}".encode())
        return connection

    host, _ = staged(on_one_core)
    connections = [check(seed) for seed in range(Limits(False).jobs.most + 1)]
    eventually(lambda: "reached a limit: busy" in on_one_core.log)
    for connection in connections:
        connection.close()
    # If the checks were still waiting, they would fill every place for many minutes.
    eventually(lambda: host.http.get(f"{host.room}/games/1").is_success)
