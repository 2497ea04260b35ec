"""Rulings that give, take or move points, Faith and land."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from turnkeeper.core.journal import Journal
from turnkeeper.core.problems import NOWHERE, Problems, refusal
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.operations.gm_file import GmFile, checked
from turnkeeper.mandate.operations.turns import player_named
from turnkeeper.mandate.phases.rulings import open_turn
from turnkeeper.mandate.preview import preview
from turnkeeper.mandate.rules.amounts import Amount
from turnkeeper.mandate.storage.gm import is_nobody


class Gift(NamedTuple):
    """A gift as the GM typed it. Its receiver or its source may be nobody."""

    to: str
    source: str | None
    reason: str
    points: str | None
    faith: int
    victory_points: int
    land: Sequence[str]


def give(file: GmFile, gift: Gift) -> None:
    """Add a ruling for each thing, and another for what its source loses."""
    state, problems = file.state, Problems()
    reader = Directory(state).reader(problems)
    to, source = (
        "" if text is None or is_nobody(text, reader) else player_named(state, text)
        for text in (gift.to, gift.source)
    )
    points = reader.amount(gift.points, NOWHERE, signed=not source)
    hexes = tuple(dict.fromkeys(reader.hexes(gift.land, NOWHERE)))
    problems.raise_errors()
    counted = points or gift.faith or gift.victory_points
    if not (counted or hexes):
        raise refusal("rule-on.nothing")
    if to == source and (to or counted):
        raise refusal("rule-on.no-receiver")
    if source:
        _check_source(file, source, gift, points, hexes)
    rulings: list[dict[str, Any]] = []
    for empire, sign in ((source, -1), (to, 1)):
        values = {
            "points": str(points.times(sign)) if points else 0,
            "faith": gift.faith * sign,
            "victory_points": gift.victory_points * sign,
        }
        rulings += [{key: n, "empire": empire} for key, n in values.items() if n and empire]
    if hexes:
        rulings.append({"owner": to or "nobody", "at": list(map(state.map.geometry.name, hexes))})
    typed = [ruling | {"reason": gift.reason.strip()} for ruling in rulings]
    file.add_rulings(checked({"rulings": typed})["rulings"])


def _check_source(
    file: GmFile, source: str, gift: Gift, points: Amount, hexes: Sequence[int]
) -> None:
    """Refuse to move more than the source has after the earlier rulings."""
    if min(gift.faith, gift.victory_points) < 0:
        raise refusal("value.negative", text=str(min(gift.faith, gift.victory_points)))
    inputs = Inputs(gm=file.reading.gm)
    state = open_turn(file.state, inputs, Journal(), Problems()).state
    if others := [hex_ for hex_ in hexes if state.map.owners[hex_] != source]:
        raise refusal("rule-on.not-its", empire=source, at=state.map.geometry.name(others[0]))
    if (faith := state.empires[source].god.faith) < gift.faith:
        raise refusal("rule-on.little-faith", empire=source, faith=faith)
    if points and not (pool := preview(file.state, inputs)[source].pool).covers(points):
        raise refusal("rule-on.few-points", empire=source, pool=str(pool))
