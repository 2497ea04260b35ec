"""Which of an export's messages are still to be read, and the rosters that came with them."""

from collections import Counter
from datetime import date, datetime, time, timedelta
from hashlib import sha256
from pathlib import PurePosixPath

from turnkeeper.core.names import fold
from turnkeeper.core.problems import CampaignError, Where
from turnkeeper.inbox.markup import Role
from turnkeeper.inbox.messages import Message
from turnkeeper.operations.posts import Export
from turnkeeper.store.json_text import read_json
from turnkeeper.store.text import decode
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.storage.marks import Marks
from turnkeeper.underhive.storage.yaktribe import read_roster
from turnkeeper.underhive.words.messages import Attachment, ChatMessage

_CONTEXT = timedelta(days=2)  # how far back a new message may lean on one that was read


class Selection:
    """`messages` are the fresh messages, after those that give them their context.

    Messages from before `first` are only counted, unless a question about one is left.
    """

    def __init__(self, export: Export, marks: Marks, state: State, since: date | None) -> None:
        self._export, self._marks, self._state = export, marks, state
        opens = state.first_day(state.week)
        # What came before the first run was typed in by hand, and must not be filed again.
        begun = max(min(marks.days, default=opens), opens - timedelta(weeks=1))
        self._recent = since or min(begun, opens)
        # Weeks may have closed with no reading, and what came since the last one is still owed.
        self.first = since or min(self._recent, max(marks.days, default=opens))
        self.older = self.known = 0
        self.rosters: dict[str, str] = {}
        self.days: dict[ChatMessage, date] = {}
        messages = self._messages()
        fresh = [chat_message.sent for chat_message in messages if chat_message.fresh]
        self.messages = [
            r for r in messages if r.fresh or (fresh and r.sent >= min(fresh) - _CONTEXT)
        ]

    def _messages(self) -> list[ChatMessage]:
        state, days = self._state, self._marks.days
        opens, closes = state.first_day(state.week), state.last_day(state.week)
        undated = datetime.combine(min(max(date.today(), opens), closes), time())
        asked = {day for day, marks in days.items() if not all(marks.values())}
        settled = self._marks.settled
        marked, seen = [], Counter[str]()
        for message in self._export.messages:
            day = message.sent.date() if message.sent else opens
            if day < self.first and day not in asked:
                self.older += 1
                continue
            seen[mark := _mark(message)] += 1  # two players may say the same in one minute
            marked.append(
                (message, day, _digest(f"{mark}/{seen[mark]}") if seen[mark] > 1 else mark)
            )
        self._present = present = {mark for _, _, mark in marked}
        messages = []
        for message, day, mark in marked:
            if day < self.first and mark not in days[day]:
                self.older += 1
                continue
            chat_message = _chat_message(message, mark, message.sent or undated)
            chat_message.fresh = settled.get(mark) != day
            left = mark in days.get(day, {}) or day < self._recent
            if chat_message.fresh and mark in settled:
                chat_message.doubt = "again"
            elif message.edited and any(
                done and m not in present for m, done in days.get(day, {}).items()
            ):
                chat_message.doubt = "edited"
            elif chat_message.fresh and day < opens and left:
                chat_message.doubt = "overdue"  # the rules are milder to a late entry
            if chat_message.fresh:
                chat_message.rosters = tuple(
                    map(self._attachment, filter(_is_json, message.attachments))
                )
            self.known += not chat_message.fresh
            self.days[chat_message] = day
            messages.append(chat_message)
        return messages

    def absent_questions(self) -> int:
        """How many of the open week's messages in question this export lacks."""
        state = self._state
        return sum(
            not settled and mark not in self._present
            for day, marks in self._marks.days.items()
            if day >= state.first_day(state.week)
            for mark, settled in marks.items()
        )

    def has_lost(self, minute: datetime) -> bool:
        """Whether a message that was read at this minute has since been deleted or rewritten."""
        marks = self._marks.days.get(minute.date(), {})
        if all(mark in self._present or not settled for mark, settled in marks.items()):
            return False
        times = [(r.sent.replace(second=0), r.fresh) for r in self.days if r.timed]
        begun = self.older or any(at <= minute for at, _ in times)
        spans = begun and any(at >= minute for at, _ in times)
        return bool(spans) and (minute, False) not in times

    def _attachment(self, name: str) -> Attachment:
        shown = PurePosixPath(name).name
        try:
            raw = self._export.attached(name)
            text = decode(raw or b"", name)
            roster = read_roster(read_json(text, name), self._state.rules, Where(name))
        except (CampaignError, OSError):
            return Attachment(shown)
        self.rosters[name] = text
        gangs = self._state.active
        same = [gang.id for gang in gangs if roster.yaktribe and gang.yaktribe == roster.yaktribe]
        named = [g.id for g in gangs if fold(roster.name) in map(fold, (*g.name, *g.aliases))]
        return Attachment(shown, name, tuple(same or named))


def _is_json(name: str) -> bool:
    return name.lower().endswith((".json", ".json.txt"))


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]


def _mark(message: Message) -> str:
    """With no time to tell two pastes apart, the author's name must. A number is no name."""
    name = "".join(filter(str.isalpha, fold(message.author)))
    return message.mark if message.sent else _digest(name + message.mark)


def _chat_message(message: Message, mark: str, sent: datetime) -> ChatMessage:
    chat_message = ChatMessage(
        mark, message.author, sent, message.said, timed=bool(message.sent), line=message.line
    )
    roles = {passage.role for passage in message.passages if passage.text.strip()}
    if Role.DOUBTFUL in roles:
        shown = (p.text for p in message.passages if p.role in (Role.SAID, Role.DOUBTFUL))
        chat_message.text, chat_message.doubt = "\n".join(shown), "quotation"
    elif roles == {Role.QUOTED}:  # forwarded, perhaps from a player's private message
        chat_message.author, chat_message.text = (
            "",
            "\n".join(passage.text for passage in message.passages),
        )
    return chat_message
