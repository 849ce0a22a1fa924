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
fault-side = The side is “{ $value }”, but should be American or British.
fault-type = The type is “{ $value }”, but should be Leader, Troop, Shoot, Fort, Attack, Blunder or Strategy.
fault-foreign-type = The { side } can't have { type } cards: Forts are American, and Attacks are British.
fault-force = The force is “{ $value }”, but should be a whole number from { $least } to { $most }.
fault-count = The count is “{ $value }”, but should be a whole number from 1 to { $most }, or empty for one copy.
fault-no-name = The card needs a name.
fault-long-name = A name has { $length } characters, and may have { $most }.
fault-long-text = A text has { $length } characters, and may have { $most }.
fault-deck-size = The { side } have { $size } cards, but a deck should have { $least } to { $most }.
fault-and-more = There are more faults after these.
