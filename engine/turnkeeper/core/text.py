"""Values and users' text, made fit to show on one line."""

import re
from collections.abc import Iterable
from typing import Any

_LONGEST_VALUE = 200
_PAGE = re.compile(r"\s*<(?:!doctype|!--|\?xml|html|head|meta|body|div|article)", re.IGNORECASE)


def is_page(text: str) -> bool:
    """Whether it is the markup of a web page, which is not fit to show."""
    return bool(_PAGE.match(text))


def key_path(path: Iterable[str | int]) -> str:
    """Returns a path as `cities.aurum.size`. List items count from 1."""
    return "".join(f"[{s + 1}]" if isinstance(s, int) else f".{s}" for s in path).lstrip(".")


def shown(value: Any) -> str:
    """A value on one short line. A dash stands for none."""
    if isinstance(value, dict):
        text = "{" + ", ".join(f"{key}: {shown(item)}" for key, item in value.items()) + "}"
    elif isinstance(value, list):
        text = f"[{', '.join(map(shown, value))}]"
    else:
        text = "—" if value is None else str(value)
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "…"


_ESCAPES = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
_CONTROLS = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def harmless(text: str) -> str:
    """Removes terminal escapes, control characters and marks that reverse the text."""
    return text if text.isprintable() else _CONTROLS.sub("", _ESCAPES.sub("", text))


_ACTIVE = str.maketrans({"#": "№", "@": "＠", "[": "(", "]": ")", "*": "∗"})


def inert(text: str) -> str:
    """Makes text safe for a commit message: it closes no issue, calls nobody, skips no check."""
    return re.sub(r"(?i)(?<=\bgh)-(?=\d)|://", " ", one_line(text)).translate(_ACTIVE)


# `@all`, and VK's `*all` and `[id1|name]`.
_MENTION = re.compile(r"@(?=[^\s\u200b])|\*(?=[^\W\d])|\[(?!\u200b)(?=[^\[\]\n]*[|∣])")


def without_mentions(text: str) -> str:
    """The text with an invisible space in each mention, so that posting it calls nobody."""
    return _MENTION.sub("\\g<0>\u200b", text)


def one_line(text: str) -> str:
    return text if text.isprintable() else " ".join(harmless(text).split())


def shortened(text: str, most: int) -> str:
    """The text on one line of at most so many characters."""
    text = one_line(text)
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
