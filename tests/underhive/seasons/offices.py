"""Where the arbitrator of a season keeps its books: in memory, in files, or from the chat."""

from collections import Counter

from tests.inbox.pages import whatsapp
from tests.support import snapshot
from tests.underhive import clubs
from turnkeeper import underhive
from turnkeeper.core.dice import Keys, Opening
from turnkeeper.core.problems import CampaignError, Where
from turnkeeper.store.changes import Changes
from turnkeeper.store.files import Memory
from turnkeeper.store.folder import Folder
from turnkeeper.underhive.entries import read_entry
from turnkeeper.underhive.model.dumps import dump_state
from turnkeeper.underhive.resolution import close_week, play
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.state import load_state, save_state
from turnkeeper.underhive.words.printer import Printer

PRINTED = {"challenge", "withdraw", "concede", "battle", "report", "captive", "choose"}


class InMemory:
    """`state` is as the week opened, and `week` has the entries so far."""

    def __init__(self, root, rng):
        self.root, self.rng, self.tally = root, rng, Counter()
        self.files = snapshot(root)
        self.state = self.first = underhive.load(root).state
        self.open([])

    def open(self, filed):
        self.filed, self.opening = filed, Opening(Keys.of(str(self.rng.random())))
        self.entries = [read_entry(d, Where(f"{n:03}.yaml"), None) for n, d in enumerate(filed)]
        self.week = play(self.state, self.entries, self.opening)

    def rehearse(self, data):
        entry = read_entry(data, Where(f"{len(self.entries) + 500}.yaml"), None)
        return entry, play(self.state, [*self.entries, entry], self.opening)

    def enter(self, data, sent=None):
        """Gives the codes with which it is refused."""
        entry, week = self.rehearse(data)
        if not week.problems.errors:
            self.filed.append(data)
            self.entries.append(entry)
            self.week = week
        return {problem.code for problem in week.problems.errors}

    def upkeep(self):
        before = dump_state(self.state)
        closed = close_week(self.state, self.entries, self.opening)
        assert dump_state(self.state) == before
        opens = str(closed.state.first_day(closed.state.week))
        self.state = closed.state
        self.open([d | {"postponed": True} for d in self.filed if d.get("date", "") >= opens])
        return closed

    def finish(self):
        changes = Changes(Folder(Memory(self.files), LAYOUT))
        save_state(changes, self.first, self.state)
        saved = load_state(Folder(Memory(self.files | changes.contents), LAYOUT))
        assert dump_state(saved) == dump_state(self.state)


class InFiles(InMemory):
    """It also takes weeks back and resolves them again, which must change nothing.

    A late entry is brought into the open week. The seasons of `delays` send it to its own.
    """

    def open(self, filed=()):
        self.campaign = campaign = underhive.load(self.root)
        self.state, self.entries = campaign.state, list(campaign.entries)
        self.opening = campaign.start.opening
        self.week = play(self.state, self.entries, self.opening)

    def is_late(self, data):
        return data.get("date", "9") < str(self.state.first_day(self.state.week))

    def enter(self, data, sent=None):
        data = data | {"postponed": True} if self.is_late(data) else data
        try:
            underhive.save(underhive.with_entry(self.campaign, data))
        except CampaignError as error:
            return {problem.code for problem in error.problems if problem.severity == "error"}
        self.open()
        return set()

    def upkeep(self):
        closed, number = underhive.resolve(self.campaign), self.state.week
        clubs.underhive(self.root, "upkeep", "--week", number)
        written, chance = self.books(), self.rng.random()
        if chance < 0.25:
            clubs.underhive(self.root, "undo")
            clubs.underhive(self.root, "upkeep", "--week", number)
            self.tally["undone"] += 1
        elif chance < 0.5:
            clubs.underhive(self.root, "redo", max(number - 2, self.first.week))
            self.tally["redone"] += 1
        assert self.books() == written
        clubs.underhive(self.root, "verify")
        self.open()
        assert dump_state(self.state) == dump_state(closed.state)
        return closed

    def books(self):
        return {path: raw for path, raw in snapshot(self.root).items() if path.endswith(".yaml")}

    def finish(self):
        clubs.underhive(self.root, "check")


class FromChat(InFiles):
    """What a player sends is printed and read by `inbox`, and must do what typing it would."""

    def enter(self, data, sent=None):
        verb = next(iter(data))
        if not sent or verb not in PRINTED:
            return super().enter(data)
        state, chat = self.week.state, self.root.parent / "chat.txt"
        try:
            text = Printer(state, self.rng.choice(["en", "ru"])).message(data)
        except KeyError:  # a captive who has gone home since
            return super().enter(data)
        if self.is_late(data):
            return super().enter(data)
        chat.write_text(whatsapp([(state.gangs[sent.by].player, sent.when, text)]), "utf-8")
        # A battle's report gives its day, and not its hour. That day's message has one.
        data = {key: value for key, value in data.items() if (verb, key) != ("battle", "time")}
        if verb == "battle" and data["date"] == str(sent.when.date()):
            data["time"] = f"{sent.when:%H:%M}"
        known, (_, typed) = len(self.entries), self.rehearse(data)
        ran = clubs.underhive(self.root, "inbox", chat, "--yes", expect=None)
        # What is filed then stands, as if typed. Otherwise a message out of order may reopen it.
        (self.root / ".turnkeeper/decisions.json").unlink(missing_ok=True)
        self.open()
        if len(self.entries) == known:
            refused = super().enter(data)
            self.tally["messages refused" if refused else "messages typed"] += 1
            return refused
        assert dump_state(self.week.state) == dump_state(typed.state), (text, ran.out)
        self.tally["messages read"] += 1
        return set()
