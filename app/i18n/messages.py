"""Every sentence that a player reads, from the Fluent files in app/i18n/locales."""

from functools import cache, lru_cache
from typing import Literal, NamedTuple, get_args

from fluent.runtime import FluentBundle, FluentResource
from markupsafe import Markup, escape

from app.engine.cards import AMERICAN, BRITISH, SIDES, Side
from app.paths import PACKAGE, shipped_in

from .text import isolated

Language = Literal["en", "es"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
Detail = str | float | None


class Who(NamedTuple):
    """How a sentence names a player. Given to a message as `who`, it sets three variables.

    `$who` is the kind, by which the message chooses between "you hold" and "holds". `$name` is the
    name inside a sentence, and `$Name` the name at the start of one.
    """

    kind: str  # "named", or a variant of the message `who`, such as "you" or "friend".
    name: str = ""  # What a named player typed.


class Names(NamedTuple):
    """How one reader's sentences name the two sides of a battle."""

    american: Who
    british: Who

    def of(self, side: Side) -> Who:
        return self.american if side == AMERICAN else self.british

    @property
    def you(self) -> Side | None:
        """The reader's own side. A spectator has none, and nor has a shared screen."""
        return next((side for side in SIDES if self.of(side).kind == "you"), None)


ARMIES = Names(Who(AMERICAN), Who(BRITISH))  # For a battle that has no players, such as 1775's.


@cache
def _bundle(language: Language) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for path in shipped_in(PACKAGE / "i18n" / "locales" / language, ".ftl"):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


@lru_cache(maxsize=4096)
def translate(language: Language, key: str, /, **details: Detail) -> str:
    """A message as plain text. A detail that is None selects the Fluent variant `none`."""
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    arguments = {name: _argument(value) for name, value in details.items()}
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise errors[0]
    return str(text)


@lru_cache(maxsize=4096, typed=True)  # Without `typed`, text would equal the same text as markup.
def translate_html(
    language: Language, key: str, /, who: Who | None = None, **details: Detail
) -> Markup:
    """A message whose details may be markup, for which placeholders stand in while it's escaped."""
    values = dict(details)
    if who and who.name:
        values |= {"who": who.kind, "name": verbatim(who.name), "Name": verbatim(who.name)}
    elif who:
        name = translate(language, "who", who=who.kind)
        values |= {"who": who.kind, "name": name, "Name": name[0].upper() + name[1:]}
    markup = {name: value for name, value in values.items() if isinstance(value, Markup)}
    message = escape(translate(language, key, **values | {name: f"\0{name}\0" for name in markup}))
    for name, value in markup.items():
        message = message.replace(f"\0{name}\0", value)
    return message


def verbatim(text: str) -> Markup:
    """A player's own text, which a browser's translator must leave alone."""
    return Markup('<bdi translate="no">{}</bdi>').format(isolated(text))


def _argument(value: Detail) -> str | float:
    if value is None:
        return "none"
    return isolated(value) if isinstance(value, str) else value
