"""The turn's report: headlines, standings, battles, every order and die, and what is due next."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from turnkeeper.core.events import EDIT, ROLL
from turnkeeper.core.journal import Event
from turnkeeper.core.languages import Name
from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import fold
from turnkeeper.mandate import events as journal
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.operations.openings import openings
from turnkeeper.mandate.phases.scores import standings
from turnkeeper.mandate.preview import Outlook, preview
from turnkeeper.operations.past import ClosedTurn
from turnkeeper_cli.common.views.preface import opening_lines
from turnkeeper_cli.mandate.views import prospects
from turnkeeper_cli.mandate.views.battles import battle_blocks
from turnkeeper_cli.mandate.views.blows import result_text, roll_name
from turnkeeper_cli.mandate.views.effects import locks, sentences
from turnkeeper_cli.mandate.views.epochs import epoch_lines
from turnkeeper_cli.mandate.views.events import event_line
from turnkeeper_cli.mandate.views.headlines import headlines, news_of, victim_of
from turnkeeper_cli.mandate.views.ledgers import DUE, FROM_THE_GM, empire_blocks
from turnkeeper_cli.mandate.views.score import standings_table
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, Paragraph, capital, section

_OF_THE_WORLD = {journal.KEY, journal.EVENT, journal.VOTED}
_OF_THE_WORLD |= {journal.DEED, journal.NO_DEED, journal.EXPIRED}


def report(turn: ClosedTurn[State], speaker: Speaker, side: str | None = None) -> list[Block]:
    events, after, say = turn.events, turn.after, speaker.say
    speaker = knowing_newcomers(speaker, events)
    own: dict[str, list[Event]] = defaultdict(list)
    for event in events:
        own[event.who].append(event)
        if victim := victim_of(event):
            own[victim].append(event._replace(kind=f"suffered-{event.kind}"))
    ranked, outlooks = standings(after), preview(after)
    seen = events if side is None else [event for event in events if event.who in ("", side)]
    coming = [
        say(f"headline.next-{facts['event']}", **facts)
        for _, facts in journal.NEXT_EVENT.among(own[""])
    ]
    offers = prospects.offer_lines(events, after, speaker, side)
    blocks: list[Block] = [
        Heading(title_of(after, turn.number, speaker), 1),
        Bullets([*headlines(events, speaker, side), *offers, *coming]),
    ]
    if news := news_of(own[""], speaker):
        blocks += [Heading(say("report.news")), *map(Paragraph, news)]
    pools = {id_: outlook.pool for id_, outlook in outlooks.items()}
    blocks += [
        Heading(say("report.standings")),
        standings_table(ranked, speaker, pools=pools),
        Paragraph(Line(say("report.figures", number=after.turn), tone="quiet")),
        *battle_blocks(turn, speaker, side),
    ]
    ruled = [event_line(event, speaker) for event in seen if event.kind in FROM_THE_GM]
    blocks += section(say("report.gm"), [*_preface(events, after, speaker), *ruled])
    blocks += section(say("report.world"), _world(own[""], after, speaker))
    for id_ in [side] if side else [s.empire for s in ranked]:
        blocks += [Heading(speaker.name("empire", id_)), *empire_blocks(own[id_], speaker)]
    for _, opened in journal.EPOCH_OPENS.among(own[""]):
        title = say("event.epoch-opens", **opened).rstrip(".")
        blocks += section(title, epoch_lines(opened["epoch"], after.rules, speaker))
    shown = {id_: outlook for id_, outlook in outlooks.items() if side in (None, id_)}
    blocks += section(say("report.opened"), _opened(turn, shown, speaker))
    due = [e for e in seen if e.kind in DUE and e.facts["turn"] != turn.number]
    ahead = [
        say("report.due", number=after.turn),
        *prospects.outlook_lines(after, speaker),
        *prospects.project_lines(shown.values(), speaker),
        *(_due_line(event, speaker) for event in due),
    ]
    return blocks + section(say("report.next", number=after.turn), ahead)


def title_of(state: State, number: int, speaker: Speaker) -> str:
    key = "report.title" if any(state.name) else "report.untitled"
    return speaker.say(key, name=state.name, number=number)


def knowing_newcomers(speaker: Speaker, events: Iterable[Event]) -> Speaker:
    """Adds the names that no state has: squads, an event's options, a city that fell at once."""
    names: dict[str, dict[str, Name]] = {"city": {}, "squad": {}, "option": {}}
    for kind, who, _, facts in events:
        if kind in (journal.BOUGHT, journal.INVESTED) and "name" in facts:
            names["city"][f"{who}/{facts['order']['what']}"] = Name(**facts["name"])
        elif kind == journal.MUSTERED and "title" in facts:
            names["squad"][f"{who}/{facts['squad']}"] = Name(facts["title"])
        elif kind == journal.EVENT:
            names["option"] = {id_: Name(**o["name"]) for id_, o in facts["options"].items()}
    return speaker.knowing(names)


