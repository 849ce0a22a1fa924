"""Turning typed rows into statements for `Database.commit`.

The writer runs plain statements rather than an ORM session, which would cost a move far more CPU.
Each statement is built once, since SQLAlchemy is slow to build one and quick to run it again.
"""

from collections.abc import Mapping
from functools import cache

from sqlalchemy import Executable, Table, bindparam, delete, update
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import SQLModel

Write = tuple[Executable, Mapping[str, object]]


def insert_row(row: SQLModel) -> Write:
    return _insert(type(row)), row.model_dump()


def save_row(row: SQLModel) -> Write:
    """Insert the row, or overwrite the one that has its primary key."""
    return _upsert(type(row)), row.model_dump()


def update_row(row: SQLModel, exclude: set[str]) -> Write:
    """Update the row that has this primary key, except for the columns in `exclude`."""
    keys = key_columns(type(row))
    where = {f"where_{name}": getattr(row, name) for name in keys}
    return _update(type(row)), row.model_dump(exclude={*exclude, *keys}) | where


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
