"""The pictures keep to their budget."""

import gzip
from xml.etree import ElementTree

from app.web.render.assets import assets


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
