import json

import pytest
from click.testing import CliRunner

from app.cli import main
from tests.support.games import ILLEGAL, LEGAL, worked
from tests.support.server import cli


def replay(path, *options):
    return CliRunner().invoke(main, ["replay", str(path), *options], catch_exceptions=False)


def refusal(path):
    result = replay(path)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return result.stderr


@pytest.mark.parametrize("path", LEGAL, ids=lambda path: path.stem)
def test_a_legal_record_gives_its_result(path):
    assert json.loads(replay(path, "--json").stdout) == json.loads(path.read_text())["expect"]


@pytest.mark.parametrize("path", ILLEGAL, ids=lambda path: path.stem)
def test_an_illegal_record_is_refused_at_its_bad_move(path):
    assert f"move {json.loads(path.read_text())['bad_move']} " in refusal(path)


@pytest.mark.parametrize(
    ("name", "language", "words"),
    [
        ("ending-moral-strategic", "en", "The battle is a draw."),
        ("ending-moral-strategic", "es", "Los americanos consiguen una victoria moral menor."),
        ("phase-1-tie", "en", "The American army weathers the bombardment, on a tie."),
        ("phase-5-tie", "en", "Neither side breaks through: nobody leads by 4 points."),
        ("phase-6-british-by-3", "en", "The American army gets away: nobody leads by 4 points."),
        ("phase-7-american-by-4", "en", "The American army turns it into a rout, by 4."),
        ("path-1-2-3-4-8-10", "en", "holds the hill, by 1. Powder spent: 8 and 7."),
        ("resigned", "en", "The American army resigned.\nThe British win the battle."),
        ("unfinished", "en", "The battle is not over."),
    ],
)
def test_the_battle_is_told_in_words(name, language, words):
    path = next(path for path in LEGAL if path.stem == name)
    assert words in cli("replay", path, "--language", language).stdout


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda r: r.update(commitment="0" * 64), "wrong commitment"),
        (lambda r: r.update(secret=r["secret"].upper()), "shape: secret"),
        (lambda r: r.update(format=3), "shape: format"),
        (lambda r: r.update(format=2), "format 2 needs rules"),
        (lambda r: r.update(format=2, rules=["powder"]), "format 2 needs rules"),
        (lambda r: r.update(format=True), "shape: format"),
        (lambda r: r.pop("moves"), "shape: moves"),
        (lambda r: r["moves"][2].update(side="french"), "move 3 side"),
        (lambda r: r["moves"][0].pop("cards"), "move 1 cards"),
        (lambda r: r["moves"].insert(1, 7), "move 2: Input should be an object"),
        (lambda r: r["decks"]["british"][0].update(type="fort"), "B01 can't be of type fort"),
        (lambda r: r["decks"]["british"][0].update(force=10), "decks british 1 force"),
        (lambda r: r["decks"]["british"][0].update(id="B02"), "ids should be B01 to B36"),
        (lambda r: r["decks"].update(american=r["decks"]["american"][:9]), "at least 10"),
    ],
)
def test_a_damaged_record_gets_one_line(tmp_path, damage, words):
    record = worked("resigned")
    damage(record)
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert words in refusal(tmp_path / "game.json")


@pytest.mark.parametrize("data", [b"", b"[]", b"{", b"\xff\x00\xfe", b"[" * 100_000], ids=range(5))
def test_a_file_that_is_no_record_gets_one_line(tmp_path, data):
    (tmp_path / "game.json").write_bytes(data)
    assert "wrong shape" in refusal(tmp_path / "game.json")


def test_a_missing_file_gets_one_line(tmp_path):
    assert "No such file" in refusal(tmp_path / "nothing.json")


def test_unknown_keys_and_the_encoding_make_no_difference(tmp_path):
    record = worked("resigned")
    record["rules"] = "powder"  # format 1 is classic, whatever else it holds
    record["decks"]["american"][0]["name"] = {"any": ["shape"]}
    (tmp_path / "game.json").write_text(json.dumps(record), encoding="utf-16")
    assert json.loads(replay(tmp_path / "game.json", "--json").stdout) == record["expect"]
