"""What the open week's report and digest tell the players of late entries."""

from collections.abc import Iterator, Sequence
from hashlib import sha256

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.operations.redo import Redone
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.records import read_journal
from turnkeeper.underhive import events
from turnkeeper.underhive.entries import type_of
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.transfers import write_entries
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.entries import entry_data


def notices(before: Folder, after: Folder, redone: Redone[State], speaker: Speaker) -> Changes:
    """Returns the changes that add the notes to the open week. A battle's halves share one."""
    changes, number = Changes(after), redone.new.week
    speaker = speaker.knowing({"gang": {g.id: g.name for g in redone.new.gangs.values()}})
    notes = {
        notice_path(data, number): _sentence("notice", data, LAYOUT.number_of(path), speaker)
        for path in redone.corrected
        for data in entry_data(after, path)
    }
    left_out = [_sentence("left-out", one.data, one.number, speaker) for one in redone.skipped]
    for text in (*left_out, *_taken_back(before, after, redone.numbers, speaker)):
        notes[_path(number, sha256(text.encode()).hexdigest()[:6])] = text
    for path, text in notes.items():
        if after.find(path) is None:
            write_entries(changes, path, [{"ruling": "note", "reason": text}])
    return changes


def notice_path(entry: Data, number: int) -> str:
    """Returns the path of the note, in that week, that tells of this late entry."""
    parts = (str(entry.get("date")), type_of(entry).verb, *_gangs(entry)[:2])
    return _path(number, "-".join(parts))


def _path(number: int, name: str) -> str:
    return f"{LAYOUT.directory(number)}/entries/000-late-{name}.yaml"


def _gangs(entry: Data) -> list[str]:
    type_ = type_of(entry)
    subject = entry[type_.verb]
    return sorted(subject) if type_.subject == "gangs" else [subject] * (type_.subject == "gang")


def _sentence(key: str, entry: Data, week: int | None, speaker: Speaker) -> str:
    say, gangs = speaker.say, _gangs(entry)
    what = [say(f"verb.{type_of(entry).verb.value}")]
    what += [say("word.day", date=entry["date"])] if "date" in entry else []
    named = say("late.of-gangs", what=what, gangs=gangs) if gangs else what
    return say(f"late.{key}", week=week, what=named)


def _taken_back(
    before: Folder, after: Folder, numbers: Sequence[int], speaker: Speaker
) -> Iterator[str]:
    """Yields a sentence for each mishap or recruit that was undone after players were told."""
    for number in numbers:
        known = list(events.CORRECTED.among(read_journal(before, number)))
        for gang, facts in events.CORRECTED.among(read_journal(after, number)):
            was = next((old for who, old in known if who == gang), None)
            if facts["mishaps_undone"] and not (was and was["mishaps_undone"]):
                fighters = facts["mishaps_undone"]
                yield speaker.say("late.mishaps-undone", gang=gang, week=number, fighters=fighters)
            if facts["recruits_undone"] and not (was and was["recruits_undone"]):
                count = len(facts["recruits_undone"])
                yield speaker.say("late.recruits-undone", gang=gang, week=number, count=count)
