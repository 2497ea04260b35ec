"""Colours for empires and gangs that people with any common colour blindness can tell apart."""

# Okabe and Ito's set, then from Paul Tol's muted one.
COLOURS = (
    "#0072b2",
    "#e69f00",
    "#009e73",
    "#d55e00",
    "#cc79a7",
    "#56b4e9",
    "#e0d030",
    "#882255",
    "#6655cc",
    "#999933",
)


def colour(index: int) -> str:
    """Past ten sides the colours repeat, so every picture labels the sides as well."""
    return COLOURS[index % len(COLOURS)]
