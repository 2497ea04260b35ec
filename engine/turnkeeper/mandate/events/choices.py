"""What players aimed, chose and agreed on."""

from turnkeeper.core.journal import Kind
from turnkeeper.mandate.events.parts import Aims

AIMED = Kind("aimed", Aims)
