"""Templates, in one Jinja environment for each language."""

import sys
from collections.abc import MutableMapping
from datetime import UTC, datetime
from functools import cache, lru_cache, partial
from typing import Any
from urllib.parse import urlencode

import segno
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup, escape

from app.config import Settings
from app.decks import deck_set, reader
from app.engine import cards, phases, powder
from app.engine.rule_sets import RULE_SETS
from app.i18n import battle
from app.i18n.messages import Language, translate
from app.i18n.text import isolated
from app.network import reach_of
from app.paths import PACKAGE, TEMPLATES
from app.rooms.room import COMPUTERS
from app.strategy import simulation
from app.strategy.review.report import shares
from app.strategy.review.turning_point import turning_point
from app.views import chart, game_list
from app.views.hand import price_list
from app.views.turning_point import change_words, moment_words, would_be_words

from . import assets


def ways_out(settings: Settings) -> dict[str, str]:
    """What a host must do for friends elsewhere, for the way in which this server was started."""
    if settings.listen:
        share = "docker compose -f docker-compose.share.yml up"
        return {"share": share, "port": "listen" if settings.is_closed else "open"}
    python = "py" if sys.platform == "win32" else "python3"
    command = f"{python} run.py" if (PACKAGE.parent / "run.py").exists() else "bunker-hill"
    return {"share": f"{command} serve --share", "port": "host" if settings.is_closed else "open"}


def qr_code(text: str) -> Markup:
    # A fixed mask is as valid as the best of eight, which takes five times as long to find.
    return Markup(segno.make_qr(text, mask=2).svg_inline(border=3, omitsize=True))


_MOST_REMEMBERED = 1024


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Every render copies these, and Jinja's own ChainMap is slow to copy."""
        return {**self.globals, **(d or {})}


def _ticking(step: str, chosen: cards.Cards) -> str:
    """The query that ticks these cards, for a page without JavaScript."""
    return urlencode([("step", step), *(("card", card.id) for card in chosen)])


def _verbatim(text: str) -> Markup:
    """A player's own text, which a browser's translator must leave alone."""
    return Markup('<bdi translate="no">{}</bdi>').format(isolated(text))


def _translate_html(language: Language, key: str, /, **context: str) -> Markup:
    """A message whose facts may be markup. Until it is escaped, their names stand in for them."""
    marks = {name: f"\0{name}\0" for name, fact in context.items() if isinstance(fact, Markup)}
    words = escape(translate(language, key, **(context | marks)))
    for name, mark in marks.items():
        words = words.replace(mark, context[name])
    return words


@cache
def _environment(language: Language) -> Environment:
    environment = _Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        language=language,
        t=partial(translate, language),
        t_html=partial(_translate_html, language),
        verbatim=_verbatim,
        # Caches a macro. Use it only on imported ones, which see nothing but their arguments.
        remembered=lru_cache(_MOST_REMEMBERED),
        verdict=partial(battle.verdict, language),
        reason=partial(battle.reason, language),
        modifier=partial(battle.modifier, language),
        goal=partial(battle.goal, language),
        effect=partial(battle.effect, language),
        stakes=lru_cache(_MOST_REMEMBERED)(partial(battle.rows, language)),
        tactic=powder.tactic,
        tactic_of=battle.tactic_of,
        withdrew=battle.withdrew,
        feinter=battle.feinter,
        stratagem=partial(battle.stratagem, language),
        price_list=price_list,
        RULE_SETS=RULE_SETS,
        ending_key=battle.ending_key,
        turning_point_of=turning_point,
        shares=shares,
        moment_words=partial(moment_words, language),
        change_words=partial(change_words, language),
        would_be_words=partial(would_be_words, language),
        asset=assets.asset_path,
        assets=assets,
        GAMES_PER_PAGE=game_list.PER_PAGE,
        is_builtin=reader.is_builtin,
        COMPUTERS=COMPUTERS,
        in_order=cards.in_order,
        force_of=cards.force_of,
        chart=chart,
        tuple=tuple,
        ticking=_ticking,
        utc=partial(datetime.fromtimestamp, tz=UTC),
        qr_code=qr_code,
        reach_of=reach_of,
        ways_out=ways_out,
        MAX_DECK_BYTES=reader.MAX_BYTES,
        MAX_CARD_NAME=deck_set.MAX_NAME,
        MAX_CARD_TEXT=deck_set.MAX_TEXT,
        simulation=simulation,
    )
    # Templates may use any constant of the rules, such as SIDES or MAX_EXCHANGE.
    rules = vars(cards) | vars(phases) | vars(powder)
    environment.globals.update({name: rules[name] for name in rules if name.isupper()})
    return environment


def template(language: Language, name: str) -> Template:
    return _environment(language).get_template(name)
