"""Entries for a closed week: the arbitrator sees what they change, and may refuse it."""

from turnkeeper.core.problems import refusal
from turnkeeper.operations import Changes
from turnkeeper.underhive.operations.backdating import (
    Backdated,
    Reporter,
    backdate_one,
    backdate_own,
)
from turnkeeper.underhive.operations.entry_writer import Filed
from turnkeeper.underhive.operations.late_entries import LateEntry
from turnkeeper.underhive.operations.weeks import Campaign, read_week
from turnkeeper_cli.common import review
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.presenter import stored_report
from turnkeeper_cli.common.views.redo import redo_blocks, redo_topics
from turnkeeper_cli.underhive.campaign import watcher


def reporter(run: Session) -> Reporter:
    """Returns the function that writes `report.md` for a week that is resolved again."""
    return lambda turn: stored_report(run.presenter, turn, run.campaign_language)


def show_changes(run: Session, done: Backdated) -> None:
    topics = redo_topics(done.redone, run.folder, run.presenter, run.speaker)
    run.show(redo_blocks(done.redone, topics, run.speaker, late=True))
    if any("battle" in one.data for one in done.redone.skipped):
        run.note("late.keep-game")


def _need_consent(run: Session, done: Backdated) -> None:
    """Shows the changes and asks. With nobody to ask, refuses only if an entry would be lost."""
    asks = run.may_ask and review.at_a_terminal()
    if not asks:
        done.unasked()
    if done.redone.numbers and not run.as_json:
        show_changes(run, done)
        if asks and not run.confirm("late.confirm"):
            raise refusal("late.declined")


def file_late(run: Session, entry: LateEntry) -> Filed | None:
    done = backdate_one(run.folder, entry, reporter(run), watcher(run))
    _need_consent(run, done)
    run.write(Changes(done.folder))
    return done.results[0].filed


def with_late_moved(run: Session, campaign: Campaign) -> Campaign:
    """Moves the open week's late entries to their weeks, in memory, and returns the campaign."""
    done = backdate_own(campaign, reporter(run), watcher(run))
    if done is None:
        return campaign
    run.tell(run.folder.problems)
    _need_consent(run, done)
    return read_week(done.folder, watcher(run))
