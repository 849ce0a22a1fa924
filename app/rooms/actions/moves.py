"""Making a move, and offering, accepting or declining the next battle."""

from app.engine.errors import Refused
from app.engine.game import Game, Move
from app.engine.rules import Rules
from app.rooms.room import Battle, Offer, Result, Room

# On a shared device both players can read a refusal, so one that would give away the selected
# cards is replaced with a vaguer one.
_VAGUER_REFUSALS = {
    "not-enough-powder": "too-dear",
    "one-of-each-type": "see-the-hand",
    "barred-type": "see-the-hand",
}


def make_move(room: Room, browser: str, tag: str, turn: int | None, move: Move) -> Room:
    """Play an exchange, a deployment or a resignation.

    `tag` and `turn` say which game and turn the player's form was for, so that a late request
    can't land in a later one. A resignation needs no `turn`. Repeating a move changes nothing.
    """
    battle = room.battle_with_tag(tag)
    room.check_holds(browser, room.seat_with(move.side))
    if _is_repeat(battle.game, turn, move):
        return room
    if battle.game.over:
        raise Refused("game-over")
    if move.action != "resign" and turn != battle.game.turn:
        raise Refused("too-late")
    try:
        return room._replace(battle=battle.after(move))
    except Refused as error:
        if room.opponent == "here" and error.code in _VAGUER_REFUSALS:
            raise Refused(_VAGUER_REFUSALS[error.code]) from None
        raise


def _is_repeat(game: Game, turn: int | None, move: Move) -> bool:
    """Whether this move was already made in `turn`. Other cards for that step are refused."""
    if move.action == "resign":
        return game.resigned == move.side
    if turn is None or not 1 <= turn <= game.turn:
        return False
    if turn < game.turn:
        hand = game.reveals[turn - 1].hand(move.side)
    elif game.over and not game.resigned:
        return False  # The last reveal ended the game, so this turn never began.
    else:
        hand = game.side_state(move.side).hand
    if hand.step in ("exchange", move.action):  # The hand has not got past this move's step.
        return False
    played = hand.set_aside if move.action == "exchange" else hand.line_up
    if sorted(move.cards) != sorted(card.id for card in played):
        raise Refused("too-late")
    return True


def ask_rematch(room: Room, browser: str, tag: str, rules: Rules | None = None) -> Room:
    """Ask for another battle after the game with this `tag`.

    Between friends this makes an offer, and the battle is dealt once both have asked for the same
    rules. Against the computer or on a shared device, the battle is dealt at once.
    """
    seat = room.seat_of(browser)
    if room.earlier and room.earlier[-1].tag == tag:  # The rematch has already begun.
        return room
    battle = room.battle_with_tag(tag)
    if battle.game.winner is None:
        raise Refused("not-over")
    offer = Offer(seat, rules or room.rules)
    if room.opponent == "friend" and room.offer != offer._replace(seat=1 - seat):
        return room if room.offer == offer else room._replace(offer=offer, declined_by=None)
    result = Result(tag, battle.game.winner, room.rules, battle.game.ending)
    return room.with_earlier(result)._replace(
        battle=Battle.deal(room.deck_set, offer.rules),
        rules=offer.rules,
        recent=room.summaries(),
        offer=None,
    )


def end_offer(room: Room, browser: str, tag: str, offered_by: int) -> Room:
    """Withdraw or decline the offer of the seat `offered_by`. An offer by the other seat stays."""
    seat = room.seat_of(browser)
    room.battle_with_tag(tag)  # Refuses a form from an earlier game.
    if room.offer is None or room.offer.seat != offered_by:
        return room
    return room._replace(offer=None, declined_by=None if seat == offered_by else seat)
