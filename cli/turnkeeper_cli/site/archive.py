"""The pages of closed turns. Those that the last run wrote are kept, so age costs little."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any

from turnkeeper import __version__
from turnkeeper.core.phones import without_phones
from turnkeeper.operations.past import Past, closed_numbers, fingerprint
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.history import Trends
from turnkeeper_cli.common.views.presenter import Page, speaker_for
from turnkeeper_cli.render.blocks import Bullets, Line, as_line, whole
from turnkeeper_cli.site.frame import Frame

NOTES = ".site-turns.json"


@dataclass
class Archive:
    """`files` has None for a file that is there already. `headlines` are by turn."""

    run: Session
    out: Path
    frame: Frame
    files: dict[str, str | None] = field(default_factory=dict)
    headlines: dict[int, list[str]] = field(default_factory=dict)
    trends: Trends = field(default_factory=Trends)

    def gather(self) -> None:
        run, numbers, known = self.run, closed_numbers(self.run.folder), self._notes()
        notes, last = {}, None
        for before, number, after in zip(
            [None, *numbers], numbers, [*numbers[1:], None], strict=False
        ):
            setting = [__version__, self.frame.signature, before, after]
            key = sha256(f"{setting}{fingerprint(run.folder, number)}".encode()).hexdigest()[:20]
            note = known.get(key)
            if note and all((self.out / name).is_file() for name in note["files"]):
                self.files |= dict.fromkeys(note["files"])
            else:
                last = Past(run.game, run.folder, number, last)
                note = self._make(last, before, after)
            notes[key], self.headlines[number] = note, note["headlines"]
            self.trends.add(number, note["figures"])
        self.files[NOTES] = json.dumps(notes, ensure_ascii=False).replace("<", "\\u003c")

    def page_of(self, number: int) -> str:
        return f"{self.run.game.layout.period}-{number}"

    def _make(self, past: Past[Any], before: int | None, after: int | None) -> dict[str, Any]:
        presenter, turn = self.run.presenter, past.turn
        speaker = speaker_for(presenter, turn, self.run.speaker)
        blocks = presenter.report(turn, speaker)

        def step(number: int | None) -> Line | None:
            if number is None:
                return None
            return Line(
                speaker.say("site.report", number=number), link=f"{self.page_of(number)}.html"
            )

        title = speaker.say("site.report", number=turn.number)
        side = self.run.game.side
        sides = {speaker.name(side, id_): id_ for id_ in speaker.names[side]}
        values = {
            "number": turn.number,
            "before": step(before),
            "after": step(after),
            "sides": without_phones(sides),
        }
        page = Page(self.page_of(turn.number), title, blocks, "turn.html", values)
        files = {f"{page.name}.html": self.frame.html(page, presenter.links(turn.after, speaker))}
        files |= presenter.turn_files(turn, speaker, first=before is None)
        self.files |= files
        headlines = next((block.lines for block in blocks[:2] if isinstance(block, Bullets)), ())
        return {
            "files": list(files),
            "headlines": [whole(as_line(line)) for line in headlines],
            "figures": without_phones(self.run.game.figures(turn)),
        }

    def _notes(self) -> dict[str, Any]:
        """Damaged ones only mean that everything is made again."""
        with suppress(OSError, ValueError, AttributeError, TypeError):
            notes = json.loads((self.out / NOTES).read_bytes())
            keys = {"files", "headlines", "figures"}
            return {key: note for key, note in notes.items() if note.keys() == keys}
        return {}
