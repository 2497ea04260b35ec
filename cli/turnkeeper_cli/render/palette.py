"""Colours for empires and gangs, from two sets that were made for colour-blind readers."""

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
    "#117733",
)


def colour(index: int) -> str:
    """The colour of the side with this index. After ten they repeat."""
    return COLOURS[index % len(COLOURS)]
