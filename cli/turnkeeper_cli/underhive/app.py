"""The `underhive` program."""

from turnkeeper_cli.common.program import Program, run

PROGRAM = Program(
    "underhive",
    "Run a club's Necromunda campaign: challenges, battles, territories and upkeep.",
    {
        "each-week": ("inbox", "upkeep", "post"),
        "running": ("review", "rule-on", "check", "dice", "site", "bot"),
        "looking": ("status", "board", "rules", "why", "report", "history"),
        "entering": ("challenge", "withdraw", "concede", "battle", "roster", "captive", "choose"),
        "playing": ("prebattle", "underdog", "looters", "table"),
        "correcting": ("entries", "undo", "redo", "diff", "verify"),
        "starting": ("new", "import", "gang", "schema"),
    },
    period="week",
    side="gang",
    someone="saints",
)


def main() -> None:
    run(PROGRAM)
