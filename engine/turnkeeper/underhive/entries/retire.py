"""`retire`: a gang leaves with a triumph (M28)."""

from turnkeeper.underhive.entries.departure import Leave
from turnkeeper.underhive.model.verbs import Verb


class Retire(Leave):
    verb, triumph = Verb.RETIRE, True


ENTRY = Retire
