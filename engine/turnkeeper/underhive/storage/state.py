"""Loading and saving the state files."""

from typing import Any

from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.layout import CAMPAIGN
from turnkeeper.store.schema.documents import Document
from turnkeeper.store.yaml.emitter import Flow
from turnkeeper.underhive.model.dumps import dump_state
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.storage.reader import StateReader
from turnkeeper.underhive.storage.rules import load_rules


def save_state(changes: Changes, before: State, after: State) -> None:
    old = dump_state(before)
    for path, new in dump_state(after).items():
        if old.get(path) != new:
            changes.update(path, old.get(path), one_line_items(new))


def one_line_items(data: Any, depth: int = 0) -> Any:
    """Returns the data marked so that each territory, challenge or fighter takes one line."""
    if isinstance(data, list):
        return [one_line_items(item, depth + 1) for item in data]
    if isinstance(data, dict):
        items = {key: one_line_items(value, depth + 1) for key, value in data.items()}
        return Flow(items) if depth > 1 else items
    return data


def load_state(folder: Folder) -> State:
    """Returns the state without the open week's entries. Raises CampaignError."""
    campaign = folder.document(CAMPAIGN, "underhive/campaign")
    rules = load_rules(folder)
    gangs = folder.documents("gangs", "underhive/gang")
    territories, captives, challenges = (
        _optional(folder, name) for name in ("territories", "captives", "challenges")
    )
    folder.problems.raise_errors()
    assert campaign, "a missing file is an error"
    reader = StateReader(campaign, rules, folder.problems)
    reader.gangs(gangs)
    reader.territories(territories)
    reader.captives(captives)
    reader.challenges(challenges)
    reader.leftovers(challenges)
    folder.problems.raise_errors()
    return reader.state


def _optional(folder: Folder, name: str) -> Document:
    """Reads a file that may be absent but not blank, which is what a failed save leaves."""
    document = folder.document(f"{name}.yaml", f"underhive/{name}", required=False, report=False)
    if document is None:
        return Document("", data={})
    document.problems.make_errors_of({"file.empty"})
    folder.problems.extend(document.problems)
    return document
