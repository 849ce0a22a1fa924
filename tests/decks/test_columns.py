"""Columns by other names, and the remarks on what is left out."""

import re

import pytest

from app.decks import words
from tests.decks.files import cards, faults, remarks, saved, sizes
from tests.support.games import DECKS
from tests.support.server import ROOT

ENGLISH = (DECKS / "english.csv").read_text()
BODY = ENGLISH.split("\n", 1)[1]


def table(*columns):
    """Ten rows a side, with more columns: each a header and one value, or twenty."""
    rows = [["side", "type", "force", "name"]]
    rows += [
        [side, "Troop", 2, f"Company {n}"] for side in ("American", "British") for n in range(10)
    ]
    for header, values in columns:
        cells = [values] * 20 if isinstance(values, str | int) else values
        for row, cell in zip(rows, [header, *cells], strict=True):
            row.append(cell)
    return saved(rows)


@pytest.mark.parametrize(
    ("count", "text"),
    [("quantity", "description"), ("Qty.", "Flavour text"), ("Unidades", "Descripción")],
)
def test_copies_and_text_by_other_names(count, text):
    data = table((count, 3), (text, "Some story"))
    assert (sizes(data), remarks(data)) == ([30, 30], [])
    assert {card["text"] for card in cards(data)["british"]} == {"Some story"}


@pytest.mark.parametrize(
    "header",
    [
        "Army,Kind,Strength,Title,Amount,Story",
        "faction,Card type,power,Card name,No. of copies,desc",
        "Ejército,Clase,Poder,Carta,Nº de copias,Historia",
        "side,type,strength,name,count,text",
    ],
)
def test_every_column_by_another_name(header):
    assert (cards(f"{header}\n{BODY}"), remarks(f"{header}\n{BODY}")) == (cards(ENGLISH), [])


@pytest.mark.parametrize(
    "headers",
    [("description", "descripción"), ("text", "description_es"), ("description_en", "description")],
)
def test_descriptions_in_two_languages(headers):
    card = cards(table(*zip(headers, ("Wall", "Muro"), strict=True)))["american"][0]
    assert (card["text"], card["text_es"]) == ("Wall", "Muro")


@pytest.mark.parametrize("title", ["number", "Número", "Num."])
@pytest.mark.parametrize("values", [2, range(1, 21)])
def test_a_number_column_is_refused_unless_another_gives_the_copies(title, values):
    (said,) = faults(table((title, values)))
    assert said.startswith(f"Row 1: The column “{title}” may hold") and "rename it “count”" in said
    data = table((title, values), ("qty", 3))
    assert sizes(data) == [30, 30]
    assert remarks(data)[0].startswith(f"Column 5 ({title}) was ignored")


@pytest.mark.parametrize(("title", "named"), [("notes", "5 (notes)"), ("", "5")])
def test_a_column_that_is_ignored_is_named(title, named):
    data = table((title, ["x"] + [""] * 19))
    assert cards(data) == cards(table())
    (remark,) = remarks(data)
    assert remark.startswith(f"Column {named} was ignored")


@pytest.mark.parametrize("title", ["count", "quantity", "Qty.", "unidades"])
@pytest.mark.parametrize("cell", ["3x", "0", "a few", "2,5", "1001"])
def test_bad_copies_are_a_fault_under_any_name(title, cell):
    (said,) = faults(table((title, [3] * 19 + [cell])))
    assert said.startswith(f"Row 21: The count is “{cell}”")


@pytest.mark.parametrize(
    ("columns", "says"),
    [
        ([("description", ["x"] * 19 + ["x" * 201])], "Row 21: A text has 201"),
        ([("quantity", 21)], "The Americans have 210 cards"),
        ([("strength", 9)], "Row 1: The columns “force” and “strength” mean the same"),
        ([("count", 2), ("quantity", 3)], "Row 1: The columns “count” and “quantity”"),
        ([("description", "a"), ("text", "b")], "Row 1: The columns “description” and “text”"),
    ],
)
def test_a_listed_name_always_means_its_column(columns, says):
    assert faults(table(*columns))[0].startswith(says)


