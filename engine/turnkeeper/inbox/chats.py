"""Chats as text: WhatsApp's exports, and what WhatsApp and Telegram put on the clipboard."""

import re
from collections.abc import Iterator
from datetime import date, datetime

from turnkeeper.core.problems import Problems, Where
from turnkeeper.inbox.clocks import DAY, TIME, moments
from turnkeeper.inbox.markup import Stretch, plain
from turnkeeper.inbox.messages import Message

_STAMP = rf"(?P<day>{DAY})(?: г\.)?,? (?:klo |в )?(?P<time>{TIME})"
_HEADERS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        rf"^{_STAMP}(?: [-–] |: )",
        rf"^\[{_STAMP}\] ",
        rf"^\[(?P<time>{TIME}), (?P<day>{DAY})\] ",
        rf"^(?P<author>[^\n\[]{{1,100}}), \[{_STAMP}\]:?$\n?",
    )
]
_UNUSUAL = re.compile("[^\0-\x7f\u0400-\u04ff]+")  # all else is plain, and a year of it is long
_AUTHOR = re.compile(r"([^:\n]{1,100}): ?")
_NOTICE = "\u200e"  # iOS opens all that it writes itself with this mark
_FILE = r"[^\n<>]{1,255}?"
_ATTACHED = re.compile(
    rf"^(?:(?P<android>{_FILE}) \((?:file attached|файл добавлен)\)(?:\n(?P=android)$)?"
    rf"|(?P<caption>[^\n<>]*?) ?<(?:attached|прикреплено): (?P<ios>{_FILE})>"
    rf"|(?P<omitted>{_FILE})(?: • [^\n]{{1,20}}?)? (?:document omitted|документ отсутствует)"
    rf"|<(?:Media omitted|Без медиафайлов)>(?:\n(?P<named>{_FILE}\.\w{{2,5}})$)?"
    r"|(?:image|video|audio|sticker|GIF) omitted|(?:изображение|видео|аудио|стикер) отсутствует)",
    re.MULTILINE,
)
_ATTACHED_HINT = re.compile("attached|omitted|добавлен|прикреплено|отсутствует|медиафайлов")
_FILE_NAME = re.compile(r"\.\w{2,5}(?: • .*)?$")
_DELETED = re.compile(
    r"(?:This message was deleted|You deleted this message|Данное сообщение удалено"
    r"|Вы удалили данное сообщение)\.?"
)
_EDITED = ("<This message was edited>", "<Сообщение изменено>")


def chat_messages(text: str, where: Where, today: date, problems: Problems) -> list[Message] | None:
    """None unless the text is a chat. What stands before its first header has no author."""
    text = _UNUSUAL.sub(lambda run: plain(run[0]), text.replace(f": {_NOTICE}", ": \0"))
    firsts = [found for header in _HEADERS if (found := header.search(text, 0, 4000))]
    first = min(firsts, key=lambda found: found.start(), default=None)
    if first is None:
        return None
    headers = list(first.re.finditer(text))
    if first.start() and not all(
        "author" in h.groupdict() or _AUTHOR.match(text, h.end()) for h in headers[:2]
    ):
        return None  # a post that happens to have a line with a date
    lines, line, done = [], 1, 0
    for header in headers:
        line, done = line + text.count("\n", done, header.end()), header.end()
        lines.append(line)
    stamps = [(h["day"], h["time"], n) for h, n in zip(headers, lines, strict=True)]
    ends = [header.start() for header in headers[1:]] + [len(text)]
    headed = "author" in first.re.groupindex
    before = text[: first.start()].replace("\0", "")
    messages = [Message("", None, (Stretch(before),), 1)] if before.strip() else []
    for header, end, line, sent in zip(
        headers, ends, lines, moments(stamps, where, today, problems), strict=True
    ):
        author, body = header["author"] if headed else None, text[header.end() : end].rstrip()
        if author is None and (named := _AUTHOR.match(body)):
            author, body = named[1], body[named.end() :]
        if author is not None:
            messages += _message(author.lstrip("~ "), sent, body, line)
    return messages


def _message(author: str, sent: datetime, body: str, line: int) -> Iterator[Message]:
    """Nothing for the chat's own notices."""
    notice, body = body.startswith("\0"), body.replace("\0", "")
    if edited := body.endswith(_EDITED):
        body = body.rpartition("<")[0].rstrip()
    body, named = _without_files(body) if _ATTACHED_HINT.search(body) else (body, ())
    # A player's own line may open with the mark too, if it was pasted, so words are never dropped.
    if not (_DELETED.fullmatch(body) or (notice and _is_encryption_notice(body))):
        yield Message(author, sent, (Stretch(body),), line, attachments=named, edited=edited)


def _without_files(body: str) -> tuple[str, tuple[str, ...]]:
    """The words, and the names of the files."""
    files = []

    def taken(found: re.Match[str]) -> str:
        files.append(found["android"] or found["ios"] or found["omitted"] or found["named"])
        caption = found["caption"] or ""
        return ("" if _FILE_NAME.search(caption) else caption) + "\n" * found[0].count("\n")

    return _ATTACHED.sub(taken, body), tuple(filter(None, files))


def _is_encryption_notice(body: str) -> bool:
    return body.startswith(("Messages and calls are end-to-end", "Сообщения и звонки защищены"))
