"""What players aimed, chose and agreed on."""

from turnkeeper.core.journal import Kind
from turnkeeper.mandate.events.parts import Aims, OfItem

AIMED = Kind("aimed", Aims)


class Expired(OfItem):
    at: str


EXPIRED = Kind("expired", Expired)
