"""What all requests share."""

from app.attention.presence import Attention
from app.config import Settings
from app.decks.pack import Pack
from app.rooms.live.registry import Rooms

from .books import Books
from .lanes import Lane
from .reports import Reports
from .request.limits import Limits


class Site:
    def __init__(self, settings: Settings, rooms: Rooms, attention: Attention, pack: Pack) -> None:
        self.settings, self.rooms, self.attention = settings, rooms, attention
        self.pack = pack  # It is for new rooms that bring no decks.
        self.limits = Limits(settings.address_limits)
        self.books = Books(settings.data / "books", Lane("book", self.limits))
        self.short_jobs = Lane("short", self.limits)
        self.reports = Reports()
