"""The `mandate` command."""

from turnkeeper_cli.common.commands import add_shared_commands
from turnkeeper_cli.common.program import program, run
from turnkeeper_cli.mandate.commands import add_commands
from turnkeeper_cli.mandate.maps import add_map_commands, map_page
from turnkeeper_cli.mandate.trials import add_trial_commands

app = program("Run a campaign of Mandate of Heaven, the forum hex strategy game.")
add_commands(app)
add_map_commands(app)
add_trial_commands(app)
add_shared_commands(app, "mandate", map_page)


def main() -> None:
    run(app)
