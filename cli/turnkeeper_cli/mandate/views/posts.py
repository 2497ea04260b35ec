"""What is posted with a report: what is due, the map, and each player's sheet."""

from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import CampaignError
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.openings import openings
from turnkeeper.mandate.operations.outlooks import look_ahead
from turnkeeper.mandate.preview import preview
from turnkeeper.mandate.storage.state import load_state
from turnkeeper.operations import Folder
from turnkeeper.operations.past import ClosedTurn, closed_numbers, journal_of
from turnkeeper_cli.common.views.presenter import Handout
from turnkeeper_cli.mandate.views.prospects import due_lines, offer_lines, opening_lines
from turnkeeper_cli.mandate.views.report import knowing_newcomers
from turnkeeper_cli.render.blocks import Code, Line, whole


def due(folder: Folder, speaker: Speaker) -> list[Line | str]:
    state = load_state(folder)
    last = [event for number in closed_numbers(folder)[-1:] for event in journal_of(folder, number)]
    return due_lines(state, look_ahead(folder, state)[0], last, speaker)


def handouts(folder: Folder, turn: ClosedTurn[State] | None, speaker: Speaker) -> list[Handout]:
    from turnkeeper_cli.mandate.views.template import template_text

    state, speaker = load_state(folder), knowing_newcomers(speaker, turn.events if turn else ())
    _, outlooks = look_ahead(folder, state)
    opened = openings(turn.before, outlooks) if turn else {}
    last = preview(turn.before) if turn else {}
    found = [_map(folder, turn, state, speaker)]
    for id_, outlook in outlooks.items():
        own = {item: () for item, empires in opened.items() if id_ in empires}
        news = offer_lines(turn.events if turn else (), state, speaker, id_)
        news += [speaker.say("sheet.opened")] if own else []
        news += [f"• {whole(line)}" for line in opening_lines(own, state, speaker)]
        sheet = template_text(outlook, speaker, {}, news, last.get(id_))
        found.append(Handout(f"sheet-{id_}", [Code(sheet)]))
    return [handout for handout in found if handout.content]


def _map(folder: Folder, turn: ClosedTurn[State] | None, state: State, speaker: Speaker) -> Handout:
    """Today's map, with the last turn's gains and battles. Empty if it cannot be drawn."""
    from turnkeeper_cli.mandate.views.maps.picture import Picture
    from turnkeeper_cli.mandate.views.maps.scene import scene_after, scene_of

    if turn and turn.after.map.geometry == state.map.geometry:
        scene = scene_after(turn._replace(after=state), speaker, changes=True)
    else:
        scene = scene_of(state, speaker)
    try:
        return Handout("map.png", Picture(scene).png())
    except CampaignError as refusal:
        for problem in refusal.problems:
            folder.problems.warn("sheet.no-map", **problem.facts)
        return Handout("map.png", b"")
