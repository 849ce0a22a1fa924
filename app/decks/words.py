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


def words_in(cell: str) -> set[str]:
    return set(map(plain, re.findall(r"[^\W\d]+", cell)))


def whole(cell: str) -> int:
    """0 for anything but a small whole number."""
    found = _WHOLE.fullmatch(cell)
    return int(found[1]) if found else 0


def _spellings(meanings: Mapping[_Meaning, str]) -> dict[str, _Meaning]:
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
_TITLES = _spellings(
    {
        "side": "side bando army faction team deck ejercito faccion equipo lado mazo",
        "type": "type tipo cardtype kind category class tipodecarta clase categoria",
        "force": "force fuerza strength power value points poder potencia valor puntos",
        "count": "count copies copias cantidad quantity qty numberofcopies noofcopies numcopies"
        " numberofcards cardcount howmany amount units numerodecopias nodecopias ndecopias"
        " numerodecartas unidades uds ejemplares cant",
        "name": "name cardname title cardtitle card",
        "nombre": "nombre nombredelacarta nombredecarta titulo carta",
        "text": "text cardtext description desc flavortext flavourtext flavor flavour story"
        " history",
        "texto": "texto textodelacarta descripcion historia leyenda",
    }
)
# A name or a text may also give its language, as in `namees` and `esname`.
COLUMN_WORDS = _TITLES | {
    spelling: f"{BARE[meaning].split('_')[0]}_{language}"
    for word, meaning in _TITLES.items()
    if meaning in BARE
    for tag, language in _LANGUAGE_WORDS.items()
    for spelling in (word + tag, tag + word)
}
# A column with one of these titles may hold copies, but just as often it holds row numbers.
NUMBER_WORDS = ("number", "numero", "num")
TOTAL_WORDS = {"total", "totals", "totales", "subtotal", "sum", "suma"}
# All that the label of a row of totals may say, as in "Total de cartas".
LABEL_WORDS = {*TOTAL_WORDS, *SIDE_WORDS, "grand", "general", "of", "de", "cards", "cartas"}


def is_card(cells: list[str]) -> bool:
    words = set(map(plain, cells))
    return not (words.isdisjoint(SIDE_WORDS) or words.isdisjoint(TYPE_WORDS))
