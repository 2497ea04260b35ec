"""`entries`: lists a week's entries by number, and shows a change to them."""

from collections.abc import Sequence
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import Problem, message
from turnkeeper.underhive.operations.amendments import Listed
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render.blocks import Bullets, Heading, Line, Paragraph
from turnkeeper_cli.underhive.views.changes import entry_line


def show_listing(
    run: Session, week: int, entries: Sequence[Listed], troubles: Sequence[Problem]
) -> None:
    speaker = run.speaker
    own = [[problem for problem in troubles if _concerns(problem, entry)] for entry in entries]
    if run.as_json:
        listed = [
            _json(entry) | {"problems": run.problems_json(problems)}
            for entry, problems in zip(entries, own, strict=True)
        ]
        run.json({"ok": True, "week": week, "entries": listed})
    elif entries:
        lines = [_line(e, problems, speaker) for e, problems in zip(entries, own, strict=True)]
        run.show([Heading(speaker.say("entry.title", week=week), 1), Bullets(lines)])
        run.note("entry.how")
    else:
        run.say("entry.none", week=week)


def show_change(
    run: Session, week: int, how: str, entries: Sequence[Listed], files: list[str]
) -> None:
    speaker = run.speaker
    if run.as_json:
        listed, problems = list(map(_json, entries)), run.problems_json(run.folder.problems)
        run.json(
            {"ok": True, "week": week, "entries": listed, "files": files, "problems": problems}
        )
    elif not files:
        run.say("week.no-change")
    else:
        lines = [_line(entry, (), speaker) for entry in entries]
        run.show([Paragraph(speaker.say(f"entry.{how}", week=week)), Bullets(lines)])
        if week != run.folder.open_number:
            run.note("entry.redo", week=week)


def _concerns(problem: Problem, entry: Listed) -> bool:
    where, path = problem.where, entry.where.path
    return where.file == entry.where.file and where.path[: len(path)] in (path, ())


def _json(entry: Listed) -> dict[str, Any]:
    return {"number": entry.number, "file": entry.where.file, "entry": entry.data}


def _line(entry: Listed, problems: Sequence[Problem], speaker: Speaker) -> Line:
    notes = []
    for problem in problems:
        text = f"{speaker.say(f'problem.{problem.severity}')}: {message(problem, speaker)}"
        notes.append(Line(text, tone="bad" if problem.severity == "error" else "warn"))
    said = {key: value for key, value in entry.data.items() if key != "rolls"}
    line = entry_line(said, speaker) if entry.sound else Line(entry.where.file)
    return line._replace(lead=f"{entry.number}.", under=[*line.under, *notes])
