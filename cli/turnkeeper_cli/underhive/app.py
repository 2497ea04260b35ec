"""The `underhive` program."""

from turnkeeper_cli.common.program import Program

PROGRAM = Program(
    "underhive",
    {
        "each-week": ("inbox", "upkeep", "post"),
        "running": ("review", "rule-on", "check", "dice", "site", "bot"),
        "looking": ("status", "board", "rules", "why", "report", "history"),
        "entering": ("challenge", "withdraw", "concede", "battle", "roster", "captive", "choose"),
        "playing": ("prebattle", "underdog", "looters", "table"),
        "correcting": ("entries", "undo", "redo", "diff", "verify"),
        "starting": ("new", "import", "gang", "schema"),
    },
    words={"period": "week", "side": "gang", "SIDE": "GANG", "someone": "saints"},
    hidden=("--runtime",),  # of `site`: its pages do not run the engine
)

main = PROGRAM.main
