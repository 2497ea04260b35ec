"""The `import` command: starting a campaign from another tool's export."""

from pathlib import Path

from turnkeeper.core.problems import Problems, refusal
from turnkeeper.operations.locations import holds_campaign
from turnkeeper.underhive.operations.creation import (
    CampaignSetup,
    empty_state,
    import_into,
    new_campaign,
    read_export,
)
from turnkeeper.underhive.operations.imports import campaign_name, import_campaign
from turnkeeper.underhive.operations.weeks import read_week
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import Seal
from turnkeeper_cli.common.scaffold import create, empty_folder
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.campaign import watcher
from turnkeeper_cli.underhive.options import Directory, FirstWeek, Seed, Starts, Title
from turnkeeper_cli.underhive.views.standings import standings_table
from turnkeeper_cli.underhive.views.words import names_of


@command("import campaign.json club --week 9", dry_run=True)
def import_(
    run: Session,
    file: Path,
    directory: Directory = None,
    name: Title = None,
    starts: Starts = None,
    week: FirstWeek = 1,
    seed: Seed = None,
    seal: Seal = None,
) -> None:
    """Start from a YakTribe or Munda Manager export, in a new folder or an empty campaign."""
    run.campaign = directory or run.campaign
    setup = CampaignSetup(name, starts, week, seed, seal)
    problems = Problems()
    data, where = read_export(file)
    if not run.has_campaign:
        raise refusal("gang.import-where")
    if holds_campaign(run.root):
        state, changes = import_into(
            read_week(run.folder, watcher(run)), setup, data, where, problems
        )
        run.write(changes)
    else:
        empty = empty_state(run.root, setup._replace(name=name or campaign_name(data, where)))
        state = import_campaign(empty, data, where, problems)
        changes = empty_folder(run)
        new_campaign(changes, state, run.language, seed)
        create(run, changes, seal, seed)
    run.learn(names_of(state))
    run.tell(problems)
    run.show([standings_table(state, run.speaker)])
    counts = {"gangs": len(state.gangs), "territories": len(state.territories)}
    run.say("gang.imported", unexplored=state.unexplored, **counts)
