"""Without Docker, the settings in .env count, and one that would go unread stops the start."""

import os

import pytest

from app.cli import data
from app.cli.data import configured
from app.cli.shared import Failure
from tests.support.forked import ForkedServer
from tests.support.player import Player
from tests.support.server import ROOT


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """The folder of run.py. The command is run from another."""
    for name in ("checkout", "elsewhere"):
        (tmp_path / name).mkdir()
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(data, "CHECKOUT", tmp_path / "checkout")
    monkeypatch.chdir(tmp_path / "elsewhere")
    return tmp_path / "checkout"


def read(**options):
    with configured(to_serve=True, **options) as settings:
        return settings


def test_a_password_in_the_file_is_asked_for(tmp_path):
    (tmp_path / ".env").write_text("BUNKER_HILL_PASSWORD='$ix pence'\n")
    with ForkedServer(tmp_path, env_file=tmp_path / ".env") as server:
        post = Player(server.url).http.post
        assert post("/rooms").status_code == 403
        assert post("/rooms", data={"password": "$ix pence"}).status_code == 303


@pytest.mark.parametrize(
    "saved",
    [
        "BUNKER_HILL_PASSWORD='año #1'",
        "\ufeffBUNKER_HILL_PASSWORD='año #1'\r\n",
        '# BUNKER_HILL_PASWORD=\n\nexport bunker_hill_password = "año #1"  # ours\n',
    ],
)
def test_the_file_is_read_as_people_save_it(checkout, saved):
    (checkout / ".env").write_bytes(saved.encode())
    assert read().password.get_secret_value() == "año #1"


def test_the_names_for_compose_alone_change_nothing(checkout):
    lines = [line[2:] for line in (ROOT / ".env.example").read_text().splitlines()]
    names = [line for line in lines if line.split("=")[0].isupper() and "BUNKER_HILL" not in line]
    defaults = read()
    (checkout / ".env").write_text("\n".join([*names, "HOST=0.0.0.0", "VOLUME=bunker_hill_data"]))
    assert "LISTEN=127.0.0.1:8000" in names and read() == defaults


def test_an_option_beats_a_variable_which_beats_this_folder_which_beats_the_checkout(checkout):
    names = ["BUNKER_HILL_" + name for name in ("PORT", "KEEP_DAYS", "KEEP_BACKUPS", "MAX_MB")]
    (checkout / ".env").write_text("".join(f"{name}=4\n" for name in names))
    (checkout.parent / "elsewhere/.env").write_text("".join(f"{name}=3\n" for name in names[:3]))
    os.environ.update(dict.fromkeys(names[:2], "2"))
    found = read(port=1)
    assert (found.port, found.keep_days, found.keep_backups, found.max_mb) == (1, 2, 3, 4)


def test_a_named_file_is_the_only_one_read_and_must_exist(checkout):
    (checkout / ".env").write_text("BUNKER_HILL_PASSWORD=mine")
    os.environ["BUNKER_HILL_ENV_FILE"] = os.devnull
    assert not read().password
    os.environ["BUNKER_HILL_ENV_FILE"] = "missing.env"
    with pytest.raises(Failure, match="No such file"):
        read()


@pytest.mark.parametrize(
    ("saved", "says"),
    [
        (b"BUNKER_HILL_PASSWORD=", "set but empty"),
        (b"BUNKER_HILL_PASSWORD", "set but empty"),
        (b"BUNKER_HILL_PASSWORD=${UNSET}", "set but empty"),
        (b"BUNKER_HILL_PASWORD=secret", "Is it BUNKER_HILL_PASSWORD?"),
        (b"# Mine\n\nBUNKER_HILL_PASSWORD='secret", "line 3"),
        (b"BUNKER_HILL_PASSWORD: secret", "line 1"),
        (b"$env:BUNKER_HILL_PASSWORD='secret'", "line 1"),
        (b"DOMAIN='a\nBUNKER_HILL_PASSWORD=secret'", "line 2"),
        (b"BUNKER_HILL_PASSWORD='secret${x}'", "even in single quotes"),
        ("BUNKER_HILL_PASSWORD=secret".encode("utf-16"), "save it as UTF-8"),
        (b"BUNKER_HILL_KEEP_DAYS=never", "BUNKER_HILL_KEEP_DAYS"),
    ],
)
def test_a_mistake_is_named_and_the_password_is_not_shown(checkout, saved, says):
    (checkout / ".env").write_bytes(saved)
    with pytest.raises(Failure) as refusal:
        read()
    assert says in refusal.value.message and "secret" not in refusal.value.message
