"""What the bot keeps in `.turnkeeper/`, which git ignores: its token, and all that it remembers."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from turnkeeper.core.problems import CampaignError, Problems, refusal
from turnkeeper.operations.ledger.files import open_messages
from turnkeeper.operations.ledger.local import BOT_MEMORY, local_text
from turnkeeper.operations.ledger.records import digest
from turnkeeper.operations.revisions import Committer
from turnkeeper.store.changes import Changes
from turnkeeper.store.files import Disk, inside
from turnkeeper.store.folder import Folder
from turnkeeper.store.git import Repository
from turnkeeper.store.text import decode
from turnkeeper.store.transactions import LOCAL, make_local_folder, recover, replace_local

_TOKEN = f"{LOCAL}/telegram-token"
Data = dict[str, Any]


@dataclass
class BotMemory:
    """All that the bot remembers.

    An account is its id as text. A chat is the parameters that send to it. Times are seconds.
    """

    gm: str = ""
    players: dict[str, str] = field(default_factory=dict)  # each account's side
    names: dict[str, str] = field(default_factory=dict)  # the player that each was invited as
    languages: dict[str, str] = field(default_factory=dict)  # by account
    invitations: dict[str, str] = field(default_factory=dict)  # each code's side; none for the GM
    group: Data = field(default_factory=dict)
    itself: list[str] = field(default_factory=list)  # its account and name, as exports give them

    received: list[int] = field(default_factory=list)  # the ids of the last batch of updates
    pending: list[Data] = field(default_factory=list)  # updates that are not handled yet
    outbox: list[Data] = field(default_factory=list)
    heard: float = 0  # when the server last answered
    alerts: dict[str, float] = field(default_factory=dict)  # when the GM was told each

    origins: dict[str, Data] = field(default_factory=dict)  # each message's account, chat and id
    shown: list[str] = field(default_factory=list)  # the keys of the open cards that were sent
    passed: list[str] = field(default_factory=list)  # the marks of messages handed to the GM
    battles: dict[str, Data] = field(default_factory=dict)  # those put to an opponent, by key
    askers: dict[str, str] = field(default_factory=dict)  # by their question's id in the GM's chat

    turn: int = 0
    opened: float = 0  # when that turn began, if the bot saw it
    reminded: str = ""  # of this deadline
    closed: Data = field(default_factory=dict)  # a turn that is yet to be committed and posted

    @staticmethod
    def load(root: Path) -> "BotMemory":
        recover(root, Problems())  # it may be part of a write that was cut short
        try:
            return BotMemory(**json.loads(Disk(root).read(BOT_MEMORY) or b"{}"))
        except (ValueError, TypeError):
            raise refusal("bot.bad-memory", path=BOT_MEMORY) from None

    def save(self, root: Path, changes: Changes | None = None) -> None:
        """Write it, in one transaction with any `changes`, so that no update is handled twice."""
        text = local_text(vars(self))
        if changes is not None:
            changes.put(BOT_MEMORY, text)
            changes.write()
        elif text != Disk(root).read(BOT_MEMORY):
            replace_local(root, BOT_MEMORY, text)


@contextmanager
def only_bot(root: Path) -> Iterator[None]:
    """Holds a lock that keeps a second bot from running. Other commands go on working."""
    make_local_folder(root)
    try:
        held = FileLock(inside(root, f"{LOCAL}/bot-lock")).acquire(timeout=0)
    except Timeout:
        raise refusal("bot.running") from None
    with held:
        yield


def kept_token(root: Path) -> str:
    return decode(Disk(root).read(_TOKEN) or b"", _TOKEN).strip()


def keep_token(root: Path, token: str) -> None:
    replace_local(root, _TOKEN, token.encode())


def attached_text(raw: bytes | None) -> str | None:
    """Returns a file's text, or None if it is not text."""
    with suppress(CampaignError):
        return decode(raw or b"", "") or None
    return None


def inputs_digest(folder: Folder) -> str:
    """Returns a hash that changes with anything that a preview of the open turn shows."""
    number = folder.open_number
    left = [problem.facts for problem in open_messages(folder, number)]
    return digest(repr([folder.state_files(), folder.input_files(number), left]))


def commit_closed(root: Path, folder: Folder, closed: Data, message: str) -> str:
    """Commits a closed turn and returns the commit, or "" outside git or if that is done."""
    repository, directory = Repository.if_any(root), folder.layout.directory(closed["number"])
    if not (repository and repository.ask("status", "--porcelain", "-uall", "--", directory)):
        return ""
    written = Changes(folder)
    written.contents = {path: folder.files.read(path) for path in closed["paths"]}
    return Committer(root).commit(written, closed["number"], message)
