"""Templates, in one Jinja environment for each language."""

from collections.abc import MutableMapping
from datetime import UTC, datetime
from functools import cache, lru_cache, partial
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup, escape

from app.attention import listing
from app.decks import pack, reader
from app.engine import cards, phases, powder
from app.engine.rule_sets import RULE_SETS
from app.network import reach_of
from app.paths import TEMPLATES
from app.rooms.room import COMPUTERS
from app.strategy import simulation
from app.strategy.review.account import account
from app.strategy.review.shares import shares
from app.wording import battle, stakes
from app.wording.language import Language, say
from app.wording.tidy import isolated

from . import assets, chart, links
from .account import change_words, moment_words, would_be_words
from .prices import price_list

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


def _say_in_html(language: Language, key: str, /, **facts: str) -> Markup:
    """A message whose facts may be markup. Until it is escaped, their names stand in for them."""
    marks = {name: f"\0{name}\0" for name, fact in facts.items() if isinstance(fact, Markup)}
    words = escape(say(language, key, **(facts | marks)))
    for name, mark in marks.items():
        words = words.replace(mark, facts[name])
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
        t=partial(say, language),
        t_html=partial(_say_in_html, language),
        verbatim=_verbatim,
        # Caches a macro. Use it only on imported ones, which see nothing but their arguments.
        remembered=lru_cache(_MOST_REMEMBERED),
        verdict=partial(battle.verdict, language),
        reason=partial(battle.reason, language),
        modifier=partial(battle.modifier, language),
        goal=partial(stakes.goal, language),
        effect=partial(stakes.effect, language),
        stakes=lru_cache(_MOST_REMEMBERED)(partial(stakes.rows, language)),
        tactic=powder.tactic,
        tactic_of=battle.tactic_of,
        withdrew=battle.withdrew,
        feinter=battle.feinter,
        stratagem=partial(battle.stratagem, language),
        price_list=price_list,
        RULE_SETS=RULE_SETS,
        ending_key=battle.ending_key,
        account_of=account,
        shares=shares,
        moment_words=partial(moment_words, language),
        change_words=partial(change_words, language),
        would_be_words=partial(would_be_words, language),
        asset=assets.asset_path,
        assets=assets,
        GAMES_A_PAGE=listing.A_PAGE,
        is_builtin=reader.is_builtin,
        COMPUTERS=COMPUTERS,
        in_order=cards.in_order,
        force_of=cards.force_of,
        chart=chart,
        tuple=tuple,
        ticking=_ticking,
        utc=partial(datetime.fromtimestamp, tz=UTC),
        qr_code=links.qr_code,
        reach_of=reach_of,
        ways_out=links.ways_out,
        MAX_DECK_BYTES=reader.MAX_BYTES,
        MAX_CARD_NAME=pack.MAX_NAME,
        MAX_CARD_TEXT=pack.MAX_TEXT,
        simulation=simulation,
    )
    # Templates may use any constant of the rules, such as SIDES or MAX_EXCHANGE.
    rules = vars(cards) | vars(phases) | vars(powder)
    environment.globals.update({name: rules[name] for name in rules if name.isupper()})
    return environment


def template(language: Language, name: str) -> Template:
    return _environment(language).get_template(name)
