import csv
import io
import json
import unicodedata

import pytest

from app.decks.deck_set import Face, export
from app.decks.reader import builtin, read
from app.i18n.messages import LANGUAGES
from tests.decks.files import cards, command, faults, remarks, saved
from tests.support.games import DECKS

SAMPLES = {
    name: list(csv.reader((DECKS / f"{name}.csv").read_text().splitlines(), delimiter=delimiter))
    for name, delimiter in (("english", ","), ("spanish", ";"))
}
ENGLISH = (DECKS / "english.csv").read_text()


def forces(rows, ending):
    return [rows[0], *([*row[:2], row[2] + ending, *row[3:]] for row in rows[1:])]


def test_cards_keep_the_files_order_with_their_copies():
    deck_set = read((DECKS / "spanish.csv").read_bytes()).deck_set
    assert [card.force for card in deck_set.decks["british"]] == [4, 3, 3, 3, 3, 3, 2, 2, 9, 9]
    assert deck_set.decks["american"][5] == ("A06", "fort", 3)
    assert deck_set.faces["A01"] == Face("Prescott, el coronel", "Dijo «¡firmes!»; se quedaron.")


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_any_delimiter_encoding_and_line_end(sample, delimiter, encoding):
    clean = cards((DECKS / f"{sample}.csv").read_bytes())
    # A lone CR is the old Mac's, and Windows never writes it.
    for end in ("\n", "\r\n") if encoding == "cp1252" else ("\n", "\r\n", "\r"):
        for first in ("", f"sep={delimiter}{end}"):
            text = first + saved(SAMPLES[sample], delimiter, lineterminator=end)
            assert cards(text.encode(encoding)) == clean


def test_a_stray_delimiter_that_moves_nothing_is_no_fault():
    assert cards(ENGLISH + "British,Troop,1,Marines,,,,") == cards(
        ENGLISH + "British,Troop,1,Marines"
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman"])
def test_the_template_whole_or_in_part_in_each_encoding(language, encoding):
    header, *rows = csv.reader(io.StringIO(export(builtin(), language, ",")))
    # With both languages, or with the columns of the other one deleted.
    for columns in (range(7), (0, 1, 2, 3, 4) if language == "en" else (0, 1, 2, 5, 6)):
        for part in (rows, *(rows[n : n + 10] + rows[n + 36 : n + 46] for n in range(0, 27, 6))):
            text = saved([[row[column] for column in columns] for row in (header, *part)], ";")
            assert cards(text.encode(encoding)) == cards(text)


def test_a_file_that_is_not_unicode_is_said_to_be():
    (remark,) = remarks((DECKS / "spanish.csv").read_text().encode("cp1252"))
    assert "read as Windows-1252" in remark


UNTIDY = {
    "title rows": lambda rows: saved([["My decks; v2"], [], ["Name", "Ana"], *rows]),
    "empty rows": lambda rows: saved(line for row in rows for line in (row, [], [""] * 6)),
    "margins": lambda rows: saved(["", *row, "", ""] for row in rows),
    "spaces": lambda rows: saved([f" {cell}\xa0" for cell in row] for row in rows),
    "spaces around quotes": lambda rows: saved(rows, "\t", quoting=csv.QUOTE_ALL).replace(
        "\t", " , "
    ),
    "column order": lambda rows: saved(row[::-1] for row in rows),
    "other columns": lambda rows: saved([*row, "notes", "id"] for row in rows),
    "capitals": lambda rows: saved([*map(str.upper, row[:3]), *row[3:]] for row in rows),
    "split accents": lambda rows: unicodedata.normalize("NFD", saved(rows)),
    "3.0": lambda rows: saved(forces(rows, ".0")),
    "3,0": lambda rows: saved(forces(rows, ",0"), ";"),
    "3,0 in quotes": lambda rows: saved(forces(rows, ",0")),
    "a spare comma after each card": lambda rows: saved([rows[0], *([*r, ""] for r in rows[1:])]),
    "a declared bar": lambda rows: "sep=|\n" + saved(rows, "|"),
    "two tables": lambda rows: saved(
        [*rows[:5], ["British deck"], *(r[::-1] for r in rows[:1] + rows[5:])]
    ),
    "totals and a note": lambda rows: saved([*rows, ["Total", "", "28", "", "20"], ["By Ana"]]),
    "all in one column": lambda rows: saved([line] for line in saved(rows, ";").splitlines()),
}


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.parametrize("way", UNTIDY)
def test_a_sheet_made_by_hand(sample, way):
    assert cards(UNTIDY[way](SAMPLES[sample])) == cards(saved(SAMPLES[sample]))


@pytest.mark.parametrize(
    "columns",
    ["name,name_es", "name,nombre", "Name (English),Nombre", "name_en,name", "nombre_en,nombre"],
)
def test_the_other_language(columns):
    deck_set = read(
        f"side,type,force,count,{columns}\namerican,fort,1,10,Wall,Muro\ningles,lider,1,10,,Howe".encode()
    ).deck_set
    names = [
        deck_set.faces[deck[0].id].name_in(language)
        for deck in deck_set.decks.values()
        for language in LANGUAGES
    ]
    assert names == ["Wall", "Muro", "Howe", "Howe"]


@pytest.mark.parametrize(
    ("word", "others"),
    [
        ("American", "Estadounidense|Norteamericanos|EE. UU.|U.S.A.|Patriots|Los colonos"),
        ("British", "Redcoats|The British|British Army|Gran Bretaña|Británicas|Bando inglés"),
        ("Leader", "Commander|General|Jefe"),
        ("Troop", "Infantry|Soldados"),
        ("Shoot", "Shot|Volley|Tiro"),
        ("Fort", "Fortification|Fortificación"),
        ("Attack", "Assault|Asalto"),
        ("Blunder", "Mistake|Errors|Fallo"),
        ("Strategy", "Tactics|Táctica"),
    ],
)
def test_other_words_for_a_side_or_a_type(word, others):
    for other in others.split("|"):
        assert cards(ENGLISH.replace(f"{word},", f"{other},")) == cards(ENGLISH)


@pytest.mark.parametrize("title", ["The charge of 1775", '"Patriots, charge!"'])
def test_a_title_may_use_those_words(title):
    assert cards(f"{title}\n{ENGLISH}{title}") == cards(ENGLISH)


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    "line",
    [
        "British, attack, at noon",
        "British, attack, at noon, in line, uphill",
        "Ingleses; ataque; 1775",
        "Americans, troops, Stark, 2",
        "# 1 of 3",
    ],
)
def test_a_quoted_text_of_several_lines(delimiter, line):
    rows = [*SAMPLES["english"], ["British", "Troop", 1, "Orders", 1, f"Howe wrote:\n{line}\nGo"]]
    assert cards(saved(rows, delimiter))["british"][-1]["text"] == f"Howe wrote: {line} Go"


