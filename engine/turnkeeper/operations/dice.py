"""Sealing the dice, mixing a public value in, logged rolls, and the audit."""

import re
import unicodedata
from pathlib import Path
from typing import Any

from turnkeeper.core.data import picked
from turnkeeper.core.dice import MOST_DICE, MOST_SIDES, Keys, faces, free_label, reduced
from turnkeeper.core.problems import refusal
from turnkeeper.core.text import one_line
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.git import Repository
from turnkeeper.store.history.keys import seal, turn_key
from turnkeeper.store.history.turns import dice_log, log_setup
from turnkeeper.store.layout import SECRET
from turnkeeper.store.yaml.emitter import Flow

_DICE = re.compile(r"([0-9]{0,9}) ?[dдк]([0-9]{1,9})", re.IGNORECASE)


def commitment_of(folder: Folder) -> str:
    """Returns the hash of the open turn's key, or "" if the dice are not sealed."""
    return turn_key(folder, folder.open_number).commitment


def open_keys(folder: Folder) -> Keys:
    """Returns the open turn's keys. Raises CampaignError if they need a missing secret."""
    return turn_key(folder, folder.open_number, required=True).keys


def seal_dice(folder: Folder, root: Path, lost: str | None) -> tuple[Changes, bool]:
    """Returns the changes and whether a new secret was made. `lost` is why one is replaced."""
    if folder.setting("sealed") and not (lost and lost.strip()):
        raise refusal("dice.already-sealed")
    tracked, _ = Repository(root).would_take()
    if (secret := folder.where(SECRET).file) in tracked:
        raise refusal("dice.secret-tracked", path=secret)
    changes = Changes(folder)
    seal(changes, fresh=bool(lost))
    log_setup(changes, "dice seal --lost" if lost else "dice seal", lost or "")
    return changes, SECRET in changes.contents


def mix_value(
    folder: Folder, text: str | None, source: str | None
) -> tuple[Changes, dict[str, str]]:
    """Log the public value, or where it will come from. Also gives both, as they now stand."""
    if text is None and source is None:
        raise refusal("dice.nothing-to-mix")
    log = picked(dice_log(folder, folder.open_number), "source", "public")
    wanted = {"source": _tidy(source)} if source is not None else {}
    if text is not None:
        wanted["public"] = _tidy(reduced(text))
    if "public" in log and wanted.keys() - log.keys():
        raise refusal("dice.source-late")
    if "public" in log and reduced(log["public"]) != wanted.get("public", reduced(log["public"])):
        raise refusal("dice.already-mixed", value=log["public"])
    if "source" in log and log["source"] != wanted.get("source", log["source"]):
        raise refusal("dice.already-announced", source=log["source"])
    if "public" in wanted and "source" not in log:
        wanted.pop("source", None)  # named together with the value, it binds nobody
        folder.problems.warn("dice.unannounced")
    changes, now = Changes(folder), wanted | log
    changes.update(
        folder.layout.dice_path(folder.open_number), {"source": None, "public": None} | log, now
    )
    return changes, now


def roll_freely(folder: Folder, dice: str, label: str) -> tuple[Changes | None, dict[str, Any]]:
    """Returns a roll and the changes that log it, or None if its label was rolled before."""
    written = _DICE.fullmatch(dice.strip())
    if written is None:
        raise refusal("dice.bad-dice", text=dice)
    count, sides, label = int(written[1] or 1), int(written[2]), _tidy(label)
    if not (0 < count <= MOST_DICE and 0 < sides <= MOST_SIDES):
        raise refusal("dice.too-many", label=label, dice=MOST_DICE, sides=MOST_SIDES)
    rolls = dice_log(folder, folder.open_number).get("rolls", [])
    if earlier := next((roll for roll in rolls if roll["label"] == label), None):
        if (len(earlier["faces"]), earlier["sides"]) != (count, sides):
            raise refusal("dice.label-used", label=label)
        return None, earlier
    shown = faces(open_keys(folder).early or "", free_label(label), [sides] * count)
    roll, changes = Flow(label=label, sides=sides, faces=list(shown)), Changes(folder)
    changes.update(
        folder.layout.dice_path(folder.open_number), {"rolls": rolls}, {"rolls": [*rolls, roll]}
    )
    return changes, roll


def _tidy(text: str) -> str:
    """Returns the text as the log will read it back."""
    tidy = " ".join(one_line(unicodedata.normalize("NFC", text)).split())
    if not tidy:
        raise refusal("dice.empty")
    return tidy
