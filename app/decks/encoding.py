"""The text of a file, in whichever encoding a spreadsheet saved it."""

import chardet

from .faults import BadDecks, Fault, fault

# Zip (Excel, LibreOffice, Numbers), old Excel, and the XML or HTML that both can write.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"<?xml", b"<html", b"<!DOCTYPE", b"<table")
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# No CP850: with it, ordinary Windows-1252 is misread.
_OLDER = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman"}


def is_workbook(data: bytes | bytearray) -> bool:
    """The first bytes tell, so the file may be of any size, or cut short."""
    return data[:64].removeprefix(b"\xef\xbb\xbf").lstrip().startswith(_WORKBOOKS)


def decode(data: bytes) -> tuple[str, list[Fault]]:
    """The text and, since only Unicode is certain, a remark on any other reading."""
    encoding = chardet.detect(
        data, include_encodings=[*_UNICODE, *_OLDER], max_bytes=len(data) + 1, compat_names=False
    )["encoding"]
    if encoding is None:
        raise BadDecks(fault(0, "not-text"))
    try:
        # Some programs pad a file, or end it with DOS's mark.
        text = data.decode(encoding).rstrip("\x00\x1a").lstrip("\ufeff")
    except UnicodeDecodeError:
        raise BadDecks(fault(0, "not-text")) from None
    if "\x00" in text:
        raise BadDecks(fault(0, "not-text"))
    return text, [fault(0, "read-as", encoding=_OLDER[encoding])] if encoding in _OLDER else []
