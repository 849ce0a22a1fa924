"""The layers are the rows of the table in docs/code.md, and imports point down."""

import ast
import re
from importlib.util import resolve_name
from pathlib import Path

import pytest

from app.paths import PACKAGE

MANUAL = Path(__file__).parent.parent / "docs" / "code.md"


def read_layers():
    """Map each name in the table, such as "app.web.log", to its row's height above the bottom."""
    table = next(
        part for part in MANUAL.read_text("utf-8").split("\n\n") if "| `engine/` |" in part
    )
    rows = table.splitlines()[2:]
    return {
        "app." + path.removesuffix(".py").rstrip("/").replace("/", "."): height
        for height, row in enumerate(reversed(rows))
        for path in re.findall("`(.+?)`", row.split("|")[1])
    }


LAYERS = read_layers()
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path.read_text()
    for path in PACKAGE.rglob("*.py")
}


def imports(module, source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            parent = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            yield from (f"{parent}.{alias.name}" for alias in node.names)


def row_name(module):
    """A folder's row covers all in it that has no row of its own."""
    holding = [name for name in LAYERS if f"{module}.".startswith(f"{name}.")]
    assert holding, f"{module} has no row in docs/code.md"
    return max(holding, key=len)


def layer(module):
    return LAYERS[row_name(module)]


def upward(module, source):
    ours = [name for name in imports(module, source) if name.startswith("app.")]
    return [name for name in ours if layer(name) > layer(module)]


def test_imports_point_down():
    assert [(module, name) for module in MODULES for name in upward(module, MODULES[module])] == []


def test_the_table_names_every_module_and_nothing_else():
    modules = [module for module in MODULES if not module.endswith(".__init__")]
    assert {row_name(module) for module in modules} == set(LAYERS)


@pytest.mark.parametrize(
    "line",
    [
        "import app.web.app",
        "from app import cli",
        "from ...web import app",
        "from ...views import room",
    ],
)
def test_an_upward_import_is_caught_however_it_is_written(line):
    assert upward("app.rooms.store.load", line)


def test_the_engine_has_no_clock_no_io_and_no_dependency():
    engine = [module for module in MODULES if module.startswith("app.engine.")]
    used = {name.split(".")[0] for module in engine for name in imports(module, MODULES[module])}
    pure = {"collections", "dataclasses", "functools", "hashlib", "itertools", "typing"}
    assert used <= pure | {"app"}
