"""The English and Spanish words that a deck file may use, and which columns its header names."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from app.engine.cards import CardType, Side

from .errors import BadDecks, fault

_NOTE_IN_BRACKETS = re.compile(r"\((?!(?:en|es|eng|esp|english|spanish|ingl\w+|espa\w+)\))[^)]*\)")
# An integer as a spreadsheet may write it, such as 3, 3.0 or 3E+00. Exactly three decimals don't
# match, because 1.000 is a thousand in Spanish.
_INTEGER = re.compile(r"'?\+?0*([0-9]{1,4})(?:[.,](?:0{0,2}|0{4,}))?(?:[eE]\+?0+)?")
REQUIRED = ("side", "type", "force", "name")
_OTHER = {"name_en": "name_es", "name_es": "name_en", "text_en": "text_es", "text_es": "text_en"}


def _spellings(**meanings: str) -> dict[str, Any]:
    """Turn each `meaning='its space-separated spellings'` into {spelling: meaning}."""
    return {word: meaning for meaning, words in meanings.items() for word in words.split()}


_SIDES: Mapping[str, Side] = _spellings(
    american="american americans america us usa unitedstates colonial colonials colonist"
    " colonists colonies continental continentals patriot patriots rebel rebels yankee yankees"
    " americano americanos americana americanas estadounidense estadounidenses norteamericano"
    " norteamericanos norteamericana norteamericanas estadosunidos eeuu eua colono colonos"
    " coloniales colonias continentales patriota patriotas rebelde rebeldes yanqui yanquis",
    british="british english brit brits britain greatbritain england uk gb unitedkingdom"
    " redcoat redcoats crown britanico britanicos britanica britanicas ingles ingleses inglesa"
    " inglesas granbretana inglaterra reinounido casacaroja casacasrojas corona",
)
# A side may also be written as in "the British", "American army" or "bando inglés".
SIDE_WORDS: Mapping[str, Side] = {
    before + word + after: side
    for word, side in _SIDES.items()
    for before in ("", "the", "el", "la", "los", "las", "bando", "ejercito")
    for after in ("", "side", "army")
}
# The game's own names for the types.
TYPE_NAMES: Mapping[str, CardType] = _spellings(
    leader="leader leaders lider lideres",
    troop="troop troops tropa tropas",
    shoot="shoot shoots disparo disparos",
    fort="fort forts fuerte fuertes",
    attack="attack attacks ataque ataques",
    blunder="blunder blunders error errores",
    strategy="strategy strategies estrategia estrategias",
)
_TYPE_SYNONYMS: Mapping[str, CardType] = _spellings(
    leader="commander commanders general generals officer officers"
    " jefe jefes comandante comandantes generales oficial oficiales",
    troop="infantry soldier soldiers unit units infanteria soldado soldados unidad unidades",
    shoot="shot shots shooting fire volley volleys disparar tiro tiros fuego descarga descargas",
    fort="fortification fortifications fortress fortresses"
    " fortificacion fortificaciones fortaleza fortalezas fortin fortines",
    attack="assault assaults charge charges atacar asalto asaltos carga cargas",
    blunder="errors mistake mistakes fallo fallos equivocacion equivocaciones pifia pifias",
    strategy="tactic tactics tactica tacticas",
)
TYPE_WORDS = {**TYPE_NAMES, **_TYPE_SYNONYMS}
LANGUAGE_WORDS = _spellings(
    en="en eng english ingles eningles", es="es esp spanish espanol enespanol"
)
# Titles that name no language, and the column that each means unless another title claims it.
BARE = {"name": "name_en", "nombre": "name_es", "text": "text_en", "texto": "text_es"}
# docs/decks.md lists every title, and a test compares the two.
TITLES = _spellings(
    side="side bando army faction ejercito",
    type="type tipo kind category clase",
    force="force fuerza strength power valor",
    count="count copies copias cantidad quantity qty unidades",
    name="name title card",
    nombre="nombre carta",
    text="text description story",
    texto="texto descripcion",
)
# These count only if no title in TITLES names the same column. For example, beside `force`, a
# column of `points` holds something else.
FALLBACK_TITLES = _spellings(
    side="team deck faccion equipo lado mazo",
    type="cardtype class tipodecarta categoria",
    force="value points poder potencia puntos",
    count="numberofcopies noofcopies numcopies numberofcards cardcount howmany amount units"
    " numerodecopias nodecopias ndecopias numerodecartas uds ejemplares cant",
    name="cardname cardtitle",
    nombre="nombredelacarta nombredecarta titulo",
    text="cardtext desc flavortext flavourtext flavor flavour history",
    texto="textodelacarta historia leyenda",
)


def _with_languages(titles: dict[str, str]) -> dict[str, str]:
    """Add the spellings of names and texts with a language, such as `name_es` or `es name`."""
    return titles | {
        spelling: f"{BARE[meaning].split('_')[0]}_{language}"
        for word, meaning in titles.items()
        if meaning in BARE
        for tag, language in LANGUAGE_WORDS.items()
        for spelling in (word + tag, tag + word)
    }


FALLBACK_WORDS = _with_languages(FALLBACK_TITLES)
COLUMN_WORDS = FALLBACK_WORDS | _with_languages(TITLES)
# A column with one of these titles may hold copies, but just as often it holds row numbers.
NUMBER_WORDS = ("number", "numero", "num")
TOTAL_WORDS = {"total", "totals", "totales", "subtotal", "sum", "suma"}
# All that the label of a row of totals may say, as in "Total de cartas".
LABEL_WORDS = {*TOTAL_WORDS, *_SIDES, "grand", "general", "of", "de", "cards", "cartas"}


def normalized(word: str) -> str:
    """Remove case, accents, punctuation, and any note in brackets unless it names a language."""
    word = _NOTE_IN_BRACKETS.sub("", word.strip()[:60].lower())
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word)))


def words_in(cell: str) -> set[str]:
    return set(map(normalized, re.findall(r"[^\W\d]+", cell)))


def small_integer(cell: str) -> int:
    """The cell's value if it is an integer of up to four digits, and otherwise 0."""
    found = _INTEGER.fullmatch(cell)
    return int(found[1]) if found else 0


