"""Add, hand over and retire empires."""

from typing import Annotated

import typer

from turnkeeper.mandate.operations import empires
from turnkeeper.mandate.preview import preview
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.campaign import state_of
from turnkeeper_cli.mandate.options import Empire, filled
from turnkeeper_cli.mandate.views.status import empire_sheet
from turnkeeper_cli.mandate.views.words import state_names

Player = Annotated[str, typer.Option(help="help.player")]
Aliases = Annotated[list[str] | None, typer.Option(help="help.alias")]


@command("empire add aurelia --god Sol --open insight,antithesis --closed fertility", dry_run=True)
def add(
    run: Session,
    empire: str,
    open_: Annotated[list[str], typer.Option("--open", metavar="MIRACLE")],
    closed: Annotated[list[str], typer.Option(metavar="MIRACLE")],
    name: str = "",
    name_ru: str = "",
    player: Player = "",
    alias: Aliases = None,
    at: Annotated[str | None, typer.Option(metavar="HEX")] = None,
    capital: str = "",
    god: str = "",
    domain: Annotated[list[str] | None, typer.Option(metavar="DOMAIN")] = None,
    doctrine: Annotated[str | None, typer.Option(metavar="ID")] = None,
    tag: Annotated[str, typer.Option(metavar="LETTER")] = "",
    head_start: bool = False,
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
def hand_over(run: Session, empire: Empire, player: Player, alias: Aliases = None) -> None:
    """Give an empire to another player. One that has retired plays again."""
    player = filled(player, "--player")
    state = state_of(run)
    id_ = run.side(empire, run.speaker)
    run.write(empires.hand_over(run.folder, state, id_, player, alias or ()))
    run.say("setup.handed", empire=id_, player=player)


@command("empire retire aurelia", dry_run=True)
def retire(run: Session, empire: Empire, free_land: bool = False, reason: str = "") -> None:
    """Take out an empire whose player has left. Its god's miracles can still be cast."""
    state = state_of(run)
    id_ = run.side(empire, run.speaker)
    run.write(empires.retire(run.folder, state, id_, free_land, reason))
    run.say("setup.freed" if free_land else "setup.left", empire=id_)
