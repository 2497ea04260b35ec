"""The `underhive` program."""

from turnkeeper_cli.common.program import Program, run

PROGRAM = Program(
    "underhive",
    "Run a club's Necromunda campaign: challenges, battles, territories and upkeep.",
    (
        *("new", "import", "inbox", "review", "check", "status", "board", "upkeep", "why"),
        *("rules", "gang", "roster", "captive", "choose", "challenge", "withdraw", "entries"),
        *("concede", "battle", "rule-on", "prebattle", "underdog", "looters", "table", "bot"),
    ),
    period="week",
    side="gang",
    someone="saints",
)


def main() -> None:
    run(PROGRAM)
