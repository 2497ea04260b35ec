"""The table of standings, and the lines that name a gang's land and captives."""

from turnkeeper.core.messages import Speaker
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.figures import MEASURES, gang_figures
from turnkeeper_cli.render.blocks import Line, Row, Table


def gang_link(speaker: Speaker, gang: str, *, linked: bool = True) -> Line:
    return Line(speaker.name("gang", gang), link=f"gang-{gang}.html" if linked else "")


def standings_table(state: State, speaker: Speaker, *, linked: bool = False) -> Table:
    shown, rows = MEASURES[:4], list[Row]()
    for rank, gang in state.standings():
        name, figures = gang_link(speaker, gang.id, linked=linked), gang_figures(state, gang)
        rows.append([rank, name, *(figures[key] for key in shown), gang.player])
    return Table(["#", *(speaker.say(f"column.{key}") for key in ("gang", *shown, "player"))], rows)


def holdings_lines(state: State, gang: Gang, speaker: Speaker) -> list[Line]:
    say, land = speaker.say, [land.id for land in state.holdings(gang.id)]
    lines = [] if gang.left else [Line(say("board.holds", stakes=land))]
    for id_, captive in sorted(state.captives.items()):
        if gang.id in (captive.gang, captive.holder):
            lines.append(captive_line(state, id_, speaker))
    return lines


def captive_line(state: State, id_: str, speaker: Speaker) -> Line:
    captive = state.captives[id_]
    key = "board.worker" if captive.works else "board.captive"
    facts = {"gang": captive.gang, "holder": captive.holder, "mine": captive.works}
    return Line(speaker.say(key, stake=id_, **facts))
