import sqlite3
from base64 import b64encode
from contextlib import closing
from hashlib import sha384

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app.db.connection import FILE_NAME, connect
from app.db.models import RoomRow
from app.web.render.assets import HTMX_HASH, HTMX_LOCAL
from tests.support.player import Player, soup


@pytest.mark.parametrize(
    ("header", "language"),
    [("es", "es"), ("es-MX,en;q=0.8", "es"), ("fr,es;q=0.5", "es"), ("es;q=0.2,en", "en"),
     ("es;q=0", "en"), ("de", "en"), ("", "en"), (";;q=x,", "en")],
)  # fmt: skip
def test_the_language_follows_the_browser(server, header, language):
    assert soup(Player(server.url, header).http.get("/").text).html["lang"] == language


def test_each_player_has_their_own_language_and_can_switch(players):
    host, guest = players
    guest.http.get(guest.page().select_one("a[hreflang=es]")["href"])
    host.play_phase()
    guest.play_phase()
    assert "Bombardment" in host.page().select_one("#past-phases").text
    assert "Bombardeo" in guest.page().select_one("#past-phases").text
    with guest.socket() as socket:
        assert "Bombardeo" in socket.recv(20)


def test_the_cookie_is_private_and_stored_hashed(server):
    host = Player(server.url)
    cookie = host.http.get("/").headers["set-cookie"]
    assert {"httponly", "samesite=lax", "path=/"} <= set(cookie.lower().split("; "))
    assert "Secure" not in cookie
    assert (
        "Secure"
        in Player(server.url)
        .http.get("/", headers={"x-forwarded-proto": "https"})
        .headers["set-cookie"]
    )
    host.make_room()
    with closing(sqlite3.connect(server.data / FILE_NAME)) as database:
        dump = "".join(database.iterdump())
    assert host.room_id in dump
    assert host.http.cookies["bunker_hill"] not in dump


def test_the_local_htmx_is_the_pinned_one(server):
    body = Player(server.url).http.get(f"/static/{HTMX_LOCAL}").content
    assert f"sha384-{b64encode(sha384(body).digest()).decode()}" == HTMX_HASH


def test_the_migrations_build_the_tables_durably(server):
    with connect(server.data / FILE_NAME).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), RoomRow.metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_a_page_renews_the_cookie_and_a_poll_changes_none(players):
    host, _ = players
    token = host.http.cookies["bunker_hill"]
    assert f"={token}; HttpOnly; Max-Age=" in host.http.get(host.room).headers["set-cookie"]
    poll = host.http.get(f"{host.room}/live?lang=es", headers={"hx-request": "true"})
    assert ("Bombardeo" in poll.text, "set-cookie" in poll.headers) == (True, False)


def test_cards_named_in_the_address_are_ticked_only_for_the_step_that_it_names(players):
    host, _ = players
    host.room += f"?step=exchange&card={host.form().cards[0]}"
    assert len(host.form().checked) == 1
    host.submit("exchange")
    ticked = host.form().checked
    host.room = host.room.partition("?")[0]
    assert ticked == host.form().checked != []
