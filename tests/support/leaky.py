"""Leaks to plant in a real server, for the privacy tests to find."""

from app.engine import view
from app.web.render import fragments


def share_html():
    """A cache whose key forgets the viewer."""
    render, kept = fragments._element, {}

    def cached(name, content, room, *rest):
        html = render(name, content, room, *rest)
        key = (room.id, room.revision, name)
        if name == "play" and "data-most" not in html and "data-force" not in html:
            return kept.get(key, html)
        kept[key] = html
        return html

    fragments._element = cached


def count_the_real_pile():
    side_view = view._side_view
    view._side_view = lambda side_state, own: side_view(side_state, own=True)
