"""Text for any chat: no tables, and only the `*` that WhatsApp, Telegram and Discord all show."""

from collections.abc import Sequence

from turnkeeper_cli.render.blocks import Block
from turnkeeper_cli.render.places import PLACES, written_for


def render(blocks: Sequence[Block], language: str = "en") -> str:
    return written_for(PLACES["whatsapp"]._replace(bold="{}", heading="*{}*"), blocks)
