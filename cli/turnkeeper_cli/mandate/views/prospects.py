"""What a player needs for the turn ahead: its deadline and event, offers, projects, new things."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate import events as journal
from turnkeeper.mandate.model.empires import Project
from turnkeeper.mandate.model.inputs import Gm
from turnkeeper.mandate.model.state import State, Treaty
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.purchase import Deal
from turnkeeper.mandate.phases.politics import event_facts
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.rules.rulebook import Item, Technology, TurnEvent
from turnkeeper_cli.mandate.views import words
from turnkeeper_cli.mandate.views.effects import describe_item, sentences
from turnkeeper_cli.mandate.views.events import event_line
from turnkeeper_cli.render.blocks import Line


def due_lines(state: State, gm: Gm, last: Sequence[Event], speaker: Speaker) -> list[Line | str]:
    """Lists what the players must do in the open turn. `last` is the last turn's journal."""
    undated = [speaker.say("report.due", number=state.turn)]
    lines: list[Line | str] = [*(deadline_lines(gm, speaker) or undated)]
    if gm.event:
        lines.append(coming_event_line(state.turn, gm.event, speaker))
    return [*lines, *offer_lines(last, state, speaker)]


def deadline_lines(gm: Gm, speaker: Speaker) -> list[str]:
    if gm.deadline is None:
        return []
    return [speaker.say("status.deadline", when=words.moment_text(gm.deadline, speaker, gm.zone))]


def coming_event_line(turn: int, event: TurnEvent, speaker: Speaker) -> Line:
    return event_line(journal.NEXT_EVENT("", "", turn=turn, **event_facts(event)), speaker)


def outlook_lines(state: State, speaker: Speaker) -> list[Line | str]:
    lines: list[Line | str] = [speaker.say("report.war", one=a, other=b) for a, b in state.wars]
    lines += pact_lines(state.treaties, speaker)
    if state.epoch_ends:
        lines.append(speaker.say("report.epoch-ends", epoch=state.epoch, last=state.epoch_ends))
    return lines


def offer_lines(
    events: Iterable[Event], state: State, speaker: Speaker, side: str | None = None
) -> list[str]:
    """Offers of peace, or of a pact, that found no answer."""
    lines = []
    for who, facts in journal.DECLARED.among(events):
        verb, what = facts["order"]["verb"], facts["order"]["what"]
        (other,) = facts["order"].get("empires", [what])
        if side not in (None, who, other):
            continue
        if verb == Verb.OFFER_PEACE and state.at_war(who, other):
            lines.append(speaker.say("headline.offer", who=who, other=other))
        elif verb == Verb.PROPOSE and other not in state.allies(who, what):
            lines.append(speaker.say("headline.proposal", who=who, other=other, item=what))
    return list(dict.fromkeys(lines))


def pact_lines(treaties: Iterable[Treaty], speaker: Speaker) -> list[str]:
    return [
        speaker.say(
            "report.pact-until" if turn else "report.pact", item=id_, empires=pair, turn=turn
        )
        for id_, pair, turn in treaties
    ]


def project_lines(outlooks: Iterable[Outlook], speaker: Speaker) -> list[Line]:
    """A heading line with every empire's projects under it, or nothing if there are none."""
    under = [
        Line(
            project_text(outlook.turn.state, outlook.empire.id, project, deal, speaker),
            words.lead(outlook.empire.id, speaker),
        )
        for outlook in outlooks
        for project, deal in outlook.projects()
    ]
    return [Line(speaker.say("sheet.projects"), under=under)] if under else []


def project_text(
    state: State, who: str, project: Project, deal: Deal | None, speaker: Speaker
) -> str:
    """Names a project, with what is paid and what it still needs at the open turn's prices."""
    title = words.project_title(state, who, project, speaker)
    facts = {"order": title, "paid": str(project.paid)}
    if deal is None:
        return speaker.say("status.project", **facts)
    if not deal.points_left:
        return speaker.say("status.project-paid", **facts)
    return speaker.say("status.project-left", **facts, left=remainder(deal, speaker))


def remainder(deal: Deal, speaker: Speaker) -> str:
    return words.points(f"{deal.points_left} any" if deal.flat else deal.remaining, speaker)


def opened_lines(opened: Mapping[str, Sequence[str]], state: State, speaker: Speaker) -> list[Line]:
    """Describes each newly opened thing. `opened` has the empires that it is new to."""
    tree, lines = Tree(state), []
    for id_, empires in opened.items():
        item = state.rules.items[id_]
        price = tree.price(item) if isinstance(item, Technology) else item.price
        parts = [speaker.say("report.price", price=str(price)) if price else ""]
        parts += _effect(item, tree, speaker)
        if empires:
            key = "report.open-to-all" if len(empires) == len(state.playing) else "report.open-to"
            parts.append(speaker.say(key, empires=empires))
        lines.append(Line(sentences(parts), f"{speaker.name('item', id_)}."))
    return lines


def _effect(item: Item, tree: Tree, speaker: Speaker) -> list[str]:
    if isinstance(item, Technology) and tree.is_hidden(item):
        return [speaker.say("report.hidden")]
    if isinstance(item, Technology) and not item.written:
        return [speaker.say("report.blank")]
    unlocked = replace(item, locked=False, needs="", epoch=1)
    return [describe_item(unlocked, speaker), item.description.spoken(speaker.language)]
