## Playing with other decks.

own-decks = Your own decks
decks-file = A CSV file with both decks
decks-kept = Your deck file is loaded. To replace it, choose another
decks-format = One row for each card, with the columns side (American or British), type (Leader, Troop, Shoot, Blunder, Strategy, and Fort for Americans or Attack for British), force (1 to 9) and name; count and text are optional. { $least } to { $most } cards a side, names of up to { $name } characters, text of up to { $text }, and { $kilobytes } KB in all.
decks-check = Is it fair?
decks-template = Download the template
decks-download = Download these decks
decks-are-own = This room has its own decks: read them

## A deck file's faults. Each key is `fault-` and the fault's code.

fault-in-row = Row { $row }: { $fault }
fault-too-large = The file is over the limit of { $kilobytes } KB.
fault-workbook = This is a workbook, not a CSV file. In your spreadsheet choose File, then Save As (or Export, or Download), then CSV.
refused-workbook = { fault-workbook }
fault-not-text = This file could not be read as text. In your spreadsheet, save it as “CSV UTF-8”.
fault-read-as = The file is not Unicode, and was read as { $encoding }. If its accents look wrong, save it as “CSV UTF-8”.
fault-no-header = No header was found. A row above the cards should name the columns: side, type, force and name.
fault-no-column = The header lacks the column “{ $column }”.
fault-column-twice = The columns “{ $first }” and “{ $second }” mean the same. Rename or remove one. If the decks are side by side, put one below the other.
fault-column-number = The column “{ $column }” may hold each card's copies, or only number the rows. If it holds copies, rename it “count”. If not, remove it.
fault-above-header = This card is above the header. Move the header to the top.
fault-quotes = A quotation mark is left open, or is in the middle of a cell. Put the whole cell in quotes, and double those inside it.
fault-too-many-cells = There are more cells than the header has. Put a cell that holds a comma or a semicolon in quotes, write numbers without decimals, and give every column a header.
fault-lone-cell = This row has only “{ $value }”. If it is a card, give its side, type, force and name, each in its own cell. If it is a title, delete the row.
fault-comment-or-card = “{ $value }” begins with a mark that may or may not make the row a comment. To leave the card out, start the row with # and a space. To keep the card, remove the mark.
fault-number-as-name = The name “{ $value }” is only a number. If it is the end of a number such as 2,5, write a whole number there. If it is the name, add a word to it.
fault-number-as-text = “{ $value }” may be one number, or a number and the card's text. Write a whole number, and either words or nothing as the text.
fault-empty = The { $column } is empty. Write it in every row: a merged cell is saved only in its first row.
fault-side = The side is “{ $value }”, but should be American or British.
fault-type = The type is “{ $value }”, but should be Leader, Troop, Shoot, Fort, Attack, Blunder or Strategy.
fault-foreign-type = The { side } can't have { type } cards: Forts are American, and Attacks are British.
fault-force = The force is “{ $value }”, but should be a whole number from { $least } to { $most }.
fault-count = The count is “{ $value }”, but should be a whole number from 1 to { $most }, or empty for one copy.
fault-no-name = The card needs a name.
fault-long-name = A name has { $length } characters, and may have { $most }.
fault-long-text = A text has { $length } characters, and may have { $most }.
fault-deck-size = The { side } have { $size ->
    [one] only one card
   *[other] { $size } cards
}, but a deck should have { $least } to { $most }.
fault-and-more = There are more faults after these.

## Remarks on how a file was read.

fault-columns-ignored = { $count ->
    [one] Column { $items } was ignored.
   *[other] { $count } columns were ignored: { $items }.
} The columns that are read are side, type, force, name, count and text.
fault-rows-commented = { $count ->
    [one] Row { $items } was skipped as a comment.
   *[other] { $count } rows were skipped as comments: { $items }
}
fault-rows-skipped = { $count ->
    [one] Row { $items } was skipped as a title, a note or a total.
   *[other] { $count } rows were skipped as titles, notes or totals: { $items }
}
fault-half-changed = { $count ->
    [one] Row { $items }
   *[other] { $count } rows, { $items }
}: the { $part ->
    [name] name
   *[text] text
} differs from the built-in card's only in { $changed ->
    [en] English
   *[es] Spanish
}. What you wrote is kept, so check that the two languages agree.
