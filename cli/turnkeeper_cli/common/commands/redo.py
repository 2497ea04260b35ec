"""`redo`."""

from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Formatted, Json, Lang, Out
from turnkeeper_cli.common.program import App, command, opened
from turnkeeper_cli.render import Format


def add_to(app: App) -> None:
    game, period = app.program.game, app.program.period
    which = typer.Argument(metavar="N", help=f"The closed {period} that you have corrected.")
    skip = typer.Option("--skip-invalid", help="Leave out what has become illegal, and say so.")

    def redo(
        number: Annotated[int, which],
        skip_invalid: Annotated[bool, skip] = False,
        format_: Formatted = Format.terminal,
        out: Out = None,
        campaign: Campaign = None,
        lang: Lang = None,
        dry_run: DryRun = False,
        as_json: Json = False,
    ) -> None:
        """Resolve N and all since again, with the same dice. It prints what changed, to post."""
        from turnkeeper.operations.redo import redo
        from turnkeeper_cli.common.outputs import present
        from turnkeeper_cli.common.views.presenter import reruns_of, stored_report
        from turnkeeper_cli.common.views.redo import redo_blocks, redo_json, redo_topics

        with opened(game, campaign, lang, as_json) as run:
            presenter, language = run.presenter, run.campaign_language
            run.learn(presenter.names(run.game.state(run.folder)))
            redone = redo(
                reruns_of(game),
                run.folder,
                number,
                lambda turn: stored_report(presenter, turn, language),
                skip_invalid=skip_invalid,
            )
            run.learn(presenter.names(redone.new))
            topics = redo_topics(redone, run.folder, presenter, run.speaker)
            blocks = redo_blocks(redone, topics, run.speaker) if redone.numbers else []
            if out and blocks:  # first, since the notice cannot be made again afterwards
                present(run, blocks, format_, out)
            run.write(redone.changes, dry_run)
            if as_json:
                told = redo_json(redone, topics)
                run.json({"ok": True, **told, "problems": run.problems_json(run.folder.problems)})
            elif not redone.numbers:
                run.say("redo.nothing", number=number)
            elif not out:
                run.show(blocks, format_)
            if redone.corrected and not as_json:
                run.note("redo.corrected", files=redone.corrected)
            if redone.numbers and not dry_run:
                run.note("redo.done")

    command(app, "redo", redo, f"{game} redo 3", f"{game} redo 3 --skip-invalid --format chat")
