"""`gm.yaml`: the turn's event, answers and rulings."""

import re
from datetime import datetime, time

from turnkeeper.core.data import Data
from turnkeeper.core.dates import read_date
from turnkeeper.core.dice import Fixed
from turnkeeper.core.names import fold
from turnkeeper.core.problems import Problems, Where
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Answer, Gm, Ruling
from turnkeeper.mandate.rules.effect_reader import read_effects
from turnkeeper.mandate.rules.reader import event_of
from turnkeeper.mandate.rules.values import Reader, name_of
from turnkeeper.mandate.storage import LAYOUT
from turnkeeper.store.folder import Folder
from turnkeeper.store.schema.documents import Document

_KINDS = ("points", "victory_points", "faith", "owner", "size", "glow", "roll", "effects")
_CLOCK = re.compile(r"(?:T|,?\s+(?:в\s+|at\s+)?)(\d{1,2}):(\d\d)(?::00)?")
_NOBODY = {fold(word) for word in ("nobody", "none", "neutral", "никто", "никому", "ничей", ".")}


def gm_path(turn: int) -> str:
    return f"{LAYOUT.directory(turn)}/gm.yaml"


def gm_document(folder: Folder, turn: int) -> Document | None:
    """Returns a turn's `gm.yaml`, if it has one. Its problems are the caller's to report."""
    return folder.document(gm_path(turn), "mandate/gm", required=False, report=False)


def read_gm(directory: Directory, data: Data, where: Where, problems: Problems) -> Gm:
    reader, state = directory.reader(problems), directory.state
    answers = []
    for number, entry in enumerate(data.get("answers", ())):
        place = where.at("answers", number)
        if not entry.keys() & {"when", "order", "reply"}:
            problems.error("gm.empty-answer", place)
        empire = reader.id("empire", entry.get("empire"), place.at("empire"))
        answers.append(Answer(empire, entry, place))
    rulings, rolls = [], {}
    for number, entry in enumerate(data.get("rulings", ())):
        found, place = len(problems), where.at("rulings", number)
        ruling = _ruling(directory, reader, entry, place)
        if ruling.label in rolls:
            problems.error("value.repeated", place.at("roll"), text=ruling.label)
        elif ruling.label:
            rolls[ruling.label] = Fixed(entry["value"], place.at("value"))
        if len(problems) == found:
            rulings.append(ruling)
    event = event_of(reader, state.rules, state.turn, data.get("event"), where.at("event"))
    deadline, zone = read_deadline(data.get("deadline", ""), where.at("deadline"), problems)
    return Gm(
        event, tuple(answers), tuple(rulings), rolls, where, deadline, zone, name_of(data, "news")
    )


def read_deadline(text: str, where: Where, problems: Problems) -> tuple[datetime | None, str]:
    """Returns the time and its zone as written. A date alone means the end of that day."""
    if not text:
        return None, ""
    clock = _CLOCK.search(text)
    day = read_date(text[: clock.start()] if clock else text, where, problems)
    hour, minute = (int(clock[1]), int(clock[2])) if clock else (23, 59)
    zone = text[clock.end() :].strip() if clock else ""
    if hour > 23 or minute > 59 or re.match(r"(?i)[ap]\.?m\b", zone):
        problems.error("gm.bad-time", where, text=text)
        return None, ""
    return datetime.combine(day, time(hour, minute)) if day else None, zone


def is_nobody(text: str, reader: Reader) -> bool:
    return fold(text) in _NOBODY and not reader.names["empire"].matches(text)


def _ruling(directory: Directory, reader: Reader, data: Data, where: Where) -> Ruling:
    kind = next(kind for kind in _KINDS if kind in data)
    value, place = data[kind], where.at(kind)
    empire = reader.id("empire", data.get("empire"), where.at("empire"))
    ruling = Ruling(
        kind, data["reason"], where, empire, hexes=reader.hexes(data.get("at"), where.at("at"))
    )
    if kind == "points":
        return ruling._replace(amount=reader.amount(value, place, signed=True))
    if kind == "effects":
        if empire and directory.state.empires[empire].retired:
            reader.problems.error("setup.retired", where.at("empire"), empire=empire)
        return ruling._replace(effects=read_effects(reader, value, place, "ruling", "event"))
    if kind == "roll":
        return ruling._replace(label=value.strip() or "?")
    if kind == "owner":
        nobody = is_nobody(value, reader)
        return ruling._replace(empire="" if nobody else reader.id("empire", value, place))
    if kind == "size":
        empire, city = directory.city(data["city"], where.at("city"), reader)
        ruling = ruling._replace(empire=empire, city=city)
    return ruling._replace(value=value)
