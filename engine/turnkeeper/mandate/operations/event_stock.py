"""Setting a turn's event: one that the campaign's files hold, or a simple new one."""

import re
from collections.abc import Sequence
from typing import Any

from turnkeeper.core.names import Names, make_id
from turnkeeper.core.problems import refusal
from turnkeeper.mandate.operations.gm_file import GmFile, checked
from turnkeeper.mandate.operations.outlooks import with_stock
from turnkeeper.mandate.storage.secrets import secret_data, stocked_event
from turnkeeper.store.layout import SECRET
from turnkeeper.store.yaml.emitter import Flow

# `3F`, `faith -2` or `income 1T for 3 turns`
_EFFECT = re.compile(
    r"(?P<type>[^\d+−-]+(?:-[^\W\d]+)*\s)?\s*(?P<value>[+−-]?\d.*?)"
    r"(?:\s+(?:for|на)\s+(?P<duration>\d+)(?:\s+(?:turns?|ход|хода|ходов))?)?"
)


def pick_event(file: GmFile, name: str) -> None:
    """Set the turn's event by name: one of `rules.yaml`, or a copy of a secret one."""
    stock = with_stock(file.folder, file.state).rules.events
    if not stock:
        raise refusal("rule-on.no-stock")
    id_ = Names("event", ((id_, event.name) for id_, event in stock.items())).need(name)
    if id_ in file.state.rules.events:
        _set_event(file, id_)
    else:
        _set_event(file, stocked_event(secret_data(file.folder), id_), id_)


def add_event(file: GmFile, name: str, options: Sequence[str], **more: str | None) -> None:
    """Set a new event. Each option is `NAME = EFFECT, EFFECT`, and `more` are its other keys."""
    written: dict[str, Any] = {}
    for option in options:
        title, _, effects = (part.strip() for part in option.partition("="))
        if not title:
            raise refusal("rule-on.bad-option", text=option)
        parts = [_effect(part.strip()) for part in effects.split(",") if part.strip()]
        written[make_id(title, written, "option")] = {"name": title, "effects": parts or None}
    event = checked({"event": {"name": name, **more, "options": written}})["event"]
    for each in event["options"].values():
        each["effects"] = [Flow(effect) for effect in each.get("effects", ())]
    _set_event(file, event)


def schedule(file: GmFile, picked: str = "") -> None:
    """Give the turn to this secret event alone, so that none comes twice or is passed over."""
    turn, stock = file.state.turn, secret_data(file.folder).get("events", {})
    file.folder.problems.raise_errors()
    before = {
        id_: {"turn": event.get("turn")}
        for id_, event in stock.items()
        if id_ == picked or event.get("turn") == turn
    }
    after = {id_: {"turn": turn if id_ == picked else None} for id_ in before}
    file.changes.update(SECRET, {"events": before}, {"events": after})


def _set_event(file: GmFile, event: Any, picked: str = "") -> None:
    """Put the event in the file, unless that would lose one that is written nowhere else."""
    secret, old = secret_data(file.folder), file.data.get("event")
    if isinstance(old, dict) and all(
        old != stocked_event(secret, i) for i in secret.get("events", ())
    ):
        raise refusal("rule-on.has-event", turn=file.state.turn)
    file.put(event=event)
    schedule(file, picked)


def _effect(text: str) -> dict[str, str]:
    found = _EFFECT.fullmatch(text)
    if found is None:
        raise refusal("rule-on.bad-option", text=text)
    return {"type": "grant"} | {k: v.strip() for k, v in found.groupdict().items() if v}
