"""`report`: a past turn, from its record and journal."""

from pathlib import Path

from turnkeeper_cli.common.game import one_past, speaker_for
from turnkeeper_cli.common.outputs import present
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render import Format


def show_report(
    run: Session,
    number: int | None,
    who: str | None,
    format_: Format,
    out: Path | None,
    as_json: bool,
) -> None:
    turn = one_past(run.game, run.folder, number).turn
    speaker = speaker_for(run.game, turn, run.speaker)
    side = run.side(who, speaker) if who else None
    if as_json:
        events = [event.as_json() for event in turn.events if side is None or event.who == side]
        run.json({"ok": True, run.game.layout.period: turn.number, "events": events})
    else:
        present(run, run.game.report(turn, speaker, side), format_, out)
