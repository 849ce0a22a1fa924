"""The server's Web Push keys. Made once, and kept in the database so that backups hold them."""

from sqlalchemy import Engine
from sqlmodel import Session, select

from app.db.tables import PushKeysRow


def new_keys() -> PushKeysRow:
    from webpush.vapid import VAPID

    private, public, for_browsers = VAPID.generate_keys()
    return PushKeysRow(private=private.decode(), public=public.decode(), for_browsers=for_browsers)


def push_keys(engine: Engine) -> PushKeysRow:
    with Session(engine, expire_on_commit=False) as session, session.begin():
        session.add(keys := session.exec(select(PushKeysRow)).first() or new_keys())
    return keys
