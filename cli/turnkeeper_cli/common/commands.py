"""The commands that are the same in both games. Each imports its code when it runs."""

from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Formatted, Json, Lang, Out
from turnkeeper_cli.common.program import command, group, opened
from turnkeeper_cli.render import Format

_WORDS = {"mandate": ("turn", "empire", "aurelia"), "underhive": ("week", "gang", "saints")}


class HistoryFormat(StrEnum):
    terminal = "terminal"
    markdown = "markdown"
    bbcode = "bbcode"
    html = "html"
    chat = "chat"
    csv = "csv"


def add_shared_commands(
    app: typer.Typer, game: str, site_extra: Callable[[], Any] | None = None
) -> None:
    """`site_extra` makes a `site.Extra`: a page of the game's own that is more than text."""
    _add_views(app, game, site_extra)
    _add_reviews(app, game)
    _add_dice(group(app, "dice", "Seal the dice, make a logged roll, or recheck them all."), game)


def _add_views(app: typer.Typer, game: str, site_extra: Callable[[], Any] | None) -> None:
    period, side, someone = _WORDS[game]
    which = typer.Option(f"--{period}", metavar="N", help=f"Default: the last {period} resolved.")
    whose = typer.Option(f"--{side}", metavar="ID", help=f"Only this {side}.")

    def report(
        number: Annotated[int | None, which] = None,
        who: Annotated[str | None, whose] = None,
        format_: Formatted = Format.terminal,
        out: Out = None,
        campaign: Campaign = None,
        lang: Lang = None,
        as_json: Json = False,
    ) -> None:
        """Show any past report, for a terminal, a forum or a chat."""
        from turnkeeper_cli.common.reporting import show_report

        with opened(game, campaign, lang, as_json) as run:
            show_report(run, number, who, format_, out, as_json)

    def history(
        measure: Annotated[str | None, typer.Option(help="Only this measure.")] = None,
        who: Annotated[str | None, whose] = None,
        format_: Annotated[
            HistoryFormat, typer.Option("--format", case_sensitive=False, help="csv has it all.")
        ] = HistoryFormat.terminal,
        out: Out = None,
        campaign: Campaign = None,
        lang: Lang = None,
        as_json: Json = False,
    ) -> None:
        """Show trends over the campaign, or export them as CSV."""
        from turnkeeper_cli.common.history import show_history

        with opened(game, campaign, lang, as_json) as run:
            show_history(run, measure, who, format_, out, as_json)

    def site(
        out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the pages.")],
        campaign: Campaign = None,
        lang: Lang = None,
        dry_run: DryRun = False,
    ) -> None:
        """Write static web pages of the whole campaign."""
        from turnkeeper_cli.common.site import write_site

        with opened(game, campaign, lang) as run:
            write_site(run, out, site_extra() if site_extra else None, dry_run)

    command(
        app,
        "report",
        report,
        f"{game} report --format bbcode --lang ru --out post.txt",
        f"{game} report --{period} 3 --{side} {someone} --format chat",
    )
    command(app, "history", history, f"{game} history --format csv --out history.csv")
    command(app, "site", site, f"{game} site --out public")


