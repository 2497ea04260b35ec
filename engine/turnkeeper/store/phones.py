"""Warning of the phone numbers that a campaign's files keep."""

from turnkeeper.core.phones import find_phones
from turnkeeper.core.problems import Problems
from turnkeeper.store.layout import SECRET, usual_name

_UNREAD = (SECRET, "map.yaml")  # one is never quoted, and the other is rows of digits


def warn_of_phones(problems: Problems, path: str, text: str, known: bytes | None = None) -> None:
    """Warn of each number in a YAML file's text, unless the `known` bytes hold it already."""
    name = usual_name(path).lower()
    if not name.endswith(".yaml") or name in _UNREAD:
        return
    for start, end in find_phones(text):
        if (number := text[start:end]).encode() not in (known or b""):
            problems.warn("file.phone", path=path, number=number)
