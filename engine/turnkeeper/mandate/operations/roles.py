"""For `verify`: which of a turn's inputs are the GM's choice, and can sway the result."""

from collections.abc import Mapping, Sequence
from typing import Any

from turnkeeper.core.journal import Event
from turnkeeper.mandate import events
from turnkeeper.mandate.storage.inputs import input_data
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.choices import InputPart, InputRoles, Role

_NOTICES = {"deadline", "news", "news_ru"}
_REPLY_KEYS = {"text", "empire", "reply"}


def _parts(folder: Folder, path: str) -> list[InputPart]:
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


ROLES = InputRoles(_parts, _decisive_flags)
