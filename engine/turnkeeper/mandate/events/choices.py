"""What players aimed, chose and agreed on."""

from turnkeeper.core.journal import Kind
from turnkeeper.mandate.events.parts import Aims, OfItem

AIMED = Kind("aimed", Aims)


class Expired(OfItem):
    at: str


EXPIRED = Kind("expired", Expired)


class Pacted(OfItem):
    empire: str
    other: str


PACT = Kind("pact", Pacted)


class PactEnded(Pacted):
    cause: str


PACT_ENDED = Kind("pact-ended", PactEnded)


class PactPaid(OfItem):
    other: str
    paid: str


PACT_PAID = Kind("pact-paid", PactPaid)
