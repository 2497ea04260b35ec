"""Bytes to text and back, whatever editor made them."""

import codecs
import re
from functools import lru_cache

from turnkeeper.core.problems import CampaignError, Where, refusal

# Not Windows-1252: chardet would take for it half of a campaign's Windows-1251 files, since their
# keys are English.
_ENCODINGS = frozenset(
    ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251")
)
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_INVISIBLE = re.compile("[\ufeff\u200b]")
_LINE_END = re.compile(r"\r\n?|\n")


def decode(raw: bytes, file: str = "") -> str:
    """Returns text with `\\n` line ends, and without the invisible marks that pasting leaves."""
    encoding = _encoding_of(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError:
        raise _unreadable(raw, file) from None
    if encoding == "cp1251" and _is_garbled(text):
        raise _unreadable(raw, file)
    return _LINE_END.sub("\n", _INVISIBLE.sub("", text))


def encode(text: str, like: bytes | None = None, file: str = "") -> bytes:
    """Returns the bytes to replace the file `like`, with its first line's end on every line.

    Windows-1251 stays so: it is only ever a guess, and a wrong one must change no bytes. Anything
    else becomes UTF-8, with a byte-order mark if it had one.
    """
    if not like:
        return text.encode()
    encoding = _encoding_of(like)
    if line_end := _LINE_END.search(like.decode(encoding, "replace")):
        text = text.replace("\n", line_end[0])
    if encoding != "cp1251":
        return text.encode("utf-8-sig" if like.startswith(_MARKS) else "utf-8")
    try:
        return text.encode(encoding)
    except UnicodeEncodeError as error:
        raise refusal("file.narrow-encoding", Where(file), character=text[error.start]) from None


@lru_cache(maxsize=256)  # a command decodes most files several times
def _encoding_of(raw: bytes) -> str:
    # Imported here, as the order page has no chardet and reads no bytes. This is `chardet.detect`
    # less its guess at the language, which adds 0.1 s to every command.
    from chardet import EncodingEra
    from chardet.pipeline.orchestrator import _run_pipeline_core

    found = _run_pipeline_core(
        raw, EncodingEra.ALL, len(raw), include_encodings=_ENCODINGS, no_match_encoding="utf-8"
    )
    return found[0].encoding or "utf-8"


def _is_garbled(text: str) -> bool:
    """Whether it is another encoding misread, as «РџСЂРё…» for «Привет» or «Chвteau»."""
    damaged_utf8 = re.search("^п»ї|(?:[РС][^\0-\x7fА-я]){3}", text)
    mixed_word = re.search("[A-Za-z][А-я]|[А-я][a-z]", text)
    return bool(damaged_utf8 or (mixed_word and not re.search("[А-я]{3}", text)))


def _unreadable(raw: bytes, file: str) -> CampaignError:
    """Returns an error that points to the first line that is not UTF-8."""
    sound, _, _ = raw.decode(errors="replace").partition("\ufffd")
    return refusal("file.encoding", Where(file, (), sound.count("\n") + 1, 1))
