"""Styles and scripts keep to iOS 15.4, Chrome 105 and Firefox 115; pictures to their budget."""

import gzip
import re
from xml.etree import ElementTree

import pytest

from app.paths import STATIC, TEMPLATES
from app.web.render.assets import assets

# What at least one of the three lacks, with a sample that each pattern must catch.
TOO_NEW = {
    "css": {
        r"light-dark\(|color-mix\(|oklch\(": "color: light-dark(#000, #fff)",
        r":has\(|:popover-open|:user-(in)?valid|:nth-child\([^)]* of ": "a:has(b) {}",
        r"&|@starting-style|@container|@property|@scope": "a { &:hover {} }",
        r"(?m)^(?![ @])[^{}\n]*\{[^{}]*\{": "a {\n  b { top: 0 } }",
        r"@media[^{]*([<>]|scripting)": "@media (width < 3em) {}",
        r"\d(dvh|lvh|cq[whib]|lh)\b|(?<!: 100)(?<=\d)svh": "a { top: 50svh }",
        r"subgrid|text-wrap|field-sizing|content-visibility|overflow: clip": "a { overflow: clip }",
        r'content: "[^"]*" /': 'a { content: "x" / "" }',
    },
    "js": {
        r"AbortSignal\.(timeout|any)\(": "AbortSignal.timeout(1)",
        r"\.(toSorted|toReversed|toSpliced|union|intersection)\(": "a.toSorted()",
        r"checkVisibility|requestSubmit|startViewTransition": "a.requestSubmit()",
        r"groupBy|withResolvers|URL\.(canParse|parse)|Popover": "Object.groupBy()",
        r"\.aria[A-Z]|:has\(|\(\?<[=!]|requestIdleCallback|scrollend": "a.ariaLabel = 1",
    },
    "html": {r"\bpopover|<search|\binert\b": "<p popover>"},
}


def sources(kind):
    paths = (TEMPLATES if kind == "html" else STATIC).rglob(f"*.{kind}")
    return {path.name: path.read_text() for path in paths if "vendor" not in path.parts}


@pytest.mark.parametrize(("kind", "pattern"), [(k, p) for k in TOO_NEW for p in TOO_NEW[k]])
def test_nothing_is_too_new(kind, pattern):
    assert re.search(pattern, TOO_NEW[kind][pattern])
    code = {name: re.sub(r"(?s)/\*.*?\*/", "", text) for name, text in sources(kind).items()}
    assert [name for name in code if re.search(pattern, code[name])] == []


def test_each_builtin_card_has_its_own_picture_and_all_are_at_most_150_kb():
    pictures = {name: asset.body for name, asset in assets().items() if name.startswith("cards/")}
    places = sorted(name[:-4].split("-")[0] for name in pictures)
    assert places == [
        f"cards/{side}/{n:02}" for side in ("american", "british") for n in range(1, 37)
    ]
    assert len(set(pictures.values())) == 72
    assert all(
        ElementTree.fromstring(body).get("viewBox") == "0 0 120 90" for body in pictures.values()
    )
    assert sum(len(gzip.compress(body, 5)) for body in pictures.values()) <= 150_000
