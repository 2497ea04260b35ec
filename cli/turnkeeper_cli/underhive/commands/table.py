"""`table`: calculators and rolls for the gaming table."""

from typing import Annotated, Any

import typer

from turnkeeper_cli.common import usage
from turnkeeper_cli.common.options import Campaign, DryRun, Json, Lang
from turnkeeper_cli.common.program import command, group, opened
from turnkeeper_cli.underhive.dates import Day
from turnkeeper_cli.underhive.options import Gang, enter, typed_numbers

Label = Annotated[
    str | None,
    typer.Option(metavar="TEXT", help="Use the campaign's dice: one label, one result a week."),
]

Rolled = Annotated[
    str | None, typer.Option("--roll", metavar="FACES", help="What real dice showed, such as 4,6.")
]


def _count(metavar: str, about: str) -> Any:
    return typer.Argument(metavar=metavar, min=1, max=100, help=about)


def horrors(
    crews: Annotated[list[int], typer.Argument(metavar="N", help="Each gang's crew size.")],
    scenario: Annotated[bool, typer.Option("--scenario", help="It has the rule already.")] = False,
    arbitrator: Annotated[bool, typer.Option("--arbitrator", help="One is present.")] = False,
    campaign: Campaign = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Say how often Horrors in the Dark triggers."""
    from turnkeeper.underhive.tabletop.calculators import count_horrors
    from turnkeeper_cli.underhive.campaign import rules_of
    from turnkeeper_cli.underhive.views.tabletop import answer

    with opened("underhive", campaign, lang, as_json) as run:
        rules, say = rules_of(run), run.speaker.say
        count, guards = count_horrors(rules, crews, scenario, arbitrator)
        lines = [say("table.horrors", count=count) if count else say("table.no-horrors")]
        if guards:
            lines.append(say("table.guards-may", **rules.table._asdict()))
        answer(run, as_json, "M6", lines, triggers=count, guards=guards)


def guards(
    number: Annotated[int, _count("ROUND", "The round.")],
    faces: Rolled = None,
    label: Label = None,
    campaign: Campaign = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Roll for the guilder guards."""
    from turnkeeper.underhive.tabletop.rolls import roll_guards
    from turnkeeper_cli.underhive.campaign import rules_of, table_dice
    from turnkeeper_cli.underhive.views.tabletop import answer

    given = typed_numbers(faces or "", 1, 6, "--roll")
    with opened("underhive", campaign, lang, as_json) as run:
        rules, say = rules_of(run), run.speaker.say
        if rolled := roll_guards(rules, table_dice(run, given, label), number):
            needs, face = rolled
            key = "table.guards-come" if face >= needs else "table.guards-stay"
            line = say(key, round=number, needs=needs, face=face)
            answer(run, as_json, "M6", [line], needs=needs, faces=[face], come=face >= needs)
        else:
            line = say("table.guards-early", **rules.table._asdict())
            answer(run, as_json, "M6", [line], needs=None, faces=[], come=False)


def stray(
    number: Annotated[int, _count("OBSTACLES", "Those in its way.")],
    faces: Rolled = None,
    label: Label = None,
    campaign: Campaign = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Find where a stray blast stops."""
    from turnkeeper.underhive.tabletop.rolls import roll_stray
    from turnkeeper_cli.underhive.campaign import rules_of, table_dice
    from turnkeeper_cli.underhive.views.tabletop import answer

    given = typed_numbers(faces or "", 1, 6, "--roll")
    with opened("underhive", campaign, lang, as_json) as run:
        rolled, stop = roll_stray(rules_of(run), table_dice(run, given, label), number)
        key = "table.stray-stops" if stop else "table.stray-passes"
        answer(
            run,
            as_json,
            "M39",
            [run.speaker.say(key, faces=rolled, n=stop)],
            faces=rolled,
            obstacle=stop,
        )


def injury(
    number: Annotated[int, _count("N", "How many times.")] = 1,
    faces: Rolled = None,
    label: Label = None,
    campaign: Campaign = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Roll on the lasting injury table."""
    from turnkeeper.underhive.tabletop.rolls import roll_injuries
    from turnkeeper_cli.underhive.campaign import rules_of, table_dice
    from turnkeeper_cli.underhive.views.tabletop import answer

    given = typed_numbers(faces or "", 1, 6, "--roll")
    with opened("underhive", campaign, lang, as_json) as run:
        rolled = roll_injuries(rules_of(run), table_dice(run, given, label), number)
        results, say = [{"roll": roll, "result": id_} for roll, id_ in rolled], run.speaker.say
        lines = [say("table.injuries"), *(say("table.injury", **row) for row in results)]
        answer(run, as_json, "", lines, injuries=results)


def slopper(
    gang: Gang,
    faces: Rolled = None,
    label: Label = None,
    date: Day = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Roll for each fighter in Recovery, if a Slopper or the week's event feeds the gang.

    Those who recover are written down, as an entry.
    """
    from turnkeeper.operations.locations import shown_path
    from turnkeeper.underhive.operations.spellings import gang_named
    from turnkeeper.underhive.tabletop.rolls import roll_slopper
    from turnkeeper_cli.underhive.campaign import table_dice, week_of
    from turnkeeper_cli.underhive.filing import written_entry
    from turnkeeper_cli.underhive.views.tabletop import answer

    given = typed_numbers(faces or "", 1, 6, "--roll")
    with opened("underhive", campaign, lang, as_json) as run:
        week = week_of(run)
        fed, say = gang_named(week, gang), run.speaker.say
        needs, meals = roll_slopper(week, table_dice(run, given, label), fed)
        key = "table.slopper" if meals else "table.nobody-resting" if needs else "table.no-slopper"
        lines = [say(key, gang=fed.id, needs=needs)]
        lines += [say("table.fed" if m.recovered else "table.unfed", **m._asdict()) for m in meals]
        back = [meal.fighter for meal in meals if meal.recovered]
        rolled = [meal.fighter for meal in meals if week.state.slopper == "upkeep"]
        data = {"report": fed.id, "recovered": back or None, "fed": rolled or None}
        data |= {"note": lines[0], "date": date}
        filed = written_entry(run, data, dry_run, as_json) if back or rolled else None
        told = {"fighters": [m._asdict() for m in meals], "file": filed.path if filed else None}
        answer(run, as_json, "M12", lines, needs=needs, **told)
        if filed and not (dry_run or as_json):
            run.note("week.entered", path=shown_path(run.root, filed.path))


def prayer(
    gang: Gang,
    faces: Rolled = None,
    date: Day = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """The leader prays after a battle. This is an entry, as its bonus waits for the next one."""
    given = typed_numbers(faces or "", 1, 6, "--roll")
    if len(given) > 1:
        raise usage.error("usage.one-die", "--roll")
    enter(
        {"prayer": gang, "rolled": given[0] if given else None, "date": date},
        campaign,
        lang,
        dry_run,
        as_json,
    )


def add_to(app: typer.Typer) -> None:
    table = group(app, "table", "Horrors, guards, stray blasts, injuries, Slopper and prayer.")
    command(table, "horrors", horrors, "underhive table horrors 15 12 --scenario")
    command(table, "guards", guards, "underhive table guards 4")
    command(table, "stray", stray, "underhive table stray 3")
    command(table, "injury", injury, "underhive table injury", "underhive table injury --roll 52")
    command(table, "slopper", slopper, "underhive table slopper saints")
    command(table, "prayer", prayer, "underhive table prayer saints")
