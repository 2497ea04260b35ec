"""What the actions of events, technologies, miracles and rulings did."""

from typing import Any, NotRequired, TypedDict

from turnkeeper.core.journal import Kind


class Caused(TypedDict):
    """`source` is an id of the rules, or an event's name."""

    source: str
    source_ru: str


class Deed(Caused):
    effect: dict[str, Any]
    hexes: list[str]
    by: NotRequired[str]  # the other empire that brought it about


DEED = Kind("deed", Deed)
NO_DEED = Kind("no-deed", Deed)


class Relations(Caused):
    empires: list[str]
    war: bool


RELATIONS = Kind("relations", Relations)


class TableRolled(Caused):
    label: str
    total: int
    effects: list[dict[str, Any]]


TABLE = Kind("table", TableRolled)
