"""Make a ruling as the arbitrator, with a reason."""

from typing import Annotated, Any, NamedTuple

import typer

from turnkeeper_cli.underhive.filing import Entering, entry_command
from turnkeeper_cli.underhive.options import Gang, Gangs, Reason, Stake

Weeks = Annotated[int, typer.Option(help="help.weeks")]

Change = Annotated[int | None, typer.Option(help="help.change")]


class Ruling(NamedTuple):
    """The options of every ruling."""

    reason: Reason
    options: Entering

    def make(self, kind: str, **details: Any) -> None:
        self.options.enter({"ruling": kind, **details, "reason": self.reason})


@entry_command('rule-on extend saints dome-1 --reason "The defender is ill"')
def extend(ruling: Ruling, gang: Gang, stake: Stake, weeks: Weeks = 1) -> None:
    """Put off the deadline of GANG's challenge."""
    ruling.make("extend", gang=gang, stake=stake, weeks=weeks)


@entry_command('rule-on cancel saints dome-1 --reason "Issued by mistake"')
def cancel(ruling: Ruling, gang: Gang, stake: Stake) -> None:
    """Cancel GANG's challenge, with no loss to anyone."""
    ruling.make("cancel", gang=gang, stake=stake)


@entry_command('rule-on waive rats --weeks 2 --reason "On holiday"')
def waive(ruling: Ruling, gang: Gang, weeks: Weeks = 1) -> None:
    """Do not count this week toward a gang's idleness."""
    ruling.make("waive", gang=gang, weeks=weeks)


@entry_command('rule-on pause --weeks 2 --no-income --reason "New Year"')
def pause(ruling: Ruling, weeks: Weeks = 1, no_income: bool = False) -> None:
    """Start a holiday this week: no deadline or idleness runs. Each week still has its upkeep."""
    ruling.make("pause", weeks=weeks if weeks != 1 else None, income=False if no_income else None)


@entry_command('rule-on move toll-1 vipers --reason "A late report"')
def move(ruling: Ruling, stake: Stake, to: str) -> None:
    """Move a territory or a captive. A captive moved to `neutral` goes home."""
    ruling.make("move", stake=stake, to=to)


@entry_command('rule-on adjust saints --credits -20 --reason "Income entered twice"')
def adjust(ruling: Ruling, gang: Gang, credits: Change = None, reputation: Change = None) -> None:
    """Add credits or reputation to a gang's upkeep this week, or take them."""
    ruling.make("adjust", gang=gang, credits=credits, reputation=reputation)


@entry_command('rule-on roll idle/rats 4 --reason "Rolled at the club"')
def roll(ruling: Ruling, label: str, value: list[str]) -> None:
    """Set one of this week's rolls."""
    parts = [part.strip() for text in value for part in text.split(",") if part.strip()]
    faces = [int(part) if part.isdecimal() and len(part) < 10 else part for part in parts]
    ruling.make("roll", label=label, value=faces[0] if len(faces) == 1 else faces)


@entry_command('rule-on event "Toxic fog" --next --reason "Chosen by vote"')
def event(
    ruling: Ruling,
    name: Annotated[str, typer.Argument(metavar="EVENT")],
    next_: Annotated[bool, typer.Option("--next")] = False,
) -> None:
    """Set the week's event."""
    ruling.make("event", event=name, next=next_ or None)


@entry_command('rule-on strike saints vipers --reason "No report came"')
def strike(ruling: Ruling, gangs: Gangs) -> None:
    """Drop a battle that has waited for a report since a closed week."""
    ruling.make("strike", gangs=gangs)


@entry_command('rule-on revive saints Rivet --reason "It was a Critical Injury"')
def revive(ruling: Ruling, gang: Gang, fighter: str) -> None:
    """Take back a death that was reported by mistake."""
    ruling.make("revive", gang=gang, fighter=fighter)


@entry_command('rule-on end --reason "The season is over"')
def end(ruling: Ruling) -> None:
    """Make this week the campaign's last. Its upkeep gives the final post."""
    ruling.make("end")
