"""The `new` command: starting an empty campaign."""

from pathlib import Path

from turnkeeper.underhive.operations.creation import (
    CampaignSetup,
    add_event_pack,
    empty_state,
    new_campaign,
)
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import Seal
from turnkeeper_cli.common.scaffold import create, empty_folder
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.options import Directory, FirstWeek, Seed, Starts, Title


@command('new club --name "Sump Gate" --starts 2026-10-05', dry_run=True)
def new(
    run: Session,
    directory: Directory = None,
    name: Title = None,
    starts: Starts = None,
    week: FirstWeek = 1,
    seed: Seed = None,
    seal: Seal = None,
    pack: bool = False,
) -> None:
    """Start a campaign. --lang sets its language."""
    run.campaign = directory or run.campaign or Path()
    setup = CampaignSetup(name, starts, week, seed, seal)
    state = empty_state(run.root, setup)
    changes = empty_folder(run)
    new_campaign(changes, state, run.language, seed)
    if pack:
        add_event_pack(changes)
    create(run, changes, seal, seed)
    if not run.dry_run:
        if pack:
            run.say("effect.pack-added")
        run.say("week.first-step")
