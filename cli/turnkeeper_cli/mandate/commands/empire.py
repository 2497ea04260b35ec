"""Add, hand over and retire empires."""

from typing import Annotated, Any

import typer

from turnkeeper.mandate.operations import empires
from turnkeeper.mandate.preview import preview
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.campaign import state_of
from turnkeeper_cli.mandate.options import filled
from turnkeeper_cli.mandate.views.status import empire_sheet
from turnkeeper_cli.mandate.views.words import state_names


def _option(flag: str, metavar: str, help_: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=help_)


@command("empire add aurelia --god Sol --open insight,antithesis --closed fertility", dry_run=True)
def add(
    run: Session,
    empire: Annotated[str, typer.Argument(help="Its id, or a name to make one from.")],
    open_: Annotated[list[str], _option("--open", "MIRACLE", "The god's two open miracles.")],
    closed: Annotated[list[str], _option("--closed", "MIRACLE", "The god's closed miracle.")],
    name: Annotated[str, _option("--name", "TEXT", "The name in reports.")] = "",
    name_ru: Annotated[str, _option("--name-ru", "TEXT", "The name in Russian reports.")] = "",
    player: Annotated[str, _option("--player", "TEXT", "Who plays it.")] = "",
    alias: Annotated[
        list[str] | None, _option("--alias", "TEXT", "Another name that they post under.")
    ] = None,
    at: Annotated[str | None, _option("--at", "HEX", "Default: the map's next free start.")] = None,
    capital: Annotated[str, _option("--capital", "TEXT", "The first city's name.")] = "",
    god: Annotated[str, _option("--god", "TEXT", "The god's name.")] = "",
    domain: Annotated[
        list[str] | None, _option("--domain", "DOMAIN", "Default: those of the miracles.")
    ] = None,
    doctrine: Annotated[str | None, _option("--doctrine", "ID", "The starting doctrine.")] = None,
    tag: Annotated[str, _option("--tag", "LETTER", "Its mark in map.yaml.")] = "",
    head_start: Annotated[
        bool, typer.Option("--head-start", help="A late joiner starts level with the last.")
    ] = False,
) -> None:
    """Add an empire: its capital, land, god and starting doctrine. Lists take commas."""
    typed = empires.Application(
        empire,
        open_,
        closed,
        name,
        name_ru,
        player,
        at,
        capital,
        god,
        domain or (),
        doctrine,
        tag,
        alias or (),
        head_start,
    )
    id_, state, changes = empires.admit(run.folder, state_of(run), typed)
    run.write(changes)
    run.learn(state_names(state))
    run.show(empire_sheet(state, state.empires[id_], preview(state)[id_], run.speaker))


@command("empire hand-over aurelia --player vera", dry_run=True)
def hand_over(
    run: Session,
    empire: Annotated[str, typer.Argument(help="Its id or name.")],
    player: Annotated[str, _option("--player", "TEXT", "Who plays it.")],
    alias: Annotated[
        list[str] | None, _option("--alias", "TEXT", "Another name that they post under.")
    ] = None,
) -> None:
    """Give an empire to another player. One that has retired plays again."""
    player = filled(player, "--player")
    state = state_of(run)
    id_ = run.side(empire, run.speaker)
    handed = empires.hand_over(run.folder, state, id_, player, alias or ())
    run.write(handed.changes)
    run.say("setup.handed", empire=id_, player=player)


@command("empire retire aurelia", dry_run=True)
def retire(
    run: Session,
    empire: Annotated[str, typer.Argument(help="Its id or name.")],
    free_land: Annotated[
        bool, typer.Option("--free-land", help="Remove its cities, and make its land neutral.")
    ] = False,
    reason: Annotated[str, _option("--reason", "TEXT", "A note for the next report.")] = "",
) -> None:
    """Take out an empire whose player has left. Its god's miracles can still be cast."""
    state = state_of(run)
    id_, _, changes = empires.dismiss(
        run.folder, state, run.side(empire, run.speaker), free_land, reason
    )
    run.write(changes)
    run.say("setup.freed" if free_land else "setup.left", empire=id_)
