"""A message as the ledger knows it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from pathlib import PurePosixPath

from turnkeeper.core.names import fold
from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import NOWHERE, Where
from turnkeeper.inbox.markup import Passage, Role
from turnkeeper.inbox.messages import Message
from turnkeeper.operations.ledger.files import LedgerLine, Status
from turnkeeper.reader.decisions import SKIPPED, UNDECIDED, Decision

__all__ = ["Record", "Status", "digest", "in_order", "record_of"]


@dataclass(eq=False)
class Record(LedgerLine):
    """A message's line in the ledger, with the details that stay on this computer.

    `files` are its attachments, each with its text or None. `doubt` names what makes all of it a
    question. An edit `replaces` the mark of the wording before it. An undated one `is_apart` if it
    came without its author's earlier messages, and keeps the day on which it was `received`.
    """

    author: str = ""
    account: str = ""
    passages: tuple[Passage, ...] = ()
    files: dict[str, str | None] = field(default_factory=dict)
    edited: datetime | bool = False
    doubt: str = ""
    replaces: str = ""
    is_apart: bool = False
    received: str = ""
    is_missed: bool = False  # a later export lacked it, and the GM was told
    via_bot: bool = False
    decision: Decision = UNDECIDED
    where: Where = NOWHERE  # in the export that this run reads

    @property
    def has_text(self) -> bool:
        return bool(self.passages or self.files)

    @property
    def text(self) -> str:
        return "\n".join([*(passage.text for passage in self.passages), *self.files])

    @property
    def minute(self) -> datetime | None:
        return self.sent and self.sent.replace(second=0, microsecond=0)

    @property
    def is_skipped(self) -> bool:
        return SKIPPED in self.decision.picks

    @property
    def open_doubt(self) -> str:
        """The doubt about the whole message, unless the GM has settled it."""
        return "" if self.is_skipped or self.doubt in self.decision.picks else self.doubt


def record_of(message: Message, where: Where) -> Record:
    """Returns a new record of the message. An undated one's mark includes its author's name."""
    name = "".join(filter(str.isalpha, fold(message.author)))
    has_words = any(passage.text.strip() for passage in message.passages)
    return Record(
        message.mark if message.sent else digest(name + message.mark),
        _words(message.passages if has_words else (), message.attachments),
        message.sent,
        id=message.id and digest(message.id)[:8],
        author=message.author,
        account=message.account,
        passages=message.passages if has_words else (),
        files=dict.fromkeys(message.attachments),
        edited=message.edited,
        doubt=message.doubt,
        where=where.inside(message.line) if message.line else where,
    )


def _words(passages: tuple[Passage, ...], attachments: Iterable[str]) -> str:
    """Returns a hash of the words that is the same in every export format."""
    own = [passage.text for passage in passages if passage.role in (Role.SAID, Role.DOUBTFUL)]
    words = " ".join(own).split() or " ".join(passage.text for passage in passages).split()
    words = words or [PurePosixPath(name).name for name in attachments]
    return digest(without_phones(" ".join(words)))[:8]


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]


def in_order(records: Iterable[Record]) -> list[Record]:
    """Sorts by date. An undated record stays after all that were listed before it."""
    latest, keyed = datetime.min, []
    for record in records:
        latest = max(latest, record.sent or latest)
        keyed.append((record.sent or latest, record))
    return [record for _, record in sorted(keyed, key=lambda pair: pair[0])]
