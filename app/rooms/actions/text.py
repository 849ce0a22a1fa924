"""What players say: names, chat messages and reactions, and their limits."""

from app.engine.errors import Refused
from app.i18n.text import one_line
from app.rooms.room import MESSAGES_SHOWN, ChatMessage, Phrase, Reaction, Room

MAX_NAME, MAX_MESSAGE = 40, 500
MAX_MESSAGES = 10_000  # For each room.
# Tidying text costs CPU, so text this many times over its limit is refused without being tidied.
_FAR_TOO_LONG = 10


def player_name(text: str) -> str:
    return _tidy_and_check(text, MAX_NAME, "name-too-long")


def _tidy_and_check(text: str, most: int, refusal: str) -> str:
    """Return the text as one clean line, or refuse it if it has more than `most` characters."""
    line = text if len(text) > most * _FAR_TOO_LONG else one_line(text, most)
    if len(line) > most:
        raise Refused(refusal, most=most, length=len(line))
    return line


def check_may_chat(room: Room, browser: str) -> None:
    room.check_seated(browser)
    if room.opponent != "friend" or room.battle is None:
        raise Refused("nobody-to-chat-with")


def add_message(room: Room, browser: str, text: str, submission_id: str = "") -> Room:
    check_may_chat(room, browser)
    seat, text = room.seat_of(browser), _tidy_and_check(text, MAX_MESSAGE, "line-too-long")
    return _with_message(room, ChatMessage(0, seat, text, submission_id)) if text else room


def add_reaction(room: Room, browser: str, tag: str, turn: int | None, phrase: Phrase) -> Room:
    """Answer the reveal of a turn or, without a turn, the ending. Repeating it changes nothing."""
    check_may_chat(room, browser)
    if room.earlier and room.earlier[-1].tag == tag:  # The next battle has just begun.
        reaction = Reaction(phrase, room.game_number - 1, turn or 0, None)
    else:
        game = room.battle_with_tag(tag).game
        if not (game.over if turn is None else 1 <= turn <= len(game.reveals)):
            raise Refused("bad-field", field="turn")
        # The last reveal and the ending tell the same news, so they are answered alike.
        phase = game.reveals[turn - 1].phase if turn and game.reveals[turn - 1].next else None
        reaction = Reaction(phrase, room.game_number, turn or len(game.reveals), phase)
    seat = room.seat_of(browser)
    if any((message.seat, message.reaction) == (seat, reaction) for message in room.chat):
        return room
    return _with_message(room, ChatMessage(0, seat, "", reaction=reaction))


def _with_message(room: Room, message: ChatMessage) -> Room:
    """Give the message its number, and add it to the chat."""
    number = room.chat[-1].number + 1 if room.chat else 1
    if number > MAX_MESSAGES:
        raise Refused("chat-full", most=MAX_MESSAGES)
    return room._replace(chat=(*room.chat, message._replace(number=number))[-MESSAGES_SHOWN:])
