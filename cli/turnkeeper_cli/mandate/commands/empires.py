"""`empire add` and `empire retire`."""

from typing import Annotated, Any

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Lang
from turnkeeper_cli.common.program import opened

_LONGEST_NAME = 200


def _option(flag: str, metavar: str, help_: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=help_, show_default=False)


def add(
    empire: Annotated[str, typer.Argument(help="Its id, or a name to make one from.")],
    open_: Annotated[list[str], _option("--open", "MIRACLE", "The god's two open miracles.")],
    closed: Annotated[list[str], _option("--closed", "MIRACLE", "The god's closed miracle.")],
    campaign: Campaign = None,
    name: Annotated[str, _option("--name", "TEXT", "The name in reports.")] = "",
    name_ru: Annotated[str, _option("--name-ru", "TEXT", "The name in Russian reports.")] = "",
    player: Annotated[str, _option("--player", "TEXT", "Who plays it.")] = "",
    at: Annotated[str | None, _option("--at", "HEX", "Default: the map's next free start.")] = None,
    capital: Annotated[str, _option("--capital", "TEXT", "The first city's name.")] = "",
    god: Annotated[str, _option("--god", "TEXT", "The god's name.")] = "",
    domain: Annotated[
        list[str] | None, _option("--domain", "DOMAIN", "Default: those of the miracles.")
    ] = None,
    doctrine: Annotated[str | None, _option("--doctrine", "ID", "The starting doctrine.")] = None,
    tag: Annotated[str, _option("--tag", "LETTER", "Its mark in map.yaml.")] = "",
    dry_run: DryRun = False,
    lang: Lang = None,
) -> None:
    """Add an empire: its capital, land, god and starting doctrine. Lists take commas."""
    with opened("mandate", campaign, lang) as run:
        from turnkeeper.core.languages import Name
        from turnkeeper.core.names import is_id, make_id
        from turnkeeper.core.problems import NOWHERE
        from turnkeeper.mandate.model.directory import Directory
        from turnkeeper.mandate.model.empires import God
        from turnkeeper.mandate.operations.empires import Newcomer, add_empire
        from turnkeeper.mandate.preview import preview
        from turnkeeper_cli.mandate.commands.loading import save_setup, state_of
        from turnkeeper_cli.mandate.views.status import empire_sheet

        state, problems = state_of(run), run.folder.problems
        reader = Directory(state).reader(problems)

        def ids(kind: str, texts: list[str] | None) -> tuple[str, ...]:
            parts = [part.strip() for text in texts or () for part in text.split(",")]
            return reader.ids(kind, filter(None, parts), NOWHERE)

        texts = {
            "name": name or empire,
            "name-ru": name_ru,
            "player": player,
            "capital": capital,
            "god": god,
        }
        for key in (key for key, text in texts.items() if len(text) > _LONGEST_NAME):
            problems.error("file.too-long", key=f"--{key}", limit=_LONGEST_NAME)
        id_ = empire.lower() if is_id(empire) else make_id(empire, fallback="empire")
        newcomer = Newcomer(
            id_,
            Name(name or (empire.capitalize() if empire.islower() else empire), name_ru),
            God(Name(god), ids("domain", domain), ids("miracle", open_), ids("miracle", closed)),
            reader.hex(at, NOWHERE),
            Name(capital),
            reader.id("doctrine", doctrine, NOWHERE),
            player,
            tag,
        )
        problems.raise_errors()
        after = add_empire(state, newcomer)
        save_setup(run, state, after, f"empire add {id_}", dry_run)
        run.show(empire_sheet(after, after.empires[id_], preview(after)[id_], run.speaker))


def retire(
    empire: Annotated[str, typer.Argument(help="Its id or name.")],
    campaign: Campaign = None,
    free_land: Annotated[
        bool, typer.Option("--free-land", help="Remove its cities, and make its land neutral.")
    ] = False,
    reason: Annotated[str, _option("--reason", "TEXT", "A note for the next report.")] = "",
    dry_run: DryRun = False,
    lang: Lang = None,
) -> None:
    """Take out an empire whose player has left. Its god's miracles can still be cast."""
    with opened("mandate", campaign, lang) as run:
        from turnkeeper.core.problems import Where
        from turnkeeper.mandate.model.directory import Directory
        from turnkeeper.mandate.operations.empires import retire_empire
        from turnkeeper.mandate.storage.inputs import senders
        from turnkeeper_cli.mandate.commands.loading import save_setup, state_of

        state = state_of(run)
        id_ = run.side(empire, run.speaker)
        after = retire_empire(state, id_, free_land)
        save_setup(
            run, state, after, f"empire retire {id_}" + " --free-land" * free_land, dry_run, reason
        )
        if path := senders(run.folder, Directory(state)).get(id_):
            run.folder.problems.warn("setup.orders-left", Where(path))
        run.say("setup.freed" if free_land else "setup.left", empire=id_)
