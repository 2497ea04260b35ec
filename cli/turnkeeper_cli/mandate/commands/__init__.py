"""The commands that run a Mandate of Heaven campaign. Each imports its code when it runs."""

import typer

from turnkeeper_cli.common.program import command, group
from turnkeeper_cli.mandate.commands import empires, looking, orders, turns


def add_commands(app: typer.Typer) -> None:
    command(app, "resolve-turn", turns.resolve_turn, "mandate resolve-turn campaigns/dow")
    command(app, "check", turns.check, "mandate check campaigns/dow --empire aurelia")
    command(app, "status", looking.status, "mandate status campaigns/dow")
    command(app, "score", looking.score, "mandate score campaigns/dow")
    command(app, "rules", looking.rules, "mandate rules true flame", "mandate rules tree")
    command(
        app, "why", looking.why, "mandate why campaigns/dow aurelia income", "mandate why hex J5"
    )
    inner = group(app, "empire", "Add and retire empires.")
    example = "mandate empire add aurelia --god Sol --open insight,antithesis --closed fertility"
    command(inner, "add", empires.add, example)
    command(inner, "retire", empires.retire, "mandate empire retire aurelia")
    inner = group(app, "orders", "Hand out order templates, and take orders in.")
    command(inner, "template", orders.template, "mandate orders template campaigns/dow")
    command(inner, "import", orders.import_, "mandate orders import post.txt --empire aurelia")
