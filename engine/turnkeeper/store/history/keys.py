"""A turn's dice key: from the open `seed`, or from a secret that `sealed` commits to."""

import os
import secrets
from typing import NamedTuple

from turnkeeper.core.dice import Keys, commitment, derive
from turnkeeper.core.problems import refusal
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.layout import CAMPAIGN, SECRET, SECRET_PATTERN, Layout

SECRET_VARIABLE = "TURNKEEPER_SECRET"
_SECRET_HEADER = "# Keep a copy somewhere safe, and never commit this file.\n"


class TurnKey(NamedTuple):
    """`key` is None when the secret is not at hand. The commitments are empty for an open seed."""

    key: str | None
    public: str = ""
    commitment: str = ""
    next_commitment: str = ""

    @property
    def keys(self) -> Keys:
        return Keys() if self.key is None else Keys.of(self.key, self.public)


def key_from(secret: str, layout: Layout, number: int) -> str:
    return derive(secret, f"{layout.game}/{number}")


def _find_secrets(folder: Folder) -> list[str]:
    found = (os.environ.get(SECRET_VARIABLE, "").strip(), folder.setting("dice", SECRET))
    return [secret for secret in found if secret]


def turn_key(folder: Folder, number: int, *, required: bool = False) -> TurnKey:
    layout, where = folder.layout, folder.where(CAMPAIGN)
    seed, sealed = folder.setting("seed"), folder.setting("sealed")
    public = folder.setting("public", layout.dice_path(number))
    if bool(seed) == bool(sealed):
        raise refusal("dice.seed-or-sealed", where.at("seed"))
    if seed:
        return TurnKey(key_from(seed, layout, number), public)
    at_hand = _find_secrets(folder)
    for secret in at_hand:
        key = key_from(secret, layout, number)
        if commitment(key) == sealed:
            return TurnKey(key, public, sealed, commitment(key_from(secret, layout, number + 1)))
    if required:
        code = "dice.wrong-secret" if at_hand else "dice.no-secret"
        raise refusal(code, where.at("sealed"), variable=SECRET_VARIABLE, game=layout.game)
    return TurnKey(None, public, sealed)


def seal(changes: Changes, *, fresh: bool = False) -> None:
    """Commit to the open turn's key. A secret that is already at hand is used, unless `fresh`."""
    folder = changes.after()
    found = [] if fresh else _find_secrets(folder)
    secret = found[0] if found else secrets.token_hex(32)
    if not found:
        old = folder.setting("dice", SECRET) or None
        # A replaced secret stays in the file: it may yet be another copy's right one.
        if old:
            changes.add_lines(folder.find(SECRET) or SECRET, f"# replaced: {old}\n")
        changes.update(SECRET, {"dice": old}, {"dice": secret}, header=_SECRET_HEADER)
    changes.add_lines(".gitignore", f"{SECRET_PATTERN}\n")
    sealed = commitment(key_from(secret, folder.layout, folder.open_number))
    before = {"seed": folder.setting("seed") or None, "sealed": folder.setting("sealed") or None}
    changes.update(CAMPAIGN, before, {"seed": None, "sealed": sealed})
