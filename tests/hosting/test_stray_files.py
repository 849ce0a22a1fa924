"""Files that are not this release's do no harm, and none of this release's is left out."""

import shutil

import pytest

from app import paths
from app.db import backups
from app.db.connection import FILE_NAME
from app.db.migrate import migrate
from app.db.versions import latest_version, version_at
from app.i18n import messages
from app.web.render import assets

# What Finder, Explorer, an editor or a program that syncs folders leaves.
LITTER = [
    ".DS_Store",
    "Thumbs.db",
    "desktop.ini",
    "._{0}{1}",
    "{0} copy{1}",
    "{0} (1){1}",
    "{0}{1}~",
]
LEFT_BY_1_1_0 = ["css/review.css", "css/start.css", "js/hand.js"]


def littered(folder, copy):
    shutil.copytree(folder, copy, ignore=shutil.ignore_patterns("__pycache__"))
    for one in {file.parent: file for file in copy.rglob("*.*")}.values():
        for name in LITTER:
            one.with_name(name.format(one.stem, one.suffix)).write_bytes(b"\0\5\x16\7\xff")
    return copy


def test_the_same_files_are_served(tmp_path, monkeypatch):
    served, version = assets.assets(), assets.site_version()
    monkeypatch.setattr(assets, "STATIC", littered(paths.STATIC, tmp_path / "static"))
    monkeypatch.setattr(assets, "TEMPLATES", littered(paths.TEMPLATES, tmp_path / "templates"))
    for name in LEFT_BY_1_1_0:
        (assets.STATIC / name).write_text("an old release's")
    assert (assets.assets.__wrapped__(), assets.site_version.__wrapped__()) == (served, version)


def test_the_same_words_are_said(tmp_path, monkeypatch):
    littered(paths.PACKAGE / "i18n/locales", tmp_path / "i18n/locales")
    monkeypatch.setattr(messages, "PACKAGE", tmp_path)
    assert messages._bundle.__wrapped__("es").has_message("phase-1")


def test_a_first_start_makes_the_same_database(tmp_path, monkeypatch):
    latest = latest_version()
    monkeypatch.setattr(paths, "MIGRATIONS", littered(paths.MIGRATIONS, tmp_path / "migrations"))
    (tmp_path / "backups").mkdir()
    for name in ("backups/Thumbs.db", "backups/._2026-06-17-031500.db", "before-0007 copy.db"):
        (tmp_path / name).touch()
    migrate(tmp_path / FILE_NAME)
    assert (version_at(tmp_path / FILE_NAME), backups.kept_in(tmp_path)) == (latest, [])


def names_in(folder, pattern):
    return {file.relative_to(folder).as_posix() for file in folder.glob(pattern)}


def test_each_style_sheet_is_named_in_assets_py_and_each_script_is_imported():
    assert names_in(paths.STATIC / "css", "**/[!.]*.css") == {
        *(f"{name}.css" for name in assets._SITE_STYLES.split()),
        *(f"pages/{name}.css" for name in assets._PAGE_STYLES.split()),
    }
    assert names_in(paths.STATIC / "js", "**/[!.]*.js") == {
        name.partition("/")[2] for name in assets.assets() if name.startswith("js-")
    }


@pytest.mark.parametrize(
    ("folder", "suffixes"),
    [
        (paths.STATIC, assets._MEDIA_TYPES),
        (paths.TEMPLATES, [".html", ".svg"]),
        (paths.MIGRATIONS, [".py"]),
        (paths.PACKAGE / "i18n/locales", [".ftl"]),
    ],
)
def test_each_of_our_files_has_a_name_and_a_type_that_are_read(folder, suffixes):
    ours = {file for file in folder.rglob("[!.]*.*") if file.suffix != ".pyc"}
    assert ours == set(paths.shipped_in(folder, *suffixes))