@pytest.mark.parametrize(
    ("title", "value"),
    [("points", 7), ("Puntos", 7), ("deck", "Base set"), ("class", "Rare"), ("card name", "x")],
)
def test_a_fallback_name_gives_way_to_the_columns_own(title, value):
    data = table((title, value))
    reversed_columns = saved(line.split(",")[::-1] for line in data.splitlines())
    assert cards(data) == cards(reversed_columns) == cards(table())
    assert remarks(data)[0].startswith(f"Column 5 ({title}) was ignored")


def test_the_manual_lists_every_name_of_a_column_and_no_other():
    def names(text):
        return {words.normalized(name) for name in text.split(",")}

    manual = (ROOT / "docs/decks.md").read_text()
    section = manual.partition("### Other names for the columns")[2].partition("\n## ")[0]
    titles, fallbacks = {}, {}
    for own, also, fallback in re.findall(r"(?m)^\| (`.*) \| (.*) \| (.*) \|$", section):
        column = own.split("`")[1]
        titles |= dict.fromkeys(names(own) | names(also), column)
        fallbacks |= dict.fromkeys(names(fallback), column)
    assert (titles, fallbacks) == (words.TITLES, words.FALLBACK_TITLES)
    assert names(section.rpartition(":")[2].replace(" or ", ",")) == set(words.LANGUAGE_WORDS)
    numbers = re.search(r"\| A (`number`.*) column,", manual)[1]
    assert names(numbers.replace(" or ", ",")) == set(words.NUMBER_WORDS)


def test_a_refusal_names_the_column_that_might_have_filled_the_deck():
    assert "(stack) was ignored" in faults(ENGLISH.replace("count", "stack"))[-1]


def test_what_holds_nothing_needs_no_remark():
    data = table(("notes", ""), ("", " "))
    assert remarks(f"sep=,\n\n,,,\n{data}\n{data}") == []


def test_skipped_rows_are_named():
    data = f"Our decks\nBy Ana,1775\n{table(('description', ''))}"
    data += "Total,,40\n,,,,Only a note\n"
    assert cards(data) == cards(table())
    assert remarks(data) == ["4 rows were skipped as titles, notes or totals: 1, 2, 24, 25"]
    assert remarks("Mis mazos\n" + ENGLISH, "es") == [
        "Se omitió la fila 1 porque parece un título, una nota o un total."
    ]


def test_remarks_are_bounded():
    said = remarks(table(*[("", "x")] * 300) + "A note\n" * 900)
    assert len(said) == 2
    assert said[0].startswith("300 columns were ignored: 5, 6") and "23, 24…" in said[0]
    assert said[-1].startswith("900 rows") and said[-1].endswith("40, 41…")


@pytest.mark.parametrize(
    ("header", "row", "says"),
    [
        ("side,type,force,name,text", "American,Fort,2,5,Fence", "The name “5” is only a number"),
        ("bando,tipo,fuerza,nombre,texto", "American,Fort,3,0,Valla", "The name “0” is only"),
        ("side,type,force,name,name_es", "American,Fort,2,Fence,1775", "The name “1775” is only"),
        ("side,type,name,force,text", "American,Fort,Fence,2,5", "“2,5” may be one number"),
        ("side,type,force,name,qty,story", "American,Fort,2,Fence,1,000", "“1,000” may be one"),
        ("side,type,force,name", "American,Fort,3,0,Fence", "There are more cells"),
        ("side,type,name,force,count", "American,Fort,Fence,9,0,2", "There are more cells"),
        ("side,type,name,force,qty", "American,Fort,Fence,2,5,", "There are more cells"),
        ("side,type,name,force,count", "American,Fort,Fence,9,0", "The count is “0”"),
        ("name,force,side,type", "Militia,2,American,0", "The type is “0”"),
    ],
)
def test_a_row_that_could_be_read_in_two_ways_is_one_fault(header, row, says):
    (said,) = faults(f"{header}\n{row}\n{table()}")
    assert said.startswith(f"Row 2: {says}")


def test_a_year_may_be_a_text():
    assert cards(ENGLISH + "British,Troop,3,47th Foot,1,1775")["british"][-1]["text"] == "1775"
