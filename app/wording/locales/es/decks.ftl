## Playing with other decks.

own-decks = Tus propios mazos
decks-file = Un archivo CSV con los dos mazos
decks-kept = Tu archivo de mazos está cargado. Para sustituirlo, elige otro
decks-format = Una fila por carta, con las columnas bando (Americano o Británico), tipo (Líder, Tropa, Disparo, Error, Estrategia, y Fuerte para los Americanos o Ataque para los Británicos), fuerza (de 1 a 9) y nombre; copias y texto son opcionales. De { $least } a { $most } cartas por bando, nombres de hasta { $name } caracteres, textos de hasta { $text } y { $kilobytes } KB en total.
decks-check = ¿Están equilibrados?
decks-template = Descargar la plantilla
decks-download = Descargar estos mazos
decks-are-own = Esta sala tiene sus propios mazos: míralos

## A deck file's faults. Each key is `fault-` and the fault's code.

fault-in-row = Fila { $row }: { $fault }
fault-too-large = El archivo supera el límite de { $kilobytes } KB.
fault-workbook = Esto es un libro de cálculo, no un archivo CSV. En tu hoja de cálculo elige Archivo, luego Guardar como (o Exportar, o Descargar) y luego CSV.
fault-not-text = Este archivo no se pudo leer como texto. En tu hoja de cálculo, guárdalo como «CSV UTF-8».
fault-read-as = El archivo no es Unicode y se leyó como { $encoding }. Si los acentos se ven mal, guárdalo como «CSV UTF-8».
fault-no-header = No se ha encontrado la cabecera. Una fila encima de las cartas debe nombrar las columnas: bando, tipo, fuerza y nombre.
fault-no-column = En la cabecera falta la columna «{ $column ->
    [side] bando
    [type] tipo
    [force] fuerza
   *[name] nombre
}».
fault-column-twice = Hay dos columnas que significan «{ $column }». Deja una, con un mazo debajo del otro.
fault-above-header = Esta carta está encima de la cabecera. Sube la cabecera al principio.
fault-quotes = Hay comillas sin cerrar, o en mitad de una celda. Pon toda la celda entre comillas y duplica las de dentro.
fault-too-many-cells = Hay más celdas que en la cabecera. Pon entre comillas la celda que lleve una coma o un punto y coma.
fault-side = El bando es «{ $value }», pero debe ser Americano o Británico (o Inglés).
fault-type = El tipo es «{ $value }», pero debe ser Líder, Tropa, Disparo, Fuerte, Ataque, Error o Estrategia.
fault-foreign-type = Los { side } no pueden tener cartas de { type }: los Fuertes son americanos y los Ataques, británicos.
fault-force = La fuerza es «{ $value }», pero debe ser un número entero de { $least } a { $most }.
fault-count = Las copias son «{ $value }», pero deben ser un número entero de 1 a { $most }, o quedar en blanco para una sola.
fault-no-name = La carta necesita un nombre.
fault-long-name = Un nombre tiene { $length } caracteres, y puede tener { $most }.
fault-long-text = Un texto tiene { $length } caracteres, y puede tener { $most }.
fault-deck-size = Los { side } tienen { $size } cartas, pero un mazo debe tener de { $least } a { $most }.
fault-and-more = Hay más errores después de estos.
