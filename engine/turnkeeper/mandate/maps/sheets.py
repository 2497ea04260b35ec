"""Another tool's map, as words by column and row."""

from collections.abc import Mapping
from typing import NamedTuple

from turnkeeper.core.problems import Where


class Cell(NamedTuple):
    words: tuple[str, ...]
    where: Where


class Sheet(NamedTuple):
    """Cells by column and row, from 0. `layout` is empty if the file does not say.

    In a `layered` one, a cell's words are its tiles from the top down.
    """

    width: int
    height: int
    cells: Mapping[tuple[int, int], Cell]
    layout: str = ""
    layered: bool = False
