"""What is wrong with a campaign's folder, whatever its game: late inputs, leaks, unfit names."""

import re
from contextlib import suppress
from pathlib import Path

from turnkeeper.core.names import is_file_name
from turnkeeper.core.problems import CampaignError
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.late_inputs import warn_of_late_inputs
from turnkeeper.store.history.records import closed_numbers
from turnkeeper.store.layout import SECRET
from turnkeeper.store.transactions import LOCAL

RECENT = 8  # closed turns that a resolution looks through, so that it does not slow with age
_SECRET = re.compile(r"[^/]*secret[^/]*\.ya?ml[^/]*", re.IGNORECASE)


def before_closing(folder: Folder) -> None:
    """Add to the folder's problems what should be known before a turn is closed."""
    number = folder.open_number
    warn_of_late_inputs(folder, range(max(number - RECENT, 1), number))
    _check_names(folder)
    _check_phones(folder, folder.files.read(folder.layout.record_path(number - 1)))


def inspect(folder: Folder, root: Path) -> None:
    """Add to the folder's problems all that `check` finds besides a game's own checks."""
    warn_of_late_inputs(folder, closed_numbers(folder))
    _check_names(folder)
    _check_phones(folder)
    check_git(folder, root)


def check_git(folder: Folder, root: Path, *, strict: bool = False) -> None:
    """Report private files that git tracks, and secret files that it does not ignore.

    With `strict`, it is an error if git tracks the campaign's own secret.
    """
    from turnkeeper.store.git import Repository

    tracked, loose = Repository(root).would_take()
    if local := [path for path in tracked if path.lower().startswith(f"{LOCAL}/")]:
        folder.problems.error("store.tracked", path=local[0])
    for path in filter(_SECRET.fullmatch, [*tracked, *loose]):
        code = "dice.secret-tracked" if path in tracked else "dice.secret-loose"
        is_error = strict and path in tracked and path == folder.where(SECRET).file
        tell = folder.problems.error if is_error else folder.problems.warn
        tell(code, path=path)


def _check_phones(folder: Folder, known: bytes | None = None) -> None:
    """Warn of phone numbers in the files that the open turn's record will copy."""
    for path in (*folder.state_files(), *folder.input_files(folder.open_number)):
        with suppress(CampaignError):  # whoever needs a file tells why it cannot be read
            folder.warn_of_phones(path, folder.text(path) or "", known)


def _check_names(folder: Folder) -> None:
    """Refuse an input whose name Windows cannot store, as no Windows user could pull it."""
    directory = folder.layout.directory(folder.open_number)
    for room in (name for name in folder.layout.inputs if name.endswith("/")):
        for name in folder.files.names(f"{directory}/{room.strip('/')}"):
            if not is_file_name(name.strip("/")):
                folder.problems.error("file.windows-name", path=f"{directory}/{room}{name}")
