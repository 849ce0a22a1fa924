"""Turning typed rows into statements for `Database.commit`.

The writer runs plain statements rather than an ORM session, which would cost a move far more CPU.
Each statement is built once, since SQLAlchemy is slow to build one and quick to run it again.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple, ParamSpec, cast

from sqlalchemy import Executable, Table, bindparam, delete, update
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import SQLModel

Write = tuple[Executable, Mapping[str, object]]
P = ParamSpec("P")


class NewRow(NamedTuple):
    """A row to be written: its table's model, and a value for each column."""

    model: type[SQLModel]
    values: Mapping[str, object]


def new_row(model: Callable[P, SQLModel], /, *_: P.args, **values: P.kwargs) -> NewRow:
    """Use `new_row(MoveRow, side=...)` in place of `MoveRow(side=...)`. mypy checks both alike.

    An instance of a model is tracked by the ORM, and making those took a tenth of a move's CPU.
    """
    return NewRow(cast(type[SQLModel], model), values)


def insert_row(row: NewRow) -> Write:
    return _insert(row.model), row.values


def save_row(row: NewRow) -> Write:
    """Insert the row, or overwrite the one that has its primary key."""
    return _upsert(row.model), row.values


def update_row(row: NewRow, exclude: set[str]) -> Write:
    """Update the row that has this primary key, except for the columns in `exclude`."""
    keys = key_columns(row.model)
    values = {name: value for name, value in row.values.items() if name not in exclude}
    where = {f"where_{name}": values.pop(name) for name in keys}
    return _update(row.model), values | where


def delete_row(model: type[SQLModel], **where: object) -> Write:
    """Delete the rows whose columns have these values."""
    return delete(model).filter_by(**where), {}


@cache
def key_columns(model: type[SQLModel]) -> tuple[str, ...]:
    return tuple(column.name for column in _table(model).primary_key)


def _table(model: type[SQLModel]) -> Table:
    return SQLModel.metadata.tables[str(model.__tablename__)]


@cache
def _insert(model: type[SQLModel]) -> Executable:
    return insert(_table(model))


@cache
def _upsert(model: type[SQLModel]) -> Executable:
    # INSERT OR REPLACE would delete the old row first, and with it every row that refers to it.
    statement, keys = insert(_table(model)), key_columns(model)
    return statement.on_conflict_do_update(index_elements=keys, set_=statement.excluded)


@cache
def _update(model: type[SQLModel]) -> Executable:
    keys = _table(model).primary_key
    return update(_table(model)).where(*(key == bindparam(f"where_{key.name}") for key in keys))