def _add_reviews(app: typer.Typer, game: str) -> None:
    def undo(campaign: Campaign = None, lang: Lang = None, dry_run: DryRun = False) -> None:
        """Take back the last resolution. Its inputs stay, and so do its dice."""
        from turnkeeper_cli.common.reviewing import take_back

        with opened(game, campaign, lang) as run:
            take_back(run, dry_run)

    def diff(
        old: Annotated[str, typer.Argument(metavar="[REV]", help="The earlier one.")] = "HEAD",
        new: Annotated[
            str | None, typer.Argument(metavar="[REV]", help="Default: the working tree.")
        ] = None,
        format_: Formatted = Format.terminal,
        out: Out = None,
        campaign: Campaign = None,
        lang: Lang = None,
        as_json: Json = False,
    ) -> None:
        """Say in game terms what changed between two git revisions."""
        from turnkeeper_cli.common.comparing import show_diff

        with opened(game, campaign, lang, as_json) as run:
            show_diff(run, old, new, format_, out, as_json)

    def verify(
        base: Annotated[
            str | None,
            typer.Option(metavar="REV", help="Check all since it. Default: the last resolution."),
        ] = None,
        allow_edits: Annotated[
            bool, typer.Option("--allow-edits", help="Make hand edits warnings.")
        ] = False,
        campaign: Campaign = None,
        lang: Lang = None,
        as_json: Json = False,
    ) -> None:
        """Replay what was resolved, and name any change that the rules do not explain."""
        from turnkeeper_cli.common.reviewing import show_verdict

        with opened(game, campaign, lang, as_json) as run:
            show_verdict(run, base, allow_edits, as_json)

    def schema(
        name: Annotated[str | None, typer.Argument(help="Print just this one.")] = None,
        out: Annotated[
            Path | None, typer.Option(metavar="DIR", help="Default: .schemas in the campaign.")
        ] = None,
        campaign: Campaign = None,
        lang: Lang = None,
        dry_run: DryRun = False,
        as_json: Json = False,
    ) -> None:
        """Export the JSON Schemas, so that editors complete and check the YAML offline."""
        from turnkeeper_cli.common.scaffold import export_schemas

        with opened(game, campaign, lang, as_json) as run:
            export_schemas(run, name, out, dry_run, as_json)

    command(app, "undo", undo, f"{game} undo")
    command(app, "diff", diff, f"{game} diff", f"{game} diff main HEAD --format markdown")
    command(app, "verify", verify, f"{game} verify --base main")
    command(app, "schema", schema, f"{game} schema", f"{game} schema campaign")


def _add_dice(app: typer.Typer, game: str) -> None:
    period = _WORDS[game][0]

    def seal(
        lost: Annotated[
            str | None,
            typer.Option(metavar="REASON", help="Replace a lost or leaked secret, on the record."),
        ] = None,
        campaign: Campaign = None,
        lang: Lang = None,
        dry_run: DryRun = False,
    ) -> None:
        """Move from the open seed to a secret, so that nobody else can foresee a roll."""
        from turnkeeper_cli.common.dice import seal_dice

        with opened(game, campaign, lang) as run:
            seal_dice(run, lost, dry_run)

    def mix(
        value: Annotated[str, typer.Argument(help="Text that nobody knew at the deadline.")],
        campaign: Campaign = None,
        lang: Lang = None,
        dry_run: DryRun = False,
    ) -> None:
        """Mix a public value into the open dice key, so that the GM cannot foresee it either."""
        from turnkeeper_cli.common.dice import mix_value

        with opened(game, campaign, lang) as run:
            mix_value(run, value, dry_run)

    def roll(
        dice: Annotated[str, typer.Argument(help="Such as 2d6 or d20.")],
        label: Annotated[str, typer.Argument(help="What it is for. One label, one result.")],
        campaign: Campaign = None,
        lang: Lang = None,
        dry_run: DryRun = False,
        as_json: Json = False,
    ) -> None:
        """Make a labelled roll for anything else. It is logged, and the next report shows it."""
        from turnkeeper_cli.common.dice import roll_freely

        with opened(game, campaign, lang, as_json) as run:
            roll_freely(run, dice, label, dry_run, as_json)

    def audit(
        number: Annotated[
            int | None, typer.Option(f"--{period}", metavar="N", help="Default: all of them.")
        ] = None,
        campaign: Campaign = None,
        lang: Lang = None,
        as_json: Json = False,
    ) -> None:
        """Recheck each commitment and roll; list overrides, and inputs changed after a reveal."""
        from turnkeeper_cli.common.dice import show_audit

        with opened(game, campaign, lang, as_json) as run:
            show_audit(run, number, as_json)

    command(app, "seal", seal, f"{game} dice seal")
    command(app, "mix", mix, f'{game} dice mix "lottery 4 8 15 16 23 42"')
    command(app, "roll", roll, f"{game} dice roll 2d6 weather")
    command(app, "audit", audit, f"{game} dice audit --{period} 3")
