"""The ready-made technologies and events, which a campaign takes into its secret file."""

from dataclasses import replace
from typing import Any, NamedTuple

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.core.overlay import overlay
from turnkeeper.core.problems import Problems
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.operations.outlooks import unsealed
from turnkeeper.mandate.storage import RULES
from turnkeeper.mandate.storage.rules import pack_data, shipped_rules
from turnkeeper.mandate.storage.secrets import hidden_technologies, secret_data, split_things
from turnkeeper.mandate.storage.state import load_state
from turnkeeper.store.changes import Changes
from turnkeeper.store.layout import SECRET
from turnkeeper.store.yaml.emitter import Flow


class Added(NamedTuple):
    """The ids of what the pack added, and of the technologies left blank for a clash of names."""

    technologies: list[str]
    events: list[str]
    clashing: list[str]


def add_pack(changes: Changes, speaker: Speaker) -> Added:
    """Fills the blank technologies and the coming turns that have no event. It replaces nothing."""
    folder, pack = changes.after(), pack_data()
    state = unsealed(folder, load_state(folder))
    plain = Directory(replace(state, rules=shipped_rules()))
    taken: Data = {"technologies": {}}
    clashing = []
    for id_, data in hidden_technologies(plain, pack, Problems()).items():
        technology, (own, things) = state.rules.technologies[id_], split_things(data)
        if technology.written or Tree(state).closed_by(technology):
            continue
        if _clashes(state, things):
            clashing.append(id_)
        else:
            taken = overlay(taken, {"technologies": {id_: own}, **things})
    busy = {event.turn for event in state.rules.events.values()}
    events = {
        id_: event
        for id_, event in pack["events"].items()
        if event["turn"] > state.turn
        and event["turn"] not in busy
        and id_ not in state.rules.events
    }
    if taken["technologies"] or events:
        for path, label in ((SECRET, "pack.secret-label"), (RULES, "pack.rules-label")):
            lines = "".join(f"# {line}\n" for line in speaker.say(label).splitlines())
            changes.add_lines(folder.find(path) or path, lines)
        tables = {**taken, "events": events}
        secret_data(changes.folder)  # once it is read, its keys are known in any spelling
        changes.update(SECRET, {table: {} for table in tables}, _compact(tables))
    return Added(list(taken["technologies"]), list(events), clashing)


def _clashes(state: State, things: dict[str, Any]) -> bool:
    """Whether the campaign already has something by the id or a name of one of these."""
    return any(
        state.rules.names["item"].matches(name)
        for table in things.values()
        for id_, thing in table.items()
        for name in (id_, thing["name"], thing["name_ru"])
    )


def _compact(data: Any) -> Any:
    """The same data, marked so that each effect is written on one line."""
    if isinstance(data, list):
        return [Flow(item) if isinstance(item, dict) else item for item in data]
    return {key: _compact(item) for key, item in data.items()} if isinstance(data, dict) else data
