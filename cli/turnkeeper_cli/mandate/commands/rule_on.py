"""Answer players, make rulings, and set the deadline and event."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Annotated

import typer

from turnkeeper.mandate.operations import answers, gifts
from turnkeeper.mandate.operations.creation import change_settings
from turnkeeper.mandate.operations.event_stock import add_event, pick_event, schedule
from turnkeeper.mandate.operations.gm_file import GmFile, checked
from turnkeeper.mandate.operations.outlooks import with_stock
from turnkeeper.mandate.operations.pack import add_pack
from turnkeeper.mandate.operations.turns import player_named
from turnkeeper.operations import Changes
from turnkeeper_cli.common import usage
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.campaign import state_of
from turnkeeper_cli.mandate.options import Empire, filled
from turnkeeper_cli.mandate.settings import given_settings, show_settings, tell_of_pack
from turnkeeper_cli.mandate.views.decisions import decision_blocks, stock_blocks


class EventKind(StrEnum):
    imperial = "imperial"
    global_ = "global"


Next = Annotated[bool, typer.Option("--next", help="help.next")]
Change = Annotated[int, typer.Option(show_default=False, help="help.change")]


@contextmanager
def _editing(run: Session, next_turn: bool = False) -> Iterator[GmFile]:
    """Writes the turn's file afterwards, and shows all that it says."""
    file = GmFile(run.folder, state_of(run), next_turn)
    yield file
    run.write(file.changes)
    run.show(decision_blocks(file, run.speaker))


@command('rule-on answer aurelia "The envoys come back with furs"', dry_run=True)
def answer(
    run: Session,
    empire: Empire,
    text: str,
    about: Annotated[str, typer.Option(metavar="WORDS")] = "",
) -> None:
    """Answer a special order, or anything else that a player wrote in free words."""
    text = filled(text, "TEXT")
    with _editing(run) as file:
        answers.answer(file, player_named(file.state, empire), text, about)


@command('rule-on news "The river froze early"', dry_run=True)
def news(run: Session, text: str) -> None:
    """Add news to open the turn's report."""
    text = filled(text, "TEXT")
    with _editing(run) as file:
        file.add_news(text)


@command(
    'rule-on give aurelia --points 2F --land H5,H6 --from borea --reason "Tribute"', dry_run=True
)
def give(
    run: Session,
    to: str,
    reason: Annotated[str, typer.Option()],
    points: Annotated[str | None, typer.Option(metavar="AMOUNT")] = None,
    faith: Change = 0,
    victory_points: Change = 0,
    land: Annotated[list[str] | None, typer.Option(metavar="HEX")] = None,
    source: Annotated[str | None, typer.Option("--from", metavar="EMPIRE")] = None,
) -> None:
    """Give, take or move points, Faith, victory points or land."""
    gift = gifts.Gift(
        to, source, filled(reason, "--reason"), points, faith, victory_points, land or ()
    )
    with _editing(run) as file:
        gifts.give(file, gift)


@command("rule-on deadline 2027-01-15 21:00 UTC --next", dry_run=True)
def deadline(run: Session, when: list[str], next_: Next = False) -> None:
    """Set when orders are due."""
    text = filled(" ".join(when), "WHEN")
    with _editing(run, next_) as file:
        file.put(**checked({"deadline": text}))


@command(
    'rule-on event "A Comet"',
    'rule-on event "The Flood" --option "Dam it = -2T" --option "Flee = growth -1 for 1"',
    dry_run=True,
)
def event(
    run: Session,
    name: Annotated[str, typer.Argument()] = "",
    option: Annotated[list[str] | None, typer.Option(metavar="NAME=EFFECTS")] = None,
    text: str | None = None,
    default: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    kind: EventKind | None = None,
    next_: Next = False,
) -> None:
    """Pick the turn's event from those in stock, or add a new one with its options."""
    if (text or default or kind) and not option:
        raise usage.error("usage.new-event")
    if not (name or option):
        run.show(stock_blocks(with_stock(run.folder, state_of(run)).rules.events, run.speaker))
        return
    name = filled(name, "NAME")
    with _editing(run, next_) as file:
        if option:
            add_event(file, name, option, text=text, kind=kind and kind.value, default=default)
        else:
            pick_event(file, name)


@command("rule-on cancel 2", dry_run=True)
def cancel(
    run: Session,
    numbers: Annotated[list[int] | None, typer.Argument(metavar="N")] = None,
    next_: Next = False,
) -> None:
    """Take back some of the turn's decisions."""
    with _editing(run, next_) as file:
        if any(decision.key == "event" for decision in file.cancel(numbers or ())):
            schedule(file)


@command("rule-on setting city_damage=each-squad", dry_run=True)
def setting(
    run: Session,
    texts: Annotated[list[str] | None, typer.Argument(metavar="KEY=VALUE")] = None,
) -> None:
    """Change a setting, from the open turn on."""
    given = given_settings(texts or [], "KEY=VALUE")
    settings = state_of(run).settings._asdict() | given
    run.write(change_settings(run.folder, given))
    show_settings(run, settings, "mandate rule-on setting")


@command("rule-on pack", dry_run=True)
def pack(run: Session) -> None:
    """Fill the blank technologies and the coming events with model-written ones."""
    state_of(run)
    changes = Changes(run.folder)
    added = add_pack(changes, run.speaker)
    run.write(changes)
    if not run.dry_run:
        tell_of_pack(run, added)
