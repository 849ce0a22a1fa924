"""The words and numbers of a deck file, in English and Spanish, however they are spelt."""

import re
import unicodedata
from collections.abc import Mapping
from typing import TypeVar

from app.engine.cards import CardType, Side

_Meaning = TypeVar("_Meaning", bound=str)
_REMARK = re.compile(r"\((?!(?:en|es|eng|esp|english|spanish|ingl\w+|espa\w+)\))[^)]*\)")
# Not three decimals: 1.000 is a thousand in Spanish.
_WHOLE = re.compile(r"'?\+?0*([0-9]{1,4})(?:[.,](?:0{0,2}|0{4,}))?(?:[eE]\+?0+)?")


def plain(word: str) -> str:
    """Remove case, accents, punctuation, and any note in brackets unless it names a language."""
    word = _REMARK.sub("", word.strip()[:60].lower())
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word)))


def whole(cell: str) -> int:
    """0 for anything but a small whole number."""
    found = _WHOLE.fullmatch(cell)
    return int(found[1]) if found else 0


def _spellings(meanings: Mapping[_Meaning, str]) -> Mapping[str, _Meaning]:
    return {word: meaning for meaning, words in meanings.items() for word in words.split()}


SIDE_WORDS: Mapping[str, Side] = _spellings(
    {
        "american": "american americans americano americanos americana americanas",
        "british": "british english britanico britanicos britanica ingles ingleses inglesa",
    }
)
TYPE_WORDS: Mapping[str, CardType] = _spellings(
    {
        "leader": "leader leaders lider lideres",
        "troop": "troop troops tropa tropas",
        "shoot": "shoot shoots disparo disparos",
        "fort": "fort forts fuerte fuertes",
        "attack": "attack attacks ataque ataques",
        "blunder": "blunder blunders error errores",
        "strategy": "strategy strategies estrategia estrategias",
    }
)
_LANGUAGE_WORDS = _spellings(
    {"en": "en eng english ingles eningles", "es": "es esp spanish espanol enespanol"}
)
# A bare `name` or `nombre` keeps its own meaning: its language depends on the other columns.
BARE = {"name": "name_en", "nombre": "name_es", "text": "text_en", "texto": "text_es"}


def _column_words(meanings: Mapping[str, str]) -> Mapping[str, str]:
    """Map spellings to columns, adding forms with a language, such as `namees` and `esname`."""
    words = _spellings(meanings)
    marked = {
        spelling: f"{BARE[meaning].split('_')[0]}_{language}"
        for word, meaning in words.items()
        if meaning in BARE
        for tag, language in _LANGUAGE_WORDS.items()
        for spelling in (word + tag, tag + word)
    }
    return {**words, **marked}


COLUMN_WORDS = _column_words(
    {
        "side": "side bando",
        "type": "type tipo",
        "force": "force fuerza",
        "count": "count copies copias cantidad",
        **{word: word for word in BARE},
    }
)
# A column with one of these titles may hold copies, but just as often it holds row numbers.
NUMBER_WORDS = ("number", "numero", "num")
# What else people call the columns. Of two with one meaning, the earlier here is read.
SYNONYMS = _column_words(
    {
        "side": "army faction team deck ejercito faccion equipo lado mazo",
        "type": "cardtype kind category class tipodecarta clase categoria",
        "force": "strength power value points poder potencia valor puntos",
        "count": "quantity qty numberofcopies noofcopies numcopies numberofcards cardcount howmany"
        " amount units numerodecopias nodecopias ndecopias numerodecartas unidades uds ejemplares"
        " cant " + " ".join(NUMBER_WORDS),
        "name": "cardname title cardtitle card",
        "nombre": "nombredelacarta nombredecarta titulo carta",
        "text": "cardtext description desc flavortext flavourtext flavor flavour story history",
        "texto": "textodelacarta descripcion historia leyenda",
    }
)
