"""The template: edited in one language, and passed through a real spreadsheet."""

import csv
import io
import os
import shutil
import subprocess

import pytest

from app.decks.deck_set import export
from app.decks.reader import builtin, is_builtin
from app.i18n.messages import LANGUAGES
from app.web.render.assets import picture_class
from tests.decks.files import cards, reading, remarks, saved
from tests.support.games import DECKS
from tests.support.server import COMMAND

FIRST = (DECKS / "first-template.csv").read_text()
TEMPLATES = {"first": FIRST, **{each: export(builtin(), each, ",") for each in LANGUAGES}}
PLACES = {("name", "en"): 3, ("text", "en"): 4, ("name", "es"): 5, ("text", "es"): 6}
templates = pytest.mark.parametrize("template", TEMPLATES.values(), ids=TEMPLATES)


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def faces(data):
    """Checked to come back the same from a room's download."""
    deck_set = reading(data).deck_set
    for language in LANGUAGES:
        again = export(deck_set, language, "\t").encode("utf-16")
        assert cards(again) == deck_set.to_json()
    return list(deck_set.faces.values())


@templates
def test_an_untouched_template_reads_as_it_is_written(template):
    assert [list(face) for face in faces(template)] == [row[3:] for row in rows_of(template)[1:]]
    assert is_builtin(reading(template).deck_set)
    assert template == FIRST or remarks(template) == []


@pytest.mark.parametrize("template", LANGUAGES)
@pytest.mark.parametrize(("part", "language"), PLACES)
def test_a_wording_changed_in_one_language_is_kept_and_named(template, part, language):
    rows = rows_of(TEMPLATES[template])
    rows[2][PLACES[part, language]] += " too"
    assert [list(face) for face in faces(saved(rows))] == [row[3:] for row in rows[1:]]
    (remark,) = remarks(saved(rows))
    assert remark.startswith(f"Row 3 ({rows[2][3]}): the {part} differs")
    assert f"only in {'English' if language == 'en' else 'Spanish'}" in remark


def test_a_card_changed_in_both_languages_needs_no_remark():
    rows = rows_of(TEMPLATES["en"])
    rows[1][3], rows[1][5] = "Anne", "Ana"
    assert (faces(saved(rows))[0].name_in("es"), remarks(saved(rows))) == ("Ana", [])


@pytest.mark.parametrize(("emptied", "kept"), [("en", "es"), ("es", "en")])
def test_an_emptied_text_falls_back_on_the_other_language(emptied, kept):
    rows = rows_of(TEMPLATES["en"])
    rows[1][PLACES["text", emptied]] = ""
    assert faces(saved(rows))[0].text_in(emptied) == rows[1][PLACES["text", kept]]
    (remark,) = remarks(saved(rows))
    assert remark.startswith("Row 2 (William Prescott): the text differs")


def test_a_text_that_is_emptied_in_both_languages_is_gone():
    rows = rows_of(TEMPLATES["en"])
    rows[1][4] = rows[1][6] = ""
    assert (faces(saved(rows))[0].text_in("es"), remarks(saved(rows))) == ("", [])


@pytest.mark.parametrize("columns", [range(7), (0, 1, 2, 5)], ids=["complete", "spanish"])
def test_cards_keep_their_pictures_when_another_is_renamed_or_deleted(columns):
    rows = rows_of(TEMPLATES["es"])
    rows[1][3] = rows[1][5] = "Ana"
    del rows[2]
    deck_set = reading(saved([row[column] for column in columns] for row in rows)).deck_set
    assert [picture_class(deck_set, card) for card, _ in deck_set.outline] == [
        "",
        *(f"a-{n:02}" for n in range(3, 37)),
        *(f"b-{n:02}" for n in range(1, 37)),
    ]


def test_an_own_card_may_share_a_name_with_a_built_in_one():
    data = "side,type,force,count,name,name_es\nAmerican,Fort,4,10,The Redoubt,La fortaleza\n"
    data += "British,Troop,4,10,Tall Caps,Los granaderos"
    assert {(face.name, face.name_es) for face in faces(data)} == {
        ("The Redoubt", "La fortaleza"),
        ("Tall Caps", "Los granaderos"),
    }


@pytest.mark.slow
@pytest.mark.parametrize(("separator", "character_set"), [(44, 76), (59, 76), (9, 65535)])
def test_the_template_survives_libreoffice(tmp_path, separator, character_set):
    if not shutil.which("soffice"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("LibreOffice is not installed")
    # By LibreOffice's numbers for UTF-16 and UTF-8.
    downloads = {
        65535: [export(builtin(), each, "\t").encode("utf-16") for each in LANGUAGES],
        76: [
            subprocess.check_output([COMMAND, "decks", "export", "--language", each])
            for each in LANGUAGES
        ],
    }
    for opened_as, contents in downloads.items():
        files = [tmp_path / f"{opened_as}-{language}.csv" for language in LANGUAGES]
        for file, content in zip(files, contents, strict=True):
            file.write_bytes(content)
        command = [
            "soffice",
            "--headless",
            f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}",
            # The dialog's defaults: comma, semicolon and tab all checked.
            f"--infilter=Text - txt - csv (StarCalc):44/59/9,34,{opened_as},1",
            "--convert-to",
            f"csv:Text - txt - csv (StarCalc):{separator},34,{character_set},1,,0,false",
            *("--outdir", tmp_path / "saved", *files),
        ]
        subprocess.run(command, check=True, capture_output=True, timeout=120)
        for file in files:
            data = (tmp_path / "saved" / file.name).read_bytes()
            assert (cards(data), remarks(data)) == (builtin().to_json(), [])
