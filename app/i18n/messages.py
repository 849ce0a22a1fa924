"""Every sentence that a player reads, from the Fluent files in app/i18n/locales."""

from functools import cache, lru_cache
from typing import Literal, get_args

from fluent.runtime import FluentBundle, FluentResource

from app.paths import PACKAGE, shipped_in

from .text import isolated

Language = Literal["en", "es"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


@cache
def _bundle(language: Language) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for path in shipped_in(PACKAGE / "i18n" / "locales" / language, ".ftl"):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


@lru_cache(maxsize=4096)
def translate(language: Language, key: str, /, **details: str | float | None) -> str:
    """A message as plain text. A detail that is None selects the Fluent variant `none`."""
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    arguments = {name: _argument(value) for name, value in details.items()}
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise errors[0]
    return str(text)


def _argument(value: str | float | None) -> str | float:
    if value is None:
        return "none"
    return isolated(value) if isinstance(value, str) else value
