"""What is posted with a report: the digest, the board, and the picture of who holds what."""

from turnkeeper.core.messages import Speaker
from turnkeeper.operations import Folder
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.weeks import sound_week
from turnkeeper.underhive.play.week import Week
from turnkeeper_cli.common.views.presenter import Posts
from turnkeeper_cli.render.blocks import Block, Line, section
from turnkeeper_cli.underhive.views.board import board_blocks
from turnkeeper_cli.underhive.views.digest import digests
from turnkeeper_cli.underhive.views.picture import holdings_file
from turnkeeper_cli.underhive.views.standings import captive_line
from turnkeeper_cli.underhive.views.words import knowing_week, lead


def posts(folder: Folder, turn: ClosedTurn[State] | None, speaker: Speaker) -> Posts:
    week = sound_week(folder)
    speaker = knowing_week(speaker, week)
    picture = holdings_file(folder, week, speaker)
    return Posts(digests(week, turn, speaker), {"board": _board(week, speaker), **picture})


def _board(week: Week, speaker: Speaker) -> list[Block]:
    """The board, followed by each gang's land and the captives."""
    say, state = speaker.say, week.state
    held = []
    for _, gang in state.standings():
        stakes = [land.id for land in state.land_of(gang.id)]
        text = say("board.stakes" if stakes else "board.landless", stakes=stakes)
        held.append(Line(text, lead(speaker, gang.id)))
    captives = [captive_line(state, id_, speaker) for id_ in sorted(state.captives)]
    return [
        *board_blocks(week, speaker),
        *section(say("board.holders"), held),
        *section(say("report.captives"), captives),
    ]
