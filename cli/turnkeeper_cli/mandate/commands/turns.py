"""`resolve-turn` and `check`."""

from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, Commit, DryRun, Json, Lang
from turnkeeper_cli.common.program import opened


def resolve_turn(
    campaign: Campaign = None,
    turn: Annotated[
        int | None, typer.Option(metavar="N", help="Refuse unless this is the open turn.")
    ] = None,
    allow_missing: Annotated[
        bool, typer.Option("--allow-missing", help="An empire that sent no orders passes.")
    ] = False,
    skip_invalid: Annotated[
        bool, typer.Option("--skip-invalid", help="Drop wrong orders; the report lists them.")
    ] = False,
    autopilot: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="A bot plays for this absent empire. May be repeated."),
    ] = None,
    dry_run: DryRun = False,
    commit: Commit = False,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Resolve the open turn, and write its report."""
    with opened("mandate", campaign, lang, as_json) as run:
        from turnkeeper.core.problems import refusal
        from turnkeeper.mandate.operations.turns import closing_changes, open_campaign, resolve
        from turnkeeper.mandate.storage.inputs import orders_directory
        from turnkeeper_cli.common.finishing import finish
        from turnkeeper_cli.common.game import Turn
        from turnkeeper_cli.mandate.commands.loading import state_of, with_stand_ins

        state = state_of(run)
        if turn not in (None, state.turn):
            raise refusal("turn.not-open", given=turn, open=state.turn)
        if not state.playing:
            raise refusal("turn.no-empires")
        loaded = open_campaign(run.folder, state)
        if not loaded.inputs.orders and not ((allow_missing or autopilot) and turn):
            facts = {"number": state.turn, "directory": orders_directory(state)}
            raise refusal("turn.nobody", empires=state.playing, **facts)
        if autopilot:
            loaded = with_stand_ins(run, loaded, autopilot)
        result = resolve(loaded, allow_missing=allow_missing, skip_invalid=skip_invalid)
        run.folder.problems.extend(result.warnings)
        finish(
            run,
            Turn(state.turn, result.events, state, result.state),
            lambda report: closing_changes(result, report),
            dry_run=dry_run,
            commit=commit,
            as_json=as_json,
        )


def check(
    campaign: Campaign = None,
    empire: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Read only this empire's orders, and show what they do."),
    ] = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Find every problem in the campaign and the open turn's orders. It rolls no dice."""
    with opened("mandate", campaign, lang, as_json) as run:
        from turnkeeper.mandate.operations.checks import check_turn
        from turnkeeper.mandate.storage.inputs import Flags, load_inputs, look_around
        from turnkeeper.store.history import turns
        from turnkeeper_cli.mandate.commands.loading import player_named, state_of
        from turnkeeper_cli.mandate.views.report import rehearsal_blocks
        from turnkeeper_cli.mandate.views.words import state_names

        state, folder = state_of(run), run.folder
        only = player_named(run, state, empire) if empire else None
        if not only:
            turns.start(folder, state.turn)
        flags = Flags() if only else look_around(folder, state, Flags())
        inputs = load_inputs(folder, state, flags, only)
        rehearsals = check_turn(state, inputs, folder.problems, only)
        if only in rehearsals:
            run.learn(state_names(rehearsals[only].state))
        folder.problems.raise_errors()
        if as_json:
            run.json({"ok": True, "problems": run.problems_json(folder.problems)})
            return
        if only in rehearsals:
            run.show(
                rehearsal_blocks(rehearsals[only].clerk.journal.events, only or "", run.speaker)
            )
        run.tell(folder.problems)
        run.say("turn.sound", number=state.turn, count=len(folder.problems.warnings))
