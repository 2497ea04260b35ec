"""For `verify`: which of a week's entries are the arbitrator's choice."""

from turnkeeper.core.data import Data
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.choices import InputPart, InputRoles, Role
from turnkeeper.underhive.entries import type_of
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.storage.entries import entry_data

_PLAYERS_VERBS = {
    Verb.ALIAS,
    Verb.BATTLE,
    Verb.CAPTIVE,
    Verb.CHALLENGE,
    Verb.CHOOSE,
    Verb.CONCEDE,
    Verb.PRAYER,
    Verb.PREBATTLE,
    Verb.REPORT,
    Verb.WITHDRAW,
}
# The arbitrator's leave, and a die that was typed in. `rolls` are rechecked against the key.
_CHOSEN_KEYS = {"accepted", "confirmed", "rolled"}


def _parts(folder: Folder, path: str) -> list[InputPart]:
    if "/rosters/" in path:
        return [InputPart(Role.PLAYER)]
    entries = entry_data(folder, path)
    return [
        InputPart(_role(entry), (number,) if len(entries) > 1 else (), entry)
        for number, entry in enumerate(entries)
    ]


def _role(entry: Data) -> Role:
    if entry.get(Verb.RULING) == "note":
        return Role.NOTICE
    is_players = type_of(entry).verb in _PLAYERS_VERBS and not entry.keys() & _CHOSEN_KEYS
    return Role.PLAYER if is_players else Role.GM


ROLES = InputRoles(_parts, lambda flags, journal: {})  # upkeep reads no flags
