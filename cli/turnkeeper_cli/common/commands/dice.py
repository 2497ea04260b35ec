"""`dice seal`, `mix`, `roll` and `audit`."""

from typing import Annotated

import typer

from turnkeeper_cli.common.misuse import usage_error
from turnkeeper_cli.common.options import Campaign, DryRun, Json, Lang
from turnkeeper_cli.common.program import App, command, group, opened


def add_to(app: App) -> None:
    game, period = app.program.game, app.program.period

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
        from turnkeeper.operations.dice import commitment_of, seal_dice

        with opened(game, campaign, lang) as run:
            changes, made = seal_dice(run.folder, run.root, lost)
            run.write(changes, dry_run)
            if not dry_run:
                run.say("dice.sealed", commitment=commitment_of(changes.after()))
                run.say("dice.publish" if made else "dice.publish-kept")

    def mix(
        value: Annotated[
            str | None, typer.Argument(help="Numbers that nobody knew at the deadline.")
        ] = None,
        source: Annotated[
            str | None,
            typer.Option(
                metavar="TEXT", help="Before the deadline: say where they will come from."
            ),
        ] = None,
        campaign: Campaign = None,
        lang: Lang = None,
        dry_run: DryRun = False,
    ) -> None:
        """Mix a public value into the open dice key, so that the GM cannot foresee it either."""
        from turnkeeper.operations.dice import mix_value

        with usage_error(value is None and source is None), opened(game, campaign, lang) as run:
            changes, log = mix_value(run.folder, value, source)
            run.write(changes, dry_run)
            if "public" in log:
                run.say("opening.mixed", value=log["public"])
            else:
                run.say("dice.announced", source=log["source"])

    def roll(
        dice: Annotated[str, typer.Argument(help="Such as 2d6 or d20.")],
        label: Annotated[str, typer.Argument(help="What it is for. One label, one result.")],
        campaign: Campaign = None,
        lang: Lang = None,
        dry_run: DryRun = False,
        as_json: Json = False,
    ) -> None:
        """Make a labelled roll for anything else. It is logged, and the next report shows it."""
        from turnkeeper.operations.dice import roll_freely

        with opened(game, campaign, lang, as_json) as run:
            changes, rolled = roll_freely(run.folder, dice, label)
            if changes:
                run.write(changes, dry_run)
            if as_json:
                run.json({"ok": True, **rolled, "total": sum(rolled["faces"])})
            else:
                run.say(
                    "dice.rolled", count=len(rolled["faces"]), total=sum(rolled["faces"]), **rolled
                )

    def audit(
        number: Annotated[
            int | None, typer.Option(f"--{period}", metavar="N", help="Default: all of them.")
        ] = None,
        campaign: Campaign = None,
        lang: Lang = None,
        as_json: Json = False,
    ) -> None:
        """Recheck each commitment and roll; list overrides, and inputs changed after a reveal."""
        from turnkeeper.operations.dice import audit_dice
        from turnkeeper_cli.common.views.audit import audit_blocks, audit_json

        with opened(game, campaign, lang, as_json) as run:
            audited, whole_history = audit_dice(run.folder, run.root, number)
            if as_json:
                listed, problems = (
                    list(map(audit_json, audited)),
                    run.problems_json(run.folder.problems),
                )
                run.json(
                    {"ok": not run.folder.problems.errors, "audited": listed, "problems": problems}
                )
            else:
                run.show(audit_blocks(audited, whole_history, run.speaker))

    inner = group(app, "dice", "Seal the dice, make a logged roll, or recheck them all.")
    command(inner, "seal", seal, f"{game} dice seal")
    command(
        inner,
        "mix",
        mix,
        f'{game} dice mix "4 8 15 16 23 42"',
        f'{game} dice mix --source "the six balls of the Saturday lottery"',
    )
    command(inner, "roll", roll, f"{game} dice roll 2d6 weather")
    command(inner, "audit", audit, f"{game} dice audit --{period} 3")
