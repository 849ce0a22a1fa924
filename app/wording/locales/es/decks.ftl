## Playing with other decks.

own-decks = Tus propios mazos
decks-file = Un archivo CSV con los dos mazos
decks-kept = Tu archivo de mazos ya está cargado. Para reemplazarlo, elige otro
decks-format = Una fila por carta, con las columnas «bando» (Americano o Británico), «tipo» (Líder, Tropa, Disparo, Error o Estrategia; también Fuerte para los americanos y Ataque para los británicos), «fuerza» (de 1 a 9) y «nombre»; «copias» y «texto» son opcionales. De { $least } a { $most } cartas por bando, con nombres de hasta { $name } caracteres y textos de hasta { $text }. Tamaño máximo: { $kilobytes } KB.
decks-check = ¿Están equilibrados?
decks-template = Descargar la plantilla
decks-download = Descargar estos mazos
decks-are-own = Ver los mazos personalizados de esta sala

## A deck file's faults. Each key is `fault-` and the fault's code.

fault-in-row = Fila { $row }: { $fault }
fault-too-large = El archivo supera el límite de { $kilobytes } KB.
fault-workbook = Este archivo es un libro de Excel o similar, no un CSV. En tu hoja de cálculo, elige Archivo, luego Guardar como (o Exportar, o Descargar) y, por último, CSV.
fault-not-text = Este archivo no se pudo leer como texto. En tu hoja de cálculo, guárdalo como «CSV UTF-8».
fault-read-as = El archivo no es Unicode y se leyó como { $encoding }. Si los acentos se ven mal, guárdalo como «CSV UTF-8».
fault-no-header = Falta el encabezado: una fila, encima de las cartas, con los nombres de las columnas (bando, tipo, fuerza y nombre).
fault-no-column = En el encabezado falta la columna «{ $column ->
    [side] bando
    [type] tipo
    [force] fuerza
   *[name] nombre
}».
fault-column-twice = La columna «{ $column }» está repetida. Deja solo una y pon un mazo debajo del otro.
fault-above-header = Esta carta está encima del encabezado. Pon el encabezado en la primera fila.
fault-quotes = Hay comillas sin cerrar, o en mitad de una celda. Pon toda la celda entre comillas y duplica las de dentro.
fault-too-many-cells = Hay más celdas que en el encabezado. Si una celda lleva coma o punto y coma, ponla entre comillas.
fault-decimal-or-zero = «{ $force },0» puede ser la fuerza con coma decimal, o una fuerza de { $force } seguida de un 0 en «{ $column }». Escribe la fuerza sin decimales y deja tantas celdas como en el encabezado. Si no quieres ninguna copia, borra la fila.
fault-zero-and-spare-cell = Hay un 0 después de la fuerza y más celdas que en el encabezado, así que no queda claro cuántas copias son. Quita la celda que sobra. Si no quieres ninguna copia, borra la fila.
fault-empty = Falta { $column ->
    [side] el bando. Escríbelo
    [type] el tipo. Escríbelo
   *[force] la fuerza. Escríbela
} en todas las filas: una celda combinada solo se guarda en la primera.
fault-side = El bando es «{ $value }», pero debe ser Americano o Británico (o Inglés).
fault-type = El tipo es «{ $value }», pero debe ser Líder, Tropa, Disparo, Fuerte, Ataque, Error o Estrategia.
fault-foreign-type = Los { side-in-text } no pueden tener cartas de { type-in-text }: las de fuerte son americanas, y las de ataque, británicas.
fault-force = La fuerza es «{ $value }», pero debe ser un número entero de { $least } a { $most }.
fault-count = El número de copias es «{ $value }», pero debe ser un entero de 1 a { $most }. Si solo hay una, puedes dejarlo en blanco.
fault-no-name = A la carta le falta el nombre.
fault-long-name = El nombre tiene { $length } caracteres, y el máximo es { $most }.
fault-long-text = El texto tiene { $length } caracteres, y el máximo es { $most }.
fault-deck-size = Los { side-in-text } tienen { $size ->
    [one] una sola carta
   *[other] { $size } cartas
}, pero un mazo debe tener de { $least } a { $most }.
fault-and-more = Hay más errores, además de estos.

## Remarks on how a file was read.

fault-column-unknown = Se omitió la columna { $letter }, «{ $column }». Solo se leen bando, tipo, fuerza, nombre, copias y texto.
fault-column-untitled = Se omitió la columna { $letter } porque no tiene encabezado.
fault-column-clashes = Se omitió la columna { $letter }, «{ $column }», porque ese dato ya se toma de otra.
fault-column-too-long = El texto pasa de { $most } caracteres, así que se omitió toda la columna { $letter }, «{ $column }».
fault-column-not-count = «{ $value }» no es un número de copias de 1 a { $most }, así que se omitió toda la columna { $letter }, «{ $column }».
fault-column-in-doubt = «{ $force },0» puede ser un número o dos, así que se omitió toda la columna { $letter }, «{ $column }». Escribe la fuerza sin decimales. Si no quieres ninguna copia, borra la fila.
fault-column-overfills = Se omitió la columna { $letter }, «{ $column }»: si fueran copias, un mazo pasaría de { $most } cartas.
fault-column-numbers-rows = Se omitió la columna { $letter }, «{ $column }», porque parece una numeración de las cartas. Si indica cuántas hay de cada una, llámala «copias».
fault-column-as-count = La columna { $letter }, «{ $column }», se leyó como el número de copias. Si es otra cosa, cámbiale el nombre.
fault-more-columns = Hay { $more ->
    [one] otra columna omitida o dudosa
   *[other] { $more } columnas más, omitidas o dudosas
}.
fault-rows-skipped = { $count ->
    [one] Se omitió la fila { $rows } porque parece un título, una nota o un total.
   *[other] Se omitieron { $count } filas que parecen títulos, notas o totales: { $rows }
}
fault-zero-as-words = { $count ->
    [one] Fila { $rows }
   *[other] { $count } filas ({ $rows })
}: se leyó «0» como nombre o texto. Si es el final de un número como 3,0, escríbelo sin decimales.
fault-emptied = { $count ->
    [one] Fila { $rows }
   *[other] { $count } filas ({ $rows })
}: el { $part ->
    [name] nombre
   *[text] texto
} de la plantilla solo está en { $kept ->
    [en] inglés, así que lo verá en inglés quien juegue en español
   *[es] español, así que lo verá en español quien juegue en inglés
}. { $part ->
    [name] Escríbelo en los dos idiomas
   *[text] Si no quieres texto, bórralo en los dos idiomas
}.
fault-reworded = { $count ->
    [one] Fila { $rows }
   *[other] { $count } filas ({ $rows })
}: cambiaste el { $part ->
    [name] nombre
   *[text] texto
} de la plantilla solo en { $changed ->
    [en] inglés, así que el nuevo se muestra también en español
   *[es] español, así que el nuevo se muestra también en inglés
}. Si quieres uno distinto en cada idioma, cambia los dos.
