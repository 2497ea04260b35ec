"""What forums and word processors do to YAML, and plain causes for what cannot be mended.

Every mend keeps the text's length, so positions still point into the file as it is.
"""

import re
from typing import Any

from ruamel.yaml.error import YAMLError

from turnkeeper.core.problems import CampaignError, Where, refusal

_ODD_SPACES = re.compile("[\u00a0\u2007\u202f\u2009\u2028\u2029\u0085]")
_FENCE = re.compile(r"^(?:```|~~~)[\w ]*$|^\[/?code(?:=\w+)?\] *$", re.MULTILINE | re.IGNORECASE)
_BULLET = re.compile(r"^( *)[–—−•](?= )", re.MULTILINE)
_SMART = re.compile(r"[“„]([^“”„]*)[”“]|‘([^‘’]*)’")
_SMART_VALUE = re.compile(r'(?<=[ \[{])[“„«]([^"\\\n“”„«»]*)[”“»](?= *(?:[,\]}#]|$))', re.MULTILINE)
_CONFLICT = re.compile(r"^(<{7}|>{7})( |$)", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_HTML = re.compile(r"\s*<(!doctype|html|head|body|\?xml)", re.IGNORECASE)
_CAUSES = (
    ("file.tab", re.compile(r"^[ -]*?(\t)")),
    ("file.brackets", re.compile(r"[{\[].*?\d *(\[)\w{1,2}\]")),
    ("file.hash", re.compile(r"[{\[][^}\]]* (#)")),
    ("file.colon", re.compile(r"^[ -]*[\w-]+: +[^'\"{\[#]*?(:)( |$)")),
    ("file.no-space", re.compile(r"^[ -]*[^\W\d][\w-]*(:)[^\s/]")),
)


def mend(text: str) -> str:
    refuse_foreign(text)
    if control := _CONTROL.search(text):
        raise error_at(text, control.start(), "file.control")
    text = _FENCE.sub(lambda fence: "#" * len(fence[0]), text)
    if text.isascii():
        return text
    text = _ODD_SPACES.sub(" ", text)
    # A dash that opens a line inside a `|` text is prose, not a list item.
    return text if re.search(r": +[|>]", text) else _BULLET.sub(r"\1-", text)


def refuse_foreign(text: str, file: str = "") -> None:
    """Refuse what is no data file at all: a saved web page, or an unfinished merge."""
    if _HTML.match(text):
        raise refusal("file.html", Where(file, (), 1, 1))
    if conflict := _CONFLICT.search(text):
        raise error_at(text, conflict.start(), "file.conflict", file)


def unquote(scalar: str) -> str | None:
    smart = _SMART.fullmatch(scalar) if scalar[0] in "“„‘" else None
    return smart and (smart[1] or smart[2])


def straighten_quotes(text: str) -> str:
    return _SMART_VALUE.sub(r'"\1"', text)


def diagnose(text: str, error: YAMLError) -> CampaignError:
    """Returns a plain error for the likeliest cause of the parser's."""
    lines = text.split("\n")
    marks = [getattr(error, name, None) for name in ("problem_mark", "context_mark")]
    places = [(min(mark.line, len(lines) - 1), mark.column) for mark in marks if mark] or [(0, 0)]
    suspects = [line for line, _ in places] + [max(places[0][0] - 1, 0)]
    for code, pattern in _CAUSES:
        for line in suspects:
            if found := pattern.search(lines[line][:1000]):
                return refusal(code, Where("", (), line + 1, found.start(1) + 1))
    context = getattr(error, "context", None) or ""
    unclosed = "flow" in context or "quoted" in context
    line, column = places[-1 if unclosed or "simple key" in context else 0]
    code = "file.unclosed" if unclosed else "file.syntax"
    return refusal(code, Where("", (), line + 1, column + 1))


def position(text: str, index: int) -> tuple[int, int]:
    """Returns the line and column of an index, both from 1."""
    return text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index)


def error_at(text: str, index: int, code: str, file: str = "", **facts: Any) -> CampaignError:
    return refusal(code, Where(file, (), *position(text, index)), **facts)
