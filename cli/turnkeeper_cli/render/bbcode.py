"""BBCode, in the few tags that most forums share. Tables become lists, as many have none."""

from collections.abc import Sequence

from turnkeeper_cli.render.blocks import Block
from turnkeeper_cli.render.places import PLACES, written_for


def render(blocks: Sequence[Block], language: str = "en") -> str:
    return written_for(PLACES["xenforo"]._replace(tables=False), blocks)
