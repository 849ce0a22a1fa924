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
fault-not-text = This file could not be read as text. In your spreadsheet, save it as “CSV UTF-8”.
fault-read-as = The file is not Unicode, and was read as { $encoding }. If its accents look wrong, save it as “CSV UTF-8”.
fault-no-header = No header was found. A row above the cards should name the columns: side, type, force and name.
fault-no-column = The header lacks the column “{ $column }”.
fault-column-twice = Two columns mean “{ $column }”. Keep one, with both decks one below the other.
fault-above-header = This card is above the header. Move the header to the top.
fault-quotes = A quotation mark is left open, or is in the middle of a cell. Put the whole cell in quotes, and double those inside it.
fault-too-many-cells = There are more cells than the header has. Put a cell that holds a comma or a semicolon in quotes.
fault-decimal-or-zero = “{ $force },0” may be the force with a decimal comma, or a force of { $force } and then a 0 under “{ $column }”. Write the force without decimals, and as many cells as the header has. For no copies, delete the row.
fault-zero-and-spare-cell = There is a 0 after the force, and more cells than the header has, so the number of copies is unclear. Take out the spare cell. For no copies, delete the row.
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

fault-column-unknown = Column { $letter }, “{ $column }”, was ignored. The columns that are read are side, type, force, name, count and text.
fault-column-untitled = Column { $letter } was ignored: it has no header.
fault-column-clashes = Column { $letter }, “{ $column }”, was ignored: another column is read for the same thing.
fault-column-too-long = The text is over { $most } characters, so all of column { $letter }, “{ $column }”, was ignored.
fault-column-not-count = “{ $value }” is not a number of copies from 1 to { $most }, so all of column { $letter }, “{ $column }”, was ignored.
fault-column-in-doubt = “{ $force },0” may be one number or two, so all of column { $letter }, “{ $column }”, was ignored. Write the force without decimals. For no copies, delete the row.
fault-column-overfills = Column { $letter }, “{ $column }”, was ignored: read as copies, it would make a deck of over { $most } cards.
fault-column-numbers-rows = Column { $letter }, “{ $column }”, was ignored: it seems to number the cards. If it holds their copies, call it “count”.
fault-column-as-count = Column { $letter }, “{ $column }”, was read as the number of copies. If it is something else, rename it.
fault-more-columns = { $more ->
    [one] One more column was
   *[other] { $more } more columns were
} ignored or in doubt.
fault-rows-skipped = { $count ->
    [one] Row { $rows } was skipped as a title, a note or a total.
   *[other] { $count } rows were skipped as titles, notes or totals: { $rows }
}
fault-zero-as-words = { $count ->
    [one] Row { $rows }
   *[other] { $count } rows ({ $rows })
}: a name or a text was read as “0”. If that is the end of a number such as 3,0, write the number without decimals.
fault-emptied = { $count ->
    [one] Row { $rows }
   *[other] { $count } rows ({ $rows })
}: the template's { $part ->
    [name] name
   *[text] text
} is left only in { $kept ->
    [en] English, so players see it in English when they play in Spanish
   *[es] Spanish, so players see it in Spanish when they play in English
}. { $part ->
    [name] Write it in both languages
   *[text] For no text, empty it in both languages
}.
fault-reworded = { $count ->
    [one] Row { $rows }
   *[other] { $count } rows ({ $rows })
}: the template's { $part ->
    [name] name
   *[text] text
} was changed only in { $changed ->
    [en] English, so the new one is shown in Spanish too
   *[es] Spanish, so the new one is shown in English too
}. To have one for each language, change both.
