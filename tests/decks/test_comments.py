"""Rows that are commented out, and marks that make no comment."""

import pytest

from tests.decks.files import cards, faults, remarks, sizes
from tests.support.games import DECKS

ENGLISH = (DECKS / "english.csv").read_text()
HEADER, BODY = ENGLISH.split("\n", 1)
WALL = "American,Fort,3,Wall,4"
NAME_FIRST = "name,side,type,force,count\nMen,American,Troop,2,10\nFoot,British,Troop,2,10\n"
FORCE_FIRST = "force,side,type,name,count\n2,American,Troop,Men,10\n2,British,Troop,Foot,10\n"
ID_FIRST = "#,side,type,force,name,count\n1,American,Troop,2,Men,10\n2,British,Troop,2,Foot,10\n"


@pytest.mark.parametrize(
    ("clean", "row"),
    [
        *((ENGLISH, mark + WALL) for mark in ("# ", "#", "  ## ", "//", "-- ", ";", "% ", "REM ")),
        (ENGLISH, f"/* {WALL} */"),
        (ENGLISH, f"<!-- {WALL} -->"),
        (ENGLISH, f"#,{WALL}"),
        (ENGLISH, f'"# {WALL}",,,,,'),
        (ENGLISH, '# "American","Fort","3","Wall, stone","4"'),
        (ENGLISH, "American,#Fort,3,Wall,4"),
        (ENGLISH, "# A Fort of 3 was too strong, so it is gone"),
        (ENGLISH, "# side,type,count,name,force"),
        (NAME_FIRST, "# Wall,American,Fort,3,4"),
        (NAME_FIRST, "Wall,# American,Fort,3,4"),
        (NAME_FIRST, "#Forts"),
        (FORCE_FIRST, "#3,American,Fort,Wall,4"),
        (ID_FIRST, f"# 3,{WALL}"),
        (ID_FIRST, f"#,{WALL}"),
    ],
    ids=lambda value: value[:16],
)
def test_a_comment_is_skipped_with_a_remark(clean, row):
    header, body = clean.split("\n", 1)
    data = f"{header}\n{row}\n{body}"
    assert cards(data) == cards(clean)
    assert "Row 2 was skipped as a comment." in remarks(data)


def test_comments_above_the_header_and_around_several_rows():
    data = f"# {WALL}\n{HEADER}\n/*\n{WALL}\n{WALL}\n*/\n{BODY}"
    assert cards(data) == cards(ENGLISH)
    assert remarks(data) == ["5 rows were skipped as comments: 1, 3, 4, 5, 6"]


@pytest.mark.parametrize(
    "data",
    [
        *(ENGLISH + mark + WALL for mark in ("*", "' ", "!", "- ")),
        NAME_FIRST + "#Wall,American,Fort,3,4",
        f"{ID_FIRST}#3,{WALL}",
    ],
    ids=lambda data: data[-26:],
)
def test_a_mark_that_may_be_a_comment_is_a_fault(data):
    said = faults(data)[0]
    assert said.startswith(f"Row {len(data.splitlines())}: ") and "a comment" in said


@pytest.mark.parametrize(
    "data",
    [
        ENGLISH + "American,Fort,3,# Wall,4,// Built overnight",
        ENGLISH + "'American','Fort',3,Wall,4",
        ENGLISH + "**American**,Fort,3,Wall,4",
        ENGLISH + "🇺🇸 American,Fort,3,Wall,4",
        f"# {ENGLISH}{WALL}",
        (ENGLISH + WALL).replace("\n", "\n- "),
        NAME_FIRST + "#1 Battery,American,Fort,3,4",
        NAME_FIRST + "'Tis a Wall,American,Fort,3,4",
        f"{ID_FIRST}3,{WALL}".replace("\n", "\n#"),
        f"{ID_FIRST}--,{WALL}",
    ],
    ids=lambda data: data[-26:],
)
def test_other_marks_leave_a_card_in_the_deck(data):
    assert sizes(data) == [14, 10]


def test_a_spreadsheets_error_is_no_comment():
    assert faults(ENGLISH + "#REF!,Fort,3,Wall,4")[0].startswith("Row 10: The side is “#REF!”")
