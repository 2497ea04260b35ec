"""`check` and `upkeep`."""

from turnkeeper.core.problems import CampaignError, Where, refusal
from turnkeeper.store.changes import Changes
from turnkeeper.store.history import turns
from turnkeeper.underhive.operations.rolls import unrecorded_rolls
from turnkeeper.underhive.operations.weeks import closing_changes, resolve
from turnkeeper.underhive.phases.entries import report_disputes
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.storage.entries import record_rolls
from turnkeeper.underhive.storage.state import load_state
from turnkeeper_cli.common.finishing import finish
from turnkeeper_cli.common.game import Turn
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive import current
from turnkeeper_cli.underhive.wording import names_of


def check_week(run: Session, record: bool, dry_run: bool, as_json: bool) -> None:
    loaded = current.load(run)
    week = current.played(run, loaded)
    report_disputes(week, refuse=True)
    week.problems.raise_errors()
    problems = run.folder.problems
    problems.extend(week.problems)
    if record:
        turns.need_key(run.folder, loaded.start)
        _record(run, week, dry_run)
    for label in week.rolls.pending:
        problems.warn("week.pending", label=label)
    if as_json:
        run.json({"ok": True, "problems": run.problems_json(problems)})
    else:
        run.tell(problems)
        run.say("week.sound", number=week.number, count=len(loaded.entries))


def _record(run: Session, week: Week, dry_run: bool) -> None:
    changes = Changes(run.folder)
    record_rolls(changes, {where: unrecorded_rolls(week, where) for where in week.timeline.spans})
    run.write(changes, dry_run)
    if not dry_run:
        run.note("week.recorded", count=len(changes.contents))


def run_upkeep(run: Session, number: int, *, dry_run: bool, commit: bool, as_json: bool) -> None:
    open_ = run.folder.open_number
    if number != open_:
        load_state(run.folder)  # the open week is only a guess while campaign.yaml is wrong
        code = "week.closed" if number < open_ else "week.not-open"
        raise refusal(code, Where("campaign.yaml", ("week",)), number=number, open=open_)
    loaded = current.load(run)
    try:
        closed = resolve(loaded)
    except CampaignError:
        current.played(run, loaded)  # for the names of gangs and land that the week added
        raise
    run.learn(names_of(closed.state))
    run.tell(closed.warnings)
    finish(
        run,
        Turn(number, closed.events, loaded.state, closed.state),
        lambda report: closing_changes(closed, report),
        dry_run=dry_run,
        commit=commit,
        as_json=as_json,
    )
