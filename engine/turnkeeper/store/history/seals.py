"""Moving a campaign's dice to a secret."""

import secrets

from turnkeeper.core.dice import commitment
from turnkeeper.store.changes import Changes
from turnkeeper.store.history.keys import find_secrets, key_from
from turnkeeper.store.layout import CAMPAIGN, SECRET, SECRET_PATTERN

_HEADER = "# Keep a copy somewhere safe, and never commit this file.\n"


def seal(changes: Changes, *, fresh: bool = False) -> None:
    """Commit to the open turn's key. A secret that is already at hand is used, unless `fresh`."""
    folder = changes.after()
    found = [] if fresh else find_secrets(folder)
    secret = found[0] if found else secrets.token_hex(32)
    if not found:
        old = folder.setting("dice", SECRET) or None
        # A replaced secret stays in the file: it may yet be another copy's right one.
        if old:
            changes.add_lines(folder.find(SECRET) or SECRET, f"# replaced: {old}\n")
        changes.update(SECRET, {"dice": old}, {"dice": secret}, header=_HEADER)
    changes.add_lines(".gitignore", f"{SECRET_PATTERN}\n")
    sealed = commitment(key_from(secret, folder.layout, folder.open_number))
    before = {"seed": folder.setting("seed") or None, "sealed": folder.setting("sealed") or None}
    changes.update(CAMPAIGN, before, {"seed": None, "sealed": sealed})
