"""Submitting an entry, from a command or a program."""

import re
from typing import Any

from turnkeeper.core.problems import CampaignError, refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.entries.report import ReportEntry
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.operations.battles import report_battle
from turnkeeper.underhive.operations.entry_writer import EntryWriter, Filed, Submission
from turnkeeper.underhive.operations.rolls import unrecorded_rolls
from turnkeeper.underhive.operations.rosters import misnamed_rosters
from turnkeeper.underhive.operations.weapons import weapon_warnings
from turnkeeper.underhive.play.briefings import label_of


def submit(writer: EntryWriter, data: dict[str, Any]) -> Filed | None:
    """Raises CampaignError if the rules refuse it. None for a report that would change nothing."""
    data = with_time(data)
    if isinstance(data.get(Verb.BATTLE), list):
        return report_battle(writer, data)
    submission = writer.attempt(data)
    if misnamed := misnamed_rosters(submission):
        raise CampaignError(misnamed)
    writer.check(submission)
    if changes_nothing(submission):
        return None
    writer.folder.problems.extend(weapon_warnings(writer.folder, submission.week, submission.path))
    return writer.file(submission)


def changes_nothing(submission: Submission) -> bool:
    is_report = isinstance(submission.entry, ReportEntry)
    return is_report and all(event.kind == events.WARNING for event in submission.events)


def with_time(data: dict[str, Any]) -> dict[str, Any]:
    """A date may be typed with its time of day, which a file keeps under its own key."""
    timed = re.fullmatch(r"(.*?)(?:,? +|T)([0-9]{1,2}:[0-9:]{2,5})", str(data.get("date")).strip())
    return data | {"date": timed[1], "time": timed[2]} if timed else data


def brief(
    writer: EntryWriter, data: dict[str, Any], record: bool
) -> tuple[Submission, Filed | None]:
    """A `prebattle` entry, which is filed only to `record` its rolls for all to see."""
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
