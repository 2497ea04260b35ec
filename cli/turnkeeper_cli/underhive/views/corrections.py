"""How a redo, or an entry that came late, is told to Underhive's players."""

from functools import partial

from turnkeeper.core.messages import Speaker
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.operations.redo import LeftOut
from turnkeeper.underhive import events as journal
from turnkeeper.underhive.entries import type_of
from turnkeeper.underhive.model.state import State
from turnkeeper_cli.common.views.redo import Corrections
from turnkeeper_cli.underhive.views.changes import changes
from turnkeeper_cli.underhive.views.events import event_line
from turnkeeper_cli.underhive.views.headlines import headlines
from turnkeeper_cli.underhive.views.words import captives_in, day


def _news(turn: ClosedTurn[State], speaker: Speaker) -> list[str]:
    speaker = speaker.knowing(captives_in(turn.events))
    battles = [event_line(e, speaker, cite=False) for e in turn.events if e.kind == journal.BATTLE]
    lines = [*battles, *headlines(turn, speaker)]
    return [line.text for line in lines if line.text != speaker.say("report.quiet")]


def _left_out(entry: LeftOut, speaker: Speaker) -> str:
    text, _ = type_of(entry.data).printed(entry.data, speaker)
    return f"{text}, {day(speaker, entry.data['date'])}." if "date" in entry.data else f"{text}."


WORDS = Corrections(_news, _left_out, partial(changes, bookkeeping=False))