@pytest.mark.parametrize(
    "rows",
    [
        'side,type,name,force\nAmerican,Leader,"Stark,4\nBritish,Leader,Howe",4',
        'side,type,force,name\n# American,Leader,4,"Stark\nBritish,Leader,4,Howe"',
    ],
)
def test_an_open_quotation_mark_never_hides_the_next_card(rows):
    assert faults(f"{rows}\n{ENGLISH}")[0].startswith("Row 2: A quotation mark")


def test_all_faults_come_at_once_with_their_rows():
    data = (DECKS / "faulty.csv").read_bytes()
    assert [fault.split(" ", 5)[1:5] for fault in faults(data)[:7]] == [
        ["2:", "The", "side", "is"],
        ["3:", "The", "type", "is"],
        ["3:", "The", "force", "is"],
        ["3:", "The", "card", "needs"],
        ["4:", "The", "British", "can't"],
        ["4:", "The", "force", "is"],
        ["4:", "The", "count", "is"],
    ]
    assert faults(data, "es")[7:] == [
        "Los británicos tienen 300 cartas, pero un mazo debe tener de 10 a 200."
    ]


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"PK\x03\x04" + bytes(99), "Save As"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), "Save As"),
        (b"PK\x03\x04" + bytes(400_000), "Save As"),
        ('\ufeff<?xml version="1.0"?>', "Save As"),
        (ENGLISH + ",,3,Total War", "Row 10: The side is empty"),
        (b"\x89PNG\x00\x00IHDR", "save it as “CSV UTF-8”"),
        ("", "No header"),
        (ENGLISH.replace("force", "cost"), "Row 1: The header lacks the column “force”"),
        (ENGLISH.replace("text", "fuerza"), "Row 1: The columns “force” and “fuerza” mean"),
        ("British,Troop,1,Early\n" + ENGLISH, "Row 1: This card is above the header"),
        (ENGLISH.replace("Minutemen", '"Minutemen'), "Row 3: A quotation mark"),
        (ENGLISH.replace("Minutemen", '"Minutemen').replace("Howe", 'Howe"'), "Row 3: A quotation"),
        (ENGLISH.replace("He led the", "He led, on the"), "Row 6: There are more cells"),
        (saved(SAMPLES["spanish"]).encode("cp850", "ignore"), "save it as “CSV UTF-8”"),
        (ENGLISH.encode("utf-16")[:-1], "save it as “CSV UTF-8”"),
        (ENGLISH + "British,Troop,3,5,2,,", "Row 10: There are more cells"),
        (ENGLISH + "British,Troop,3,Marines,1,Brave, and late,", "Row 10: There are more cells"),
        (
            ENGLISH.replace("count,text", "text,count") + "British,Troop,3,Howe, William,,",
            "Row 10: There are more cells",
        ),
        (ENGLISH + ",Troop,1,Merged cell", "Row 10: The side is empty. Write it in every row"),
        (ENGLISH + "British,,1,Merged cell", "Row 10: The type is empty"),
        (ENGLISH + "British,Troop,,Merged cell", "Row 10: The force is empty"),
        ("side,type,force,name\nBritish,Troop,1,Alone", "The British have only one card,"),
        (ENGLISH + ",,,Only a name", "Row 10: This row has only “Only a name”"),
        (ENGLISH + "Britsh,Strategy,1,Total War", "Row 10: The side"),
        (ENGLISH + "British Troop 3 Marines", "Row 10: This row has only"),
        (ENGLISH + "British,Troop,1,Many,1.000", "Row 10: The count"),
        (ENGLISH + "British,Troop,1,None,0", "Row 10: The count"),
        (ENGLISH + "British,Troop,1,Huge," + "9" * 9000, "Row 10: The count"),
        (ENGLISH + "British,Troop,1," + "x" * 41, "has 41 characters, and may have 40"),
        (ENGLISH + "British,Troop,1,Long,1," + "x" * 200_000, "may have 200"),
        (ENGLISH.replace("Minutemen,4", "Minutemen,3"), "The Americans have 9 cards"),
        (ENGLISH + "\n" * 262_144, "256 KB"),
        (ENGLISH + "a,b\n" * 600, "more faults"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_what_could_be_misread_is_refused_with_its_cause(data, says):
    assert says in " ".join(faults(data))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["=1+1", "'=1+1", "@x", "-1", "+", "'tis", '"Q", <b>; R', "Total"])
