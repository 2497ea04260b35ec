"""What the GM chose after the base revision. A replay cannot judge it, so `verify` lists it.

Every input that the base lacks counts, unless it is a player's own or can sway no result.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from turnkeeper.core.differences import Difference
from turnkeeper.core.events import (
    MIXED,
    NEW_COMMITMENT,
    NEW_FLAGS,
    NEW_INPUT,
    NEW_SOURCE,
    UNREADABLE_INPUT,
    Mixed,
)
from turnkeeper.core.journal import Event
from turnkeeper.core.problems import CampaignError
from turnkeeper.operations.reruns import Reruns, Role
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.records import Record, read_journal
from turnkeeper.store.history.turns import dice_log
from turnkeeper.store.layout import by_usual_name


class Disclosure(NamedTuple):
    """One thing for a person to judge, with the values that it set."""

    number: int
    event: Event
    values: Sequence[Difference] = ()


@dataclass
class Choices:
    """Gathers the GM's choices in `disclosed`, and by turn what is taken on trust.

    That is the players' new files, and each public value whose source was announced in time.
    """

    folder: Folder
    base: Folder | None
    reruns: Reruns[Any]
    disclosed: list[Disclosure] = field(default_factory=list)
    players_files: dict[int, list[str]] = field(default_factory=dict)
    public_values: dict[int, Event] = field(default_factory=dict)

    def add_turn(self, number: int, record: Record | None) -> None:
        """Adds a turn's choices. `record` is given if the turn was resolved since the base."""
        self._add_public_value(number)
        if self.base:
            self._add_inputs(self.base, number)
            self.disclosed += self._of_record(self.base, record) if record else ()

    def _add_public_value(self, number: int) -> None:
        log = dice_log(self.folder, number)
        if "public" not in log:
            return
        if "source" not in log:
            self.disclosed.append(Disclosure(number, MIXED("", "", value=log["public"])))
            return
        facts: Mixed = {"value": log["public"], "source": log["source"]}
        if self.base and dice_log(self.base, number).get("source") != log["source"]:
            self.disclosed.append(Disclosure(number, NEW_SOURCE("", "", **facts)))
        else:
            self.public_values[number] = MIXED("", "", **facts)

    def _add_inputs(self, base: Folder, number: int) -> None:
        known = by_usual_name(base.input_files(number))
        log = self.folder.find(self.folder.layout.dice_path(number))
        files = by_usual_name({path: path for path in self.folder.input_files(number)})
        for path in (path for usual, path in files.items() if usual not in known and path != log):
            try:
                parts = self.reruns.input_parts(self.folder, path)
            except CampaignError:
                self.disclosed.append(Disclosure(number, UNREADABLE_INPUT("", "", file=path)))
                continue
            chosen = [part for part in parts if part.role is Role.GM]
            if values := [Difference(path, part.path, None, part.value) for part in chosen]:
                self.disclosed.append(Disclosure(number, NEW_INPUT("", "", file=path), values))
            if any(part.role is Role.PLAYER for part in parts):
                self.players_files.setdefault(number, []).append(path)

    def _of_record(self, base: Folder, record: Record) -> Iterator[Disclosure]:
        number = record.number
        if flags := self.reruns.decisive_flags(record.flags, read_journal(self.folder, number)):
            file = self.folder.layout.record_path(number)
            values = [Difference(file, ("flags", key), None, value) for key, value in flags.items()]
            yield Disclosure(number, NEW_FLAGS("", "", file=file), values)
        if record.dice.commitment and number > base.open_number:  # the base holds only one hash
            yield Disclosure(number, NEW_COMMITMENT("", ""))
