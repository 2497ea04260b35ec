"""A turn's dice key: from the open `seed`, or from a secret that `sealed` commits to."""

import os
from typing import NamedTuple

from turnkeeper.core.dice import Keys, commitment, derive
from turnkeeper.core.problems import Where, refusal
from turnkeeper.store.folder import Folder
from turnkeeper.store.layout import CAMPAIGN, SECRET, Layout

SECRET_VARIABLE = "TURNKEEPER_SECRET"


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


def find_secrets(folder: Folder) -> list[str]:
    found = (os.environ.get(SECRET_VARIABLE, "").strip(), folder.setting("dice", SECRET))
    return [secret for secret in found if secret]


def turn_key(folder: Folder, number: int, *, required: bool = False) -> TurnKey:
    layout, where = folder.layout, Where(folder.find(CAMPAIGN) or CAMPAIGN)
    seed, sealed = folder.setting("seed"), folder.setting("sealed")
    public = folder.setting("public", f"{layout.directory(number)}/dice.yaml")
    if bool(seed) == bool(sealed):
        raise refusal("dice.seed-or-sealed", where.at("seed"))
    if seed:
        return TurnKey(key_from(seed, layout, number), public)
    secrets = find_secrets(folder)
    for secret in secrets:
        key = key_from(secret, layout, number)
        if commitment(key) == sealed:
            return TurnKey(key, public, sealed, commitment(key_from(secret, layout, number + 1)))
    if required:
        code = "dice.wrong-secret" if secrets else "dice.no-secret"
        raise refusal(code, where.at("sealed"), variable=SECRET_VARIABLE, game=layout.game)
    return TurnKey(None, public, sealed)
