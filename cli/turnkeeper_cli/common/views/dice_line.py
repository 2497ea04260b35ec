"""What `status` says of the dice."""

from turnkeeper.core.messages import Speaker
from turnkeeper_cli.render.blocks import Paragraph


def dice_line(commitment: str, is_first: bool, speaker: Speaker) -> Paragraph:
    """The risk of open dice is told only at the first look at a turn."""
    if commitment:
        return Paragraph(speaker.say("dice.sealed", commitment=commitment))
    return Paragraph(speaker.say("dice.open" if is_first else "dice.left-open"))
