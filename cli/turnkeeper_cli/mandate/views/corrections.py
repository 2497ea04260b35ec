"""How a redo is told to Mandate's players."""

from pathlib import PurePosixPath

from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.events import SKIPPED
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.operations.redo import LeftOut
from turnkeeper_cli.common.views.redo import Corrections
from turnkeeper_cli.mandate.views.changes import changes
from turnkeeper_cli.mandate.views.headlines import headlines
from turnkeeper_cli.mandate.views.report import knowing_newcomers
from turnkeeper_cli.mandate.views.words import order_title


def _news(turn: ClosedTurn[State], speaker: Speaker) -> list[str]:
    events = [event for event in turn.events if event.kind != SKIPPED]  # those are listed apart
    lines = headlines(events, knowing_newcomers(speaker, events))
    return [line.text for line in lines if line.text != speaker.say("headline.quiet")]


def _left_out(order: LeftOut, speaker: Speaker) -> str:
    who, data = PurePosixPath(order.file).stem, order.data
    verb = next((verb for verb in Verb if isinstance(data, dict) and verb in data), None)
    if verb is None:
        return f"{speaker.name('empire', who)}: {speaker.say('choice.any-other')}."
    named = {"verb": verb, "what": data.get("name", data[verb])}
    title = order_title(named | ({"at": data["at"]} if "at" in data else {}), who, speaker)
    return f"{speaker.name('empire', who)}: {title}."


WORDS = Corrections(_news, _left_out, changes)
