"""The end of `resolve-turn` and `upkeep`: write, commit and report."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.core.text import inert
from turnkeeper.operations import Changes
from turnkeeper.operations.hazards import before_closing
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.operations.revisions import Committer
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.presenter import speaker_for
from turnkeeper_cli.common.views.short_report import short_report
from turnkeeper_cli.render import Format, render
from turnkeeper_cli.render.blocks import Block, Bullets, as_line, whole


def finish(
    run: Session,
    turn: ClosedTurn[Any],
    changes_with: Callable[[str], Changes],
    commit: bool,
    full: bool,
) -> None:
    """Writes and shows the turn. `changes_with` takes `report.md` and returns all the files."""
    layout = run.game.layout
    speaker = speaker_for(run.presenter, turn, run.speaker)
    blocks = stored = run.presenter.report(turn, speaker)
    if run.language != run.campaign_language:  # --lang is for this reader, not for the files
        speaker = replace(speaker, language=run.campaign_language)
        stored = run.presenter.report(turn, speaker)
    changes = changes_with(render(stored, Format.markdown))
    before_closing(run.folder)
    run.folder.problems.raise_errors()
    committer = Committer(run.root) if commit else None  # it may refuse, so before the write
    run.write(changes)
    if run.as_json:
        events = [event.as_json() for event in turn.events]
        files = sorted(changes.with_staged())
        run.json({"ok": True, layout.period: turn.number, "files": files, "events": events})
    else:
        run.show(short_report(blocks, run.speaker) if _is_short(run, full) else blocks)
    if run.dry_run:
        return
    directory = layout.directory(turn.number)
    run.note("session.resolved", number=turn.number, directory=directory)
    if committer:
        made = committer.commit(changes, turn.number, commit_message(turn.number, stored, speaker))
        run.note("session.committed", commit=made)


def tell_next_step(run: Session, full: bool) -> None:
    """Ends the short view. The warnings come first, so that this is the last line."""
    if _is_short(run, full):
        run.tell(run.folder.problems)
        run.print("\n")
        run.say("session.after-dry-run" if run.dry_run else "session.next-step")


def _is_short(run: Session, full: bool) -> bool:
    return run.on_screen and not (full or run.as_json)


def commit_message(number: int, report: Sequence[Block], speaker: Speaker) -> str:
    """Returns a title with the turn's number, and the report's headlines under it."""
    headlines = next((block.lines for block in report if isinstance(block, Bullets)), ())
    body = "".join(f"- {inert(whole(as_line(line)))}\n" for line in headlines[:20])
    return f"{speaker.say('session.commit', number=number)}\n\n{body}"
