"""`status`, `score`, `rules` and `why`."""

from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, Formatted, Json, Lang
from turnkeeper_cli.common.program import opened
from turnkeeper_cli.render import Format


def status(
    campaign: Campaign = None,
    empire: Annotated[str | None, typer.Option(metavar="ID", help="Show this one in full.")] = None,
    format_: Formatted = Format.terminal,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Show the open turn: each empire's pool, and who has yet to send orders."""
    with opened("mandate", campaign, lang, as_json) as run:
        from turnkeeper.mandate.model.directory import Directory
        from turnkeeper.mandate.storage.inputs import senders
        from turnkeeper.store.history.keys import turn_key
        from turnkeeper_cli.mandate.commands.loading import outlooks_of, state_of
        from turnkeeper_cli.mandate.views import status as view
        from turnkeeper_cli.render.blocks import Paragraph

        state = state_of(run)
        (gm, outlooks), speaker = outlooks_of(run, state), run.speaker
        sent, sealed = (
            senders(run.folder, Directory(state)),
            turn_key(run.folder, state.turn).commitment,
        )
        id_ = run.side(empire, speaker) if empire else None
        if as_json:
            shown = {key: outlook for key, outlook in outlooks.items() if id_ in (None, key)}
            run.json(view.status_json(state, shown, sent) | {"sealed": sealed or None})
        elif id_:
            run.show(
                view.empire_sheet(state, state.empires[id_], outlooks.get(id_), speaker), format_
            )
        else:
            dice = Paragraph(
                speaker.say("dice.sealed" if sealed else "dice.open", commitment=sealed)
            )
            run.show([*view.status_blocks(state, outlooks, sent, gm.event, speaker), dice], format_)


def score(
    campaign: Campaign = None,
    turn: Annotated[
        int | None, typer.Option(metavar="N", help="As it was after this turn.")
    ] = None,
    format_: Formatted = Format.terminal,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Count the victory points, as if the Epoch ended now."""
    with opened("mandate", campaign, lang, as_json) as run:
        from turnkeeper.mandate.phases.scores import standings
        from turnkeeper.mandate.storage.state import load_state
        from turnkeeper.store.history.records import need_record
        from turnkeeper_cli.mandate.views.score import score_blocks, score_json

        folder = run.folder
        if turn is not None:
            folder = need_record(folder, turn).folder(folder.layout, after=True)
        state = load_state(folder)
        run.learn(run.game.names(state))
        if as_json:
            run.json(score_json(state, standings(state)))
        else:
            run.show(score_blocks(state, standings(state), run.speaker), format_)


def rules(
    words: Annotated[
        list[str] | None, typer.Argument(help="A name, a section such as `tree`, or any words.")
    ] = None,
    campaign: Campaign = None,
    empire: Annotated[
        str | None, typer.Option(metavar="ID", help="Give this one's prices.")
    ] = None,
    format_: Formatted = Format.terminal,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Look up any price, effect or rule as this campaign now has it."""
    with opened("mandate", campaign, lang, as_json) as run:
        from turnkeeper.core.names import closest
        from turnkeeper.core.problems import Problems
        from turnkeeper.mandate.storage.rules import shipped_rules
        from turnkeeper_cli.mandate.commands.loading import outlooks_of, player_named, state_of
        from turnkeeper_cli.mandate.views import rulebook

        state = (
            state_of(run) if empire or run.has_campaign else rulebook.bare_state(shipped_rules())
        )
        run.learn(run.game.names(state))
        outlook = outlooks_of(run, state)[1][player_named(run, state, empire)] if empire else None
        found = every = rulebook.entries(state, run.speaker, outlook)
        if words and not (found := rulebook.search(every, words, state.rules, run.speaker)):
            text, problems = " ".join(words), Problems()
            near = closest(text, (name for entry in every for name in (entry.id, entry.name)))
            problems.error("rulebook.not-found", suggest=near, text=text)
            problems.raise_errors()
        if as_json:
            run.json({"rules": [entry._asdict() for entry in found]})
        elif found == [entry for entry in every if entry.kind == "technology"]:
            run.show(rulebook.tree_blocks(found, state.rules, run.speaker), format_)
        else:
            run.show(rulebook.rule_blocks(found, run.speaker), format_)


def why(
    words: Annotated[
        list[str],
        typer.Argument(help="EMPIRE [income|orders], hex HEX, tech ID, city NAME or squad NAME."),
    ],
    campaign: Campaign = None,
    turn: Annotated[int | None, typer.Option(metavar="N", help="Look at this turn alone.")] = None,
    format_: Formatted = Format.terminal,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Explain a result from the journal, with the rules behind it."""
    with opened("mandate", campaign, lang, as_json) as run:
        from turnkeeper.core.problems import refusal
        from turnkeeper.store.history.records import read_journal, resolved_numbers
        from turnkeeper_cli.mandate.commands.loading import state_of
        from turnkeeper_cli.mandate.views.why import answer, relevant, understand

        state, numbers = state_of(run), resolved_numbers(run.folder)
        question = understand(words, state, run.speaker)
        if turn is not None and turn not in numbers:
            raise refusal("record.none", number=turn)
        if not (numbers or question.now):
            raise refusal("record.none-yet")
        found = {}
        for number in reversed(numbers) if turn is None else [turn]:
            if events := relevant(question, read_journal(run.folder, number)):
                found[number] = events
                if not question.history:
                    break
        found = dict(sorted(found.items()))
        if as_json:
            listed = [{"turn": n, **event.as_json()} for n, own in found.items() for event in own]
            run.json({"subject": question.title, "events": listed})
        else:
            run.show(answer(question, found, state, run.speaker), format_)
