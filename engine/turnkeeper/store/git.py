"""The little that the tool asks of git. Paths are relative to the campaign."""

import os
import subprocess
from collections.abc import Iterable
from pathlib import Path

from turnkeeper.core.problems import CampaignError, Where, refusal
from turnkeeper.store.files import MOST_GENERATED_BYTES, Memory, too_big

# What a user's settings could change in the answers. Identity, signing and hooks stay the user's.
_SETTINGS = (
    "color.ui=false",
    "core.fsmonitor=false",
    "core.pager=",
    "commit.cleanup=whitespace",
    "diff.autoRefreshIndex=true",
    "diff.orderFile=/dev/null",
    "i18n.commitEncoding=UTF-8",
)
_OPTIONS = ["--no-replace-objects", *(word for each in _SETTINGS for word in ("-c", each))]
_UNWANTED = ("GIT_GLOB_PATHSPECS", "GIT_NOGLOB_PATHSPECS", "GIT_ICASE_PATHSPECS")


class Repository:
    def __init__(self, root: Path) -> None:
        self.root = root

    @staticmethod
    def around(root: Path) -> "Repository":
        """Returns the repository that holds `root`, or raises CampaignError."""
        repository = Repository(root)
        if repository.ask("rev-parse", "--is-inside-work-tree") != "true":
            raise refusal("git.outside")
        return repository

    @staticmethod
    def if_any(root: Path) -> "Repository | None":
        try:
            return Repository.around(root)
        except CampaignError:
            return None

    def run(self, *args: str, stdin: bytes = b"") -> subprocess.CompletedProcess[bytes]:
        environment = {key: value for key, value in os.environ.items() if key not in _UNWANTED}
        environment["GIT_LITERAL_PATHSPECS"] = "1"
        if "GIT_DIR" in environment and "GIT_WORK_TREE" not in environment:
            # A hook's GIT_DIR would make git take the campaign's folder for the work tree.
            del environment["GIT_DIR"]
        try:
            return subprocess.run(
                ["git", *_OPTIONS, *args],
                cwd=self.root,
                input=stdin,
                capture_output=True,
                env=environment,
            )
        except OSError:
            raise refusal("git.missing") from None

    def ask(self, *args: str) -> str | None:
        """Returns a command's output, or None if it fails."""
        done = self.run(*args)
        return None if done.returncode else done.stdout.decode(errors="replace").strip()

    def demand(self, *args: str, stdin: bytes = b"", code: str = "git.failed") -> bytes:
        """Returns a command's output, or raises CampaignError if it fails."""
        done = self.run(*args, stdin=stdin)
        if done.returncode:
            said = (done.stderr or done.stdout).decode(errors="replace").strip()
            raise refusal(code, command=args[0], said=said)
        return done.stdout

    @property
    def is_shallow(self) -> bool:
        return self.ask("rev-parse", "--is-shallow-repository") == "true"

    def at(self, revision: str) -> "Revision":
        asked = ("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
        if commit := self.ask(*asked):
            return Revision(self, commit)
        raise refusal("git.shallow" if self.is_shallow else "git.no-revision", revision=revision)

    def commits_touching(self, path: str) -> list[str]:
        """Returns the commits that changed the path, oldest first."""
        commits = self.ask("rev-list", "--reverse", "--full-history", "HEAD", "--", path)
        return (commits or "").split()

    def changed_paths(self, old: str, new: str | None = None) -> list[str]:
        """Returns what differs between two commits, or one and the whole working tree."""
        commits = [old, new] if new else [old]
        options = ("--name-only", "--no-renames", "--no-ext-diff", "--relative", "-z")
        changed = _split(self.demand("diff", *options, *commits, "--", "."))
        return sorted({*changed, *([] if new else self.untracked("."))})

    def untracked(self, *under: str) -> list[str]:
        """The files that git neither tracks nor ignores."""
        return _split(self.demand("ls-files", "-z", "--others", "--exclude-standard", "--", *under))

    def would_take(self) -> tuple[list[str], list[str]]:
        """Returns the tracked files, and the others that git does not ignore. Empty outside git."""
        try:
            asked = ("-z", "-t", "--cached", "--others", "--exclude-standard", "--", ".")
            listed = _split(self.demand("ls-files", *asked))
        except CampaignError:
            return [], []
        loose = [line[2:] for line in listed if line[0] == "?"]
        return [line[2:] for line in listed if line[0] != "?"], loose

    def check_can_commit(self) -> None:
        if self.ask("var", "GIT_AUTHOR_IDENT") is None:
            raise refusal("git.no-identity")
        if self.ask("rev-parse", "--verify", "--quiet", "MERGE_HEAD"):
            raise refusal("git.merging")

    def commit(self, paths: Iterable[str], removed_under: Iterable[str], message: str) -> str:
        """Commit these files, and deletions under those paths. What else is staged stays staged."""
        present = {path for path in paths if (self.root / path).exists()}
        gone = _split(self.demand("ls-files", "-z", "--deleted", "--", *removed_under))
        listed = "\0".join(sorted({*present, *gone})).encode()
        from_input = ("--pathspec-from-file=-", "--pathspec-file-nul")
        self.demand("add", "--force", *from_input, stdin=listed, code="git.not-committed")
        self.demand(
            "commit", "-q", "-m", message, *from_input, stdin=listed, code="git.not-committed"
        )
        return self.ask("rev-parse", "--short", "HEAD") or ""


def _split(listed: bytes) -> list[str]:
    return list(filter(None, listed.decode(errors="replace").split("\0")))


class Revision:
    """The campaign's files as a commit holds them."""

    def __init__(self, repository: Repository, commit: str) -> None:
        self._repository, self.commit = repository, commit
        self._read: dict[str, bytes] = {}
        self._blobs: dict[str, tuple[str, str, int]] = {}
        for entry in _split(repository.demand("ls-tree", "-r", "-l", "-z", commit, "--", ".")):
            facts, _, path = entry.partition("\t")
            mode, kind, blob, size = facts.split()
            if kind == "blob":
                self._blobs[path] = mode, blob, int(size)
        self._tree = Memory(dict.fromkeys(self._blobs, b""))

    def names(self, directory: str) -> list[str]:
        return self._tree.names(directory)

    def read(self, path: str) -> bytes | None:
        if path not in self._blobs:
            return None
        mode, blob, size = self._blobs[path]
        if mode == "120000":
            raise refusal("file.link", Where(path))
        if size > MOST_GENERATED_BYTES:
            raise too_big(path, MOST_GENERATED_BYTES)
        if path not in self._read:
            self._read[path] = self._repository.demand("cat-file", "blob", blob)
        return self._read[path]
