"""The `mandate` program."""

from turnkeeper_cli.common.program import Program, run

PROGRAM = Program(
    "mandate",
    "Run a campaign of Mandate of Heaven, the forum hex strategy game.",
    {
        "each-turn": ("orders", "resolve-turn", "post"),
        "running": ("review", "rule-on", "check", "dice", "site", "bot"),
        "looking": ("status", "score", "map", "rules", "why", "report", "history"),
        "weighing": ("odds", "simulate"),
        "correcting": ("undo", "redo", "diff", "verify"),
        "starting": ("new", "empire", "schema"),
    },
    period="turn",
    side="empire",
    someone="aurelia",
)


def main() -> None:
    run(PROGRAM)
