"""Templates, in one Jinja environment for each language."""

import gzip
from collections.abc import Callable, Hashable
from datetime import UTC, datetime
from functools import cache, lru_cache, partial
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from app.decks import reader
from app.engine import cards, line_up, phases
from app.paths import TEMPLATES
from app.strategy import simulation
from app.web.request.visitor import visitor_of
from app.wording import battle
from app.wording.language import Language, say

from . import chart, links
from .assets import HTMX, asset_path

# What a switch of language or theme keeps of the address.
_KEPT = ("watch", "phase", "before")


@lru_cache(maxsize=4096)
def _once(macro: Callable[..., Markup], *arguments: Hashable) -> Markup:
    """A macro sees only its arguments and its language, so its HTML serves every room.

    Rendering each card and each heading afresh costs about 35% more CPU a move.
    """
    return macro(*arguments)


@cache
def _environment(language: Language) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        language=language,
        t=partial(say, language),
        verdict=partial(battle.verdict, language),
        reason=partial(battle.reason, language),
        modifier=partial(battle.modifier, language),
        stakes=partial(battle.stakes, language),
        ending_key=battle.ending_key,
        asset=asset_path,
        in_order=cards.in_order,
        force_of=cards.force_of,
        best_line_up=line_up.best_line_up,
        spares=line_up.spares,
        face_to_face=line_up.face_to_face,
        once=_once,
        tuple=tuple,
        chart=chart,
        ticking=lambda cards: "&".join([f"card={card.id}" for card in cards]),
        utc=partial(datetime.fromtimestamp, tz=UTC),
        qr_code=links.qr_code,
        reach_of=links.reach_of,
        pack=reader.builtin(),
        deck_limits=reader,
        simulation=simulation,
        MIN_DECK=cards.MIN_DECK,
        MAX_DECK=cards.MAX_DECK,
        HAND_SIZE=cards.HAND_SIZE,
        LEVELS=phases.LEVELS,
        MOMENTUM=phases.MOMENTUM,
        DECISIVE_MARGIN=phases.DECISIVE_MARGIN,
        SIDES=cards.SIDES,
        ENEMY=cards.ENEMY,
        MAX_EXCHANGE=cards.MAX_EXCHANGE,
        PHASES=phases.PHASES,
        HTMX=HTMX,
    )
    return environment


@cache
def template(language: Language, name: str) -> Template:
    return _environment(language).get_template(name)


def page(request: Request, name: str, /, status: int = 200, **context: object) -> Response:
    visitor = visitor_of(request)
    shared = {
        "visitor": visitor,
        "base": visitor.base,
        "settings": request.app.state.settings,
        # Where the language and theme links lead: a refused POST has no page of its own.
        "here": visitor.base + (request.scope["path"] if status == 200 else "/"),
        "query": "".join(
            f"{urlencode([item])}&" for item in request.query_params.items() if item[0] in _KEPT
        ),
        "form": request.scope.get("form"),
        "faults": request.scope.get("faults"),
        "kept_decks": request.scope.get("kept_decks"),
        "notice": "",
    }
    html = template(visitor.language, f"pages/{name}").render(shared | context)
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return HTMLResponse(html, status)
    return HTMLResponse(gzip.compress(html.encode(), 5), status, {"content-encoding": "gzip"})
