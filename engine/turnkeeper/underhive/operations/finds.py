"""Land that was found and announced keeps its type when an earlier find is entered late."""

from collections.abc import Sequence
from typing import Any

from turnkeeper.core.events import ROLL
from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.store.changes import Changes
from turnkeeper.underhive import events
from turnkeeper.underhive.operations.closed_weeks import read_any_week
from turnkeeper.underhive.operations.transfers import write_entries
from turnkeeper.underhive.operations.weeks import played
from turnkeeper.underhive.play.stakes import pool
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.tabletop.rolls import loose_dice


def hold_finds(changes: Changes, before: Week, after: Week, speaker: Speaker) -> None:
    """Adds rulings that keep later finds, given a closed week without and with late entries.

    A new find changes what is left to draw from, so the same dice would name other land.
    """
    known, folder = _lots(before.journal.events), changes.folder
    new = {
        label: type_ for label, type_ in _lots(after.journal.events).items() if label not in known
    }
    if not new:
        return
    numbers = range(before.number + 1, folder.open_number + 1)
    later = {n: played(read_any_week(folder, n)).journal.events for n in numbers}
    taken = {facts["type"] for one in later.values() for _, facts in events.EXPLORED.among(one)}
    held = {number: _lots(journal) for number, journal in later.items()}
    held[before.number] = {}
    for label in (label for label, type_ in new.items() if type_ in taken):
        taken |= {*new.values()}
        types = {id_ for id_, kind in after.rules.territories.items() if kind.pool}
        options = {*pool(after.state)} - taken or types - taken or types
        new[label] = loose_dice(after.dice.keys).pick(label, options, early=True)
        held[before.number][label] = new[label]
    for number, lots in held.items():
        reason = speaker.say("late.redrawn" if number == before.number else "late.held")
        for label, type_ in lots.items():
            ruling: dict[str, Any] = {"ruling": "roll", "label": label, "value": type_}
            path = f"{LAYOUT.directory(number)}/entries/000-{label.replace('/', '-')}.yaml"
            write_entries(changes, path, [ruling | {"reason": reason}])


def _lots(journal: Sequence[Event]) -> dict[str, str]:
    """The type that each find drew, by its label, unless a ruling gave it."""
    rolls = (facts for _, facts in ROLL.among(journal) if facts.get("source") != "ruling")
    return {one["label"]: one["drawn"][0] for one in rolls if one["label"].startswith("explore/")}
