"""Making a move, and offering, accepting or declining the next battle."""

from app.engine.errors import Refused
from app.engine.game import Game, Move
from app.engine.rules import Rules
from app.rooms.room import Battle, Offer, Result, Room

# On a shared device both players see a refusal, so it must not tell of the ticked cards.
_WITHOUT_THE_CARDS = {
    "not-enough-powder": "too-dear",
    "one-of-each-type": "see-the-hand",
    "barred-type": "see-the-hand",
}


def make_move(room: Room, browser: str, tag: str, turn: int | None, move: Move) -> Room:
    """`tag` and `turn` name the game and the count of phases that the move was meant for.

    A resignation is meant for any turn.
    """
    battle = room.battle_tagged(tag)
    if move.side not in map(room.side_of, room.seats_of(browser)):
        raise Refused("not-your-seat")
    if _already_made(battle.game, turn, move):
        return room
    return room._replace(battle=_play(battle, turn, move, room.opponent == "here"))


def _already_made(game: Game, turn: int | None, move: Move) -> bool:
    """Whether this very move was made. Another move in the same turn is refused."""
    if move.do == "resign":
        return game.resigned == move.side
    if (
        turn is None
        or not 1 <= turn <= game.turn
        or (turn == game.turn and game.over and not game.resigned)
    ):
        return False
    current = turn == game.turn
    hand = game.side_state(move.side).hand if current else game.reveals[turn - 1].hand(move.side)
    if hand.step in ("exchange", move.do):
        return False
    made = hand.set_aside if move.do == "exchange" else hand.line_up
    if sorted(move.cards) != sorted(card.id for card in made):
        raise Refused("too-late")
    return True


def _play(battle: Battle, turn: int | None, move: Move, is_shared: bool) -> Battle:
    if battle.game.over:
        raise Refused("game-over")
    if move.do != "resign" and turn != battle.game.turn:
        raise Refused("too-late")
    try:
        return battle.after(move)
    except Refused as error:
        if is_shared and error.code in _WITHOUT_THE_CARDS:
            raise Refused(_WITHOUT_THE_CARDS[error.code]) from None
        raise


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
        battle=Battle.deal(room.deck_set, offer.rules),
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
