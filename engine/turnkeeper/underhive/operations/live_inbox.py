"""The chat as the bot takes it in, where no arbitrator sees each message first."""

from collections.abc import Iterator

from turnkeeper.operations.ledger.records import Record, Status
from turnkeeper.reader.readings import Entry
from turnkeeper.underhive.operations.inbox import ChatInbox
from turnkeeper.underhive.operations.late_entries import as_late
from turnkeeper.underhive.words.messages import ChatMessage


class LiveInbox(ChatInbox):
    """An inbox that holds a whole message for the arbitrator if a player may not settle it."""

    def receive(self, record: Record) -> bool:
        """Adds a message from the bot, and returns whether it is new."""
        is_new = self.ledger.receive(record)
        self.unsettled |= {record.mark} if is_new else set()
        return is_new

    def add_table(self, prebattle: Entry) -> None:
        """Files a `prebattle` entry among the chat's own, so that those can still be changed."""
        last = max((str(record.sent) for record in self.ledger.records if record.sent), default="")
        self._files.tables.append((last, prebattle))
        self.read()

    def read(self) -> None:
        super().read()
        by_mark = self.ledger.by_mark
        while sum(self.ledger.hold(by_mark[m.mark], doubt) for m, doubt in self._overstepping()):
            super().read()
        self.file_late()  # the arbitrator has allowed each late entry that is left

    def _overstepping(self) -> Iterator[tuple[ChatMessage, str]]:
        for message, said in self.chat.said.items():
            entries = (e for line in said.card.lines for r in line.readings for e in r.entries)
            others = self.state.gangs.keys() - self.chat.senders.of(message)
            is_players = message.fresh and self.ledger.by_mark[message.mark].via_bot
            if is_players and any(_binds(entry, others) for entry in entries):
                yield said.messages[0], "other-side"
        for one in self.submitted if self.late else ():
            if as_late(self._week, self.folder, one.entry):
                yield one.proposal.messages[-1], "closed-week"

    def dispute(self, mark: str) -> bool:
        """Withdraws the battle that this message told of. Returns False if it is too late."""
        self.read()
        message = next((m for m in self.messages if m.mark == mark and m.fresh), None)
        record = self.ledger.by_mark[mark] if message else None
        if not (record and record.status is Status.FILED and self.ledger.hold(record, "disputed")):
            return False
        self.read()
        return True


def _binds(entry: Entry, others: set[str]) -> bool:
    """Whether it speaks for one of these gangs. Its report would make a battle count unheard."""
    subject = str(next(iter(entry.values()), ""))
    is_theirs = subject in others or not others.isdisjoint(entry.get("reports", ()))
    return is_theirs or "battle" in entry.get("cancel", ())