def is_card(cells: list[str]) -> bool:
    """Whether a row names both a side and a type."""
    words = set(map(normalized, cells))
    return not (words.isdisjoint(SIDE_WORDS) or words.isdisjoint(TYPE_WORDS))


def is_complete_card(cells: list[str]) -> bool:
    """Stricter than `is_card`, which also accepts a sentence like "British, attack, at noon"."""
    return is_card(cells) and (len(cells) > 3 or any(small_integer(cell.strip()) for cell in cells))


def missing_columns(cells: list[str]) -> list[str]:
    """The required columns that a row doesn't name: none, if it is a header."""
    columns = (COLUMN_WORDS.get(normalized(cell), "") for cell in set(cells))
    found = {BARE.get(column, column).split("_")[0] for column in columns}
    return [column for column in REQUIRED if column not in found]


def columns_of(number: int, titles: list[str]) -> list[str]:
    """The column that each title of the header in row `number` names, or "" to ignore it."""
    words = [normalized(title) for title in titles]
    meanings = [COLUMN_WORDS.get(word, "") for word in words]
    named = set(meanings)
    # Beside `name_en`, a bare `name` must be the Spanish one.
    bare = {word: _OTHER[column] if column in named else column for word, column in BARE.items()}
    columns = [bare.get(meaning, meaning) for meaning in meanings]
    pairs = list(zip(words, columns, strict=True))
    taken = {column for word, column in pairs if word not in FALLBACK_WORDS}
    columns = ["" if word in FALLBACK_WORDS and name in taken else name for word, name in pairs]
    title_of: dict[str, str] = {}
    for title, word, column in zip(titles, words, columns, strict=True):
        if column and column in title_of:
            raise BadDecks(fault(number, "column-twice", first=title_of[column], second=title[:30]))
        if word in NUMBER_WORDS and "count" not in named:
            raise BadDecks(fault(number, "column-number", column=title[:30]))
        title_of[column] = title[:30]
    return columns
