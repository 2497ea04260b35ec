"""For `redo`: what each gang was told at an upkeep that now comes out differently."""

from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.operations.locations import language_of
from turnkeeper.store.folder import Folder
from turnkeeper.store.yaml.emitter import to_yaml
from turnkeeper.store.yaml.merge import pruned
from turnkeeper.underhive.model.gangs import Unentered
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.state import one_line_items


def correcting_files(folder: Folder, old: State, new: State) -> dict[str, str]:
    """The entries that a week needs to keep its lines as told, given its old and new result.

    One that `folder` has from an earlier redo stays, as that is what the gang was really told.
    """
    reason = Speaker("underhive", language_of(folder)).say("entry.told-reason", week=new.week - 1)
    files = {}
    for gang in new.active:
        path = f"{LAYOUT.directory(new.week - 1)}/entries/000-told-{gang.id}.yaml"
        told = _told(old, gang.id)
        if told != _told(new, gang.id) and folder.find(path) is None and not new.ended:
            entry = {"ruling": "told", "gang": gang.id, **told, "reason": reason}
            files[path] = to_yaml(one_line_items(pruned(entry)))
    return files


def _told(state: State, id_: str) -> dict[str, Any]:
    lines = state.gangs[id_].unentered if id_ in state.gangs else ()
    line = next((line for line in lines if line.week == state.week - 1), Unentered(0))
    return {
        "credits": line.credits,
        "reputation": line.reputation or None,
        "recruits": list(line.recruits) or None,
        "mishaps": [mishap._asdict() for mishap in line.mishaps] or None,
        "territories": [land.id for land in state.land_of(id_)] or None,
        "boons": state.boon_reputation(state.holdings(id_)) if id_ in state.gangs else None,
    }