def _due_line(event: Event, speaker: Speaker) -> Line:
    """Words the next turn's event. If there is none yet, the GM may still write it."""
    if event.kind == journal.NO_EVENT:
        return Line(speaker.say("report.event-to-come", **event.facts))
    return event_line(event, speaker)


def _preface(events: Iterable[Event], after: State, speaker: Speaker) -> list[Line]:
    """Lists set-up and hand edits. An edited thing is described as players may see it."""
    others = []
    touched: dict[str, list[str]] = {"invented": [], "amended": []}
    for event in events:
        ids, is_all = _items_edited(event, after)
        if ids:
            is_new = event.facts["old"] is None and len(event.facts["path"]) <= 2
            touched["invented" if is_new else "amended"] += ids
        if not is_all:
            others.append(event)
    lines = opening_lines(others, speaker)
    for key, ids in touched.items():
        if told := [_item_line(id_, after, speaker) for id_ in dict.fromkeys(ids)]:
            lines.append(Line(speaker.say(f"report.{key}"), tone="warn", under=told))
    return lines


def _item_line(id_: str, state: State, speaker: Speaker) -> Line:
    (line,) = prospects.opened_lines({id_: ()}, state, speaker)
    return line._replace(text=sentences([line.text, *locks(state.rules.items[id_], speaker)]))


def _items_edited(event: Event, after: State) -> tuple[list[str], bool]:
    """The things of the rules that a hand edit touched, and whether it touched nothing else."""
    if event.kind != EDIT or event.facts["file"] != "rules.yaml":
        return [], False
    tables: Any = event.facts["new"] or event.facts["old"]
    for step in reversed(event.facts["path"]):
        tables = {step: tables}
    known = {fold(id_): id_ for id_ in after.rules.items}
    ids = [known.get(fold(key), "") for table in _inside(tables).values() for key in _inside(table)]
    return list(filter(None, ids)), bool(ids) and all(ids)


def _inside(data: Any) -> dict[str, Any]:
    return data if isinstance(data, dict) else {}


def _world(events: Iterable[Event], after: State, speaker: Speaker) -> list[Line]:
    lines, tree, say = [], Tree(after), speaker.say
    for event in events:
        kind, facts = event.kind, event.facts
        if kind == ROLL and facts["label"] == "initiative":
            lines.append(Line(say("report.initiative", order=facts["drawn"])))
        elif kind == ROLL and "drawn" in facts:
            drawn = result_text(facts["label"], facts["drawn"], speaker)
            roll = capital(roll_name(facts["label"], speaker))
            lines.append(Line(say("report.drawn", roll=roll, drawn=drawn)))
        elif kind == journal.DISCOUNTED and facts["item"] in after.rules.technologies:
            price = str(tree.price(after.rules.technologies[facts["item"]]))
            lines.append(Line(say("report.discounted", item=facts["item"], price=price)))
        elif kind in _OF_THE_WORLD:
            lines.append(event_line(event, speaker))
    return lines


def _opened(
    turn: ClosedTurn[State], outlooks: Mapping[str, Outlook], speaker: Speaker
) -> list[Line]:
    """Describes what the turn opened, and the technologies that it revealed."""
    revealed = (facts["item"] for _, facts in journal.REVEALED.among(turn.events))
    opened: dict[str, list[str]] = {id_: [] for id_ in revealed if id_ in turn.after.rules.items}
    return prospects.opened_lines(opened | openings(turn.before, outlooks), turn.after, speaker)


def rehearsal_blocks(events: Sequence[Event], empire: str, speaker: Speaker) -> list[Block]:
    """What an empire's orders do if nothing gets in their way."""
    own = [event for event in events if event.who == empire]
    title = Heading(speaker.say("report.rehearsal", empire=empire))
    return [title, *empire_blocks(own, knowing_newcomers(speaker, own))]
