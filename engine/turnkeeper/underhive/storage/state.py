"""The state files together."""

from dataclasses import replace
from typing import Any

from turnkeeper.core.problems import Where
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.layout import CAMPAIGN
from turnkeeper.store.schema.documents import Document
from turnkeeper.store.yaml.emitter import Flow
from turnkeeper.underhive.model.dumps import dump_state
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.storage.reader import Source, StateReader
from turnkeeper.underhive.storage.rules import load_rules


def save_state(changes: Changes, before: State, after: State) -> None:
    old = dump_state(before)
    for path, new in dump_state(after).items():
        if old.get(path) != new:
            changes.update(path, old.get(path), one_line_items(new))


def one_line_items(data: Any, depth: int = 0) -> Any:
    """Each territory, challenge or fighter takes one line, so that a diff reads easily."""
    if isinstance(data, list):
        return [one_line_items(item, depth + 1) for item in data]
    if isinstance(data, dict):
        items = {key: one_line_items(value, depth + 1) for key, value in data.items()}
        return Flow(items) if depth > 1 else items
    return data


def load_state(folder: Folder) -> State:
    """The state files alone. Raises CampaignError."""
    campaign = folder.document(CAMPAIGN, "underhive/campaign")
    rules = load_rules(folder)
    gangs = folder.documents("gangs", "underhive/gang")
    territories, captives, challenges = (
        _source(_ledger(folder, name)) for name in ("territories", "captives", "challenges")
    )
    folder.problems.raise_errors()
    reader = StateReader(_source(campaign), rules, folder.problems)
    reader.gangs({id_: _source(document) for id_, document in gangs.items()})
    reader.territories(territories)
    reader.captives(captives)
    reader.challenges(challenges)
    reader.leftovers(challenges)
    folder.problems.raise_errors()
    return reader.state


def _ledger(folder: Folder, name: str) -> Document | None:
    """It may be absent, but not blank: that is a failed save, and playing on would lose it all."""
    document = folder.document(f"{name}.yaml", f"underhive/{name}", required=False, report=False)
    folder.problems.extend(
        replace(problem, severity="error") if problem.code == "file.empty" else problem
        for problem in (document.problems if document else ())
    )
    return document


def _source(document: Document | None) -> Source:
    return Source(document.data or {}, document.where) if document else Source({}, Where())
