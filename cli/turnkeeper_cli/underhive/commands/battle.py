"""The `battle` command: entering a battle's report, or printing a blank one."""

from pathlib import Path
from typing import Annotated, Any

import typer

from turnkeeper.core.problems import refusal
from turnkeeper.underhive.model.reports import FIGURES
from turnkeeper.underhive.operations.battles import filled_report, mark_sent_again
from turnkeeper_cli.common import usage
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render.blocks import Code
from turnkeeper_cli.underhive.campaign import week_of
from turnkeeper_cli.underhive.filing import entry_writer
from turnkeeper_cli.underhive.questions import file_asking
from turnkeeper_cli.underhive.views.entries import blank_report

_SINGLE = ("roster", "figures", "entered", "out_of_action", "killed", "story")

Texts = list[str] | None


@command(
    "battle saints vipers --winner saints --stake dome-1",
    "battle saints vipers --roster saints=saints.json --entered saints=11",
    "battle saints vipers --figures vipers=470,520,50,7 --entered vipers=11",
    "battle saints vipers --blank",
    "battle --from report.txt",
    dry_run=True,
    json=True,
)
def battle(
    run: Session,
    gangs: Annotated[Texts, typer.Argument(metavar="GANG GANG")] = None,
    winner: Annotated[Texts, typer.Option(metavar="GANG")] = None,
    stake: Annotated[Texts, typer.Option(metavar="STAKE")] = None,
    date: Annotated[Texts, typer.Option(metavar="DATE")] = None,
    game: int | None = None,
    scenario: str | None = None,
    roster: Annotated[Texts, typer.Option(metavar="GANG=FILE")] = None,
    figures: Annotated[Texts, typer.Option(metavar="GANG=R,W,C,REP")] = None,
    entered: Annotated[Texts, typer.Option(metavar="GANG=WEEK")] = None,
    out_of_action: Annotated[Texts, typer.Option(metavar="GANG=N")] = None,
    killed: Annotated[Texts, typer.Option(metavar="GANG=N")] = None,
    captured: Annotated[Texts, typer.Option(metavar="GANG=NAME")] = None,
    recovery: Annotated[Texts, typer.Option(metavar="GANG=NAME")] = None,
    recovered: Annotated[Texts, typer.Option(metavar="GANG=NAME")] = None,
    dead: Annotated[Texts, typer.Option(metavar="GANG=NAME")] = None,
    story: Annotated[Texts, typer.Option(metavar="GANG=TEXT")] = None,
    accepted: Annotated[str | None, typer.Option(metavar="REASON")] = None,
    blank: bool = False,
    filled: Annotated[Path | None, typer.Option("--from", metavar="FILE")] = None,
) -> None:
    """Report a battle, or one side of it. With nothing but the gangs, print a blank report."""
    reports = _reports(
        roster=roster,
        figures=figures,
        entered=entered,
        out_of_action=out_of_action,
        killed=killed,
        captured=captured,
        recovery=recovery,
        recovered=recovered,
        dead=dead,
        story=story,
    )
    data = {
        "battle": gangs or [],
        "date": date[0] if date else None,
        "game": game,
        "stake": stake[0] if stake else None,
        "winner": winner[0] if winner else None,
        "scenario": scenario,
        "accepted": accepted,
        "reports": reports,
    }
    if filled and any(data.values()):
        raise usage.error("usage.whole-report")
    wants_blank = blank or not (filled or winner or accepted or reports)
    if not (filled or wants_blank) and len(gangs or ()) < 2:
        raise usage.error("usage.who-fought")
    for option, values in {"--winner": winner, "--stake": stake, "--date": date}.items():
        if len(set(values or ())) > 1:
            raise refusal("battle.given-twice", option=option, values=values)
    if filled:
        form = filled_report(run.folder, filled)
        mark_sent_again(entry_writer(run).before, form)
        file_asking(run, form)
    elif not wants_blank:
        file_asking(run, data)
    elif run.as_json:
        run.json({"ok": True, "blank": blank_report(week_of(run), data, run.speaker)})
    else:
        run.show([Code(blank_report(week_of(run), data, run.speaker))])


def _reports(**options: Texts) -> dict[str, dict[str, Any]]:
    """Gathers the `GANG=VALUE` options into a report for each gang."""
    reports: dict[str, dict[str, Any]] = {}
    once: dict[tuple[str, str], str] = {}
    for key, given in options.items():
        hint = "--" + key.replace("_", "-")
        for text in given or ():
            gang, _, value = (part.strip() for part in text.partition("="))
            if not (gang and value):
                raise usage.error("usage.gang-and-value", hint, text=text)
            report = reports.setdefault(gang, {})
            if key in _SINGLE and once.setdefault((gang, key), value) != value:
                raise usage.error("usage.given-twice", hint, gang=gang)
            if key == "figures":
                numbers = value.replace(",", " ").replace("/", " ").split()
                if len(numbers) != len(FIGURES):
                    raise usage.error("usage.four-figures", hint)
                report |= zip(FIGURES, numbers, strict=True)
            elif key in _SINGLE:
                report[key] = Path(value).expanduser() if key == "roster" else value
            else:
                report.setdefault(key, []).append(value)
    return reports
