"""The `check` command: every problem in the campaign and its open week."""

from dataclasses import replace

from turnkeeper.operations.hazards import inspect
from turnkeeper.underhive.operations.backdating import backdate_own, misplaced, no_report
from turnkeeper.underhive.operations.rolls import record_rolls
from turnkeeper.underhive.operations.weeks import checked, read_week
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.campaign import watcher


@command("check", dry_run=True, json=True)
def check(run: Session, record: bool = False) -> None:
    """Find every problem in the state and in this week's entries."""
    loaded, problems = read_week(run.folder, watcher(run)), run.folder.problems
    problems.extend(misplaced(loaded))
    if not record and (moved := backdate_own(loaded, no_report, watcher(run))):
        problems.extend(replace(conflict, severity="warning") for conflict in moved.conflicts)
        loaded = read_week(moved.folder, watcher(run))
    week = checked(loaded, watcher(run))
    inspect(run.folder, run.root)
    week.problems.raise_errors()
    problems.raise_errors()
    if record:
        changes = record_rolls(loaded, week)
        run.write(changes)
        if not run.dry_run:
            run.note("week.recorded", count=len(changes.contents))
    problems.extend(week.problems)
    if run.as_json:
        run.json_with_problems()
    else:
        run.tell(problems)
        run.say("week.sound", number=week.number, count=len(loaded.entries))
