"""Offering a rematch, and accepting, declining or withdrawing the offer."""

from app.engine.refused import Refused
from app.engine.rules import Rules
from app.rooms.room import Battle, Offer, Result, Room


def ask_rematch(room: Room, browser: str, tag: str, rules: Rules | None = None) -> Room:
    """`tag` names the game that has ended. Friends begin once both ask for the same rules."""
    seat = room.seat_of(browser)
    if room.earlier and room.earlier[-1].tag == tag:
        return room
    battle = room.battle_tagged(tag)
    if battle.game.winner is None:
        raise Refused("not-over")
    offer = Offer(seat, rules or room.rules)
    if room.opponent == "friend" and room.offer != offer._replace(seat=1 - seat):
        return room if room.offer == offer else room._replace(offer=offer, declined_by=None)
    return room._replace(
        battle=Battle.deal(room.pack, offer.rules),
        rules=offer.rules,
        earlier=(*room.earlier, Result(tag, battle.game.winner, room.rules)),
        recent=room.summaries(),
        offer=None,
    )


def end_offer(room: Room, browser: str, tag: str, offered_by: int) -> Room:
    """Withdraw or decline an offer. A late press leaves the other player's newer offer alone."""
    seat = room.seat_of(browser)
    room.battle_tagged(tag)
    if room.offer is None or room.offer.seat != offered_by:
        return room
    return room._replace(offer=None, declined_by=None if seat == offered_by else seat)
