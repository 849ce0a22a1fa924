"""Taking a room off a player's list of games, and what puts it back."""

from app.rooms.room import Room

from .rematch import end_offer


def set_hidden(room: Room, browser: str, hidden: bool) -> Room:
    """Hiding a room also declines a rematch that is offered in it."""
    seat = room.seat_of(browser)
    if room.seats[seat].hidden == hidden:
        return room
    if hidden and room.battle:
        room = end_offer(room, browser, room.battle.tag, offered_by=1 - seat)
    return room.with_seat(seat, room.seats[seat]._replace(hidden=hidden))


def shown_if_played_on(before: Room, room: Room) -> Room:
    """A move, a new deal, an offer or chat during a battle puts the room back on both lists."""
    has_chatted = room.chat != before.chat and room.battle and not room.battle.game.over
    if room.battle is not before.battle or room.offer not in (None, before.offer) or has_chatted:
        for number, seat in enumerate(room.seats):
            if seat.hidden:
                room = room.with_seat(number, seat._replace(hidden=False))
    return room
