"""`new`."""

from pathlib import Path
from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Lang, Seal
from turnkeeper_cli.common.program import command, opened
from turnkeeper_cli.underhive.options import Directory, FirstWeek, Seed, Starts, Title


def new(
    directory: Directory = None,
    name: Title = None,
    starts: Starts = None,
    week: FirstWeek = 1,
    seed: Seed = None,
    seal: Seal = None,
    pack: Annotated[
        bool, typer.Option("--pack", help="Add 20 weekly events, written by a language model.")
    ] = False,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
) -> None:
    """Start a campaign. --lang sets its language."""
    from turnkeeper.underhive.operations.creation import (
        CampaignSetup,
        add_event_pack,
        empty_state,
        new_campaign,
    )
    from turnkeeper_cli.common.scaffold import create, empty_folder

    with opened("underhive", directory or campaign or Path(), lang) as run:
        setup = CampaignSetup(name, starts, week, seed, seal)
        state, changes = empty_state(run.root, setup), empty_folder(run)
        new_campaign(changes, state, run.language, seed)
        if pack:
            add_event_pack(changes)
        create(run, changes, sealed=setup.sealed, dry_run=dry_run)
        if not dry_run:
            if pack:
                run.say("effect.pack-added")
            run.say("week.first-step")


def add_to(app: typer.Typer) -> None:
    command(app, "new", new, 'underhive new club --name "Sump Gate" --starts 2026-10-05')
