"""What `verify` and `redo` need from Underhive."""

from functools import partial
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import CampaignError, Where
from turnkeeper.operations.api import reopened
from turnkeeper.operations.locations import language_of
from turnkeeper.operations.reruns import InputPart, RedoneTurn, Reruns, Role
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.history import turns
from turnkeeper.store.history.records import Record
from turnkeeper.store.layout import SKIPPED
from turnkeeper.store.yaml.emitter import to_yaml
from turnkeeper.store.yaml.merge import pruned
from turnkeeper.underhive.entries import type_of
from turnkeeper.underhive.model.gangs import Unentered
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.operations.closed_weeks import entries_at
from turnkeeper.underhive.operations.weeks import GAME, closing_changes, read_week, resolve
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.entries import entry_data
from turnkeeper.underhive.storage.state import one_line_items

_PLAYERS_VERBS = {
    Verb.ALIAS,
    Verb.BATTLE,
    Verb.CAPTIVE,
    Verb.CHALLENGE,
    Verb.CHOOSE,
    Verb.CONCEDE,
    Verb.PRAYER,
    Verb.PREBATTLE,
    Verb.REPORT,
    Verb.WITHDRAW,
}
# The arbitrator's leave, and a die that was typed in. `rolls` are rechecked against the key.
_CHOSEN_KEYS = {"accepted", "confirmed", "rolled"}


def _again(
    folder: Folder,
    begun: turns.Start,
    records: list[Record],
    journal: list[Event],
    skip_invalid: bool,
) -> RedoneTurn[State]:
    skipped: list[Where] = []
    while True:
        campaign = read_week(folder, start=begun)
        try:
            result = resolve(campaign)
        except CampaignError as error:
            wrong = entries_at(campaign, (p for p in error.problems if p.severity == "error"))
            if not (skip_invalid and wrong):
                raise
            # One at a time: the first may be all that makes the others wrong.
            skipped.append(wrong[0])
            folder = reopened(folder, set_aside(folder, wrong[0]).contents)
        else:
            old = GAME.state(records[0].folder(folder.layout, after=True))
            if told := _correcting_files(folder, old, result.state):
                folder = reopened(folder, told)
                continue
            return RedoneTurn(result.closed, partial(closing_changes, result, again=True), skipped)


def set_aside(folder: Folder, entry: Where) -> Changes:
    """Returns the changes that take an entry out, and keep its file among the skipped."""
    changes, data = Changes(folder), folder.read[entry.file].data
    kept = entry.file.replace("/entries/", f"/{SKIPPED}")
    if folder.files.read(kept) is None:
        changes.put(kept, folder.files.read(entry.file))
    others = [item for n, item in enumerate(data) if (n,) != entry.path] if entry.path else []
    changes.update(entry.file, data, others or None)
    return changes


def _input_parts(folder: Folder, path: str) -> list[InputPart]:
    if "/rosters/" in path:
        return [InputPart(Role.PLAYER)]
    entries = entry_data(folder, path)
    return [
        InputPart(_role(entry), (number,) if len(entries) > 1 else (), entry)
        for number, entry in enumerate(entries)
    ]


def _role(entry: Data) -> Role:
    if entry.get(Verb.RULING) == "note":
        return Role.NOTICE
    is_players = type_of(entry).verb in _PLAYERS_VERBS and not entry.keys() & _CHOSEN_KEYS
    return Role.PLAYER if is_players else Role.GM


def _correcting_files(folder: Folder, old: State, new: State) -> dict[str, bytes]:
    """Returns the rulings that keep what each gang was told at an upkeep that now differs.

    One that `folder` has from an earlier redo stays, as that is what the gang was really told.
    """
    reason = Speaker("underhive", language_of(folder)).say("entry.told-reason", week=new.week - 1)
    files = {}
    for gang in new.active:
        path = f"{LAYOUT.directory(new.week - 1)}/entries/000-told-{gang.id}.yaml"
        told = _told(old, gang.id)
        if told != _told(new, gang.id) and folder.find(path) is None and not new.ended:
            entry = {"ruling": "told", "gang": gang.id, **told, "reason": reason}
            files[path] = to_yaml(one_line_items(pruned(entry))).encode()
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


# Upkeep has no flags, and no bot plays a gang.
RERUNS = Reruns(GAME, _again, _input_parts, lambda flags, journal: {}, lambda folder, flags: [])
