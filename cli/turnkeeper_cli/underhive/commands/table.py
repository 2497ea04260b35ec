"""Horrors, guards, stray blasts, injuries, Slopper and prayer."""

from typing import Annotated, NamedTuple

import typer

from turnkeeper.operations.dice import open_keys
from turnkeeper.operations.locations import shown_path
from turnkeeper.underhive.operations.spellings import gang_named
from turnkeeper.underhive.tabletop.calculators import count_horrors
from turnkeeper.underhive.tabletop.rolls import (
    TableDice,
    roll_guards,
    roll_injuries,
    roll_slopper,
    roll_stray,
)
from turnkeeper_cli.common import usage
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.campaign import rules_of, week_of
from turnkeeper_cli.underhive.filing import Entering, entry_command, write_entry
from turnkeeper_cli.underhive.options import Gang, typed_numbers
from turnkeeper_cli.underhive.views.tabletop import answer

Label = Annotated[str | None, typer.Option(help="help.label")]

Rolled = Annotated[str | None, typer.Option("--roll", metavar="FACES", help="help.roll")]


class Dice(NamedTuple):
    """The options of the commands that roll."""

    faces: Rolled = None
    label: Label = None

    def of(self, run: Session) -> TableDice:
        given = typed_numbers(self.faces or "", 1, 6, "--roll")
        return TableDice(given, self.label, lambda: open_keys(run.folder))


@command("table horrors 15 12 --scenario", json=True)
def horrors(
    run: Session,
    crews: Annotated[list[int], typer.Argument(metavar="N")],
    scenario: bool = False,
    arbitrator: bool = False,
) -> None:
    """Say how often Horrors in the Dark triggers."""
    rules, say = rules_of(run), run.speaker.say
    count, guards = count_horrors(rules, crews, scenario, arbitrator)
    lines = [say("table.horrors", count=count) if count else say("table.no-horrors")]
    if guards:
        lines.append(say("table.guards-may", **rules.table._asdict()))
    answer(run, "M6", lines, triggers=count, guards=guards)


@command("table guards 4", json=True)
def guards(
    run: Session,
    dice: Dice,
    number: Annotated[int, typer.Argument(metavar="ROUND", min=1, max=100)],
) -> None:
    """Roll for the guilder guards."""
    rules, say = rules_of(run), run.speaker.say
    if rolled := roll_guards(rules, dice.of(run), number):
        needs, face = rolled
        come = face >= needs
        key = "table.guards-come" if come else "table.guards-stay"
        line = say(key, round=number, needs=needs, face=face)
        answer(run, "M6", [line], needs=needs, faces=[face], come=come)
    else:
        line = say("table.guards-early", **rules.table._asdict())
        answer(run, "M6", [line], needs=None, faces=[], come=False)


@command("table stray 3", json=True)
def stray(
    run: Session,
    dice: Dice,
    number: Annotated[int, typer.Argument(metavar="OBSTACLES", min=1, max=100)],
) -> None:
    """Find where a stray blast stops."""
    rolled, stop = roll_stray(rules_of(run), dice.of(run), number)
    key = "table.stray-stops" if stop else "table.stray-passes"
    line = run.speaker.say(key, faces=rolled, n=stop)
    answer(run, "M39", [line], faces=rolled, obstacle=stop)


@command("table injury", "table injury --roll 52", json=True)
def injury(
    run: Session,
    dice: Dice,
    number: Annotated[int, typer.Argument(metavar="N", min=1, max=100)] = 1,
) -> None:
    """Roll on the lasting injury table."""
    rolled = roll_injuries(rules_of(run), dice.of(run), number)
    results = [{"roll": roll, "result": id_} for roll, id_ in rolled]
    say = run.speaker.say
    lines = [say("table.injuries"), *(say("table.injury", **row) for row in results)]
    answer(run, "", lines, injuries=results)


@entry_command("table slopper saints")
def slopper(dice: Dice, options: Entering, gang: Gang) -> None:
    """Roll for each fighter in Recovery, if a Slopper or the week's event feeds the gang.

    Those who recover are written down, as an entry.
    """
    run = options.run
    rolling = dice.of(run)
    week = week_of(run)
    fed = gang_named(week, gang)
    say = run.speaker.say
    needs, meals = roll_slopper(week, rolling, fed)
    if_none = "table.nobody-resting" if needs else "table.no-slopper"
    lines = [say("table.slopper" if meals else if_none, gang=fed.id, needs=needs)]
    lines += [say("table.fed" if m.recovered else "table.unfed", **m._asdict()) for m in meals]
    back = [meal.fighter for meal in meals if meal.recovered]
    rolled = [meal.fighter for meal in meals if week.state.slopper == "upkeep"]
    data = {"report": fed.id, "recovered": back or None, "fed": rolled or None}
    data |= {"note": lines[0], "date": options.date}
    filed = write_entry(run, data) if back or rolled else None
    told = {"fighters": [m._asdict() for m in meals], "file": filed.path if filed else None}
    answer(run, "M12", lines, needs=needs, **told)
    if filed and not (run.dry_run or run.as_json):
        run.note("week.entered", path=shown_path(run.root, filed.path))


@entry_command("table prayer saints")
def prayer(options: Entering, gang: Gang, faces: Rolled = None) -> None:
    """The leader prays after a battle. This is an entry, as its bonus waits for the next one."""
    given = typed_numbers(faces or "", 1, 6, "--roll")
    if len(given) > 1:
        raise usage.error("usage.one-die", "--roll")
    options.enter({"prayer": gang, "rolled": given[0] if given else None})
