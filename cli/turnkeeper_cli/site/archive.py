"""The pages of closed turns. Those that the last run wrote are kept, so age costs little."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from turnkeeper import __version__
from turnkeeper.core.phones import without_phones
from turnkeeper.operations.past import ClosedTurn, closed_numbers, closed_turn, fingerprint
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.history import Trends
from turnkeeper_cli.common.views.presenter import Page, Site, speaker_for
from turnkeeper_cli.render.blocks import Bullets, Line, as_line, whole
from turnkeeper_cli.render.html import script_json
from turnkeeper_cli.site.frame import Frame

NOTES = ".site-turns.json"


class Archive:
    """Gathers every closed turn's `files`, its `headlines` by number, and the `trends`.

    `files` has None for a file that the last run left in the folder `out`.
    """

    def __init__(self, run: Session, site: Site[Any], frame: Frame, out: Path) -> None:
        self._run, self._site, self._frame = run, site, frame
        self.files: dict[str, str | None] = {}
        self.headlines: dict[int, list[str]] = {}
        self.trends = Trends()
        numbers, known = closed_numbers(run.folder), _last_notes(out)
        notes = {}
        neighbours = zip([None, *numbers], numbers, [*numbers[1:], None], strict=False)
        for before, number, after in neighbours:
            setting = [__version__, frame.campaign, frame.menu, run.language, before, after]
            key = sha256(f"{setting}{fingerprint(run.folder, number)}".encode()).hexdigest()[:20]
            note = known.get(key)
            if note and all((out / name).is_file() for name in note["files"]):
                self.files |= dict.fromkeys(note["files"])
            else:
                note = self._add_turn(closed_turn(run.game, run.folder, number), before, after)
            notes[key] = note
            self.headlines[number] = note["headlines"]
            self.trends.add(number, note["figures"])
        self.files[NOTES] = script_json(notes)

    def link(self, number: int) -> Line:
        """A link to a turn's report, with its title."""
        title = self._frame.speaker.say("site.report", number=number)
        return Line(title, link=f"{self._run.game.layout.period}-{number}.html")

    def _add_turn(
        self, turn: ClosedTurn[Any], before: int | None, after: int | None
    ) -> dict[str, Any]:
        """Adds the turn's files, and returns what the next run needs in order to keep them."""
        run, side = self._run, self._run.game.side
        speaker = speaker_for(run.presenter, turn, run.speaker)
        blocks = run.presenter.report(turn, speaker)
        values = {
            "number": turn.number,
            "before": before and self.link(before),
            "after": after and self.link(after),
            "sides": without_phones({speaker.name(side, id_): id_ for id_ in speaker.names[side]}),
        }
        own = self.link(turn.number)
        page = Page(own.link.removesuffix(".html"), own.text, blocks, "turn.html", values)
        files = {own.link: self._frame.html(page, self._site.links(turn.after, speaker))}
        files |= self._site.turn_files(turn, speaker, before is None)
        self.files |= files
        headlines = next((block.lines for block in blocks[:2] if isinstance(block, Bullets)), ())
        return {
            "files": list(files),
            "headlines": [whole(as_line(line)) for line in headlines],
            "figures": without_phones(run.game.figures(turn)),
        }


def _last_notes(out: Path) -> dict[str, Any]:
    """The last run's notes. If they are damaged there are none, and every page is made again."""
    with suppress(OSError, ValueError, AttributeError, TypeError):
        notes = json.loads((out / NOTES).read_bytes())
        keys = {"files", "headlines", "figures"}
        return {key: note for key, note in notes.items() if note.keys() == keys}
    return {}
