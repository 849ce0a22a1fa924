"""The folders are the layers, and imports point down."""

import ast
from importlib.util import resolve_name

import pytest

from app.paths import PACKAGE

# From the bottom up. A name covers all below it that has no line of its own.
LAYERS = [
    "engine",
    "paths",
    "priority",
    "network",
    "config",
    "wording",
    "db",
    "push",
    "tunnel",
    "decks",
    "records",
    "strategy",
    "rooms",
    "rooms.actions",
    "rooms.store",
    "rooms.live",
    "web.lanes",
    "web.log",
    "web.request",
    "web.render",
    "web",
    "cli",
]
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path.read_text()
    for path in PACKAGE.rglob("*.py")
    if path != PACKAGE / "__init__.py"
}


def imports(module, source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            parent = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            yield from (f"{parent}.{alias.name}" for alias in node.names)


def layer(module):
    holding = [name for name in LAYERS if f"{module}.".startswith(f"app.{name}.")]
    assert holding, f"{module} is in no layer"
    return LAYERS.index(max(holding, key=len))


def upward(module, source):
    ours = [name for name in imports(module, source) if name.startswith("app.")]
    return [name for name in ours if layer(name) > layer(module)]


def test_imports_point_down():
    assert [(module, name) for module in MODULES for name in upward(module, MODULES[module])] == []


@pytest.mark.parametrize(
    "line",
    ["import app.web.app", "from app import web", "from ...web import app", "from .. import live"],
)
def test_an_upward_import_is_caught_however_it_is_written(line):
    assert upward("app.rooms.store.load", line)


def test_the_engine_has_no_clock_no_io_and_no_dependency():
    engine = [module for module in MODULES if layer(module) == 0]
    used = {name.split(".")[0] for module in engine for name in imports(module, MODULES[module])}
    assert used <= {"app", "collections", "dataclasses", "functools", "hashlib", "typing"}
