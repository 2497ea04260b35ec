"""DiscordChatExporter's JSON, and the messages of its plain text."""

import re
from datetime import datetime
from typing import Any

from turnkeeper.inbox.markup import Role, Stretch
from turnkeeper.inbox.messages import IsPlayer, Message

# The lines above and below the messages of a text.
FRAME = re.compile(r"^={62} *\n(?:Guild: (?:.*\n){2,40}?|Exported .*\n)={62}", re.MULTILINE)
_SECTION = re.compile(r"\n\{(Attachments|Components|Embed|Reactions|Stickers)\}((?:\n.+)+)")
_NOTICE = re.compile(
    r"(?:Pinned a message|Started a thread|Joined the server|Changed the channel (?:icon|name))\."
    r"|Changed the channel name: .*"
)
_NOTICE_TYPE = re.compile(r"Recipient|Call|Channel|Guild|Thread|Poll|\d")
_ELSEWHERE = re.compile(r"\w+:|[/\\]|\.\.")


def json_message(data: dict[str, Any], is_player: IsPlayer) -> Message | None:
    """Returns None for a notice. The author is the nickname, unless the user name is a player's."""
    if _NOTICE_TYPE.match(data.get("type", "")):
        return None
    user, edited = data["author"], data.get("timestampEdited")
    name, forwarded = str(user["name"]), data.get("forwardedMessage")
    return Message(
        name if is_player(name) else str(user.get("nickname") or name),
        datetime.fromisoformat(data["timestamp"]).replace(tzinfo=None),
        _body(data["content"], str(forwarded["content"]) if forwarded else ""),
        id=str(data.get("id", "")),
        attachments=tuple(_file(one["url"]) for one in data.get("attachments") or ()),
        edited=datetime.fromisoformat(edited).replace(tzinfo=None) if edited else False,
        account=f"discord:{user['id']}" if user.get("id") else "",
    )


def text_message(author: str, sent: datetime, text: str, line: int) -> Message | None:
    """None for a notice. Reactions, stickers and link previews are left out."""
    text = "\n".join(row.rstrip() for row in text.split("\n"))
    if _NOTICE.fullmatch(text):
        return None
    text, _, rest = text.partition("\n\n{Forwarded Message}\n")
    forwarded, _, rest = rest.rpartition("Originally sent: ")
    text += "\n" + rest.partition("\n")[2]
    files = tuple(map(_file, dict(_SECTION.findall(text)).get("Attachments", "").split("\n")[1:]))
    own = _SECTION.sub(lambda found: "\n" * found[0].count("\n"), text)
    author = re.sub(r"(?:#\d{4})?(?: \(pinned\))?$", "", author)
    return Message(author, sent, _body(own.rstrip(), forwarded.rstrip()), line, attachments=files)


def _body(text: str, forwarded: str) -> tuple[Stretch, ...]:
    """Splits off as quoted the forwarded text and all that follows `>>>`."""
    own, *rest = re.split(r"(?m)^>>> ", text, maxsplit=1)
    quoted = "\n".join(filter(None, [*rest, forwarded]))
    return (Stretch(own), Stretch(quoted, Role.QUOTED)) if quoted else (Stretch(own),)


def _file(address: str) -> str:
    """The path of a file that was saved with the export, else only its name."""
    path = address.replace("\\", "/")
    return path.partition("?")[0].rpartition("/")[2] if _ELSEWHERE.match(path) else path
