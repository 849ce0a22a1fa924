"""The server's Web Push keys. Made once, and kept in the database so that backups hold them."""

from sqlalchemy import Engine
from sqlmodel import Session, select

from app.db.tables import PushKeysRow

from . import pusher


def push_keys(engine: Engine) -> pusher.Keys:
    with Session(engine, expire_on_commit=False) as session, session.begin():
        row = session.exec(select(PushKeysRow)).first()
        if row is None:
            session.add(row := PushKeysRow(**pusher.new_keys()._asdict()))
    return pusher.Keys(row.private, row.public, row.for_browsers)
