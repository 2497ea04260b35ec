"""The `choose` command: entering a holder's choice for a territory."""

from turnkeeper_cli.underhive.filing import Entering, entry_command


@entry_command("choose dome-1 --dice 3")
def choose(
    options: Entering, territory: str, dice: int | None = None, suit: str | None = None
) -> None:
    """Set a holder's standing choice: a Collapsed Dome's dice or a Gambling Den's suit."""
    options.enter({"choose": territory, "dice": dice, "suit": suit})
