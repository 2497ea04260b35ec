"""Submitting an entry, from a command or a program."""

import re
from typing import Any

from turnkeeper.core.problems import refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.entries.report import ReportEntry
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.operations.battles import checked_battle
from turnkeeper.underhive.operations.entry_writer import EntryWriter, Filed, Submission
from turnkeeper.underhive.operations.rolls import unrecorded_rolls
from turnkeeper.underhive.operations.rosters import weapon_warnings
from turnkeeper.underhive.play.briefings import label_of


def submit(writer: EntryWriter, data: dict[str, Any]) -> Filed | None:
    """Files an entry, unless it is a report that changes nothing. Raises CampaignError."""
    data = with_time(data)
    if isinstance(data.get(Verb.BATTLE), list):
        submission = checked_battle(writer, data)
    else:
        submission = writer.check(writer.attempt(data))
    if changes_nothing(submission):
        return None
    writer.folder.problems.extend(weapon_warnings(writer.folder, submission.week, submission.path))
    return writer.file(submission)


def changes_nothing(submission: Submission) -> bool:
    is_report = isinstance(submission.entry, ReportEntry)
    return is_report and all(event.kind == events.WARNING for event in submission.events)


def with_time(data: dict[str, Any]) -> dict[str, Any]:
    """Returns the entry with a time of day that was typed in its date as its own key."""
    timed = re.fullmatch(r"(.*?)(?:,? +|T)([0-9]{1,2}:[0-9:]{2,5})", str(data.get("date")).strip())
    return data | {"date": timed[1], "time": timed[2]} if timed else data


def brief(
    writer: EntryWriter, data: dict[str, Any], record: bool
) -> tuple[Submission, Filed | None]:
    """Tries a `prebattle` entry, and files it only to `record` its rolls for all to see."""
    submission = writer.check(writer.attempt(with_time(data)))
    heads = events.PREBATTLE.among(submission.events)
    if any(event.kind == events.POSTPONED for event in submission.events):
        raise refusal("week.rolls-ahead")
    if not heads:
        raise refusal("stake.pending")
    told, known = heads[0][1], submission.week.rolls.known
    label = label_of(tuple(told["gangs"]), told["game"])
    # A late report may change the ratings that a favour's bonus rests on.
    keys = (f"{label}/favour/{gang}/bonus" for gang in told["gangs"])
    bonuses = {key: known[key] for key in keys if key in known}
    rolls = unrecorded_rolls(submission.week, submission.acts_at) | bonuses
    submission.data |= {"game": told["game"], "rolls": submission.data.get("rolls", {}) | rolls}
    return submission, writer.file(submission) if record else None
