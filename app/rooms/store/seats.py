"""Seats on disk, with their browsers and recovery links."""

from collections.abc import Collection, Iterator

from sqlalchemy import Integer, String, bindparam
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, delete, insert, select

from app.db.database import Write
from app.db.tables import HolderRow, RecoveryRow, SeatRow
from app.rooms.room import Room
from app.rooms.seat import Recovery, Seat, SeatBrowser, SignIn

_ROOM, _SEAT = bindparam("room", type_=String), bindparam("seat", type_=Integer)
_SET_SEAT = insert(SeatRow).prefix_with("OR REPLACE")
_SET_HOLDER = insert(HolderRow).prefix_with("OR REPLACE")
_SET_RECOVERY = insert(RecoveryRow).prefix_with("OR REPLACE")
_DELETE_HOLDER = delete(HolderRow).where(
    col(HolderRow.room) == _ROOM,
    col(HolderRow.seat) == _SEAT,
    col(HolderRow.browser) == bindparam("browser"),
)
_DELETE_RECOVERY = delete(RecoveryRow).where(
    col(RecoveryRow.room) == _ROOM, col(RecoveryRow.seat) == _SEAT
)


def load_seats(session: Session, room_id: str) -> tuple[Seat, ...]:
    holders = session.exec(select(HolderRow).where(HolderRow.room == room_id)).all()
    recoveries = {
        row.seat: Recovery(row.key, row.ended_address, _sign_in(row.voided_browser, row.voided_at))
        for row in session.exec(select(RecoveryRow).where(RecoveryRow.room == room_id))
    }
    rows = session.exec(select(SeatRow).where(SeatRow.room == room_id).order_by(col(SeatRow.seat)))
    return tuple(
        Seat(
            row.name,
            row.key,
            {one.browser: _seat_browser(one) for one in holders if one.seat == row.seat},
            row.hidden,
            row.origin,
            row.tunnel,
            recoveries.get(row.seat),
        )
        for row in rows
    )


def _seat_browser(row: HolderRow) -> SeatBrowser:
    warning = _sign_in(row.warning_browser, row.warning_at)
    return SeatBrowser(row.since, row.recovery_key, row.provisional, warning)


def _sign_in(browser: str, at: int) -> SignIn | None:
    return SignIn(browser, at) if browser else None


def seat_writes(before: Room, room: Room) -> Iterator[Write]:
    for number, seat in enumerate(room.seats):
        stored = before.seats[number] if number < len(before.seats) else Seat("", "", {})
        if seat == stored:
            continue
        place = {"room": room.id, "seat": number}
        facts = {"name": seat.name, "key": seat.key, "hidden": seat.hidden}
        yield _SET_SEAT, place | facts | {"origin": seat.origin, "tunnel": seat.tunnel}
        for browser in stored.browsers.keys() - seat.browsers.keys():
            yield _DELETE_HOLDER, place | {"browser": browser}
        for browser, details in seat.browsers.items():
            if details != stored.browsers.get(browser):
                warning = details.warning or SignIn("", 0)
                row = {"browser": browser, "since": details.since}
                row |= {"recovery_key": details.recovery_key, "provisional": details.provisional}
                row |= {"warning_browser": warning.browser, "warning_at": warning.at}
                yield _SET_HOLDER, place | row
        if seat.recovery:
            voided = seat.recovery.voided_sign_in or SignIn("", 0)
            row = {"key": seat.recovery.key, "ended_address": seat.recovery.ended_address}
            row |= {"voided_browser": voided.browser, "voided_at": voided.at}
            yield _SET_RECOVERY, place | row
        elif stored.recovery:
            yield _DELETE_RECOVERY, place


def rooms_shared_by(session: Session, browser: str, others: Collection[str]) -> list[str]:
    """The rooms where `browser` holds one seat, and any of the `others` holds the other seat."""
    other = aliased(HolderRow)
    query = select(HolderRow.room).where(
        HolderRow.browser == browser,
        other.room == HolderRow.room,
        other.seat != HolderRow.seat,
        col(other.browser).in_(others),
    )
    return list(session.exec(query))


def rooms_with_link(session: Session, key: str) -> list[str]:
    query = select(RecoveryRow.room).where(RecoveryRow.key == key)
    return list(session.exec(query)) if key else []


def rooms_with_provisional(session: Session, browser: str, key: str) -> list[str]:
    query = select(HolderRow.room).where(
        HolderRow.browser == browser, HolderRow.recovery_key == key, HolderRow.provisional
    )
    return list(session.exec(query))
