"""The browser's scripts: which folder may import which, and what minifying does to them."""

import re

import pytest

from app.paths import STATIC
from app.web.render.assets import minify

FOLDERS_FROM_THE_BOTTOM = ["lib", "network", "table", "page"]
SCRIPTS = sorted((STATIC / "js").glob("*/*.js"))


def test_a_script_imports_only_from_its_own_folder_and_those_below():
    height = FOLDERS_FROM_THE_BOTTOM.index
    imports = [
        (script, (script.parent / target).resolve())
        for script in SCRIPTS
        for target in re.findall(r'"(\.[^"]+\.js)"', script.read_text("utf-8"))
    ]
    assert imports
    assert [(a, b) for a, b in imports if height(b.parent.name) > height(a.parent.name)] == []


@pytest.mark.parametrize("text", ['"image/*"', "`${folder}/*`", '"https://a.test"', "/a/*2"])
def test_minifying_removes_comments_and_keeps_code_that_looks_like_one(text):
    source = f"  const a = {text};\n  run(a);\n  /**\n   * Why.\n   */\n  // Why.\n  stop();"
    assert minify(source.encode()).decode() == f"const a = {text};\nrun(a);\nstop();"


def test_no_string_spans_lines_since_minifying_would_change_it():
    for script in [*SCRIPTS, *STATIC.glob("js/*.js")]:
        for line in minify(script.read_bytes()).splitlines():
            assert line.count(b"`") % 2 == 0 and not line.endswith(b"\\"), (script, line)


def test_no_string_in_a_style_sheet_has_a_mark_whose_spaces_are_removed():
    strings = [
        text
        for sheet in STATIC.rglob("*.css")
        for text in re.findall(rb'"[^"\n]*"', minify(sheet.read_bytes()))
    ]
    assert strings and [text for text in strings if re.search(rb"[{};:,]", text)] == []
