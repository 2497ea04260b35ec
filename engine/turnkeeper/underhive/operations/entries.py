"""Submitting an entry, from a command or a program."""

from typing import Any

from turnkeeper.core.problems import refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.entries.report import Update
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.operations.battles import report_battle
from turnkeeper.underhive.operations.desk import Desk, Filed, Submission


def submit(desk: Desk, data: dict[str, Any]) -> Filed | None:
    """Raises CampaignError if the rules refuse it. None for a report that would change nothing."""
    if isinstance(data.get(Verb.BATTLE), list):
        return report_battle(desk, data)
    submission = desk.check(desk.attempt(data))
    if isinstance(submission.entry, Update) and all(
        e.kind == events.WARNING for e in submission.events
    ):
        return None
    return desk.file(submission)


def brief(desk: Desk, data: dict[str, Any], record: bool) -> tuple[Submission, Filed | None]:
    """A `prebattle` entry, which is filed only to `record` its rolls for all to see."""
    submission = desk.check(desk.attempt(data))
    heads = events.PREBATTLE.among(submission.events)
    if not heads:
        raise refusal("stake.pending")
    submission.data["game"] = heads[0][1]["game"]
    return submission, desk.file(submission) if record else None
