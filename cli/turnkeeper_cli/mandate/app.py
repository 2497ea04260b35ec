"""The `mandate` program."""

from turnkeeper_cli.common.program import Program, run

PROGRAM = Program(
    "mandate",
    "Run a campaign of Mandate of Heaven, the forum hex strategy game.",
    (
        *("resolve-turn", "check", "status", "score", "rules", "why", "empire"),
        *("rule-on", "orders", "review", "new", "map", "odds", "simulate", "bot"),
    ),
    period="turn",
    side="empire",
    someone="aurelia",
)


def main() -> None:
    run(PROGRAM)
