"""What `verify` and `redo` need from Mandate."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from turnkeeper.core.journal import Event
from turnkeeper.core.problems import Problems, Where
from turnkeeper.mandate import events
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.checks import check_turn
from turnkeeper.mandate.operations.turns import GAME, Campaign, closing_changes, resolve
from turnkeeper.mandate.storage.inputs import (
    Flags,
    flags_from,
    input_data,
    load_inputs,
    look_around,
)
from turnkeeper.mandate.storage.state import load_state
from turnkeeper.operations.reruns import InputPart, RedoneTurn, Reruns, Role
from turnkeeper.store.folder import Folder
from turnkeeper.store.history import turns
from turnkeeper.store.history.records import Record

_NOTICES = {"deadline", "news", "news_ru"}
_REPLY_KEYS = {"text", "empire", "reply"}


def _stand_ins(folder: Folder, state: State, flags: Flags) -> dict[str, Any]:
    """Fresh orders for each empire that a bot played, unless it has sent its own."""
    if not flags.stand_ins:
        return {}
    from turnkeeper.mandate.bots import stand_in

    inputs = load_inputs(folder, state, replace(flags, stand_ins={}))
    folder.problems.raise_errors()
    absent = (id_ for id_ in flags.stand_ins if id_ in state.playing and id_ not in inputs.orders)
    return {id_: stand_in(state, inputs, id_) for id_ in absent}


def _forged(folder: Folder, recorded: Mapping[str, Any]) -> list[str]:
    if not recorded.get("stand_ins"):
        return []
    flags = flags_from(folder, recorded)
    true = flags_from(folder, {"stand_ins": _stand_ins(folder, load_state(folder), flags)})
    return [id_ for id_, data in flags.stand_ins.items() if true.stand_ins.get(id_) != data]


def _again(
    folder: Folder,
    begun: turns.Start,
    records: list[Record],
    journal: list[Event],
    skip_invalid: bool,
) -> RedoneTurn[State]:
    state, then = load_state(folder), flags_from(folder, records[0].flags)
    # A technology may now be finished before the turn whose record reveals it.
    now = look_around(folder, state, Flags())
    known = dict(now.secrets)
    for record in reversed(records):
        revealed = flags_from(folder, record.flags).secrets
        known |= {id_: data for id_, data in revealed.items() if data}
    hidden = (id_ for id_ in then.secrets if not state.rules.technologies[id_].written)
    written = None if now.from_stock else now.next_event
    flags = replace(
        then,
        next_event=then.next_event and (written or then.next_event),
        secrets={id_: known.get(id_) for id_ in hidden},
    )
    flags = replace(flags, stand_ins=_stand_ins(folder, state, flags))
    inputs = load_inputs(folder, state, flags)
    folder.problems.raise_errors()
    result = resolve(
        Campaign(state, inputs, folder, begun, flags),
        allow_missing=then.allow_missing,
        skip_invalid=then.skip_invalid or skip_invalid,
    )
    wrong = Problems()
    if result.campaign.flags.skip_invalid:
        check_turn(state, inputs, wrong)
    # A turn that skipped some orders may not skip others now, unless the GM asks.
    old = [(who, facts["code"], facts["why"]) for who, facts in events.SKIPPED.among(journal)]
    new = ((who, facts["code"], facts["why"]) for who, facts in events.SKIPPED.among(result.events))
    if not skip_invalid and any(json.loads(json.dumps(each)) not in map(list, old) for each in new):
        wrong.raise_errors()
    skipped = dict.fromkeys(Where(p.where.file, p.where.path[:2]) for p in wrong.errors)
    return RedoneTurn(result.closed, lambda report: closing_changes(result, report), list(skipped))


def _input_parts(folder: Folder, path: str) -> list[InputPart]:
    if "/orders/" in path:
        return [InputPart(Role.PLAYER)]
    parts = []
    for key, value in input_data(folder, path).items():
        if isinstance(value, list):
            for number, item in enumerate(value):
                is_reply = key == "answers" and item.keys() <= _REPLY_KEYS
                parts.append(InputPart(Role.NOTICE if is_reply else Role.GM, (key, number), item))
        else:
            parts.append(InputPart(Role.NOTICE if key in _NOTICES else Role.GM, (key,), value))
    return parts


def _decisive_flags(flags: Mapping[str, Any], journal: Sequence[Event]) -> dict[str, Any]:
    """The options that acted on an empire, each with those empires, and the revealed secrets."""

    def empires(kind: str) -> str:
        return ", ".join(sorted({event.who for event in journal if event.kind == kind}))

    secrets = flags.get("secrets")
    if isinstance(secrets, dict):
        secrets = {id_: data for id_, data in secrets.items() if data}
    decisive = {
        **flags,
        "allow_missing": empires(events.PASSED),
        "skip_invalid": empires(events.SKIPPED),
        "stand_ins": empires(events.STAND_IN),
        "secrets": secrets,
        "next_event": None,  # it is only announced; the next turn reads its own gm.yaml
    }
    return {key: value for key, value in decisive.items() if value}


RERUNS = Reruns(GAME, _again, _input_parts, _decisive_flags, _forged)
