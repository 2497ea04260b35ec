"""`bot`, which is the same command in both games."""

from turnkeeper_cli.bot.start import add_to

__all__ = ["add_to"]
