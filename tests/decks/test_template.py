"""The template: edited in one language, and passed through a real spreadsheet."""

import csv
import io
import os
import shutil
import subprocess

import pytest

from app.decks.export import export
from app.decks.reader import builtin, is_builtin
from app.web.render.assets import picture_class
from app.wording.language import LANGUAGES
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
    """Checked to come back the same, and without a remark, from a room's download."""
    pack = reading(data).pack
    for language in LANGUAGES:
        again = export(pack, language, "\t").encode("utf-16")
        assert (cards(again), remarks(again)) == (pack.to_json(), [])
    return list(pack.faces.values())


@templates
def test_an_untouched_template_reads_as_it_is_written(template):
    assert [list(face) for face in faces(template)] == [row[3:] for row in rows_of(template)[1:]]
    assert (remarks(template), is_builtin(reading(template).pack)) == ([], True)


@templates
@pytest.mark.parametrize(("part", "language"), PLACES)
def test_a_new_wording_in_one_language_serves_for_both(template, part, language):
    rows = rows_of(template)
    for number, row in enumerate(rows[1:]):
        row[PLACES[part, language]] = f"New {number}"
    assert faces(saved(rows)) == [
        face._replace(**{part: f"New {number}", f"{part}_es": ""})
        for number, face in enumerate(faces(template))
    ]
    (remark,) = remarks(saved(rows))
    assert remark.startswith("72 rows (2, 3, ")
    assert f"{part} was changed only in {'English' if language == 'en' else 'Spanish'}" in remark


@pytest.mark.parametrize(
    ("edits", "names", "said"),
    [
        ({3: "Ana"}, ["Ana", "Ana"], 1),
        ({2: "9", 5: "Ana", 6: "Otra historia."}, ["Ana", "Ana"], 2),
        ({3: "John Stark"}, ["John Stark", "John Stark"], 1),
        ({3: "Anne", 5: "Ana"}, ["Anne", "Ana"], 0),
        ({3: "The Redoubt", 5: "La fortaleza"}, ["The Redoubt", "La fortaleza"], 0),
    ],
)
def test_one_card_edited(edits, names, said):
    rows = rows_of(TEMPLATES["en"])
    for place, cell in edits.items():
        rows[1][place] = cell
    first, *others = faces(saved(rows))
    assert [first.name_in(language) for language in LANGUAGES] == names
    assert others == list(builtin().faces.values())[1:]
    assert [remark[:6] for remark in remarks(saved(rows))] == ["Row 2:"] * said


@pytest.mark.parametrize(("part", "language"), PLACES)
def test_a_wording_that_is_emptied_in_one_language_gets_a_remark(part, language):
    rows = rows_of(TEMPLATES["en"])
    rows[20][PLACES[part, language]] = ""
    (remark,) = remarks(saved(rows))
    kept = "Spanish" if language == "en" else "English"
    assert remark.startswith(f"Row 21: the template's {part} is left only in {kept}")


def test_a_text_that_is_emptied_in_both_languages_is_gone():
    rows = rows_of(TEMPLATES["en"])
    rows[1][4] = rows[1][6] = ""
    assert (faces(saved(rows))[0].text_in("es"), remarks(saved(rows))) == ("", [])


@pytest.mark.parametrize("columns", [range(7), (0, 1, 2, 5)], ids=["whole", "spanish"])
def test_cards_keep_their_pictures_when_another_is_renamed_or_deleted(columns):
    rows = rows_of(TEMPLATES["es"])
    rows[1][5] = "Ana"
    del rows[2]
    pack = reading(saved([row[column] for column in columns] for row in rows)).pack
    assert [picture_class(pack, card) for card, _ in pack.outline] == [
        "",
        *(f"a-{n:02}" for n in range(3, 37)),
        *(f"b-{n:02}" for n in range(1, 37)),
    ]


def test_renaming_in_a_template_whose_texts_were_deleted():
    rows = [[*row[:4], row[5]] for row in rows_of(FIRST)]
    rows[1][3] = "Ana"
    assert faces(saved(rows))[0].name_in("es") == "Ana"


def test_an_own_card_may_share_a_name_with_a_built_in_one():
    data = "side,type,force,count,name,name_es\nAmerican,Fort,4,10,The Redoubt,La fortaleza\n"
    data += "British,Troop,4,10,Tall Caps,Los granaderos"
    assert {(face.name, face.name_es) for face in faces(data)} == {
        ("The Redoubt", "La fortaleza"),
        ("Tall Caps", "Los granaderos"),
    }


def test_lost_accents_and_curled_quotes_are_no_new_wording():
    data = TEMPLATES["en"].encode("ascii", "replace").decode().replace("'", "’")
    assert remarks(data) == []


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
            # The dialog's defaults: comma, semicolon and tab all ticked.
            f"--infilter=Text - txt - csv (StarCalc):44/59/9,34,{opened_as},1",
            "--convert-to",
            f"csv:Text - txt - csv (StarCalc):{separator},34,{character_set},1,,0,false",
            *("--outdir", tmp_path / "saved", *files),
        ]
        subprocess.run(command, check=True, capture_output=True, timeout=120)
        for file in files:
            data = (tmp_path / "saved" / file.name).read_bytes()
            assert (cards(data), remarks(data)) == (builtin().to_json(), [])
