"""A setting or a field that can't be understood is refused, and never read as on or open."""

import pytest
from click.testing import CliRunner

from app.cli import main
from app.config import Settings, unsafe_variable
from tests.support.games import DECKS
from tests.support.player import Player, banner


@pytest.mark.parametrize(
    ("variables", "options", "says"),
    [
        ({"PASSWORD": ""}, [], "PASSWORD is set but empty. In .env, put it in single quotes"),
        ({"PASWORD": "secret"}, [], "Is it BUNKER_HILL_PASSWORD?"),
        ({"ADDRESS_LIMITS": "of"}, [], "ADDRESS_LIMITS"),
        ({"SHARE": "never"}, [], "SHARE"),
        ({"PUSH_SERVICES": "off"}, [], "PUSH_SERVICES"),
        ({"MAX_MB": "nan"}, [], "MAX_MB"),
        ({}, ["--host", ""], "HOST"),
    ],
)
def test_the_server_does_not_start(tmp_path, variables, options, says):
    # The deck file is missing, so that a setting which is let through fails too, in other words.
    command = ["serve", "--data", str(tmp_path / "data"), "--decks", str(tmp_path / "none.csv")]
    given = {f"BUNKER_HILL_{name}": value for name, value in variables.items()}
    done = CliRunner().invoke(main, command + options, env=given)
    assert (done.exit_code, done.stderr.count("\n")) == (1, 1)
    assert says in done.stderr


def test_other_empty_settings_keep_their_defaults_and_other_programs_variables_pass(monkeypatch):
    defaults = Settings()
    for name in {*Settings.model_fields, "service_host", "port_8000_tcp"} - {"password"}:
        monkeypatch.setenv(f"BUNKER_HILL_{name.upper()}", "")
    assert (Settings(), unsafe_variable()) == (defaults, None)


@pytest.mark.parametrize(
    ("word", "is_on"),
    [("on", True), ("True", True), ("1", True), ("false", False), ("0", False), ("", False)],
)
def test_hints_are_on_only_for_a_word_that_says_so(server, word, is_on):
    room = Player(server.url).make_room(hints=word).room_id
    assert server.query("SELECT hints FROM rooms WHERE id = ?", room) == [(is_on,)]


def test_a_file_is_used_unless_the_usual_decks_are_really_asked_for(server):
    files = {"decks": ("decks.csv", (DECKS / "english.csv").read_bytes())}
    pages = [Player(server.url).make_room(files, builtin=word).html() for word in ("no", "on")]
    assert ["Own decks" in page for page in pages] == [True, False]


@pytest.mark.parametrize("route", ["/rooms", "/decks"])
@pytest.mark.parametrize("field", ["hints", "builtin", "file_name", "rules"])
def test_a_field_of_3000_letters_is_refused_by_name(server, route, field):
    files = {"kept_decks": (None, "YQ==")} if field == "file_name" else None
    answer = Player(server.url).http.post(route, data={field: "x" * 3000}, files=files)
    assert (answer.status_code, field in banner(answer)) == (422, True)
