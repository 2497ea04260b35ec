"""`rule-on`: the GM's answers, news, rulings, deadline, event and settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from turnkeeper_cli.common import usage
from turnkeeper_cli.common.program import command, group
from turnkeeper_cli.mandate.commands.pack import pack
from turnkeeper_cli.mandate.options import Editing, filled

if TYPE_CHECKING:
    from turnkeeper.mandate.operations.gm_file import GmFile


class EventKind(StrEnum):
    imperial = "imperial"
    global_ = "global"


Next = Annotated[bool, typer.Option("--next", help="For the turn after the open one.")]
Change = Annotated[int, typer.Option(metavar="N", help="Negative to take.", show_default=False)]


@contextmanager
def _editing(options: Editing, next_turn: bool = False) -> Iterator["GmFile"]:
    """Writes the turn's file afterwards, and shows all that it says."""
    from turnkeeper.mandate.operations.gm_file import GmFile
    from turnkeeper_cli.mandate.campaign import state_of
    from turnkeeper_cli.mandate.views.decisions import decision_blocks

    with options.opened() as run:
        file = GmFile(run.folder, state_of(run), next_turn)
        yield file
        run.write(file.changes, options.dry_run)
        run.show(decision_blocks(file, run.speaker))


def answer(
    empire: Annotated[str, typer.Argument(help="Its id or name.")],
    text: Annotated[
        str,
        typer.Argument(
            help="Your reply. For a condition, `yes` or `no`; for a squad, `patrol` or "
            "`attack: H5, H6`."
        ),
    ],
    about: Annotated[
        str, typer.Option(metavar="WORDS", help="Words from the order, if several wait.")
    ] = "",
    *,
    options: Editing,
) -> None:
    """Answer a special order, or anything else that a player wrote in free words."""
    from turnkeeper.mandate.operations import answers
    from turnkeeper.mandate.operations.turns import player_named

    text = filled(text, "TEXT")
    with _editing(options) as file:
        answers.answer(file, player_named(file.state, empire), text, about)


def news(
    text: Annotated[str, typer.Argument(help="It follows any earlier news.")], options: Editing
) -> None:
    """Add news to open the turn's report."""
    text = filled(text, "TEXT")
    with _editing(options) as file:
        file.add_news(text)


def give(
    to: Annotated[str, typer.Argument(metavar="TO", help="An empire, or `nobody`.")],
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why. The report shows it.")],
    points: Annotated[
        str | None, typer.Option(metavar="AMOUNT", help="For this turn, as `2F 1T`; `-2F` takes.")
    ] = None,
    faith: Change = 0,
    victory_points: Change = 0,
    land: Annotated[
        list[str] | None, typer.Option(metavar="HEX", help="Hexes, parted by commas.")
    ] = None,
    source: Annotated[
        str | None, typer.Option("--from", metavar="EMPIRE", help="The empire that loses them.")
    ] = None,
    *,
    options: Editing,
) -> None:
    """Give, take or move points, Faith, victory points or land."""
    from turnkeeper.mandate.operations import gifts

    gift = gifts.Gift(
        to, source, filled(reason, "--reason"), points, faith, victory_points, land or ()
    )
    with _editing(options) as file:
        gifts.give(file, gift)


def deadline(
    when: Annotated[list[str], typer.Argument(metavar="WHEN", help="A date, a time and a zone.")],
    next_: Next = False,
    *,
    options: Editing,
) -> None:
    """Set when orders are due."""
    from turnkeeper.mandate.operations.gm_file import checked

    text = filled(" ".join(when), "WHEN")
    with _editing(options, next_) as file:
        file.put(**checked({"deadline": text}))


def event(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="Without it, the events in stock are listed.")
    ] = "",
    option: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=EFFECTS",
            help="An option of a new event, as `Feast = 3J, faith -1, growth 1 for 2 turns`.",
        ),
    ] = None,
    text: Annotated[
        str | None, typer.Option("--text", metavar="TEXT", help="What happens in it.")
    ] = None,
    default: Annotated[
        str | None, typer.Option(metavar="NAME", help="The option of those who name none.")
    ] = None,
    kind: Annotated[
        EventKind | None, typer.Option(help="Each chooses, or all vote. Default: what is due.")
    ] = None,
    next_: Next = False,
    *,
    options: Editing,
) -> None:
    """Pick the turn's event from those in stock, or add a new one with its options."""
    from turnkeeper.mandate.operations.event_stock import add_event, pick_event
    from turnkeeper.mandate.operations.outlooks import with_stock
    from turnkeeper_cli.mandate.campaign import state_of
    from turnkeeper_cli.mandate.views.decisions import stock_blocks

    if (text or default or kind) and not option:
        raise usage.error("usage.new-event")
    if not (name or option):
        with options.opened() as run:
            run.show(stock_blocks(with_stock(run.folder, state_of(run)).rules.events, run.speaker))
        return
    name = filled(name, "NAME")
    with _editing(options, next_) as file:
        if option:
            add_event(file, name, option, text=text, kind=kind and kind.value, default=default)
        else:
            pick_event(file, name)


def cancel(
    numbers: Annotated[
        list[int] | None,
        typer.Argument(metavar="N", help="Without them, the decisions are listed by number."),
    ] = None,
    next_: Next = False,
    *,
    options: Editing,
) -> None:
    """Take back some of the turn's decisions."""
    from turnkeeper.mandate.operations.event_stock import schedule

    with _editing(options, next_) as file:
        if any(decision.key == "event" for decision in file.cancel(numbers or ())):
            schedule(file)


def setting(
    texts: Annotated[
        list[str] | None,
        typer.Argument(metavar="KEY=VALUE", help="Without them, the settings are explained."),
    ] = None,
    *,
    options: Editing,
) -> None:
    """Change a setting, from the open turn on."""
    from turnkeeper.mandate.operations.creation import change_settings
    from turnkeeper_cli.mandate.campaign import state_of
    from turnkeeper_cli.mandate.settings import given_settings, show_settings

    given = given_settings(texts or [], "KEY=VALUE")
    with options.opened() as run:
        settings = state_of(run).settings._asdict() | given
        run.write(change_settings(run.folder, given), options.dry_run)
        show_settings(run, settings, "mandate rule-on setting")


def add_to(app: typer.Typer) -> None:
    rule_on = group(app, "rule-on", "Answer players, make rulings, and set the deadline and event.")
    for function, *examples in (
        (answer, 'aurelia "The envoys come back with furs"'),
        (news, '"The river froze early"'),
        (give, 'aurelia --points 2F --land H5,H6 --from borea --reason "Tribute"'),
        (deadline, "2027-01-15 21:00 UTC --next"),
        (
            event,
            '"A Comet"',
            '"The Flood" --option "Dam it = -2T" --option "Flee = growth -1 for 1"',
        ),
        (cancel, "2"),
        (setting, "city_damage=each-squad"),
    ):
        name = function.__name__
        command(rule_on, name, function, *(f"mandate rule-on {name} {each}" for each in examples))
    command(rule_on, "pack", pack, "mandate rule-on pack")
