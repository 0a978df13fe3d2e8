"""Text that is encoded, and so cannot be read as it stands."""

import base64
import html
import re
from collections.abc import Callable
from urllib.parse import unquote_to_bytes

SHORTEST_RUN = 12  # a shorter word may decode to words by chance

_ENCODINGS: dict[str, Callable[[str], bytes]] = {
    r"[\w+/-]{8,}": lambda run: base64.urlsafe_b64decode(run[: len(run) // 4 * 4]),
    r"(?:[0-9A-Fa-f]{2} ?){8,}": bytes.fromhex,
    r"(?:%[0-9A-Fa-f]{2}){8,}|(?:%20\w+){4,}": unquote_to_bytes,
    r"(?:&#\w+; ?){8,}": lambda run: html.unescape(run).encode(),
    r"(?:\\u00[0-9A-Fa-f]{2} ?){8,}": lambda run: run.encode().decode("unicode_escape").encode(),
}
_OPAQUE = re.compile(r"[A-Za-z0-9+/_=-]{40,}")


def encoded(text: str, *, words: bool = True) -> bool:
    """Whether some of the text decodes to `words`, or else to any text; or most of it is one opaque run."""
    readable = r"[^\W\d]{2}\s+\w" if words else r"(?s).{6}"
    for pattern, decode in _ENCODINGS.items():
        for run in re.findall(pattern, text, re.ASCII):
            decoded = decode(run).decode(errors="replace").removesuffix("\ufffd")  # half a character
            printable = "\ufffd" not in decoded and "".join(decoded.split()).isprintable()
            if printable and re.search(readable, decoded) and (len(run) >= SHORTEST_RUN or not words):
                return True
    return 2 * sum(len(run) for run in _OPAQUE.findall(text) if run != run.lower()) > len(text)
