"""Bytes to text and back, whatever editor made them."""

import codecs
import re

from turnkeeper.core.problems import Where, refusal

_INVISIBLE = re.compile("[\ufeff\u200b]")
_LINE_END = re.compile(r"\r\n?")
_LINE = re.compile(r"([^\r\n]*)(\r\n?|\n|\Z)")


def decode(raw: bytes, file: str = "") -> str:
    """Text with `\\n` line ends, and without the invisible marks that pasting leaves."""
    return _LINE_END.sub("\n", _characters(raw, file))


def encode(text: str, like: bytes | None = None) -> bytes:
    """Always UTF-8, with the byte-order mark and the line ends of the file that it replaces."""
    if not like:
        return text.encode()
    # Windows editors that wrote UTF-16 need the mark to recognise UTF-8.
    marked = like.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if b"\r" in like:
        text = _with_line_ends(text, _characters(like, ""))
    return text.encode("utf-8-sig" if marked else "utf-8")


def _characters(raw: bytes, file: str) -> str:
    for encoding in _candidates(raw):
        try:
            return _INVISIBLE.sub("", raw.decode(encoding))
        except UnicodeDecodeError as error:
            line = raw.count(b"\n", 0, error.start) + 1
    raise refusal("file.encoding", Where(file, (), line, 1))


def _candidates(raw: bytes) -> tuple[str, ...]:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    even, odd = raw[0::2].count(0), raw[1::2].count(0)
    if max(even, odd) > len(raw) // 16 + 1:
        return ("utf-16-le" if odd > even else "utf-16-be",)
    # Damaged UTF-8 also decodes as Windows-1251, into nonsense that must not be saved.
    letters = re.search(rb"(?:[\xd0\xd1][\x80-\xbf]){3}", raw)
    return ("utf-8",) if letters or raw.startswith(codecs.BOM_UTF8) else ("utf-8", "cp1251")


def _with_line_ends(text: str, original: str) -> str:
    old = _LINE.findall(original)
    ends = [end for _, end in old if end] or ["\n"]
    usual = max(("\n", "\r\n", "\r"), key=ends.count)
    if len(set(ends)) == 1:
        return text.replace("\n", usual)
    from difflib import SequenceMatcher

    lines = text.split("\n")
    new_ends = [usual] * (len(lines) - 1) + [""]
    matcher = SequenceMatcher(None, [line for line, _ in old], lines, autojunk=False)
    for was, now, length in matcher.get_matching_blocks():
        for step in range(min(length, len(lines) - 1 - now)):
            new_ends[now + step] = old[was + step][1] or usual
    return "".join(line + end for line, end in zip(lines, new_ends, strict=True))
