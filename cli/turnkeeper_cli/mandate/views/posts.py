"""What is posted with a report: the digest, the map, and each player's sheet."""

from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import CampaignError
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.openings import openings
from turnkeeper.mandate.operations.outlooks import look_ahead
from turnkeeper.mandate.preview import preview
from turnkeeper.mandate.storage.state import load_state
from turnkeeper.operations import Folder
from turnkeeper.operations.past import ClosedTurn, closed_numbers, read_journal
from turnkeeper_cli.common.views.presenter import Posts
from turnkeeper_cli.mandate.views.digest import digests
from turnkeeper_cli.mandate.views.maps.picture import Picture
from turnkeeper_cli.mandate.views.maps.scene import MapScene, scene_today
from turnkeeper_cli.mandate.views.prospects import due_lines, offer_lines, opened_lines
from turnkeeper_cli.mandate.views.report import knowing_newcomers
from turnkeeper_cli.mandate.views.template import template_text
from turnkeeper_cli.render.blocks import Code, Line, whole


def due(folder: Folder, speaker: Speaker) -> list[Line | str]:
    """What the players must do in the open turn, and by when."""
    state = load_state(folder)
    return due_lines(state, look_ahead(folder, state)[0], last_journal(folder), speaker)


def last_journal(folder: Folder) -> list[Event]:
    numbers = closed_numbers(folder)
    return read_journal(folder, numbers[-1]) if numbers else []


def posts(folder: Folder, turn: ClosedTurn[State] | None, speaker: Speaker) -> Posts:
    state, events = load_state(folder), turn.events if turn else ()
    speaker = knowing_newcomers(speaker, events)
    gm, outlooks = look_ahead(folder, state)
    opened = openings(turn.before, outlooks) if turn else {}
    last = preview(turn.before) if turn else {}
    sheets = {}
    for id_, outlook in outlooks.items():
        news = offer_lines(events, state, speaker, id_)
        if own := {item: () for item, empires in opened.items() if id_ in empires}:
            news.append(speaker.say("sheet.opened"))
            news += [f"• {whole(line)}" for line in opened_lines(own, state, speaker)]
        sheets[f"sheet-{id_}"] = [Code(template_text(outlook, speaker, {}, news, last.get(id_)))]
    picture = _map_file(folder, scene_today(state, turn, speaker))
    return Posts(digests(turn, state, gm, outlooks, speaker), {**picture, **sheets})


def _map_file(folder: Folder, scene: MapScene) -> dict[str, bytes]:
    """The map's picture, or a warning if none can be drawn."""
    try:
        return {"map.png": Picture(scene).png()}
    except CampaignError as error:
        folder.problems.warn("sheet.no-map", **error.problems[0].facts)
        return {}
