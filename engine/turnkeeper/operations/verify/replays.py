"""Resolving a closed turn again from its own record, and comparing all that comes of it."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import Any

from turnkeeper import __version__
from turnkeeper.core.differences import Difference
from turnkeeper.core.events import FREE_ROLL, ROLL
from turnkeeper.core.journal import Event, to_lines
from turnkeeper.core.languages import LANGUAGES
from turnkeeper.core.messages import Speaker
from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import CampaignError, Problems, Where
from turnkeeper.core.text import key_path, shown
from turnkeeper.operations.game import Game
from turnkeeper.operations.locations import language_of
from turnkeeper.operations.past import ClosedTurn, closed_turn
from turnkeeper.operations.reruns import Reruns
from turnkeeper.operations.verify.cosmetics import kept_since
from turnkeeper.store.files import Memory
from turnkeeper.store.folder import Folder
from turnkeeper.store.history import turns
from turnkeeper.store.history.differences import between, compare, digest
from turnkeeper.store.history.records import Record, text_digest
from turnkeeper.store.layout import by_usual_name

_MOST_SHOWN = 20


def release(version: str) -> tuple[int, ...]:
    return tuple(int(part[:9]) for part in re.findall("[0-9]+", version))


def facts_of(difference: Difference) -> dict[str, Any]:
    old, new = shown(difference.old), shown(difference.new)
    return {"key": key_path(difference.path) or "-", "expected": old, "actual": new}


def replay_record(
    game: Game[Any], folder: Folder, record: Record, begun: turns.Start
) -> tuple[list[Difference], Sequence[Event]]:
    """Returns how the replayed state differs from the record's, and the replay's journal.

    `folder` holds the turn's first state and its inputs. A note that the record's version did not
    keep yet is no difference. Raises CampaignError.
    """
    changes, events = game.replay(folder, begun, record.flags)
    turns.close(changes, begun, events, record.flags)
    layout, version = folder.layout, release(record.version)
    found = between(layout, changes.after().state_files(), record.after)
    kept = [d for d in found if d.new is not None or version >= release(kept_since(layout, d))]
    return kept, events


def version_changes_result(game: Game[Any], folder: Folder, record: Record) -> bool:
    """Whether another version resolved the turn, and this one differs on the very same inputs."""
    if record.version == __version__:
        return False
    hashes = by_usual_name(record.inputs)
    at_hand = by_usual_name({**folder.input_files(record.number), **record.given})
    files = {path: raw for path, raw in at_hand.items() if digest(path, raw) == hashes.get(path)}
    if files.keys() != hashes.keys():
        return False  # a record keeps only the hash of a roster, and that roster has changed
    then = Folder(Memory({**files, **record.before}), folder.layout)
    begun = turns.Start(record.number, record.dice)
    try:
        differences, _ = replay_record(game, then, record, begun)
    except CampaignError:
        return True
    return bool(differences)


@dataclass
class RecordCheck:
    """Checks one record. `files` are the turn's inputs as it was resolved with them."""

    folder: Folder
    reruns: Reruns[Any]
    report: Callable[[ClosedTurn[Any], str], str]
    record: Record
    journal: list[Event]
    files: Mapping[str, bytes]
    begun: turns.Start

    def check(self, problems: Problems, allow_edits: bool) -> None:
        record, found = self.record, Problems()
        events = self._replayed(found)
        ours = record.version == __version__
        if events is not None:
            self._compare_journals(events, found, whole=ours)
        if found.errors and not ours:
            self._tell(problems.error, "verify.other-version")
            return
        problems.extend(found)
        if found.errors:
            return
        self._check_hashes(problems)
        if not ours:
            self._tell(problems.warn, "verify.same-result")
        for side in self.reruns.forged(self._alone(), record.flags):
            code = "verify.stand-in" if ours else "verify.other-stand-in"
            self._tell(problems.error if ours else problems.warn, code, side=side)
        if not problems.errors:
            self._check_report(problems, ours, allow_edits)
            true = self.reruns.game.figures(self._turn) if ours or record.figures else {}
            for wrong in list(compare("", true, record.figures, ("figures",)))[:3]:
                tell = problems.error if ours else problems.warn
                self._tell(tell, "verify.result", file="record.json", **facts_of(wrong))

    def _replayed(self, found: Problems) -> list[dict[str, Any]] | None:
        """Returns the replay's journal, and adds what differs in the state to `found`."""
        game, record, where = self.reruns.game, self.record, self._file("record.json")
        try:
            differences, events = replay_record(game, self._alone(), record, self.begun)
        except CampaignError as error:
            causes = sorted({p.code for p in error.problems if p.severity == "error"})
            found.error("verify.no-replay", where, number=record.number, causes=causes)
            return None
        for difference in differences[:_MOST_SHOWN]:
            found.error("verify.result", where, file=difference.file, **facts_of(difference))
        return [json.loads(line) for line in to_lines(events).split("\n") if line]

    def _compare_journals(
        self, expected: list[dict[str, Any]], found: Problems, whole: bool
    ) -> None:
        """Compares them `whole`, or only their rolls: another version may log other events."""
        written, place = [event.as_json() for event in self.journal], self._file("journal.jsonl")
        if not whole:
            if _rolls(expected) != _rolls(written):
                found.error("verify.no-replay", place, number=self.record.number, causes=[ROLL])
            return
        before = len(found)
        for line, (was, now) in enumerate(zip_longest(expected, written), 1):
            for difference in list(compare("", was, now))[:3]:
                found.error("verify.journal", place.inside(line), **facts_of(difference))
            wrong = len(found) - before
            if (wrong and len(expected) != len(written)) or wrong >= _MOST_SHOWN:
                break  # once the lines are out of step, all of them differ

    def _check_hashes(self, problems: Problems) -> None:
        record, journal = self.record, self._file("journal.jsonl")
        results = {p: digest(p, raw) for p, raw in record.changed.items() if raw is not None}
        dice = record.dice
        if results != record.results or bool(dice.commitment) != bool(dice.next_commitment):
            problems.error("record.damaged", self._file("record.json"))
        if text_digest(self.folder.text(journal.file)) != record.journal:
            problems.error("record.journal-edited", journal)

    def _check_report(self, problems: Problems, ours: bool, allow_edits: bool) -> None:
        where, record = self._file("report.md"), self.record
        text, tell = self.folder.text(where.file), problems.warn if allow_edits else problems.error
        if text is None:
            if record.report:
                problems.warn("verify.no-report", where)
            return
        if ours and (line := _first_departure(text, self._true_reports())):
            tell("verify.report", where.inside(line))
        elif text_digest(text) != record.report:
            tell("verify.report", where)

    @cached_property
    def _turn(self) -> ClosedTurn[Any]:
        return closed_turn(self.reruns.game, self.folder, self.record.number)

    def _true_reports(self) -> Iterator[str]:
        """Yields the turn's report in each language, the campaign's own first."""
        usual = language_of(self.folder)
        for language in sorted(LANGUAGES, key=lambda each: each != usual):
            text = self.report(self._turn, language)
            yield text
            # Reports that were stored under this same version number may lack this sentence.
            remark = Speaker(self.folder.layout.game, language).say("opening.unannounced")
            yield text.replace(f" {remark}", "")

    def _alone(self) -> Folder:
        return Folder(Memory({**self.files, **self.record.before}), self.folder.layout)

    def _tell(self, tell: Callable[..., None], code: str, **facts: Any) -> None:
        versions = {"theirs": self.record.version, "ours": __version__}
        tell(code, self._file("record.json"), number=self.record.number, **versions, **facts)

    def _file(self, name: str) -> Where:
        return Where(f"{self.folder.layout.directory(self.record.number)}/{name}")


def _rolls(events: list[dict[str, Any]]) -> list[str]:
    rolls = (event["facts"] for event in events if event["kind"] in (ROLL, FREE_ROLL))
    return sorted(str([roll.get(key) for key in ("label", "faces", "drawn")]) for roll in rolls)


def _first_departure(text: str, made: Iterator[str]) -> int:
    """Returns the line at which it leaves the nearest true report, or 0 if it is one."""
    furthest = 1
    for true in made:
        if true in (text, without_phones(text)):  # some releases published phone numbers
            return 0
        pairs = zip_longest(true.split("\n"), text.split("\n"))
        furthest = max(furthest, next(n for n, (a, b) in enumerate(pairs, 1) if a != b))
    return furthest
