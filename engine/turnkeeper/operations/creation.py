"""What a new campaign gets besides its game's own files."""

import json
import secrets
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from turnkeeper import __version__
from turnkeeper.core.names import make_id
from turnkeeper.core.problems import Problems, refusal
from turnkeeper.operations.outputs import refuse_campaign_paths, write_output
from turnkeeper.operations.schemas import SCHEMAS, exported_schemas
from turnkeeper.store.changes import Changes
from turnkeeper.store.files import Disk
from turnkeeper.store.folder import Folder
from turnkeeper.store.git import Repository
from turnkeeper.store.history.keys import seal
from turnkeeper.store.layout import SECRET_PATTERN, Layout
from turnkeeper.store.transactions import LOCAL, recover

WORKFLOW = ".github/workflows/campaign.yml"
_IGNORE = f"{LOCAL}/\n{SECRET_PATTERN}\n"
_ATTRIBUTES = "".join(
    f"{name} linguist-generated=true\n" for name in ("record.json", "journal.jsonl", "setup.json")
)


class PlaceInRepository(NamedTuple):
    """The top of the repository that a campaign is or will be in, and its path from there."""

    top: Path
    path: str

    @property
    def workflow(self) -> Path:
        """GitHub looks only at the top, where each campaign needs a file of its own."""
        own = "" if self.path == "." else f"-{make_id(self.path)}"
        return self.top / WORKFLOW.replace(".yml", f"{own}.yml")


def place_in_repository(root: Path) -> PlaceInRepository:
    root = root.resolve()
    nearest = next(path for path in (root, *root.parents) if path.is_dir())
    repository = Repository.if_any(nearest)
    up = repository.ask("rev-parse", "--show-cdup") if repository else None
    top = root if up is None else (nearest / up).resolve()
    return PlaceInRepository(top, root.relative_to(top).as_posix())


def add_workflow(place: PlaceInRepository, game: str) -> None:
    """Write the GitHub workflow of a campaign that lies below its repository's top."""
    if not place.workflow.exists():
        write_output(place.workflow, _workflow(game, place))


def _workflow(game: str, place: PlaceInRepository) -> str:
    template = (Path(__file__).parent / "workflow.yml").read_text(encoding="utf-8")
    values = {
        "GAME": game,
        "VERSION": __version__,
        "SOURCE": install_source(),
        "NAME": place.workflow.stem,
        "PATH": json.dumps(place.path, ensure_ascii=False),
    }
    for word, value in values.items():
        template = template.replace(f"@{word}@", value)
    return template


def new_seed() -> str:
    return secrets.token_hex(8)


def install_source() -> str:
    """The public repository and commit that this copy was installed from, if there is one."""
    try:
        origin = json.loads(metadata.distribution("turnkeeper").read_text("direct_url.json") or "")
        url, commit = origin["url"], origin["vcs_info"]["commit_id"]
    except (metadata.PackageNotFoundError, ValueError, KeyError):
        return ""
    return f"git+{url}@{commit}" if url.startswith("https://") and "@" not in url else ""


def begin(root: Path, layout: Layout, problems: Problems) -> Changes:
    """Returns the changes of a new campaign. Add the game's files, then `furnish` them."""
    refuse_campaign_paths([root])
    folder = Folder(Disk(root), layout)
    recover(root, problems)
    taken = [*folder.state_files(), *folder.files.names(f"{layout.period}s")]
    if taken:
        raise refusal("new.taken", directory=str(root), file=taken[0])
    return Changes(folder)


def furnish(changes: Changes, place: PlaceInRepository, *, sealed: bool) -> None:
    """Add the files for git, editors and GitHub, and seal the dice if wanted."""
    game = changes.folder.layout.game
    for path, text in ((".gitignore", _IGNORE), (".gitattributes", _ATTRIBUTES)):
        changes.add_lines(path, text)
    for name, text in exported_schemas(game).items():
        changes.put(f"{SCHEMAS}/{name}", text)
    if place.path == "." and changes.folder.files.read(WORKFLOW) is None:
        changes.put(WORKFLOW, _workflow(game, place))
    if sealed:
        seal(changes)
