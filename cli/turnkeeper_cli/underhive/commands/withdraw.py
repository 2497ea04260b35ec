"""The `withdraw` command: entering that a gang takes back its challenge."""

from turnkeeper_cli.underhive.filing import Entering, entry_command
from turnkeeper_cli.underhive.options import Gang, Stake


@entry_command("withdraw saints dome-1")
def withdraw(options: Entering, gang: Gang, stake: Stake) -> None:
    """Withdraw a gang's own challenge. Its slot returns next week."""
    options.enter({"withdraw": gang, "stake": stake})
