"""Chats as text: WhatsApp's and Discord's exports, and WhatsApp's and Telegram's clipboards."""

import re
from dataclasses import replace
from datetime import datetime

from turnkeeper.inbox import discord
from turnkeeper.inbox.clocks import DAY, TIME, chat_times
from turnkeeper.inbox.markup import Role, Stretch, plain
from turnkeeper.inbox.messages import Message, Source

_AT = r"(?:klo|kl\.?|в|о|à|às|at|um|om|a las|alle) "
_STAMP = rf"(?P<day>{DAY})(?: г\.)?,? (?:{_AT})?(?P<time>{TIME})"
_DISCORD, *_ = _HEADERS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        # With no seconds, unlike a nameless notice of WhatsApp's.
        rf"^\[(?![^\]\n]{{0,30}}\d[:.]\d\d[:.]\d\d\D{{0,20}}\]){_STAMP}\] "
        r"(?P<author>[^:\n]{1,50})$\n?",
        rf"^{_STAMP}(?: [-–] |: )",
        rf"^\[{_STAMP}\] ",
        rf"^\[(?P<time>{TIME}), (?P<day>{DAY})\] ",
        rf"^(?P<author>[^\n\[]{{1,100}}), \[{_STAMP}\]:?$\n?",
    )
]
_LOOK_BACK = 10  # messages. So one header that is dated ahead does not put all the rest in doubt
_UNUSUAL = re.compile("[^\0-\x7f\u0400-\u04ff]+")  # only these need `plain`, which is slow
_AUTHOR = re.compile(r"((?:[^:\n]|(?<!\S):(?=\S)){1,100}): ?")  # a name may hold a smiley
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
_ENCRYPTED = ("Messages and calls are end-to-end", "Сообщения и звонки защищены")
_EDITED = ("<This message was edited>", "<Сообщение изменено>")


def chat_messages(text: str, source: Source) -> list[Message] | None:
    """Returns None unless the text is a chat. What stands before its first header has no author."""
    text = _UNUSUAL.sub(lambda run: plain(run[0]), text.replace(f": {_NOTICE}", ": \0"))
    text = discord.FRAME.sub(lambda frame: "\n" * frame[0].count("\n"), text)
    headers = _headers(text)
    if not headers:
        return None
    lines, line, done = [], 1, 0
    for header in headers:
        line += text.count("\n", done, header.end())
        done = header.end()
        lines.append(line)
    stamps = [(h["day"], h["time"], n) for h, n in zip(headers, lines, strict=True)]
    ends = [header.start() for header in headers[1:]] + [len(text)]
    before = text[: headers[0].start()].replace("\0", "")
    messages = [Message("", None, (Stretch(before),), 1)] if before.strip() else []
    for header, end, line, sent in zip(
        headers, ends, lines, chat_times(stamps, source), strict=True
    ):
        author, body = header.groupdict().get("author"), text[header.end() : end].rstrip()
        if author is None and (named := _AUTHOR.match(body)):
            author, body = named[1], body[named.end() :]
        if author is None:
            # The chat's notices have one line. More are the words of whoever wrote above.
            if "\n" in body and messages:
                above, words = messages[-1], (Stretch(body.replace("\0", "")),)
                messages.append(Message(above.author, above.sent, words, line, doubt="header"))
            continue
        read = discord.text_message if header.re is _DISCORD else _message
        if message := read(author.lstrip("~ ").rstrip(), sent, body, line):
            has_header = "\n" in body and any(other.search(body) for other in _HEADERS)
            messages.append(replace(message, doubt="header") if has_header else message)
    return _with_doubts(messages)


def _headers(text: str) -> list[re.Match[str]]:
    """Finds all the headers of the kind that comes first. A post with a dated line has none."""
    firsts = filter(None, (header.search(text, 0, 4000) for header in _HEADERS))
    first = min(firsts, key=lambda found: found.start(), default=None)
    if first is None:
        return []
    headers = list(first.re.finditer(text))
    is_named = all("author" in h.groupdict() or _AUTHOR.match(text, h.end()) for h in headers[:2])
    return headers if is_named or not first.start() else []


def _with_doubts(messages: list[Message]) -> list[Message]:
    """Marks those whose times are out of order, since a player may have pasted their headers."""
    times = [message.sent or datetime.min for message in messages]
    for n in range(1, len(messages)):
        if times[n] < max(times[max(n - _LOOK_BACK, 0) : n]):
            messages[n] = replace(messages[n], doubt="header")
        if n > 1 and times[n - 2] < times[n] < times[n - 1]:  # either of the two may be the one
            messages[n - 1] = replace(messages[n - 1], doubt="header")
    return messages


def _message(author: str, sent: datetime, body: str, line: int) -> Message | None:
    """Returns None for the chat's own notices. One about the sender counts as quoted."""
    marked, body = body.startswith("\0"), body.replace("\0", "")
    if edited := body.endswith(_EDITED):
        body = body.rpartition("<")[0].rstrip()
    body, named = _without_files(body) if _ATTACHED_HINT.search(body) else (body, ())
    if _DELETED.fullmatch(body) or (marked and body.startswith(_ENCRYPTED)):
        return None
    # A player's own line may open with the mark too, if it was pasted, so words are never dropped.
    is_notice = marked and not named and "\n" not in body and _is_about(author, body)
    words = Stretch(body, Role.QUOTED if is_notice else Role.SAID)
    return Message(author, sent, (words,), line, attachments=named, edited=edited)


def _is_about(author: str, body: str) -> bool:
    return body.lstrip("~ ").partition(" ")[0] in (author.partition(" ")[0], "You", "Вы")


def _without_files(body: str) -> tuple[str, tuple[str, ...]]:
    """Splits a message into its words and the names of its files."""
    files = []

    def taken(found: re.Match[str]) -> str:
        files.append(found["android"] or found["ios"] or found["omitted"] or found["named"])
        caption = found["caption"] or ""
        return ("" if _FILE_NAME.search(caption) else caption) + "\n" * found[0].count("\n")

    return _ATTACHED.sub(taken, body), tuple(filter(None, files))
