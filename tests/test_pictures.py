"""The pictures keep to their budget."""

import gzip
import struct
from xml.etree import ElementTree

from app.engine.phases import FIRST_PHASE, Honours, endings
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


def jpeg_size(body: bytes) -> tuple[int, int]:
    """Width and height, from the first segment that starts a frame."""
    at = 2
    while body[at + 1] not in (0xC0, 0xC2):
        at += 2 + int.from_bytes(body[at + 2 : at + 4], "big")
    height, width = struct.unpack_from(">HH", body, at + 5)
    return width, height


def test_each_ending_has_its_own_picture_of_at_most_9_kb_and_preview_under_45_kb():
    names = ["resigned"] + [
        f"{end.american or 'none'}-{end.british or 'none'}"
        for end in endings(FIRST_PHASE, Honours())
    ]
    files = {name: asset.body for name, asset in assets().items() if name.startswith("endings/")}
    assert set(files) == {f"endings/{name}.{kind}" for name in names for kind in ("svg", "jpg")}
    assert len(set(files.values())) == len(files)
    for name in names:
        picture, preview = files[f"endings/{name}.svg"], files[f"endings/{name}.jpg"]
        assert ElementTree.fromstring(picture).get("viewBox") == "0 0 240 160", name
        assert len(gzip.compress(picture, 5)) <= 9_000, name
        assert jpeg_size(preview) == (720, 378), name
        assert len(preview) < 45_000, name
