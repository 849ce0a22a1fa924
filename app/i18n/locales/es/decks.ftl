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
refused-workbook = { fault-workbook }
fault-not-text = Este archivo no se pudo leer como texto. En tu hoja de cálculo, guárdalo como «CSV UTF-8».
fault-read-as = El archivo no es Unicode y se leyó como { $encoding }. Si los acentos se ven mal, guárdalo como «CSV UTF-8».
fault-no-header = Falta el encabezado: una fila, encima de las cartas, con los nombres de las columnas (bando, tipo, fuerza y nombre).
fault-no-column = En el encabezado falta la columna «{ $column ->
    [side] bando
    [type] tipo
    [force] fuerza
   *[name] nombre
}».
fault-column-twice = Las columnas «{ $first }» y «{ $second }» significan lo mismo. Quita una o cámbiale el nombre. Si los mazos están uno al lado del otro, pon uno debajo del otro.
fault-column-number = La columna «{ $column }» puede indicar las copias de cada carta o solo numerar las filas. Si son copias, llámala «copias». Si no, quítala.
fault-above-header = Esta carta está encima del encabezado. Pon el encabezado en la primera fila.
fault-quotes = Hay comillas sin cerrar, o en mitad de una celda. Pon toda la celda entre comillas y duplica las de dentro.
fault-too-many-cells = Hay más celdas que en el encabezado. Si una celda lleva coma o punto y coma, ponla entre comillas; escribe los números sin decimales y pon encabezado a todas las columnas.
fault-lone-cell = En esta fila solo aparece «{ $value }». Si es una carta, escribe su bando, tipo, fuerza y nombre, cada uno en su celda. Si es un título, borra la fila.
fault-comment-or-card = «{ $value }» empieza con un signo, y no está claro si la fila es un comentario. Para omitir la carta, empieza la fila con # y un espacio. Para conservarla, quita el signo.
fault-number-as-name = El nombre «{ $value }» es solo un número. Si es el final de un número como 2,5, escribe ahí un entero. Si es el nombre, añádele una palabra.
fault-number-as-text = «{ $value }» puede ser un solo número, o un número y el texto de la carta. Escribe un entero y, como texto, palabras o nada.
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

fault-columns-ignored = { $count ->
    [one] Se omitió la columna { $items }.
   *[other] Se omitieron { $count } columnas: { $items }.
} Solo se leen bando, tipo, fuerza, nombre, copias y texto.
fault-rows-commented = { $count ->
    [one] Se omitió la fila { $items } porque es un comentario.
   *[other] Se omitieron { $count } filas que son comentarios: { $items }
}
fault-rows-skipped = { $count ->
    [one] Se omitió la fila { $items } porque parece un título, una nota o un total.
   *[other] Se omitieron { $count } filas que parecen títulos, notas o totales: { $items }
}
fault-half-changed = { $count ->
    [one] Fila { $items }
   *[other] { $count } filas, { $items }
}: el { $part ->
    [name] nombre
   *[text] texto
} difiere del de la carta original solo en { $changed ->
    [en] inglés
   *[es] español
}. Se conserva lo que escribiste, así que comprueba que los dos idiomas digan lo mismo.
