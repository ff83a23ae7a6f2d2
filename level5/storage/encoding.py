"""The text of a player's file, however their editor saved it."""

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *(f"cp{page}" for page in (*range(1250, 1258), 874, 932, 949)),
    *("gb18030", "big5hkscs"),
)
"""What Windows saves. Every rarer candidate is one more way to misread a short file."""
_AS_PROSE = bytes.maketrans(b",;\t\r\n", b"     ")
"""The detector knows words between spaces, and takes a French list with commas for Hungarian."""


def decode_text(data: bytes) -> str:
    """Bytes that are no letter become U+FFFD."""
    import chardet  # It takes 0.1 s and 37 MB, which most runs never need.

    sample, size = data.translate(_AS_PROSE), len(data) + 1
    found = chardet.detect(sample, max_bytes=size, include_encodings=_ENCODINGS, compat_names=False)
    return data.decode(found["encoding"] or "utf-8", "replace")
