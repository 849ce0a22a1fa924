"""Columns by other names, and the remarks on what is left out."""

import pytest

from tests.decks.files import cards, faults, remarks, saved, sizes
from tests.support.games import DECKS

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


def test_a_number_that_is_read_as_copies_is_said_to_be():
    data = table(("number", [1, 2, 3, 2, 2] * 4))
    assert sizes(data) == [20, 20]
    assert "“number”, was read as the number of copies" in remarks(data)[0]


@pytest.mark.parametrize(
    ("kept", "ignored", "says"),
    [
        ([], ("notes", "x"), "Column E, “notes”, was ignored"),
        ([], ("", ["x"] + [""] * 19), "Column E was ignored"),
        ([], ("number", range(1, 21)), "seems to number"),
        ([], ("Número", [*range(1, 11)] * 2), "seems to number"),
        ([], ("number", [4, 9, 1, 7, 2, 12, 3, 8, 5, 5] * 2), "seems to number"),
        ([], ("number", range(1001, 1021)), "Row 2: “1001” is not a number of copies"),
        ([], ("quantity", 21), "over 200 cards"),
        ([], ("quantity", [2] * 19 + [0]), "Row 21: “0” is not"),
        ([], ("qty", ["a few"] + [2] * 19), "Row 2: “a few” is not"),
        ([], ("description", ["x"] * 19 + ["x" * 201]), "Row 21: The text is over 200"),
        ([], ("strength", 9), "another column"),
        ([], ("army", "Continental"), "another column"),
        ([], ("título", "Coronel"), "another column"),
        ([("count", 2)], ("quantity", 3), "“quantity”, was ignored: another column"),
        ([("qty", 2)], ("number", range(1, 21)), "“number”, was ignored"),
        ([("text", "a")], ("description", "b"), "another column"),
        ([("text", "a")], ("descripción", "b"), "another column"),
    ],
)
def test_a_column_that_is_ignored_is_named(kept, ignored, says):
    for data in (table(*kept, ignored), table(ignored, *kept)):
        assert cards(data) == cards(table(*kept))
        (remark,) = remarks(data)
        assert says in remark


def test_copies_that_overfill_a_deck_only_with_another_table():
    data = table(("qty", 20)) + "side,type,force,name\nBritish,Troop,1,Marines"
    assert sizes(data) == [10, 11]
    assert "over 200 cards" in remarks(data)[0]


def test_a_refusal_names_the_column_that_might_have_filled_the_deck():
    assert "“stack”, was ignored" in faults(ENGLISH.replace("count", "stack"))[-1]


def test_what_holds_nothing_needs_no_remark():
    data = table(("notes", ""), ("", " "), ("number", ""))
    assert remarks(f"sep=,\n\n,,,\n{data}\n{data}") == []


def test_skipped_rows_are_named():
    data = f"Army,Class,Points,Title\nBy Ana,1775\n{table(('description', ''))}"
    data += "Total,,40\n,,,,Only a note\n"
    assert cards(data) == cards(table())
    assert remarks(data) == ["4 rows were skipped as titles, notes or totals: 1, 2, 24, 25"]
    assert remarks("Mis mazos\n" + ENGLISH, "es") == [
        "Se omitió la fila 1 porque parece un título, una nota o un total."
    ]


def test_remarks_are_bounded():
    said = remarks(table(*[("", "x")] * 300) + "A note\n" * 900)
    assert (len(said), said[22]) == (52, "Column AA was ignored: it has no header.")
    assert said[-2].startswith("250 more columns")
    assert said[-1].startswith("900 rows") and said[-1].endswith("40, 41…")


COUNT_LAST = "side,type,name,force,count\nAmerican,Troop,A,3,10\nBritish,Troop,B,3,10\n"


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (COUNT_LAST + "British,Troop,C,9,0,", "Row 4: “9,0” may be the force"),
        (COUNT_LAST + "British,Troop,C,9, 00, ", "Row 4: “9,0” may be the force"),
        (COUNT_LAST.replace("count", "count,text") + "British,Troop,C,9,0,,", "Row 4: “9,0” may"),
        (
            COUNT_LAST.replace("count", "cost,count").replace(",10", ",1,10")
            + "British,Troop,C,9,0,2,",
            "Row 4: “9,0” may",
        ),
        ((COUNT_LAST + "British,Troop,C,9,0,").replace(",", ";"), "Row 4: There is a 0 after"),
        (COUNT_LAST + "British,Troop,C,9,0", "Row 4: The count is “0”"),
    ],
)
def test_a_zero_that_may_be_a_decimal_or_the_copies_is_refused(data, says):
    assert faults(data)[0].startswith(says)


@pytest.mark.parametrize(
    ("data", "copies"),
    [
        (COUNT_LAST + "British,Troop,C,9,0,2", 2),
        (COUNT_LAST + "British,Troop,C,9,0,2,0", 2),
        (COUNT_LAST + 'British,Troop,C,"9,0",', 1),
        (COUNT_LAST.replace("3,", "3,0,") + "British,Troop,C,9,0,", 1),
        (COUNT_LAST.replace("count", "count,text") + "British,Troop,C,9,0,2,", 2),
        (COUNT_LAST.replace("count", "qty") + "British,Troop,C,9,0,2,0", 2),
    ],
)
def test_a_zero_that_can_only_be_a_decimal(data, copies):
    assert [card["force"] for card in cards(data)["british"][10:]] == [9] * copies


def test_a_zero_that_became_a_name_is_remarked_on():
    data = table(("text", "")) + "British,Troop,3,0,Marines"
    assert cards(data)["british"][-1]["name"] == "0"
    assert remarks(data)[0].startswith("Row 22: a name or a text was read as “0”")


def test_such_a_zero_under_a_synonym_costs_only_the_column():
    data = "side,type,name,force,qty\n" + "American,Troop,A,3,2\nBritish,Troop,B,3,2\n" * 10
    data += "British,Troop,C,9,0,"
    assert sizes(data) == [10, 11]
    assert remarks(data)[0].startswith("Row 22: “9,0” may be one number or two")
