"""Templates, in one Jinja environment for each language."""

import re
import sys
from collections.abc import Callable, MutableMapping
from datetime import UTC, datetime
from functools import cache, lru_cache, partial
from types import CodeType, SimpleNamespace
from typing import Any
from urllib.parse import urlencode

import segno
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.ext import Extension
from jinja2.runtime import Context
from markupsafe import Markup

from app.config import Settings
from app.decks import deck_set, reader
from app.engine import cards, layout, phases, powder
from app.engine.rule_sets import RULE_SETS
from app.i18n import battle
from app.i18n.messages import ARMIES, LANGUAGES, Language, translate, translate_html, verbatim
from app.network import reach_of
from app.paths import PACKAGE, TEMPLATES, shipped_in
from app.rooms.room import COMPUTERS, PHRASES
from app.strategy import simulation
from app.strategy.review.report import shares
from app.views import chart, game_list
from app.views.turning_point import change_words, moment_words, would_be_words

from . import assets

_CACHE_SIZE = 1024
# The figures and tables of the rules that templates may name.
_CONSTANTS = {
    "SIDES": cards.SIDES,
    "ENEMY": cards.ENEMY,
    "HAND_SIZE": cards.HAND_SIZE,
    "MAX_EXCHANGE": cards.MAX_EXCHANGE,
    "PHASES": phases.PHASES,
    "ENDINGS": phases.ENDINGS,
    "LEVELS": phases.LEVELS,
    "MOMENTUM": phases.MOMENTUM,
    "DECISIVE_MARGIN": phases.DECISIVE_MARGIN,
    "STORM": powder.STORM,
    "RULE_SETS": RULE_SETS,
    "COMPUTERS": COMPUTERS,
    "PHRASES": PHRASES,
    "ARMIES": ARMIES,
    "GAMES_PER_PAGE": game_list.PER_PAGE,
    "DECK_LIMITS": {
        "least": cards.MIN_DECK,
        "most": cards.MAX_DECK,
        "kilobytes": reader.MAX_BYTES // 1024,
        "name": deck_set.MAX_NAME,
        "text": deck_set.MAX_TEXT,
    },
}


def template(language: Language, name: str) -> Template:
    return _environment(language).get_template(name)


def load_all() -> None:
    """Compile the templates and messages, and read the static files, before the first request."""
    for language in LANGUAGES:
        translate(language, "close")
        for path in shipped_in(TEMPLATES, ".html", ".svg"):
            template(language, path.relative_to(TEMPLATES).as_posix())
    assets.site_version()


class _SharedCode(BytecodeCache):
    """A template compiles to the same code in both languages, so it is compiled only once."""

    def __init__(self) -> None:
        self._code: dict[str, CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get(bucket.key)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.code


_SHARED_CODE = _SharedCode()


class _Unindented(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        """The templates' indentation is for their readers. A browser needs only one space of it."""
        return re.sub(r"(?m)^ +", " ", source)


class _Context(Context):
    def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Jinja checks at every call whether a function wants the context. None of ours does."""
        kwargs.pop("_block_vars", None)
        kwargs.pop("_loop_vars", None)
        return function(*args, **kwargs)


class _Environment(Environment):
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Every render copies the globals, and Jinja's own ChainMap is slow to copy."""
        return {**self.globals, **(d or {})}


@cache
def _environment(language: Language) -> Environment:
    environment = _Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,  # Keep every template in a dict, which is faster than the default LRU cache.
        bytecode_cache=_SHARED_CODE,
        extensions=[_Unindented],
    )
    # Templates only display. A global formats a value; working one out belongs in views/.
    environment.globals.update(
        _CONSTANTS,
        language=language,
        t=partial(translate, language),
        t_html=partial(translate_html, language),
        words=_sentences(language),
        verbatim=verbatim,
        # Use this only on imported macros, which see nothing but their arguments.
        cached=lru_cache(_CACHE_SIZE),
        assets=assets,
        chart=chart,
        simulation=simulation,
        is_builtin=reader.is_builtin,
        hand_layout=layout.hand_layout,
        line_up_layout=layout.line_up_layout,
        in_order=cards.in_order,
        force_of=cards.force_of,
        selection_query=_selection_query,
        utc=partial(datetime.fromtimestamp, tz=UTC),
        qr_code=_qr_code,
        sharing_advice=_sharing_advice,
    )
    return environment


def _sentences(language: Language) -> SimpleNamespace:
    """The functions that choose a message for a reveal or a game, such as `words.verdict`."""
    translated: tuple[Callable[..., object], ...] = (
        *(battle.deed, battle.verdict, battle.battle_result, battle.modifier, battle.goal),
        *(battle.next_phase, battle.stratagem, battle.stars_after),
        *(moment_words, change_words, would_be_words),
    )
    keys = (battle.tactic_of, battle.withdrew, battle.feinter)
    return SimpleNamespace(
        **{function.__name__: partial(function, language) for function in translated},
        **{function.__name__: function for function in keys},
        stakes=lru_cache(_CACHE_SIZE)(partial(battle.stake_rows, language)),
        shares=shares,
    )


def _selection_query(step: str, selected: cards.Cards) -> str:
    """The query that opens the table with these cards selected, for a page without JavaScript."""
    return urlencode([("step", step), *(("card", card.id) for card in selected)])


def _qr_code(text: str) -> Markup:
    # A fixed mask is as valid as the best of eight, which takes five times as long to find.
    return Markup(segno.make_qr(text, mask=2).svg_inline(border=3, omitsize=True))


def _sharing_advice(settings: Settings, origin: str) -> dict[str, str]:
    """Who can reach this address, and what its host must run for friends who can't."""
    if settings.listen:
        command, port = "docker compose -f docker-compose.share.yml up", "listen"
    else:
        python = "py" if sys.platform == "win32" else "python3"
        program = f"{python} run.py" if (PACKAGE.parent / "run.py").exists() else "bunker-hill"
        command, port = f"{program} serve --share", "host"
    port = port if settings.is_closed else "open"
    return {"reach": reach_of(origin), "command": command, "port": port}
