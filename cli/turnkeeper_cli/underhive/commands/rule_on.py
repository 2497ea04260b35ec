"""`rule-on`: the arbitrator's rulings."""

from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Json, Lang
from turnkeeper_cli.common.program import command, group
from turnkeeper_cli.underhive.dates import Day
from turnkeeper_cli.underhive.options import Gang, Gangs, Reason, Stake, enter

Weeks = Annotated[int, typer.Option(metavar="N", help="For how many weeks.")]

Change = Annotated[int | None, typer.Option(metavar="N", help="To add; negative to take.")]


def extend(
    gang: Gang,
    stake: Stake,
    reason: Reason,
    weeks: Weeks = 1,
    date: Day = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Put off the deadline of GANG's challenge."""
    data = {"ruling": "extend", "gang": gang, "stake": stake, "weeks": weeks, "reason": reason}
    enter(data | {"date": date}, campaign, lang, dry_run, as_json)


def cancel(
    gang: Gang,
    stake: Stake,
    reason: Reason,
    date: Day = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Cancel GANG's challenge, with no loss to anyone."""
    data = {"ruling": "cancel", "gang": gang, "stake": stake, "reason": reason}
    enter(data | {"date": date}, campaign, lang, dry_run, as_json)


def waive(
    gang: Gang,
    reason: Reason,
    weeks: Weeks = 1,
    date: Day = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Do not count this week toward a gang's idleness."""
    data = {"ruling": "waive", "gang": gang, "weeks": weeks, "reason": reason}
    enter(data | {"date": date}, campaign, lang, dry_run, as_json)


def pause(
    reason: Reason,
    weeks: Weeks = 1,
    no_income: Annotated[bool, typer.Option("--no-income", help="Nor any recruits.")] = False,
    date: Day = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Start a holiday this week: no deadline or idleness runs. Each week still has its upkeep."""
    data = {"weeks": weeks if weeks != 1 else None, "income": False if no_income else None}
    enter(
        {"ruling": "pause", **data, "reason": reason, "date": date},
        campaign,
        lang,
        dry_run,
        as_json,
    )


def move(
    stake: Stake,
    to: Annotated[str, typer.Argument(metavar="TO", help="A gang, or `neutral`.")],
    reason: Reason,
    date: Day = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Move a territory or a captive. A captive moved to `neutral` goes home."""
    data = {"ruling": "move", "stake": stake, "to": to, "reason": reason}
    enter(data | {"date": date}, campaign, lang, dry_run, as_json)


def adjust(
    gang: Gang,
    reason: Reason,
    credits: Change = None,
    reputation: Change = None,
    date: Day = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Add credits or reputation to a gang's upkeep this week, or take them."""
    data = {"ruling": "adjust", "gang": gang, "credits": credits, "reputation": reputation}
    enter(data | {"reason": reason, "date": date}, campaign, lang, dry_run, as_json)


def roll(
    label: Annotated[str, typer.Argument(metavar="LABEL", help="As reports list them.")],
    value: Annotated[
        list[str], typer.Argument(metavar="VALUE", help="The faces, their total, or the lots.")
    ],
    reason: Reason,
    date: Day = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Set one of this week's rolls."""
    parts = [part.strip() for text in value for part in text.split(",") if part.strip()]
    faces = [int(part) if part.isdecimal() and len(part) < 10 else part for part in parts]
    data = {"ruling": "roll", "label": label, "value": faces[0] if len(faces) == 1 else faces}
    enter(data | {"reason": reason, "date": date}, campaign, lang, dry_run, as_json)


def event(
    name: Annotated[str, typer.Argument(metavar="EVENT", help="One of the rules', or any name.")],
    reason: Reason,
    next_: Annotated[bool, typer.Option("--next", help="For next week, not this one.")] = False,
    date: Day = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Set the week's event."""
    data = {"ruling": "event", "event": name, "next": next_ or None, "reason": reason}
    enter(data | {"date": date}, campaign, lang, dry_run, as_json)


def strike(
    gangs: Gangs,
    reason: Reason,
    date: Day = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Drop a battle that has waited for a report since a closed week."""
    enter(
        {"ruling": "strike", "gangs": gangs, "reason": reason, "date": date},
        campaign,
        lang,
        dry_run,
        as_json,
    )


def revive(
    gang: Gang,
    fighter: Annotated[str, typer.Argument(metavar="FIGHTER", help="Who is not dead after all.")],
    reason: Reason,
    date: Day = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Take back a death that was reported by mistake."""
    data = {"ruling": "revive", "gang": gang, "fighter": fighter, "reason": reason}
    enter(data | {"date": date}, campaign, lang, dry_run, as_json)


def end(
    reason: Reason,
    date: Day = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Make this week the campaign's last. Its upkeep gives the final post."""
    enter({"ruling": "end", "reason": reason, "date": date}, campaign, lang, dry_run, as_json)


def add_to(app: typer.Typer) -> None:
    rule_on = group(app, "rule-on", "Make a ruling as the arbitrator, with a reason.")
    for function, example in (
        (extend, 'saints dome-1 --reason "The defender is ill"'),
        (cancel, 'saints dome-1 --reason "Issued by mistake"'),
        (waive, 'rats --weeks 2 --reason "On holiday"'),
        (pause, '--weeks 2 --no-income --reason "New Year"'),
        (move, 'toll-1 vipers --reason "A late report"'),
        (adjust, 'saints --credits -20 --reason "Income entered twice"'),
        (roll, 'idle/rats 4 --reason "Rolled at the club"'),
        (event, '"Toxic fog" --next --reason "Chosen by vote"'),
        (strike, 'saints vipers --reason "No report came"'),
        (revive, 'saints Rivet --reason "It was a Critical Injury"'),
        (end, '--reason "The season is over"'),
    ):
        name = function.__name__
        command(rule_on, name, function, f"underhive rule-on {name} {example}")
