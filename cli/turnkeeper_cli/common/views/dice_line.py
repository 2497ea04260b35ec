"""What `status` says of the dice."""

from turnkeeper.core.messages import Speaker
from turnkeeper_cli.render.blocks import Paragraph


def dice_line(commitment: str, is_first: bool, speaker: Speaker) -> Paragraph:
    """Says whether the dice are sealed. It tells the risk of open dice only if `is_first`."""
    if commitment:
        return Paragraph(speaker.say("dice.sealed", commitment=commitment))
    return Paragraph(speaker.say("dice.open" if is_first else "dice.left-open"))
