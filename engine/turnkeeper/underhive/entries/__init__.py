"""The registry of entries. Each verb has a module of its name, whose `ENTRY` is its type.

A type says how the entry is read and printed, and what it does.
"""

from importlib import import_module

from turnkeeper.core.data import Data
from turnkeeper.core.problems import NOWHERE, Where, refusal
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.entries.figures import RosterReader
from turnkeeper.underhive.model.verbs import Verb

ENTRIES: dict[Verb, type[Entry]] = {
    verb: import_module(f"{__name__}.{verb.name.lower()}").ENTRY for verb in Verb
}


def type_of(data: Data, where: Where = NOWHERE) -> type[Entry]:
    """The type of entry that the data's verb names. Raises CampaignError if it has none."""
    for verb, type_ in ENTRIES.items():
        if verb in data:
            return type_
    raise refusal("file.no-verb", where, text=next(iter(data), ""))


def read_entry(data: Data, where: Where, rosters: RosterReader) -> Entry:
    """The entry for data that has passed the schema."""
    return type_of(data, where).read(data, where, rosters)
