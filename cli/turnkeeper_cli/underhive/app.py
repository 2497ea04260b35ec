"""The `underhive` program."""

from turnkeeper_cli.common.commands import add_shared_commands
from turnkeeper_cli.common.program import program, run
from turnkeeper_cli.underhive.commands import battles, campaign, challenges, gangs, rulings, table

app = program("Run a club's Necromunda campaign: challenges, battles, territories and upkeep.")
for commands in (campaign, gangs, challenges, battles, rulings, table):
    commands.add_to(app)
add_shared_commands(app, "underhive")


def main() -> None:
    run(app)
