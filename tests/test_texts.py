import re

import pytest
from fluent.syntax import ast, parse

from app.decks.reader import builtin
from app.engine.phases import ENDINGS
from app.i18n.messages import LANGUAGES, translate
from app.paths import PACKAGE, TEMPLATES
from app.web.render.pages import STATUSES
from tests.support.games import worked


def messages(language):
    found = {}
    for path in (PACKAGE / "i18n" / "locales" / language).glob("*.ftl"):
        text = path.read_text()
        for entry in parse(text).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found
                found[entry.id.name] = text[entry.span.start : entry.span.end]
    return found


def test_both_languages_have_the_same_messages():
    # Spanish has a few of its own, for words that change inside a sentence.
    assert messages("en").keys() == {key for key in messages("es") if not key.endswith("-in-text")}


def test_every_message_that_the_code_names_exists():
    source = "".join(p.read_text() for p in [*PACKAGE.rglob("*.py"), *TEMPLATES.rglob("*.*")])
    named = set(
        re.findall(
            r"""\b(?:t(?:_html)?\(|translate(?:_html)?\([\w.]+, )["']([\w-]+)["'][,)]""", source
        )
    )
    codes = re.findall(r'Refused\("([\w-]+)"', source)
    named |= {f"fault-{code}" for code in re.findall(r'\bfault\([^"\n]+"([\w-]+)"', source)}
    codes += STATUSES
    assert len(named) > 40
    assert (named | {f"refused-{code}" for code in codes}) - messages("en").keys() == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_ending_has_its_own_story(language):
    keys = [f"ending-{honours.ending}" for honours in ENDINGS]
    parts = ("", "-story", "-history", "-how")
    assert len({translate(language, key + part) for key in keys for part in parts}) == 44


@pytest.mark.parametrize(("language", "never"), [("en", "never happened"), ("es", "nunca")])
def test_the_notes_of_imagined_phases_say_so(language, never):
    said = [
        phase for phase in range(1, 11) if never in translate(language, f"note-{phase}").lower()
    ]
    assert said == [6, 7, 8, 9, 10]


def test_the_builtin_decks_are_those_of_the_rules_in_both_languages():
    deck_set = builtin()
    cards = {side: [card._asdict() for card in deck] for side, deck in deck_set.decks.items()}
    assert cards == worked("resigned")["decks"]
    assert all(all(face) and face.text != face.text_es for face in deck_set.faces.values())


def test_no_spanish_sentence_puts_a_preposition_that_contracts_before_a_computers_name():
    """«a el Sargento» would be wrong. Only a person can be given a recovery link."""
    contracting = [
        key for key, text in messages("es").items() if re.search(r"\b(a|de) { \$name", text)
    ]
    assert contracting == ["recover-title"]