def test_an_export_keeps_names_as_text_and_reads_back_unchanged(language, name):
    deck_set = read(ENGLISH.encode()).deck_set
    deck_set.faces["A01"] = Face(name, name, name, name)
    text = export(deck_set, language, ";")
    assert not [
        c
        for row in csv.reader(io.StringIO(text), delimiter=";")
        for c in row
        if c[:1] in list("=+-@")
    ]
    assert cards(text) == deck_set.to_json()


@pytest.mark.parametrize(
    ("language", "header"), [("en", b'"side","type"'), ("es", b'"bando";"tipo"')]
)
def test_the_commands_export_and_check(tmp_path, language, header):
    file = tmp_path / "decks.csv"
    file.write_bytes(command("decks", "export", "--language", language).stdout_bytes)
    assert file.read_bytes().startswith(b"\xef\xbb\xbf" + header)
    assert json.loads(command("decks", "check", file, "--json").stdout) == builtin().to_json()
    failed = command("decks", "check", DECKS / "faulty.csv", "--json")
    assert (failed.exit_code, failed.stdout, len(failed.stderr.splitlines())) == (1, "", 8)


def test_endless_games_are_stopped_and_said_to_be():
    endless = DECKS / "endless.csv"
    result = json.loads(command("simulate", "--games", 100, "--decks", endless, "--json").stdout)
    assert result["stopped"] == 100 - result["american"] - result["british"] - result["draw"] > 0
    assert "alternate for ever" in command("simulate", "--games", 100, "--decks", endless).stdout


@pytest.mark.parametrize(("language", "says"), [("en", "a workbook"), ("es", "un libro")])
def test_the_command_calls_a_large_workbook_a_workbook(tmp_path, language, says):
    file = tmp_path / "decks.xlsx"
    file.write_bytes(b"PK\x03\x04" + bytes(400_000))
    failed = command("decks", "check", file, "--language", language)
    assert (failed.exit_code, says in failed.stderr) == (1, True)
