"""The `mandate` program."""

from turnkeeper_cli.common.program import Program

PROGRAM = Program(
    "mandate",
    {
        "each-turn": ("orders", "resolve-turn", "post"),
        "running": ("review", "rule-on", "check", "dice", "site", "bot"),
        "looking": ("status", "score", "map", "rules", "why", "report", "history"),
        "weighing": ("odds", "simulate"),
        "correcting": ("undo", "redo", "diff", "verify"),
        "starting": ("new", "empire", "schema"),
    },
    words={"period": "turn", "side": "empire", "SIDE": "EMPIRE", "someone": "aurelia"},
)

main = PROGRAM.main
