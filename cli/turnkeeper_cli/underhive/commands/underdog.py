"""The `underdog` command: the weaker gang's bonuses for a game."""

from typing import Annotated

import typer

from turnkeeper.underhive.operations.spellings import gang_named
from turnkeeper.underhive.tabletop.underdog import Crew, handicap_between, handicap_by_gap
from turnkeeper_cli.common import usage
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.campaign import rules_of, week_of
from turnkeeper_cli.underhive.options import MOST, Names, NthGame
from turnkeeper_cli.underhive.views.tabletop import answer, handicap_lines


@command(
    "underdog rats saints --fighter Wick --fighter Tallow --unpainted Tallow",
    "underdog --gap 1270 --fielded 7 --leader-absent",
    json=True,
)
def underdog(
    run: Session,
    gangs: Annotated[list[str] | None, typer.Argument(metavar="GANG GANG")] = None,
    gap: Annotated[int | None, typer.Option(min=0, max=MOST)] = None,
    fighter: Names = None,
    fielded: Annotated[int | None, typer.Option(min=1, max=500)] = None,
    leader_absent: bool = False,
    unpainted: Names = None,
    game: NthGame = None,
) -> None:
    """Deal the weaker gang's bonus experience, and count its free bounty hunters.

    It is for the two gangs' last game this week, by the ratings before it, or else their first.
    """
    if len(gangs or ()) > 2 or (gap is None and len(gangs or ()) < 2):
        raise usage.error("usage.gangs-or-gap")
    if fighter and fielded:
        raise usage.error("usage.fighter-or-fielded")
    crew = Crew(fighter or [], fielded, leader_absent, unpainted or [])
    if gangs:
        week = week_of(run)
        ids = [gang_named(week, text).id for text in gangs]
        found = handicap_between(week, ids, gap, game, crew, run.speaker)
    else:
        found = handicap_by_gap(rules_of(run), gap or 0, crew, run.speaker)
    data = {"gang": found.gang, "gap": found.gap, "experience": found.experience}
    lines = handicap_lines(found, crew, run.speaker)
    answer(run, "M5", lines, **data, **found.aid._asdict())
