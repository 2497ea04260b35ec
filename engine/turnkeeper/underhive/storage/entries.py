"""A week's entry files and rosters."""

from collections.abc import Iterator

from turnkeeper.core.data import Data
from turnkeeper.core.problems import CampaignError, Where, refusal
from turnkeeper.store.folder import Folder
from turnkeeper.store.schema.documents import Document, read_document
from turnkeeper.store.transactions import is_litter
from turnkeeper.underhive.entries import read_entry
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.reports import Roster
from turnkeeper.underhive.phases.ties import number_of
from turnkeeper.underhive.rules.rulebook import Rules
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.rules import shipped_rules
from turnkeeper.underhive.storage.yaktribe import read_roster

ENTRY_SCHEMA = "underhive/entries"


def file_order(file: str) -> tuple[bool, int, str]:
    """Returns a key that sorts by name, but puts 10 after 9 however they are padded."""
    number = number_of(file)
    return number is None, number or 0, file


def entries_in(document: Document, rosters: "Rosters") -> Iterator[Entry]:
    """Yields the file's entries that are sound, and whose rosters can be read."""
    for where, data in document.items():
        if document.sound(*where.path):
            errors = len(rosters.folder.problems.errors)
            entry = read_entry(data, where, rosters.read)
            if len(rosters.folder.problems.errors) == errors:
                yield entry


class Rosters:
    """The week's roster files, read as its entries name them."""

    def __init__(self, folder: Folder, number: int, rules: Rules) -> None:
        self.folder, self.rules = folder, rules
        self.directory = f"{LAYOUT.directory(number)}/rosters"
        self.used: set[str] = set()

    def read(self, path: str, where: Where) -> Roster | None:
        name = path.replace("\\", "/").removeprefix("./").removeprefix(f"{self.directory}/")
        name = name.removeprefix("rosters/")
        try:
            if "/" in name:
                raise refusal("roster.elsewhere", where, directory=self.directory)
            found = self.folder.find(f"{self.directory}/{name}")
            if found is None:
                raise refusal("roster.missing", where, name=name, directory=self.directory)
            self.used.add(found)
            return read_roster(self.folder.json(found), self.rules, Where(found))
        except CampaignError as error:
            self.folder.problems.extend(error.problems)
            return None

    def report_unused(self) -> None:
        for name in self.folder.files.names(self.directory):
            if f"{self.directory}/{name}" not in self.used and not is_litter(name):
                self.folder.problems.warn("roster.unused", Where(f"{self.directory}/{name}"))


def entry_documents(folder: Folder, number: int) -> list[Document]:
    found = folder.documents(f"{LAYOUT.directory(number)}/entries", ENTRY_SCHEMA, ids=False)
    return sorted(found.values(), key=lambda document: file_order(document.file))


def entry_data(folder: Folder, path: str) -> list[Data]:
    """What one entry file says, whether or not it is legal. Raises CampaignError."""
    document = read_document(folder.text(path) or "", path, ENTRY_SCHEMA)
    document.problems.raise_errors()
    return [data for _, data in document.items()]


def roster_at(folder: Folder, path: str) -> Roster:
    return read_roster(folder.json(path), shipped_rules(), Where(path))
